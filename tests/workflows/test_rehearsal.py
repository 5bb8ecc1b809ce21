"""What the window's first launch compiles."""

import subprocess
import sys

SCRIPT = """
import sys
from numba.core.dispatcher import Dispatcher
from termsift.workflows.start.rehearsal import rehearse

rehearse()
ours = [module for name, module in sys.modules.items() if name.startswith("termsift.")]
loops = {each for module in ours for each in vars(module).values() if isinstance(each, Dispatcher)}
inner = {name for loop in loops for name in loop.py_func.__code__.co_names}
print(len(loops), *(loop.__name__ for loop in loops if not loop.signatures and loop.__name__ not in inner))
"""


def test_the_rehearsal_leaves_no_loop_to_compile():
    count, *unused = subprocess.check_output([sys.executable, "-c", SCRIPT], text=True).split()
    assert int(count) > 20
    assert unused == []

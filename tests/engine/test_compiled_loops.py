"""numba renews a loop's cache only when the loop's own file changes."""

import ast
from pathlib import Path

from termsift import engine
from termsift.engine.compiler import compiled

HARMLESS = {"prefetch", "load", "store", "total", "highest"}
"""Single instructions of the processor, whose meaning never changes."""


def borrowed_names(path):
    """For each compiled function, the names in its body that come from another file of ours."""
    module = ast.parse(path.read_text(encoding="utf-8"))
    ours = [node for node in module.body if isinstance(node, ast.ImportFrom) and node.module.startswith("termsift")]
    imported = {alias.asname or alias.name for node in ours for alias in node.names}
    for function in ast.walk(module):
        if isinstance(function, ast.FunctionDef) and "compiled" in map(ast.unparse, function.decorator_list):
            used = {node.id for line in function.body for node in ast.walk(line) if isinstance(node, ast.Name)}
            yield function.name, used & imported - HARMLESS


def test_a_compiled_loop_takes_nothing_from_another_file():
    loops = [loop for path in Path(engine.__file__).parent.rglob("*.py") for loop in borrowed_names(path)]
    assert len(loops) > 20
    assert [(name, borrowed) for name, borrowed in loops if borrowed] == []


def test_a_loop_runs_where_no_folder_can_keep_it(monkeypatch):
    def refuse(*arguments, **named):
        raise PermissionError

    monkeypatch.setattr("tempfile.TemporaryFile", refuse)  # how numba tries a folder
    assert compiled(lambda number: number + 1)(1) == 2

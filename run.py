#!/usr/bin/env python3
"""Sets Termsift up in .venv beside this file, the first time, and then runs it.

python run.py             opens the window
python run.py COMMAND …   runs a termsift command
python run.py setup       only sets up
python run.py test        runs the tests
python run.py lint        runs ruff, mypy and import-linter
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PROGRAMS = HOME / ("Scripts" if os.name == "nt" else "bin")
CHECKS = {
    "test": [["pytest", "-q", "-n", "auto", "--maxprocesses", "4"]],
    "lint": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]],
}


def install(extra):
    """Does nothing if these packages were installed since the list of them last changed, and the folder last moved."""
    mark, wanted = HOME / f"installed-{extra or 'app'}", bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()
    is_sound = python_starts()
    if is_sound and mark.exists() and mark.read_bytes() == wanted:
        return
    print("Setting up Termsift. This takes a few minutes, once, and needs the internet.", file=sys.stderr)
    if not (is_sound and any(HOME.glob("installed-*"))):
        venv.create(HOME, clear=not is_sound, with_pip=True)
    target = f".[{extra}]" if extra else "."
    pip = [PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    if subprocess.run([*pip, "-e", target], cwd=ROOT).returncode:
        sys.exit("Termsift could not be set up. Check the internet connection, then start it again.")
    # pip leaves this folder's path in UTF-8. Python 3.11 reads it in Windows' code page, and dies of a Chinese name.
    for pointer in HOME.glob("**/site-packages/*termsift.pth"):
        pointer.write_text(os.path.relpath(ROOT, pointer.parent))
    mark.write_bytes(wanted)


def python_starts():
    """That of .venv does not once the Python that it was made from has been removed."""
    try:
        return subprocess.run([PROGRAMS / "python", "-c", ""], capture_output=True).returncode == 0
    except OSError:
        return False


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Termsift needs Python 3.11 or newer.")
    check = arguments[0] if arguments and arguments[0] in CHECKS else ""
    install(check)
    for program, *flags in CHECKS.get(check, []):
        subprocess.run([PROGRAMS / program, *flags, *arguments[1:]], cwd=ROOT, check=True)
    if not check and arguments != ["setup"]:
        subprocess.run([PROGRAMS / "termsift", *arguments], check=True)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except subprocess.CalledProcessError as error:
        sys.exit(error.returncode)

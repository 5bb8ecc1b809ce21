"""run.py makes a real environment. Only pip, which needs the internet, is played by a script."""

import runpy
import shutil
import subprocess
import venv

PIP = """
import os, pathlib, sysconfig
pathlib.Path(sysconfig.get_path("purelib"), "_editable_impl_termsift.pth").write_text(os.getcwd(), "utf-8")
"""


def test_it_sets_up_once_and_again_after_a_move_or_the_loss_of_python(tmp_path, monkeypatch, capsys, pytestconfig):
    def sets_up(folder):
        script = runpy.run_path(str(folder / "run.py"))
        script["main"](["setup"])
        (pointer,) = folder.rglob("*.pth")
        assert pointer.read_bytes().isascii()  # so that any code page reads it
        subprocess.run([script["PROGRAMS"] / "python", "-I", "-c", "import beside_run"], check=True)
        return "Setting up" in capsys.readouterr().err

    monkeypatch.setattr(venv.EnvBuilder, "_setup_pip", lambda *_: None)
    monkeypatch.delenv("PYTHONSAFEPATH", raising=False)  # it would hide pip.py, and nltk 3.10.1 sets it
    (folder := tmp_path / "我的 分析").mkdir()
    shutil.copy(pytestconfig.rootpath / "run.py", folder)
    for name, content in ("pip.py", PIP), ("pyproject.toml", ""), ("beside_run.py", ""):
        (folder / name).write_text(content)
    assert [sets_up(folder), sets_up(folder)] == [True, False]
    folder = folder.rename(tmp_path / "别处")
    assert [sets_up(folder), sets_up(folder)] == [True, False]
    for program in folder.glob(".venv/*/python*"):
        if not program.is_dir():
            program.unlink()
    assert [sets_up(folder), sets_up(folder)] == [True, False]

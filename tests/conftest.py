import json
import os
import sys
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest
from hypothesis import HealthCheck, settings
from PySide6.QtCore import QSettings
from PySide6.QtGui import QFont, QFontDatabase

import termsift
from termsift.cli.root import run

_INSTALLED_FONTS = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Windows NT\CurrentVersion\Fonts"
_FONTS = "segoeui.ttf", "msyh.ttc", "tahoma.ttf", "NotoSansCJK-Regular.ttc"
"""Windows' own for English and Chinese, then Wine's."""

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("repeatable")


def pytest_collection_finish(session):
    """Hypothesis draws on the constants of the modules loaded so far, so its examples would follow the tests' order."""
    if any(item.get_closest_marker("hypothesis") for item in session.items):
        for module in walk_packages(termsift.__path__, "termsift."):
            import_module(module.name)


@pytest.fixture(scope="session")
def qapp(qapp):
    """On Windows the offscreen platform finds no fonts, and would give every letter the width of a square."""
    if sys.platform == "win32" and not QFontDatabase.families():
        listing = QSettings(_INSTALLED_FONTS, QSettings.Format.NativeFormat)
        files = (Path(os.environ["WINDIR"], "Fonts", listing.value(key)) for key in listing.allKeys())
        found = {file.name: file for file in files}
        first, *_ = (QFontDatabase.addApplicationFont(str(found[name])) for name in _FONTS if name in found)
        qapp.setFont(QFont(QFontDatabase.applicationFontFamilies(first)[0]))
    return qapp


@dataclass
class Terminal:
    """Runs commands as the console script does, but in this process."""

    capture: pytest.CaptureFixture

    def run(self, *arguments):
        """The exit status, standard output and standard error."""
        with pytest.raises(SystemExit) as exit:
            run([str(argument) for argument in arguments])
        return exit.value.code, *self.capture.readouterr()

    def json(self, *arguments):
        status, output, errors = self.run(*arguments, "--json")
        assert status == 0, errors
        return json.loads(output)

    def refusal(self, *arguments):
        status, output, errors = self.run(*arguments)
        assert (bool(status), output, errors.count("\n")) == (True, "", 1)
        return errors


@pytest.fixture
def terminal(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Terminal(capsys)


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save

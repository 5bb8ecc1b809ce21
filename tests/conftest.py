import json
from dataclasses import dataclass

import pytest

from termsift.cli.root import run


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

"""The list of commands, and how their failures are told."""

import io
import os
import sys
from typing import NoReturn

import click

from termsift.cli.groups import LazyGroup
from termsift.problems import Problem

COMMANDS = {
    "import": "importing:import_command",
    "info": "info:info",
    "columns": "columns:columns",
    "rank": "rank:rank",
    "evaluate": "evaluate:evaluate",
    "formula": "formula:formula",
    "train": "train:train",
    "predict": "predict:predict",
    "explore": "explore:explore",
    "label": "label:label",
    "label-sets": "label_sets:label_sets",
    "agreement": "agreement:agreement",
    "lexicon": "lexicon:lexicon",
    "export": "exporting:export",
    "report": "report:report",
    "purge": "purge:purge",
}


@click.group(
    cls=LazyGroup, paths=COMMANDS, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110}
)
@click.version_option(package_name="termsift")
def termsift() -> None:
    """Rank terms of Chinese and English text, and see how few are enough.

    With no command, or with just a project or a corpus file, opens the window.
    """


def run(arguments: list[str]) -> NoReturn:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe would otherwise refuse Chinese
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        termsift.main(arguments, "termsift", standalone_mode=False)
        sys.stdout.flush()
    except Problem as problem:
        flags = ", ".join(f"--{name.replace('_', '-')}" for name in problem.choice.split())
        _fail(f"{problem.message} ({flags})" if flags else problem.message)
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(2)
    except click.UsageError as error:
        _fail(f"{error.format_message()} See {error.ctx.command_path if error.ctx else 'termsift'} --help.", 2)
    except click.Abort:
        _fail("Cancelled.", 130)
    except MemoryError:
        _fail("There is not enough memory for this job. Use fewer terms, or close other programs.")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python complains again at exit
    except OSError as error:
        _fail(f"{error.filename or 'A file or the output'} cannot be used: {error.strerror}. Choose another.")
    except UnicodeEncodeError as error:
        _fail(f"{error.object} is not {sys.getfilesystemencoding()} text. Set the terminal to that encoding.")
    sys.exit(0)


def _fail(message: str, status: int = 1) -> NoReturn:
    click.echo(f"termsift: {' '.join(message.splitlines())}", err=True)
    sys.exit(status)

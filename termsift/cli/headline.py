"""The project's one accuracy, as every command gives it."""

from typing import Any

from termsift.cli.output import print_note, progress_bar
from termsift.storage.project.file import Project
from termsift.workflows.labelling.accuracy import accuracy_beside_folds
from termsift.workflows.results.headline import headline_json
from termsift.workflows.settings.schema import load_settings


def tell_headline(project: Project) -> dict[str, Any]:
    """For a command whose own figures could be mistaken for it. That command's flags have no say in it."""
    with progress_bar() as progress:
        measured = accuracy_beside_folds(project, load_settings(project), progress)
    if measured is None:
        return {}
    print_note(measured.sentence)
    return headline_json(measured)

"""termsift purge"""

import click

from termsift.cli.options import idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json, print_note
from termsift.storage.project.file import Project
from termsift.workflows.corpus.deleting import purge_deleted


@click.command()
@project_argument
@idle_seed_option
@json_option
def purge(project: Project, as_json: bool) -> None:
    """Take deleted documents out of the file for good.

    Their deletes can then no longer be undone.
    """
    purged = purge_deleted(project)
    print_note(f"Deleted documents that have left the file: {purged.documents:,}")
    for backup in purged.backups:
        print_note(f"Their text is also in the backup {backup}. Delete that file if it must not be kept.")
    if as_json:
        print_json({"documents": purged.documents, "backups": [str(each) for each in purged.backups]})

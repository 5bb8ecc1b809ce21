"""--where and --search, which choose documents."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from termsift.cli.output import print_note, progress_bar
from termsift.engine.arrays import Ints
from termsift.storage.project.file import Project
from termsift.workflows.corpus.conditions import parse_condition
from termsift.workflows.corpus.filters import cautions_on
from termsift.workflows.corpus.query import EVERYTHING, Query, select_or_widen

_WHERE = "Only documents that meet it: shop=A,B or shop!=A or stars>=4 or label=negative. Repeatable."
_SEARCH = 'Only documents with all these words. Also: this OR that, "a phrase", -word, part*.'


def query_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command both flags, as one argument called `query`."""

    @click.option("--where", metavar="CONDITION", multiple=True, help=_WHERE)
    @click.option("--search", metavar="QUERY", multiple=True, help=_SEARCH)
    @wraps(command)
    def with_query(where: tuple[str, ...], search: tuple[str, ...], **others: Any) -> None:
        command(query=Query(" ".join(search), tuple(map(parse_condition, where))), **others)

    return with_query


def chosen_ids(project: Project, query: Query) -> Ints | None:
    """None stands for all documents."""
    if query == EVERYTHING:
        return None
    with progress_bar() as progress:
        ids, note, _ = select_or_widen(project, query, progress)
    for each in filter(None, [note, *cautions_on(project, (each.column for each in query.where))]):
        print_note(each)
    return ids

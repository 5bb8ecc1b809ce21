"""A project's counts, as several commands print them."""

from collections.abc import Sequence

import click

from termsift.cli.output import print_table, printable
from termsift.storage.label_names import NONE_OF_THESE
from termsift.workflows.corpus.overview import Overview


def print_overview(by_set: Sequence[Overview]) -> None:
    counts = by_set[0]
    unlabelled = f"{counts.unlabelled:,} unlabelled, " * (len(by_set) == 1)
    click.echo(f"Documents: {counts.documents:,} ({unlabelled}{counts.test:,} in the test set)")
    for each in by_set:
        if len(by_set) > 1:
            kind = "several labels a document, " * each.label_set.multi
            click.echo(f"\nLabel set {printable(each.label_set.name)} ({kind}{each.unlabelled:,} unlabelled)")
        if each.classes:
            none = [(NONE_OF_THESE, each.none_of_these)] * bool(each.none_of_these)
            print_table(["label", "documents"], [*each.labels.items(), *none])

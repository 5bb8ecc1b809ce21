"""The commands of `termsift lexicon` that ask what the documents say about it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, fields
from typing import Any

import click

from termsift.cli.lexicon_options import polarity_options
from termsift.cli.options import (
    idle_seed_option,
    json_option,
    on_option,
    project_argument,
    seed_option,
)
from termsift.cli.output import print_json, print_note, print_table, progress_bar
from termsift.engine.lexicon.entries import Kind, Status
from termsift.storage.project.file import Project
from termsift.workflows.lexicon.findings import FAULT_TITLES, Accuracy, Fault, Finding
from termsift.workflows.results.lexicon import suggestions_json
from termsift.workflows.settings.class_polarities import ClassPolarities

_SHOWN = 20
_top_option = click.option(
    "--top", type=click.IntRange(min=1), default=100, show_default=True, help="The most to list."
)


@click.command()
@project_argument
@_top_option
@click.option("--accept", is_flag=True, help="Add them all to the lexicon.")
@click.option("--no-labels", is_flag=True, help="Suggest from co-occurrence with known entries.")
@idle_seed_option
@polarity_options
@json_option
def suggest(project: Project, top: int, accept: bool, no_labels: bool, said: ClassPolarities, as_json: bool) -> None:
    """Propose opinion words, and entries to turn round or make neutral."""
    from termsift.workflows.lexicon import suggesting

    with progress_bar() as progress:
        suggested = suggesting.suggest(project, top, said, not no_labels, progress)
    if accept:
        suggesting.keep_suggestions(project, suggested, Status.ACCEPTED)
    rows = suggestions_json(suggested)
    if as_json:
        print_json({"suggestions": rows, "accepted": accept})
    elif rows:
        columns = ["term", "polarity", "strength", "documents", "reason"]
        print_table(columns, ([row[name] for name in columns] for row in rows), numeric=["strength"])
    else:
        click.echo("No word leans one way by more than chance. Label or import more documents.")


@click.command()
@project_argument
@_top_option
@click.option("--accept", is_flag=True, help="Keep them all whole.")
@idle_seed_option
@json_option
def discover(project: Project, top: int, accept: bool, as_json: bool) -> None:
    """Find names and slang that the segmenter breaks."""
    from termsift.workflows.lexicon import discovering, editing

    with progress_bar() as progress:
        words = discovering.discover(project, top, progress)
    if accept and words:
        editing.add_words(project, [word.term for word in words], Kind.WHOLE)
    if as_json:
        print_json({"words": list(map(asdict, words)), "accepted": accept})
    elif words:
        print_table(["term", "documents", "cut as"], ((w.term, w.documents, " | ".join(w.pieces)) for w in words))
        print_note("They are now kept whole." if accept else "Keep one with `termsift lexicon set PROJECT whole TERM`.")
    else:
        click.echo("No broken word was found in enough documents.")


@click.command()
@project_argument
@on_option
@seed_option
@polarity_options
@json_option
def check(project: Project, said: ClassPolarities, as_json: bool, **flags: Any) -> None:
    """Score documents by the lexicon alone, and list its problems."""
    from termsift.cli.setting_options import settings_from
    from termsift.workflows.lexicon.accuracy import measure_lexicon
    from termsift.workflows.lexicon.evidence import all_findings, examine
    from termsift.workflows.settings.in_effect import NOT_FOR_LEXICON

    with progress_bar() as progress:
        findings = all_findings(project, examine(project, said, progress.part(0, 0.6)))
        accuracy = measure_lexicon(project, settings_from(project, flags, NOT_FOR_LEXICON), said, progress.part(0.6, 1))
    if as_json:
        figures = asdict(accuracy) if accuracy else dict.fromkeys(each.name for each in fields(Accuracy))
        listed = [{"term": f.term, "problem": f.fault, "detail": f.detail, "decides": f.decides} for f in findings]
        print_json(figures | {"findings": listed})
    else:
        _print_accuracy(accuracy)
        _print_findings(findings)


@click.command()
@project_argument
@idle_seed_option
@polarity_options
@json_option
def withdraw(project: Project, said: ClassPolarities, as_json: bool) -> None:
    """Withdraw the old suggestions that `check` lists."""
    from termsift.workflows.lexicon.evidence import examine
    from termsift.workflows.lexicon.reviewing import withdraw_old_suggestions

    with progress_bar() as progress:
        terms = examine(project, said, progress).terms_with(Fault.OLD_SUGGESTION)
    withdraw_old_suggestions(project, terms)
    if as_json:
        print_json({"withdrawn": terms})
    else:
        click.echo(f"Withdrawn: {len(terms):,}.")


def _print_accuracy(accuracy: Accuracy | None) -> None:
    if accuracy is None:
        click.echo("Accuracy needs both positive and negative labelled documents.")
        return
    recall = ", ".join(f"{name} {share:.1%}" for name, share in accuracy.recall.items())
    click.echo(
        f"Balanced accuracy {accuracy.balanced_accuracy:.1%} ({recall}) and AUC {accuracy.auc:.3f} "
        f"on {accuracy.documents:,} documents, of which {accuracy.coverage:.1%} have a hit."
    )


def _print_findings(findings: Sequence[Finding]) -> None:
    gravest: dict[str, Finding] = {}
    for finding in findings:
        if not finding.is_minor:
            gravest.setdefault(finding.key, finding)
    if shown := list(gravest.values())[:_SHOWN]:
        click.echo()
        rows = ((each.term, each.decides, FAULT_TITLES[each.fault], each.detail) for each in shown)
        print_table(["term", "documents decided", "finding", "why"], rows)
    counts = Counter(each.fault for each in findings)
    if len(findings) > len(shown):
        totals = "; ".join(
            f"{title.lower()} {counts[fault]:,}" for fault, title in FAULT_TITLES.items() if counts[fault]
        )
        print_note(f"In all: {totals}. --json lists every finding.")
    if counts[Fault.OLD_SUGGESTION]:
        print_note("`termsift lexicon withdraw` removes the old suggestions. To keep some, review them in the window.")

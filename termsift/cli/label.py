"""termsift label"""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from typing import Any

import click
from click.core import ParameterSource

from termsift.cli.figure_options import figure_options
from termsift.cli.label_team import (
    check_team_flags,
    edit_codebook,
    merge,
    team_options,
    write_hand_out,
)
from termsift.cli.options import FILE, json_option, pairs, pairs_option, project_argument
from termsift.cli.output import print_json, print_note, print_table, progress_bar
from termsift.cli.query_options import query_options
from termsift.engine.statistics.intervals import standard_error
from termsift.problems import Problem
from termsift.storage.project.documents import Document
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.corpus.query import EVERYTHING
from termsift.workflows.labelling import classes, editing
from termsift.workflows.labelling.annotators import load_opinions
from termsift.workflows.labelling.codebook import shown_columns
from termsift.workflows.labelling.guess import Guess
from termsift.workflows.labelling.queues import Queue, next_documents
from termsift.workflows.publishing.figures import save_figure
from termsift.workflows.settings.schema import Settings, load_settings

_USUAL_COUNT = 10
_SHOWN_CHARACTERS = 100
_QUEUES = [each.value for each in Queue if each is not Queue.MISTAKES]


def _by_id(context: click.Context, parameter: click.Parameter, given: Sequence[str]) -> dict[int, str]:
    found = pairs(context, parameter, given)
    for key in found:
        if not key.isdecimal():
            raise click.BadParameter(f"{key} is not a document's id. Use the numbers that --next lists.")
    return {int(key): value for key, value in found.items()}


def _ids_option(name: str, help: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(name, metavar="ID", type=int, multiple=True, help=f"{help} Repeatable.")


@click.command()
@project_argument
@click.argument("labels", metavar="[ID=LABEL]...", nargs=-1, callback=_by_id)
@click.option("--duplicates", is_flag=True, help="Give each label to the duplicates of its document too.")
@click.option("--alone", is_flag=True, help="They are your answers as one of the team, and overrule nobody.")
@click.option("--next", "count", metavar="N", type=click.IntRange(0), help="List the next N documents to label.")
@click.option("--queue", type=click.Choice(_QUEUES), help="Where they come from. The default is informative.")
@query_options
@click.option("--guess", is_flag=True, help="Add the model's guess to each.")
@click.option("--suspects", metavar="N", type=click.IntRange(0), help="List the N labels most likely to be wrong.")
@_ids_option("--keep", "Stand by a label that is disputed.")
@_ids_option("--skip", "Do not offer this text again.")
@_ids_option("--flag", "Flag a document.")
@_ids_option("--unflag", "Remove a flag.")
@click.option("--note", metavar="ID=TEXT", multiple=True, callback=_by_id, help="Write a note. Repeatable.")
@click.option("--history", metavar="ID", type=int, help="List the labels that a document has had.")
@click.option("--curve", is_flag=True, help="Show the learning curve, and whether more labels are worth it.")
@click.option("-o", "--output", type=FILE, help="Where --curve draws (png, svg, pdf, xlsx) or --hand-out writes.")
@figure_options
@click.option(
    "--accept", metavar="P", type=click.FloatRange(0, 1), help="Accept guesses this sure: 0.95, or 0 for all."
)
@click.option("--withdraw", is_flag=True, help="Unlabel every accepted guess.")
@click.option("--add-class", metavar="NAME", multiple=True, help="Add a class. Repeatable.")
@pairs_option("--rename-class", "OLD=NEW", "Rename a class.")
@pairs_option("--merge-class", "NAME=INTO", "Merge two classes.")
@click.option("--delete-class", metavar="NAME", multiple=True, help="Delete a class, and unlabel its documents.")
@click.option("--undo", is_flag=True, help="First undo the project's latest change.")
@click.option("--redo", is_flag=True, help="First redo the change last undone.")
@team_options
@click.option("--seed", type=click.IntRange(0), help="Decides the random order.")
@json_option
def label(project: Project, as_json: bool, seed: int | None, **flags: Any) -> None:
    """Set labels, then list what to label next or the likely mistakes.

    A new name makes a class, and ID= alone takes a label away.
    """
    result: dict[str, Any] = {"next": [], "suspects": []}
    if flags["output"] and not (flags["curve"] or flags["hand_out"]):
        raise click.UsageError("-o is where --curve draws its figure, or --hand-out writes its sheet. Give both.")
    if flags["alone"] and not all(flags["labels"].values()):
        raise click.UsageError("--alone needs a label for each ID.")
    check_team_flags(flags)
    _edit(project, flags, result)
    edit_codebook(project, flags, result, as_json)
    settings = load_settings(project)
    settings = settings if seed is None else replace(settings, seed=seed)
    if flags["merge"]:
        merge(project, flags, result, as_json)
    if flags["hand_out"]:
        write_hand_out(project, settings.seed, flags, result)
    if flags["accept"] is not None:
        from termsift.workflows.labelling import accepting

        with progress_bar() as progress:
            proposal = accepting.propose_labels(project, settings, progress)
        result["accepted"] = accepting.accept_guesses(project, proposal, flags["accept"])
        result["precision"] = asdict(proposal.precision(flags["accept"]))
        print_note(f"Accepted guesses: {result['accepted']:,}. {proposal.verdict(flags['accept'])}")
    if flags["history"] is not None:
        _history(project, flags["history"], result, as_json)
    if flags["curve"]:
        _curve(project, settings, flags, result, as_json)
    listing = flags["queue"] or flags["guess"] or (flags["query"] != EVERYTHING and not flags["hand_out"])
    nothing_asked = all(_is_default(name) for name in flags)
    count = _USUAL_COUNT * bool(listing or nothing_asked) if flags["count"] is None else flags["count"]
    if count:
        _next(project, settings, count, flags, result, as_json)
    if flags["suspects"]:
        _suspects(project, settings, flags["suspects"], result, as_json)
    if as_json:
        print_json(result)


def _is_default(name: str) -> bool:
    return click.get_current_context().get_parameter_source(name) is not ParameterSource.COMMANDLINE


def _edit(project: Project, flags: dict[str, Any], result: dict[str, Any]) -> None:
    for name, past, act in ("undo", "Undid", project.undo), ("redo", "Redid", project.redo):
        if flags[name]:
            print_note(f"{past}: {step.description}" if (step := act()) else f"There is nothing to {name}.")
    if flags["add_class"]:
        classes.add_classes(project, *flags["add_class"])
    for old, new in flags["rename_class"].items():
        classes.rename_class(project, old, new)
    for old, into in flags["merge_class"].items():
        classes.merge_classes(project, old, into)
    for old in flags["delete_class"]:
        classes.delete_class(project, old)
    if flags["withdraw"]:
        result["withdrawn"] = editing.withdraw_guesses(project)
        print_note(f"Withdrawn guesses: {result['withdrawn']:,}")
    if flags["labels"] and flags["alone"]:
        result["labelled"] = editing.answer_documents(project, flags["labels"])
        print_note(f"Answers given: {result['labelled']:,}")
    elif flags["labels"]:
        names = {key: name or None for key, name in flags["labels"].items()}
        result["labelled"] = editing.assign_labels(project, names, copies=flags["duplicates"])
        print_note(f"Labels set: {result['labelled']:,}")
    if flags["keep"]:
        editing.keep_labels(project, flags["keep"])
    if flags["skip"]:
        editing.skip_documents(project, flags["skip"])
    for name in "flag", "unflag":
        if flags[name]:
            editing.flag_documents(project, flags[name], name == "flag")
    for key, note in flags["note"].items():
        editing.write_note(project, key, note)


def _history(project: Project, key: int, result: dict[str, Any], as_json: bool) -> None:
    result["history"] = [
        asdict(record) | {"at": record.at.astimezone().isoformat(timespec="seconds")}
        for record in editing.label_history(project, key)
    ]
    if not as_json:
        _print(result["history"], "It has never had a label.")


def _curve(project: Project, settings: Settings, flags: dict[str, Any], result: dict[str, Any], as_json: bool) -> None:
    from termsift.workflows.labelling.accuracy import project_accuracy
    from termsift.workflows.labelling.charts import learning_chart
    from termsift.workflows.results.headline import headline_json

    with progress_bar() as progress:
        measured = project_accuracy(project, settings, progress)
    if flags["output"]:
        if (chart := learning_chart(measured)) is None:
            raise Problem(f"There is no curve to draw yet. {measured.verdict}")
        save_figure(chart, flags["output"], flags["look"])
        print_note(f"Wrote {flags['output']}")
    curve = measured.curve
    points = zip(curve.sizes, curve.accuracies, strict=True) if curve else ()
    result["curve"] = {
        "points": [
            {"labels": size, "accuracy": each, "standard_error": standard_error(each, measured.checked)}
            for size, each in points
        ],
        "on": "test" if measured.on_test else "sample",
        "checked": measured.checked,
        "trend": curve and curve.trend,
        "verdict": measured.verdict,
    }
    result |= headline_json(measured)
    if not as_json:
        _print(result["curve"]["points"], "There is no curve yet.")
        click.echo(f"{measured.sentence} {measured.verdict}" if curve else measured.verdict)


def _next(
    project: Project, settings: Settings, count: int, flags: dict[str, Any], result: dict[str, Any], as_json: bool
) -> None:
    queue = Queue(flags["queue"] or (Queue.SEARCH if flags["query"].search else Queue.INFORMATIVE))
    with progress_bar() as progress:
        ids = next_documents(project, settings, queue, count, flags["query"], (), progress, listing=True).ids
        guesses = {}
        if flags["guess"]:
            from termsift.workflows.labelling.predictions import predict_documents

            guesses = predict_documents(project, settings, ids, progress)
    opinions = load_opinions(project, ids) if queue is Queue.DISAGREEMENTS else {}
    with project.read() as connection:
        shown = shown_columns(connection)
    for each in fetch_documents(project, ids):
        others: dict[str, object] = {"columns": {name: each.columns.get(name, "") for name in shown}} if shown else {}
        if found := opinions.get(each.id):
            others |= {"answers": found.labels} | ({"theirs": found.rival} if as_json else {})
        unseen = replace(each, origin=None) if queue is Queue.TEAM else each
        result["next"].append(_entry(unseen, guesses.get(each.id), others))
    if not as_json:
        _print(result["next"], "This queue is empty.")


def _suspects(project: Project, settings: Settings, count: int, result: dict[str, Any], as_json: bool) -> None:
    from termsift.workflows.labelling.predictions import likely_mistakes

    try:
        load_corpus(project).require_two_classes()
    except Problem as problem:  # a loop that asks for suspects in every round must get past its first
        print_note(f"There are no suspects yet. {problem.message}")
        return
    with progress_bar() as progress:
        guesses = likely_mistakes(project, settings, count, (), progress)
    result["suspects"] = [_entry(each, guesses[each.id], {}) for each in fetch_documents(project, list(guesses))]
    if not as_json:
        _print(result["suspects"], "The model disputes no label.")


def _entry(document: Document, guess: Guess | None, others: dict[str, object]) -> dict[str, Any]:
    entry: dict[str, Any] = {"id": document.id}
    if document.has_true_label:
        entry["label"] = document.label
    if guess:
        entry |= {"predicted": guess.label, "confidence": guess.confidence, "because": list(guess.terms)}
    return entry | others | {"text": document.text}


def _print(entries: list[dict[str, Any]], if_none: str) -> None:
    if not entries:
        print_note(if_none)
        return
    columns = max(map(list, entries), key=len)
    rows = ([_cell(entry.get(name)) for name in columns] for entry in entries)
    print_table(columns, rows, numeric=["confidence", "accuracy", "standard_error"])


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.1%}"
    if isinstance(value, int):
        return str(value)  # an id is typed back, so it gets no commas
    if isinstance(value, dict):
        value = [f"{name}: {cell}" for name, cell in value.items()]
    text = ", ".join(value) if isinstance(value, list) else str(value or "")
    return text[:_SHOWN_CHARACTERS] + "…" * (len(text) > _SHOWN_CHARACTERS)

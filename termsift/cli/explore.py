"""termsift explore"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from termsift.cli.figure_options import figure_options
from termsift.cli.options import FILE, format_option, idle_seed_option, json_option, project_argument
from termsift.cli.output import print_json, print_note, print_table, printable, progress_bar
from termsift.cli.query_options import query_options
from termsift.problems import Problem
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.formats.writers.tables import TABLE_FORMATS
from termsift.storage.project.file import Project
from termsift.workflows.corpus.query import Query
from termsift.workflows.explore import exploring, saved
from termsift.workflows.explore.breakdown import Cell, Spot
from termsift.workflows.explore.exploring import Explored
from termsift.workflows.explore.exporting import export_quotes, export_table
from termsift.workflows.explore.reasons import Reasons, find_reasons
from termsift.workflows.explore.sentences import interval_of, marked_value_of
from termsift.workflows.explore.totals import view_of_totals
from termsift.workflows.explore.view import By, Measure, Subject, View
from termsift.workflows.publishing.figures import Look, is_figure, save_figure
from termsift.workflows.results.explore import explored_json

_BY = "Split by a column, or by a date with :day, :week, :month, :quarter or :year. Up to twice."


@click.command()
@project_argument
@click.option(
    "--of", type=click.Choice([each.value for each in Subject]), help="What to count. The default is labels, if any."
)
@click.option("--by", metavar="COLUMN[:UNIT]", multiple=True, help=_BY)
@click.option("--measure", type=click.Choice([each.value for each in Measure]), help="What to show, chart and test.")
@click.option("--class", "name", metavar="NAME", help="The one class, polarity or category to chart or explain.")
@query_options
@click.option("-o", "--output", type=FILE, help="Write the table, or with png, svg or pdf the chart.")
@format_option
@figure_options
@click.option("--why", is_flag=True, help="Give the terms, sentiment words and quotes of a cell.")
@click.option("--in", "group", metavar="VALUE", multiple=True, help="With --class, names that cell: one for each --by.")
@click.option("--quotes", type=FILE, help="Write that cell's typical quotes to a table.")
@click.option("--view", "opened", metavar="NAME", help="Start from a saved view.")
@click.option("--save-view", metavar="NAME", help="Save the view, for the window and the report.")
@click.option("--delete-view", metavar="NAME", help="Delete a saved view, and do nothing else.")
@idle_seed_option
@json_option
def explore(project: Project, output: Path | None, look: Look, as_json: bool, **flags: Any) -> None:
    """Count labels, sentiment or categories, by columns and dates."""
    if flags["delete_view"]:
        saved.delete_view(project, flags["delete_view"])
        print_note(f"Deleted the view {flags['delete_view']}")
        if as_json:
            print_json({"rows": []})
        return
    is_chart = output is not None and not flags["format"] and is_figure(output)
    for path, format in (None if is_chart else output, flags["format"]), (flags["quotes"], None):
        if path:
            chosen_format(path, format, TABLE_FORMATS)
    view = _view(project, flags)
    with progress_bar() as progress:
        explored = exploring.explore(project, view, progress)
        spot = _spot(explored, flags["name"], flags["group"]) if flags["why"] or flags["quotes"] else None
        reasons = find_reasons(project, view, spot, progress=progress) if spot and flags["why"] else None
        if spot and flags["quotes"]:
            export_quotes(project, view, spot, flags["quotes"], progress)
    if output and is_chart:
        save_figure(explored.figure.chart, output, look)
    elif output:
        export_table(explored, output, flags["format"])
    for path in filter(None, [output, flags["quotes"]]):
        print_note(f"Wrote {path}")
    if flags["save_view"] is not None:
        saved.save_view(project, flags["save_view"], view)
        print_note(f"Saved the view {flags['save_view']}")
    notes = _notes(explored)
    if as_json:
        print_json(explored_json(explored) | {"notes": notes} | ({"why": _reasons_json(reasons)} if reasons else {}))
    elif reasons:
        _print_reasons(reasons)
    else:
        for sentence in explored.sentences:
            click.echo(printable(sentence.text))
        if not output:
            _print_table(explored)
    for note in notes:
        print_note(note)


def _view(project: Project, flags: dict[str, Any]) -> View:
    """Flags take the place of a saved view's choices, and add to its filter."""
    view: View = saved.find_view(project, flags["opened"])[1] if flags["opened"] else view_of_totals(project)
    if flags["of"] and flags["of"] != view.of:
        view = replace(view_of_totals(project, flags["of"]), by=view.by, query=view.query)
    more: Query = flags["query"]
    query = Query(f"{view.query.search} {more.search}".strip(), view.query.where + more.where, view.query.among)
    by = tuple(map(By.parse, flags["by"])) or view.by
    return View(view.of, by, Measure(flags["measure"] or view.measure), flags["name"] or view.name, query)


def _spot(explored: Explored, name: str | None, group: tuple[str, ...]) -> Spot:
    table, view = explored.table, explored.table.view
    if len(group) > len(view.by) or (group and table.chosen_name is None):
        raise Problem("--in names a cell. Give it once for each --by, and give --class too.")
    if table.chosen_name is not None and (name or group):
        return Spot(view.measure, group, table.names[table.chosen_name].key)
    if not (spot := explored.first_spot):
        raise Problem("No document is chosen, so there is nothing to explain.")
    return spot


def _notes(explored: Explored) -> list[str]:
    coverage, notes = explored.table.coverage, explored.table.notes
    if not (coverage and coverage.unreached):
        return notes
    queue = "test" if coverage.only_tests_unreached else "random"
    return [*notes, f"To estimate their shares, label some from: label --queue {queue}"]


def _print_table(explored: Explored) -> None:
    table, measure = explored.table, explored.table.view.measure
    cells = (Cell(measure, group, name) for group in range(len(table.places)) for name in range(len(table.names)))
    rows = (
        [
            *(each.title_of(place) for each, place in zip(table.dimensions, table.places[cell.group], strict=True)),
            table.names[cell.name].key,
            int(table.documents[cell.group]),
            int(table.counts[measure][cell[1:]]),
            marked_value_of(table, explored.differences, cell),
            interval_of(table, cell),
        ]
        for cell in cells
        if table.chosen_name in (None, cell.name)
    )
    shown = "estimate" if measure is Measure.COUNT else measure.value
    columns = "name", "documents", "labelled" if table.coverage else "count", shown, "95% interval"
    click.echo()
    print_table([*(each.column for each in table.dimensions), *columns], rows, numeric=[shown, "95% interval"])


def _reasons_json(reasons: Reasons) -> dict[str, Any]:
    return {
        "group": reasons.spot.group,
        "name": reasons.spot.name,
        "title": reasons.title,
        "documents": len(reasons.ids),
        "terms": [
            {"term": each.text, "documents": len(each.ids), "elsewhere": each.elsewhere} for each in reasons.terms
        ],
        "words": [{"term": each.text, "documents": len(each.ids), "polarity": each.polarity} for each in reasons.words],
        "quotes": [{"id": each.id, "text": each.text} for each in reasons.quotes],
    }


def _print_reasons(reasons: Reasons) -> None:
    lines = [f"{reasons.title}: {len(reasons.ids):,} documents", ""]
    for heading, terms in (
        (f"{reasons.heading} {reasons.compared_with}".strip(), reasons.terms),
        ("Sentiment words", reasons.words),
    ):
        lines.append(f"{heading}: " + (", ".join(f"{each.text} ({len(each.ids):,})" for each in terms) or "none"))
    click.echo("\n".join(map(printable, [*lines, "", *(f"#{each.id}  {each.text}" for each in reasons.quotes)])))

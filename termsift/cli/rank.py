"""termsift rank"""

from pathlib import Path
from typing import Any

import click

from termsift.cli.figure_options import figure_options
from termsift.cli.options import FILE, format_option, json_option, project_argument
from termsift.cli.output import print_json, print_note, print_table, progress_bar
from termsift.cli.query_options import chosen_ids, query_options
from termsift.cli.setting_options import method_option, setting_options, settings_from
from termsift.language import listed
from termsift.problems import Problem
from termsift.storage.formats.writers.files import chosen_format
from termsift.storage.project.classes import require_class
from termsift.storage.project.file import Project
from termsift.workflows.corpus.query import Query
from termsift.workflows.explore.view import By
from termsift.workflows.features import ranking
from termsift.workflows.features.charts import USUAL_BARS, term_map, top_terms_chart
from termsift.workflows.features.exporting import FEATURE_FORMATS, export_features
from termsift.workflows.features.stability import fold_shares
from termsift.workflows.publishing.figures import FIGURE_FORMATS, Look, save_figure
from termsift.workflows.settings.in_effect import NOT_FOR_RANKING, NOT_FOR_STABILITY

_FORMATS = (*FEATURE_FORMATS, *FIGURE_FORMATS)


@click.command()
@project_argument
@method_option
@click.option("--top", metavar="K", type=click.IntRange(1), help="Keep the best K terms. The default is all.")
@click.option("--class", "only_class", metavar="NAME", default="", help="Rank the terms of one class against the rest.")
@click.option("--by", metavar="COLUMN[:UNIT]", help="Rank the terms that tell a column's values apart, not the labels.")
@click.option("-o", "--output", type=FILE, help=f"Write the terms to a file: {', '.join(_FORMATS)}.")
@click.option("--stability", is_flag=True, help="With --top: show the share of folds that select each term.")
@click.option("--term-map", "as_map", is_flag=True, help="Draw the term map in place of the bars of the top terms.")
@figure_options
@format_option
@query_options
@setting_options
@json_option
def rank(
    project: Project,
    top: int | None,
    only_class: str,
    by: str | None,
    stability: bool,
    as_map: bool,
    look: Look,
    output: Path | None,
    format: str | None,
    query: Query,
    as_json: bool,
    **flags: Any,
) -> None:
    """Rank the terms of the training documents."""
    if output:
        format = chosen_format(output, format, _FORMATS)
    if as_map and format not in FIGURE_FORMATS:
        raise Problem("--term-map draws a figure. Give -o with a png, svg or pdf file.")
    if stability and (only_class or by or not top):
        raise Problem("--stability compares the first K terms of all classes. Give --top K, and no --class or --by.")
    settings = settings_from(project, flags, NOT_FOR_STABILITY if stability else NOT_FOR_RANKING)
    only = chosen_ids(project, query)
    with progress_bar() as progress:
        ranked = ranking.rank(project, settings, top, only_class, progress, only, By.parse(by) if by else None)
        shares = fold_shares(project, settings, top, progress, only) if stability and top else None
    if output and format in FIGURE_FORMATS:
        up = ranked.classes.index(require_class(ranked.classes, only_class)) if only_class else 0
        chart = term_map(ranked, top or settings.top, up) if as_map else top_terms_chart(ranked, top or USUAL_BARS)
        save_figure(chart, output, look, format)
        print_note(f"Wrote {output}")
    elif output:
        export_features(ranked, top, output, format, shares)
        print_note(f"Wrote {len(ranked.ranking.order[:top]):,} terms to {output}")
    if output and not as_json:
        return
    features: list[dict[str, Any]] = [
        vars(each) | ({"folds": shares.get(each.term, 0.0)} if shares else {}) for each in ranked.features(top)
    ]
    if as_json:
        print_json({"features": features})
        return
    features = [each | {"label": listed(each["labels"], 3)} for each in features]
    columns = ["rank", "term", "score", "label", "documents", "sentiment", *["folds"] * stability]
    rows = ([f"{each[name]:.6g}" if type(each[name]) is float else each[name] for name in columns] for each in features)
    print_table(columns, rows, numeric=["score", "folds"])
    print_note(f"{ranked.caption}.")

"""termsift rank"""

from pathlib import Path
from typing import Any

import click

from termsift.cli.options import FILE, format_option, json_option, project_argument
from termsift.cli.output import print_json, print_note, print_table, progress_bar
from termsift.cli.setting_options import method_option, setting_options, settings_from
from termsift.storage.project import Project
from termsift.storage.writers.files import chosen_format
from termsift.workflows import ranking
from termsift.workflows.feature_export import FEATURE_FORMATS, export_features


@click.command()
@project_argument
@method_option
@click.option("--top", metavar="K", type=click.IntRange(1), help="Keep the best K terms. The default is all.")
@click.option("--class", "only_class", metavar="NAME", default="", help="Rank the terms of one class against the rest.")
@click.option("-o", "--output", type=FILE, help=f"Write the terms to a file: {', '.join(FEATURE_FORMATS)}.")
@format_option
@setting_options
@json_option
def rank(
    project: Project,
    top: int | None,
    only_class: str,
    output: Path | None,
    format: str | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Rank the terms of the training documents."""
    if output:
        format = chosen_format(output, format, FEATURE_FORMATS)
    with progress_bar() as progress:
        ranked = ranking.rank(project, settings_from(project, flags), top, only_class, progress)
    if output:
        export_features(ranked, top, output, format)
        print_note(f"Wrote {len(ranked.ranking.order[:top]):,} terms to {output}")
    if as_json:
        print_json({"features": [vars(feature) for feature in ranked.features(top)]})
    elif not output:
        rows = ((f.rank, f.term, f"{f.score:.6g}", f.label, f.documents, f.sentiment) for f in ranked.features(top))
        print_table(["rank", "term", "score", "label", "documents", "sentiment"], rows, numeric=["score"])

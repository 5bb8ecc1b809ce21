"""termsift predict"""

from pathlib import Path

import click

from termsift.cli.options import FILE, idle_seed_option, json_option
from termsift.cli.output import print_json, print_note, print_skipped, print_table, progress_bar
from termsift.cli.reading_options import reading_options
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.formats.writers.tables import TABLE_FORMATS
from termsift.workflows.models.predicting import predict_file


@click.command()
@click.argument("model", type=FILE)
@click.argument("file", type=FILE)
@click.option("-o", "--output", type=FILE, required=True, help=f"The file to write: {', '.join(TABLE_FORMATS)}.")
@click.option("--output-format", help="The output's format, where its extension does not tell.")
@reading_options
@idle_seed_option
@json_option
def predict(
    model: Path,
    file: Path,
    output: Path,
    output_format: str | None,
    read: ReadOptions,
    text: str | None,
    fields: tuple[tuple[str, str], ...],
    as_json: bool,
) -> None:
    """Label a file with a saved model.

    FILE is anything that import reads. Its columns are copied, and predicted, confidence and because are added.
    """
    columns = ColumnChoices(text=text, fields=fields)
    with progress_bar() as progress:
        batch = predict_file(model, file, output, read, columns, output_format, progress)
    used = batch.read or read
    print_note(f"Read {file.name} ({used.summary})")
    print_note(f"Wrote {batch.documents:,} labels to {output}, text from {' + '.join(batch.text_columns)}")
    print_skipped(batch.skipped)
    for note in batch.notes:
        print_note(note)
    shares = batch.shares
    if as_json:
        print_json(
            {
                "documents": batch.documents,
                "labels": {each.name: each.documents for each in shares},
                "shares": {each.name: each.share for each in shares},
                "intervals": {each.name: each.interval for each in shares},
                "training_shares": {each.name: each.training_share for each in shares},
                "skipped": [skip._asdict() for skip in batch.skipped],
                "notes": batch.notes,
                "encoding": used.encoding,
            }
        )
        return
    rows = (
        [each.name, each.documents, f"{each.share:.1%}", each.span, f"{each.training_share:.1%}"] for each in shares
    )
    print_table(
        ["label", "predicted", *(figures := ["estimated share", "95% interval", "in training"])], rows, numeric=figures
    )

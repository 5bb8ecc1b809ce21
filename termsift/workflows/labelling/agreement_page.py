"""Agreement in sentences and tables, which the window, the terminal and the exported page share."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.files import chosen_format, replacing
from termsift.storage.formats.writers.tables import TABLE_FORMATS, write_table
from termsift.storage.formats.writers.targets import FileKind
from termsift.workflows.labelling.agreement import Agreement
from termsift.workflows.publishing.pages import render_page

_RELIABLE, _TENTATIVE = 0.8, 0.667
"""Krippendorff's own bounds."""
_FEW_DOCUMENTS = 50
_COLUMNS = "measure", "class", "a", "b", "a_said", "b_said", "documents", "agreed", "value", "low", "high"


@dataclass(frozen=True)
class Section:
    title: str
    columns: tuple[str, ...]
    rows: list[tuple[str, ...]]
    measures: tuple[str, ...]
    """What the last columns count. Those before them hold words."""

    @property
    def words(self) -> int:
        return len(self.columns) - len(self.measures)


def figure(value: float | None) -> str:
    return "–" if value is None else f"{value:.3f}"


def sentences(found: Agreement) -> list[str]:
    """The first is the headline."""
    if not found.documents:
        advice = tr("Merge a colleague's labels for documents that you or another colleague have also labelled.")
        return [tr("No document has answers from two people yet."), advice, *found.notes]
    counted = tr("Of {documents:,} documents with two answers or more, everyone agrees on {unanimous:,}.")
    told = [counted.format(documents=found.documents, unanimous=found.unanimous)]
    if found.alpha is None:
        return [tr("Krippendorff's α is undefined, as every answer is the same."), *told, *found.notes]
    alpha, low, high = found.alpha
    told.insert(0, tr("Its 95% interval is {low} to {high}.").format(low=figure(low), high=figure(high)))
    if alpha >= _RELIABLE:
        headline = tr("Krippendorff's α is {alpha}: reliable, by the usual bound of 0.800.")
    elif alpha >= _TENTATIVE:
        headline = tr("Krippendorff's α is {alpha}: enough for tentative conclusions. The usual aim is 0.800.")
    else:
        headline = tr("Krippendorff's α is {alpha}: under 0.667, the usual least for drawing conclusions.")
    if found.documents < _FEW_DOCUMENTS:
        told.append(tr("With so few documents, these figures are rough."))
    if found.label_set.multi:
        told.append(tr("α gives credit for answers that partly overlap (MASI distance). κ does not."))
    return [headline.format(alpha=figure(alpha)), *told, *found.notes]


def sections(found: Agreement, most_confusions: int | None = None) -> tuple[Section, Section, Section]:
    pairs: list[tuple[str, ...]] = [
        (f"{each.a} – {each.b}", f"{each.documents:,}", f"{each.agreed / each.documents:.1%}", figure(each.kappa))
        for each in found.pairs
    ]
    classes: list[tuple[str, ...]] = [
        (each.name, f"{each.documents:,}", f"{each.unanimous:,}", figure(each.alpha)) for each in found.classes
    ]
    confusions: list[tuple[str, ...]] = [
        (each.a, each.a_said or "–", each.b, each.b_said or "–", f"{len(each.ids):,}")
        for each in found.confusions[:most_confusions]
    ]
    said = tr("Alone gave") if found.label_set.multi else tr("Said")
    chance = tr("Agreement beyond chance: 1 is perfect, and 0 is chance.")
    of_pairs = tr("The documents that both answered."), tr("The share of those with the same answer."), chance
    of_classes = (
        tr("The documents to which at least one person gave the class."),
        tr("Those to which everyone who answered gave it."),
        chance,
    )
    differing = (tr("The documents on which they differ in this way."),)
    return (
        Section(tr("Each pair"), (tr("Annotators"), tr("Documents"), tr("Agreed"), tr("Cohen's κ")), pairs, of_pairs),
        Section(tr("Each class"), (tr("Class"), tr("Given by anyone"), tr("By everyone"), "α"), classes, of_classes),
        Section(
            tr("Who confuses what"), (tr("One"), said, tr("The other"), said, tr("Documents")), confusions, differing
        ),
    )


def export_agreement(found: Agreement, name: str, path: Path, progress: Progress = SILENT) -> None:
    """As a page about the project of this name, or as one table with a row for each figure."""
    if chosen_format(path, None, ("html", *TABLE_FORMATS)) != "html":
        write_table(path, _COLUMNS, ([row.get(column) for column in _COLUMNS] for row in _rows(found)))
        return
    page = render_page("agreement.html", name=name, found=found, sentences=sentences(found), sections=sections(found))
    with replacing(path, FileKind.MARKUP) as draft:
        draft.write(page)


def _rows(found: Agreement) -> Iterator[dict[str, object]]:
    figures = found.alpha._asdict() if found.alpha else {}
    yield {"measure": "alpha", "documents": found.documents, "agreed": found.unanimous, **figures}
    for one in found.classes:
        counts = {"documents": one.documents, "agreed": one.unanimous}
        yield {"measure": "alpha", "class": one.name, "value": one.alpha, **counts}
    for pair in found.pairs:
        yield {"measure": "kappa", "value": pair.kappa, **vars(pair)}
    for each in found.confusions:
        yield {"measure": "confusion", "documents": len(each.ids), **vars(each)}

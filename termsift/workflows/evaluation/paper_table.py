"""An evaluation as the table of a paper: the same in the terminal, the report, Word and LaTeX."""

from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.selection.table import method_title
from termsift.engine.text.settings import TERM_KIND_TITLES
from termsift.engine.validation.curves import Point
from termsift.engine.validation.differences import Difference
from termsift.engine.validation.measures import measure_title
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.language import tr
from termsift.storage.formats.writers.typeset import TypesetTable
from termsift.workflows.evaluation.curves import Evaluation, curve_title, size_title
from termsift.workflows.settings.in_effect import NOT_FOR_CURVES, saved_in_effect
from termsift.workflows.settings.schema import Settings

_IN_THE_TABLE = (
    "methods",
    "classifiers",
    "sizes",
    "on",
    "folds",
    "repeats",
    "measure",
    "baseline",
    "terms",
    "weighting",
)


def paper_table(evaluation: Evaluation) -> TypesetTable:
    """A group of rows for each size, the best first."""
    comparison, several = evaluation.comparison, len(evaluation.curves()) > 1

    def row(point: Point) -> list[str]:
        title = curve_title(point, len(evaluation.settings.classifiers) > 1)
        cells = [size_title(point.size), title, percent(evaluation.score(point)), span(*evaluation.interval(point))]
        return cells + difference_cells(comparison.of(point)) * several

    columns = [
        tr("Terms for each label") if evaluation.multi else tr("Number of terms"),
        tr("Method"),
        f"{measure_title(evaluation.measure)} (%)",
        tr("95% CI"),
    ]
    caption = tr("{measure} by method and number of terms").format(measure=measure_title(evaluation.measure))
    return TypesetTable(
        caption,
        columns + [tr("Difference"), tr("95% CI"), "p"] * several,
        [list(map(row, evaluation.at(size))) for size in evaluation.settings.sizes],
        1,
        _notes(evaluation, several),
    )


def percent(share: float, sign: str = "") -> str:
    return f"{100 * share:{sign}z.2f}".replace("-", "−")


def span(low: float, high: float, sign: str = "") -> str:
    return f"[{percent(low, sign)}, {percent(high, sign)}]"


def difference_cells(gap: Difference | None) -> list[str]:
    if gap is None:
        return ["", "", ""]
    return [percent(gap.mean, "+"), span(gap.low, gap.high, "+"), f"{gap.p:.3f}" if gap.p >= 0.001 else "<0.001"]


def _notes(evaluation: Evaluation, several: bool) -> list[str]:
    settings, points = evaluation.settings, evaluation.points
    weightings = {
        tr(WEIGHTINGS[point.weighting].title): 0 for point in sorted(points, key=lambda each: each.own_weighting)
    }
    notes = [
        tr("{basis}. Terms: {terms}. Weighting: {weightings}. Classifier: {classifiers}.").format(
            basis=evaluation.basis(),
            terms=", ".join(dict.fromkeys(tr(TERM_KIND_TITLES[point.term_kind]).lower() for point in points)),
            weightings=", ".join(weightings),
            classifiers=", ".join(tr(CLASSIFIERS[name].title) for name in settings.classifiers),
        ),
        *(f"{name} = {settings.formulas[name]}." for name in settings.methods if name in settings.formulas),
    ]
    changed = saved_in_effect(settings, Settings(), NOT_FOR_CURVES)
    if others := [f"{name}={value}" for name, value in changed.items() if name not in _IN_THE_TABLE]:
        notes.append(tr("Other settings: {settings}.").format(settings="; ".join(others)))
    if not several:
        return notes
    if evaluation.baseline:
        against = tr("Differences are in points, from {method}.").format(method=method_title(evaluation.baseline))
    else:
        against = tr("Differences are in points, from the best at each size.")
    return [*notes, against, evaluation.test_description()]

"""The charts of an evaluation."""

from collections.abc import Iterator, Sequence

from termsift.charts.description import Axis, Chart, Kind, Series
from termsift.engine.classifiers.table import CLASSIFIERS
from termsift.engine.validation.measures import measure_title
from termsift.language import tr
from termsift.workflows.evaluation.curves import Evaluation, curve_title
from termsift.workflows.evaluation.error_analysis import Errors

_MOST_BANDS = 6
"""More would turn to mud."""


def curves_chart(evaluation: Evaluation, overlays: Sequence[tuple[str, Evaluation]] = ()) -> Chart:
    """Its first series are those of `evaluation.curves()`. The named runs are laid over them, fainter."""
    has_bands, measure = len(evaluation.curves()) <= _MOST_BANDS, measure_title(evaluation.measure)
    others = (series for name, each in overlays for series in _series(each, name, has_bands=False))
    return Chart(
        Kind.LINES,
        tr("{measure} against the number of terms").format(measure=measure),
        [*_series(evaluation, "", has_bands), *others],
        x=Axis(tr("Terms for each label") if evaluation.multi else tr("Number of terms"), log=True),
        y=Axis(measure, percent=True),
        caption="  ·  ".join([evaluation.basis(), *[tr("Bands are 95% intervals")] * has_bands]),
        marked_means=tr("Fewest terms that are enough"),
    )


def confusion_chart(errors: Errors, caption: str) -> Chart:
    names = [each.name for each in errors.classes]
    rows = [Series(name, counts) for name, counts in zip(names, errors.confusion().tolist(), strict=True)]
    title = tr("Confusion matrix: labels down the side, guesses along the bottom")
    if errors.multi:
        title = tr("What became of each label")
    return Chart(Kind.HEAT_MAP, title, rows, errors.headings, Axis(tr("Guess")), Axis(tr("Documents")), caption)


def _series(evaluation: Evaluation, run: str, has_bands: bool) -> Iterator[Series]:
    for (method, classifier), points in evaluation.curves().items():
        title, enough = curve_title(points[0], len(evaluation.settings.classifiers) > 1), evaluation.enough(points)
        low, high = zip(*map(evaluation.interval, points), strict=True) if has_bands else ((), ())
        yield Series(
            f"{title} ({run[:24]})" if run else title,
            [evaluation.score(point) for point in points],
            list(evaluation.settings.method_table).index(method),
            low,
            high,
            x=[point.terms for point in points],
            marked=[at for at, point in enumerate(points) if point is enough],
            dash=list(CLASSIFIERS).index(classifier),
            faint=bool(run),
        )

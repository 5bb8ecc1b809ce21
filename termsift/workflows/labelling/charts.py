"""The learning curve as a chart."""

from termsift.charts.description import Axis, Chart, Kind, Series
from termsift.engine.statistics.intervals import wilson_interval
from termsift.language import tr
from termsift.workflows.labelling.accuracy import ProjectAccuracy


def learning_chart(measured: ProjectAccuracy) -> Chart | None:
    if (curve := measured.curve) is None:
        return None
    low, high = zip(*(wilson_interval(each, measured.checked) for each in curve.accuracies), strict=True)
    return Chart(
        Kind.LINES,
        tr("Accuracy against the number of labels"),
        [Series("", curve.accuracies, low=low, high=high, x=curve.sizes)],
        x=Axis(tr("Training labels"), log=True),
        y=Axis(tr("Accuracy"), percent=True),
        caption=f"{measured.sentence}  ·  {tr('Bands are 95% intervals')}",
    )

"""The verdict on β as a chart."""

from termsift.charts.description import Axis, Chart, Kind, Role, Series
from termsift.engine.validation.measures import measure_title
from termsift.language import tr
from termsift.workflows.lexicon.findings import BetaVerdict


def boost_chart(verdict: BetaVerdict, beta: float) -> Chart:
    sizes, measure = verdict.sizes, measure_title(verdict.measure)
    return Chart(
        Kind.LINES,
        tr("{measure} with and without the boost").format(measure=measure),
        [
            Series(tr("No boost"), verdict.unboosted, Role.TEXT, x=sizes),
            Series(tr("β = {beta:g}, lexicon terms").format(beta=beta), verdict.boosted[beta], Role.ACCENT, x=sizes),
            Series(
                tr("β = {beta:g}, random terms").format(beta=beta), verdict.random[beta], Role.MUTED, x=sizes, dash=1
            ),
        ],
        x=Axis(tr("Number of terms"), log=True),
        y=Axis(measure, percent=True),
    )

"""The verdict on β as a chart."""

from termsift.charts.description import Axis, Chart, Kind, Role, Series
from termsift.language import tr
from termsift.workflows.lexicon.findings import BetaVerdict


def boost_chart(verdict: BetaVerdict, beta: float) -> Chart:
    sizes = verdict.sizes
    return Chart(
        Kind.LINES,
        tr("Accuracy with and without the boost"),
        [
            Series(tr("No boost"), verdict.unboosted, Role.TEXT, x=sizes),
            Series(tr("β = {beta:g}, lexicon terms").format(beta=beta), verdict.boosted[beta], Role.ACCENT, x=sizes),
            Series(
                tr("β = {beta:g}, random terms").format(beta=beta), verdict.random[beta], Role.MUTED, x=sizes, dash=1
            ),
        ],
        x=Axis(tr("Number of terms"), log=True),
        y=Axis(tr("Accuracy"), percent=True),
    )

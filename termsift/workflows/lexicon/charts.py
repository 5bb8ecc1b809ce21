"""The verdict on β as a chart and as a table."""

from collections.abc import Sequence

from termsift.charts.description import Axis, Chart, Kind, Role, Series
from termsift.engine.statistics.intervals import with_margin
from termsift.engine.validation.measures import measure_title
from termsift.language import tr
from termsift.workflows.lexicon.findings import BetaVerdict


def boost_chart(verdict: BetaVerdict, beta: float) -> Chart:
    measure = measure_title(verdict.measure)
    return Chart(
        Kind.LINES,
        tr("{measure} with and without the boost").format(measure=measure),
        _curves(verdict, [beta]),
        x=Axis(tr("Number of terms"), log=True),
        y=Axis(measure, percent=True),
    )


def boost_table(verdict: BetaVerdict) -> list[list[str]]:
    """A row for each curve: its name, and its score at each size."""
    return [
        [each.name, *(with_margin(score, each.interval(at) or (score, score)) for at, score in each.known())]
        for each in _curves(verdict, list(verdict.boosted))
    ]


def _curves(verdict: BetaVerdict, betas: Sequence[float]) -> list[Series]:
    def curve(name: str, scores: Sequence[float], intervals: Sequence[tuple[float, float]], role: Role) -> Series:
        low, high = zip(*intervals, strict=True)
        return Series(name, scores, role, low, high, verdict.sizes, dash=int(role is Role.MUTED))

    curves = [curve(tr("No boost"), verdict.unboosted, verdict.unboosted_intervals, Role.TEXT)]
    lexicon, random = tr("β = {beta:g}, lexicon terms"), tr("β = {beta:g}, random terms")
    for beta in betas:
        curves += [
            curve(lexicon.format(beta=beta), verdict.boosted[beta], verdict.boosted_intervals[beta], Role.ACCENT),
            curve(random.format(beta=beta), verdict.random[beta], verdict.random_intervals[beta], Role.MUTED),
        ]
    return curves

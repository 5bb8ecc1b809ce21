"""The charts of a ranking."""

import numpy as np

from termsift.charts.description import Axis, Chart, Kind, Role, Series
from termsift.engine.arrays import Ints
from termsift.engine.selection.table import method_title
from termsift.language import tr
from termsift.workflows.features.ranking import RankedTerms

USUAL_BARS, MOST_BARS = 20, 100
_MOST_POINTS = 1000
"""Of the selected terms, and as many again of the others."""


def top_terms_chart(ranked: RankedTerms, count: int = USUAL_BARS) -> Chart:
    best = ranked.ranking.order[: min(count, MOST_BARS)]
    scores, leans_to = ranked.ranking.scores[best].tolist(), ranked.leans_to[best].tolist()
    notes = [tr("Documents: {count:,}").format(count=each) for each in ranked.documents[best]]
    series = [
        Series(
            each.name,
            [
                score if lean == label and np.isfinite(score) else None
                for score, lean in zip(scores, leans_to, strict=True)
            ],
            each.colour,
            labels=[each.name] * len(best),
            notes=notes,
        )
        for label, each in enumerate(ranked.classes)
        if label in leans_to
    ]
    method = method_title(ranked.method.name)
    return Chart(
        Kind.BARS,
        tr("The top {count:,} terms by {method}").format(count=len(best), method=method),
        series,
        [ranked.terms[term] for term in best],
        Axis(tr("Term")),
        Axis(tr("Score"), decimals=ranked.decimals),
        ranked.caption,
    )


def term_map(ranked: RankedTerms, top: int, up: int, across: int | None = None) -> Chart:
    """Each term's share of the documents of one class against that of another, or of all the others."""
    across = (
        1 - up if across is None and len(ranked.classes) == 2 and ranked.class_sizes.sum() == ranked.total else across
    )
    one, other = ranked.classes[up], None if across is None else ranked.classes[across]
    other_name = other.name if other else tr("All other classes")
    selected = ranked.ranking.order[: min(top, _MOST_POINTS)]
    rest = np.setdiff1d(np.arange(min(len(ranked.terms), _MOST_POINTS)), ranked.ranking.order[:top])
    terms = np.concatenate([selected, rest])
    counts = ranked.present[terms].toarray()
    y = counts[:, up] / max(ranked.class_sizes[up], 1)
    if across is None:
        x = (ranked.documents[terms] - counts[:, up]) / max(ranked.total - ranked.class_sizes[up], 1)
    else:
        x = counts[:, across] / max(ranked.class_sizes[across], 1)
    is_selected, is_there = np.arange(len(terms)) < len(selected), x + y > 0

    def points(name: str, places: Ints, colour: int | Role) -> Series:
        return Series(
            name,
            y[places].tolist(),
            colour,
            x=x[places].tolist(),
            marked=np.flatnonzero(ranked.polarities[terms[places]]).tolist(),
            labels=[ranked.terms[term] for term in terms[places]],
            ranks=() if colour is Role.MUTED else places.tolist(),
            faint=colour is Role.MUTED,
        )

    commoner, shares = tr("Commoner in {name}"), tr("Documents with the term: {name}")
    return Chart(
        Kind.SCATTER,
        tr("Terms of {one} against {other}").format(one=one.name, other=other_name),
        [
            points(commoner.format(name=one.name), np.flatnonzero(is_selected & (y > x)), one.colour),
            points(
                commoner.format(name=other_name) if other else tr("Commoner in the others"),
                np.flatnonzero(is_selected & is_there & (y <= x)),
                other.colour if other else Role.TEXT,
            ),
            points(tr("Not selected"), np.flatnonzero(~is_selected & is_there), Role.MUTED),
        ],
        x=Axis(shares.format(name=other_name), percent=True, log=True),
        y=Axis(shares.format(name=one.name), percent=True, log=True),
        caption=f"{ranked.caption}  ·  {method_title(ranked.method.name)}",
        marked_means=tr("Sentiment term"),
    )

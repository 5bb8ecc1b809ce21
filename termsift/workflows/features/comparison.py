"""The best terms of several methods, to be set side by side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from termsift.engine.arrays import Ints
from termsift.progress import SILENT, Progress
from termsift.storage.project.classes import Class
from termsift.storage.project.file import Project
from termsift.workflows.features.ranking import rank
from termsift.workflows.settings.schema import Settings


@dataclass(frozen=True)
class Shortlist:
    method: str
    terms: list[str]
    """Best first."""
    leans_to: list[Class]
    places: dict[str, int]
    """Each term's place in `terms`."""

    def overlap(self, other: "Shortlist") -> float:
        """The share of these terms that the other has too."""
        return len(self.places.keys() & other.places.keys()) / len(self.terms)


def shortlists(
    project: Project, settings: Settings, methods: Sequence[str], progress: Progress = SILENT, only: Ints | None = None
) -> list[Shortlist]:
    """Each method's best `settings.top` terms. Publishes those so far after each method."""
    made: list[Shortlist] = []
    for done, method in enumerate(methods):
        share = progress.part(done / len(methods), (done + 1) / len(methods))
        ranked = rank(project, replace(settings, method=method), settings.top, progress=share, only=only)
        best = ranked.ranking.order[: settings.top]
        terms = [ranked.terms[term] for term in best.tolist()]
        leans_to = [ranked.classes[label] for label in ranked.leans_to[best].tolist()]
        made.append(Shortlist(method, terms, leans_to, {term: place for place, term in enumerate(terms)}))
        progress.publish(made)
    return made

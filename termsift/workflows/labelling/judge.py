"""Guesses for any documents of a project, each by models that have not seen its label."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.active.label_noise import Jury, checking_jury, disputes, guessing_jury
from termsift.engine.arrays import Floats, Ints
from termsift.engine.text.characters import has_chinese
from termsift.language import tr
from termsift.progress import Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.labelling.model import Learner, load_learner
from termsift.workflows.labelling.sampling import training_texts
from termsift.workflows.settings.schema import Settings


@dataclass(frozen=True)
class Verdicts:
    labels: Ints
    confidences: Floats
    doubts: Floats
    """For a document with a true label: how far the guess is ahead of it."""
    terms: list[tuple[str, ...]]


@dataclass(frozen=True)
class Judge:
    learner: Learner
    jury: Jury

    def verdicts(self, rows: Ints, progress: Progress, explain: bool = False) -> Verdicts:
        corpus, count = self.learner.corpus, len(rows)
        found = Verdicts(np.zeros(count, np.int32), np.zeros(count), np.zeros(count), [()] * count)
        for positions, counts, places in self.learner.counted(rows, progress):
            keys, given = corpus.fingerprints[rows[positions]], corpus.truths[rows[positions]]
            scores = self.jury.scores(counts, places, keys)
            found.labels[positions] = best = scores.argmax(axis=1)
            found.confidences[positions] = self.jury.confidences(scores)
            found.doubts[positions] = disputes(scores, given)
            if explain:
                reasons = self.jury.explain(counts, places, keys, best, np.where(given == best, -1, given))
                for position, listed in zip(positions, reasons, strict=True):
                    found.terms[position] = _longest([term for term, _ in listed])[:5]
        return found


def _longest(terms: list[str]) -> tuple[str, ...]:
    """Leaves out pieces of other terms, such as the characters of a Chinese word."""

    def is_piece(term: str, other: str) -> bool:
        return term != other and (term in other if has_chinese(term) else term in other.split())

    return tuple(term for term in terms if not any(is_piece(term, other) for other in terms))


def load_judge(project: Project, corpus: Corpus, settings: Settings, progress: Progress, strict: bool = False) -> Judge:
    """A `strict` one takes longer, and is less swayed by wrong labels."""
    corpus.require_two_classes()
    learner = load_learner(project, training_texts(corpus, settings.seed), settings, progress.part(0, 0.5))
    seat, stage = checking_jury if strict else guessing_jury, tr("Learning from the labels")
    return Judge(
        learner, seat(learner.space, learner.labels, learner.keys, len(corpus.classes), progress.part(0.5, 1, stage))
    )

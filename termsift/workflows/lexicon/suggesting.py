"""Suggestions for a project's lexicon, from documents outside the test set."""

from dataclasses import asdict, dataclass

import numpy as np

from termsift.engine.lexicon.entries import Entry, Kind, Origin, Status
from termsift.engine.lexicon.suggestions import DEFAULT_TOP, Change, Suggestion, suggest_entries
from termsift.language import joined, tr, tr_later
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.fold_lexicon import (
    load_sample,
    mark_of_test_set,
    polarities_of_documents,
    rows_to_suggest_from,
)
from termsift.workflows.lexicon.editing import drafting
from termsift.workflows.lexicon.reviewing import as_reviewed
from termsift.workflows.lexicon_state import is_settled, lexicon_state
from termsift.workflows.settings.class_polarities import (
    SETTING,
    UNSAID,
    ClassPolarities,
    find_class_polarities,
    unknown_polarities,
)
from termsift.workflows.settings.schema import load_settings

_CORRECTIONS = {
    Change.REVERSED: tr_later("Was {strength:+.1f}, but points the other way here."),
    Change.NEUTRAL: tr_later("Was {strength:+.1f}, but is no opinion here."),
}


@dataclass(frozen=True)
class Suggested:
    suggestions: tuple[Suggestion, ...]
    class_polarities: ClassPolarities
    unseen: str
    """The mark of the test set that was kept from them."""
    is_sample: bool
    """Whether the corpus has more texts than were read."""


def suggest(
    project: Project,
    top: int = DEFAULT_TOP,
    said: ClassPolarities = UNSAID,
    use_labels: bool = True,
    progress: Progress = SILENT,
) -> Suggested:
    """Changes nothing. Until both sides have labelled documents, the suggestions come from co-occurrence."""
    corpus, state = load_corpus(project), lexicon_state(project)
    class_polarities = find_class_polarities(project, corpus.classes, said) if use_labels else UNSAID
    if use_labels and not class_polarities and len(np.unique(corpus.labels[corpus.training])) > 1:
        raise unknown_polarities(corpus.classes)
    progress = progress.part(0, 1, tr("Looking for suggestions"))
    # Without the suggestions accepted so far, as a fold will read the documents when it checks these.
    sample = load_sample(project, corpus, load_settings(project), state.unlearned.matcher, progress.part(0, 0.3))
    polarities = polarities_of_documents(corpus, class_polarities)[sample.rows]
    found = suggest_entries(sample.survey(progress.part(0.3, 1)), polarities, top, state.settled)
    is_sample = len(sample.rows) < len(rows_to_suggest_from(corpus))
    return Suggested(tuple(found), class_polarities, mark_of_test_set(corpus), is_sample)


def keep_suggestions(project: Project, suggested: Suggested, status: Status) -> None:
    """Stores them as accepted, or as waiting for the analyst, in place of any that were still waiting."""
    description = tr("Accept suggestions") if status is Status.ACCEPTED else tr("Suggest entries")
    with drafting(project, description) as draft:
        for old in draft.before.said.where(origin=Origin.CORPUS, status=Status.SUGGESTED):
            draft.forget(old, Origin.CORPUS)
        for each in suggested.suggestions:
            if not any(map(is_settled, draft.entry_stack(each.term).entries)):
                source, note = suggested.unseen, reason_for(each, suggested.is_sample)
                entry = Entry(each.term, each.strength, Kind.SENTIMENT, Origin.CORPUS, source, status, note)
                draft.put(as_reviewed(entry))
        if suggested.class_polarities:  # the folds will need them, to suggest again
            draft.settings[SETTING] = asdict(suggested.class_polarities)


def offer_suggestions(project: Project, top: int, use_labels: bool, progress: Progress = SILENT) -> int:
    """Suggests, and leaves the suggestions waiting in the lexicon. Returns their number."""
    suggested = suggest(project, top, use_labels=use_labels, progress=progress)
    keep_suggestions(project, suggested, Status.SUGGESTED)
    return len(suggested.suggestions)


def reason_for(suggestion: Suggestion, is_sample: bool) -> str:
    sentences = []
    if suggestion.change is not Change.NEW:
        sentences.append(tr(_CORRECTIONS[suggestion.change]).format(strength=suggestion.replaces))
    if suggestion.labelled:
        if is_sample:
            sentence = tr("In {positive:,} positive and {negative:,} negative documents of a sample.")
        else:
            sentence = tr("In {positive:,} positive and {negative:,} negative documents.")
        sentences.append(sentence.format(**suggestion.labelled._asdict()))
    if suggestion.change is not Change.NEUTRAL:
        if suggestion.strength > 0:
            sentence = tr("Amid praise {share:.0%} of the time (other words: {usual:.0%}).")
        else:
            sentence = tr("Amid blame {share:.0%} of the time (other words: {usual:.0%}).")
        sentences.append(sentence.format(share=suggestion.company[0], usual=suggestion.company[1]))
    return joined(sentences)

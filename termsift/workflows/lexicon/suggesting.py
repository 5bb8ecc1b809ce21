"""Suggestions for a project's lexicon, from documents outside the test set."""

from dataclasses import asdict, dataclass

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.entries import Entry, Kind, Origin, Status
from termsift.engine.lexicon.suggestions import (
    DEFAULT_TOP,
    Suggestion,
    SuggestionRequest,
    suggest_entries,
)
from termsift.engine.lexicon.word_types import Nature
from termsift.language import tr, tr_later
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.fold_lexicon import mark_of_test_set, rows_to_suggest_from
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.lexicon.editing import drafting
from termsift.workflows.lexicon_state import is_settled, lexicon_state
from termsift.workflows.settings.class_polarities import (
    SETTING,
    UNSAID,
    ClassPolarities,
    find_class_polarities,
    unknown_polarities,
)
from termsift.workflows.settings.schema import load_settings
from termsift.workflows.settings.text_rules import tokenizer_of

_NATURES = {
    Nature.SENTIMENT: tr_later("A word of feeling."),
    Nature.LIKELY: tr_later("Probably a word of feeling."),
    Nature.TOPIC: tr_later("Probably a topic word."),
    Nature.NAME: tr_later("Probably a name."),
    Nature.REVERSED: tr_later("Points the other way here: it was {strength:+.1f}."),
    Nature.REWEIGHTED: tr_later("Weighs differently here: it was {strength:+.1f}."),
}


@dataclass(frozen=True)
class Suggested:
    suggestions: tuple[Suggestion, ...]
    class_polarities: ClassPolarities
    unseen: str
    """The mark of the test set that was kept from them."""


def suggest(
    project: Project,
    top: int = DEFAULT_TOP,
    said: ClassPolarities = UNSAID,
    use_labels: bool = True,
    progress: Progress = SILENT,
) -> Suggested:
    """Changes nothing. Until both sides have labelled documents, the suggestions come from co-occurrence."""
    corpus = load_corpus(project)
    rows: Ints = np.flatnonzero(~corpus.is_test)
    if not len(rows):
        raise Problem(tr("The project has no documents outside the test set. Import some first."))
    class_polarities = find_class_polarities(project, corpus.classes, said) if use_labels else UNSAID
    if use_labels and not class_polarities and len(np.unique(corpus.labels[corpus.training])) > 1:
        raise unknown_polarities(corpus.classes)
    progress = progress.part(0, 1, tr("Looking for suggestions"))
    state, polarities = lexicon_state(project), class_polarities.of_labels(corpus.classes, corpus.truths)
    request = SuggestionRequest(state.lexicon, top, tokenizer_of(project, load_settings(project)), state.settled)
    rows = rows_to_suggest_from(corpus, rows, polarities)
    found = suggest_entries(
        readable_texts(project, corpus.ids[rows], progress.quiet()), polarities[rows], request, progress
    )
    return Suggested(tuple(found), class_polarities, mark_of_test_set(corpus))


def keep_suggestions(project: Project, suggested: Suggested, status: Status) -> None:
    """Stores them as accepted, or as waiting for the analyst, in place of any that were still waiting."""
    description = tr("Accept suggestions") if status is Status.ACCEPTED else tr("Suggest entries")
    with drafting(project, description) as draft:
        for slot, entry_stack in list(draft.stacks.items()):
            if (old := entry_stack.of(Origin.CORPUS)) and old.status is Status.SUGGESTED:
                draft.keep(slot, entry_stack.without(Origin.CORPUS).entries)
        for each in suggested.suggestions:
            if not any(map(is_settled, draft.entry_stack(each.term).entries)):
                source, note = suggested.unseen, reason_for(each)
                draft.put(Entry(each.term, each.strength, Kind.SENTIMENT, Origin.CORPUS, source, status, note))
        if suggested.class_polarities:  # the folds will need them, to suggest again
            draft.settings[SETTING] = asdict(suggested.class_polarities)


def offer_suggestions(project: Project, top: int, use_labels: bool, progress: Progress = SILENT) -> int:
    """Suggests, and leaves the suggestions waiting in the lexicon. Returns their number."""
    suggested = suggest(project, top, use_labels=use_labels, progress=progress)
    keep_suggestions(project, suggested, Status.SUGGESTED)
    return len(suggested.suggestions)


def reason_for(suggestion: Suggestion) -> str:
    if suggestion.from_labels:
        counts = tr("In {positive:,} positive and {negative:,} negative documents.")
    else:
        counts = tr("Among positive entries in {positive:,} documents, and among negative ones in {negative:,}.")
    sentences = f"{tr(_NATURES[suggestion.nature])} {counts}"
    return sentences.format(strength=suggestion.replaces, positive=suggestion.positive, negative=suggestion.negative)

"""What the documents outside the test set say about each entry, and what is wrong with the lexicon."""

from collections.abc import Iterator

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.association import Association
from termsift.engine.lexicon.entries import Entry, Origin, Status
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.usage import Usage, find_usage
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.text.words import is_kept
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.lexicon.findings import Evidence, Fault, Finding, Health
from termsift.workflows.lexicon_state import LexiconState, lexicon_state
from termsift.workflows.settings.class_polarities import UNSAID, ClassPolarities, find_class_polarities
from termsift.workflows.settings.schema import load_settings
from termsift.workflows.settings.text_rules import rules_of, tokenizer_of


def examine(project: Project, said: ClassPolarities = UNSAID, progress: Progress = SILENT) -> Health:
    corpus, state = load_corpus(project), lexicon_state(project)
    class_polarities = find_class_polarities(project, corpus.classes, said)
    rows = np.flatnonzero(~corpus.is_test)
    progress = progress.part(0, 1, tr("Reading the documents with the lexicon"))
    usage = find_usage(state.matcher, readable_texts(project, corpus.ids[rows], progress))
    evidence = _evidence(usage, corpus, rows)
    # Waiting suggestions are counted as they would match, but must not hide the entries inside them meanwhile.
    if waiting := [entry for entry in state.own if entry.status is Status.SUGGESTED]:
        widened = Matcher(state.lexicon.including(waiting))
        tried = _evidence(
            find_usage(widened, readable_texts(project, corpus.ids[rows], progress.quiet())), corpus, rows
        )
        evidence = {entry.key: tried[entry.key] for entry in waiting if entry.key in tried} | evidence
    own = [entry for entry in state.lexicon.entries if entry.origin is not Origin.BUNDLED]
    findings = (
        *sorted(_conflicts(state), key=lambda each: -evidence[each.key].documents if each.key in evidence else 0),
        *_wrong_way(usage, class_polarities.of_labels(corpus.classes, corpus.truths)[rows]),
        *_never_terms(project, [entry for entry in own if entry.strength]),
        *(Finding(e.term, Fault.NEVER_OCCURS, tr("No document has it.")) for e in own if e.key not in evidence),
    )
    return Health(corpus.classes, class_polarities, len(rows), evidence, findings)


def _evidence(usage: Usage, corpus: Corpus, rows: Ints) -> dict[str, Evidence]:
    unlabelled = len(corpus.classes)
    groups = np.where(corpus.truths[rows] < 0, unlabelled, corpus.truths[rows])
    counted = usage.documents_by_group(groups, unlabelled + 1), usage.per_entry(), usage.per_entry(usage.negated)
    return {
        entry.key: Evidence(sum(documents), tuple(documents[:-1]), int(uses), int(negated))
        for entry, documents, uses, negated in zip(usage.entries, *(each.tolist() for each in counted), strict=True)
    }


def _conflicts(state: LexiconState) -> Iterator[Finding]:
    for stack in state.stacks.values():
        if conflict := stack.conflict:
            positive, negative = (
                ", ".join(dict.fromkeys(entry.source for entry in conflict if entry.polarity == polarity))
                for polarity in (1, -1)
            )
            detail = tr("Positive in {positive}; negative in {negative}.").format(positive=positive, negative=negative)
            yield Finding(conflict[0].term, Fault.CONFLICT, detail)


def _wrong_way(usage: Usage, polarities: Ints) -> Iterator[Finding]:
    """The surest first."""
    documents = usage.documents_by_group(np.where(polarities == 0, -1, polarities > 0), 2, ~usage.negated)
    association = Association.of(documents, polarities[polarities != 0] > 0)
    fdr_threshold = association.fdr_threshold()
    for column in np.argsort(-association.chi2, kind="stable")[: np.count_nonzero(association.chi2 >= fdr_threshold)]:
        entry, (negative, positive) = usage.entries[column], documents[column].tolist()
        if entry.strength * association.log_odds[column] < 0:
            detail = tr("In {positive:,} positive and {negative:,} negative documents.")
            yield Finding(entry.term, Fault.WRONG_WAY, detail.format(positive=positive, negative=negative))


def _never_terms(project: Project, entries: list[Entry]) -> Iterator[Finding]:
    """Entries that count in scores, but that no ranking can hold and so β cannot boost."""
    settings = load_settings(project)
    rules = rules_of(project, settings, settings.terms)
    tokens = tokenize([(entry.term, ()) for entry in entries], tokenizer_of(project, settings))
    longest = 1 if rules.kind in ("plain", "words") else 2
    for place, entry in enumerate(entries):
        parts = tokens.of(place)
        if len(parts) > longest:
            detail = tr("It is cut into {parts}. Keep it whole to rank it.").format(parts=" | ".join(parts))
            yield Finding(entry.term, Fault.NEVER_A_TERM, detail)
        elif not parts or not all(is_kept(part, rules) for part in parts):
            yield Finding(entry.term, Fault.NEVER_A_TERM, tr("The text settings drop it."))

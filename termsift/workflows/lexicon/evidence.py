"""What the documents outside the test set say about each entry, and what is wrong with the lexicon."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.lexicon.entries import Entry, Origin
from termsift.engine.lexicon.influence import Influence, find_influence, leaning_the_wrong_way
from termsift.engine.lexicon.usage import Usage
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.text.words import is_kept
from termsift.language import tr
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import Corpus, load_corpus
from termsift.workflows.corpus.fold_lexicon import load_fold_lexicon, polarities_of_documents
from termsift.workflows.corpus.sentiment import score_corpus
from termsift.workflows.lexicon.findings import Evidence, Fault, Finding, Health, never_occurring
from termsift.workflows.lexicon.reviewing import is_old
from termsift.workflows.lexicon_state import LexiconState, lexicon_state
from termsift.workflows.settings.class_polarities import UNSAID, ClassPolarities, find_class_polarities
from termsift.workflows.settings.schema import load_settings
from termsift.workflows.settings.text_rules import rules_of, tokenizer_of

_FAR_APART = 1.5
"""An old suggestion stands if today's gives it the same polarity, and a strength within this."""

_Found = Iterator[tuple[Entry, Fault, str]]


def examine(project: Project, said: ClassPolarities = UNSAID, progress: Progress = SILENT) -> Health:
    corpus, state = load_corpus(project), lexicon_state(project)
    class_polarities = find_class_polarities(project, corpus.classes, said)
    rows = np.flatnonzero(~corpus.is_test)
    polarities = polarities_of_documents(corpus, class_polarities)[rows]
    usage = score_corpus(project, progress).hits.take(rows)
    influence = find_influence(usage, polarities)
    evidence = _evidence(usage, influence, corpus, rows)
    # What waits for the analyst is counted as it would match, but must not hide the entries inside it meanwhile.
    if waiting := state.waiting:
        tried = score_corpus(project, progress.quiet(), on_trial=True).hits.take(rows)
        counted = _evidence(tried, find_influence(tried, polarities), corpus, rows)
        evidence = {entry.key: counted[entry.key] for entry in waiting if entry.key in counted} | evidence
    entries = state.lexicon.entries
    occurs, is_imported = entries.have_key_in(evidence), entries.have(origin=Origin.IMPORTED)
    is_own = ~entries.have(origin=Origin.BUNDLED)
    found = (
        *_conflicts(state),
        *_old_suggestions(project, corpus, said, progress.quiet()),
        *sorted(_wrong_way(usage, polarities), key=lambda each: each[0].key),
        *sorted(_swaying(usage, influence), key=lambda each: each[0].key),
        *_never_terms(project, [entry for entry in entries.only(is_own & occurs) if entry.strength]),
    )
    findings = [_finding(*each, evidence) for each in found]
    findings += map(never_occurring, entries.only(is_own & ~is_imported & ~occurs))
    findings.sort(key=lambda each: (each.is_minor, -each.decides))
    unused = "\n".join([*entries.columns["key"][is_imported & ~occurs].tolist(), ""])
    return Health(corpus.classes, class_polarities, len(rows), evidence, tuple(findings), unused)


def all_findings(project: Project, health: Health) -> list[Finding]:
    """With one for each of the unused entries."""
    entries = lexicon_state(project).lexicon.entries
    return [*health.findings, *map(never_occurring, entries.only(entries.have_key_in(health.unused.splitlines())))]


def _finding(entry: Entry, fault: Fault, detail: str, evidence: Mapping[str, Evidence]) -> Finding:
    is_idle = fault is Fault.NEVER_A_TERM or entry.key not in evidence
    decides = 0 if is_idle else evidence[entry.key].decides
    return Finding(entry, fault, detail, decides, is_idle and entry.origin is Origin.IMPORTED)


def _evidence(usage: Usage, influence: Influence, corpus: Corpus, rows: Ints) -> dict[str, Evidence]:
    labels = len(corpus.membership)  # the last stands for none
    by_label = usage.documents_by_group(corpus.truths[rows] % labels, labels)
    counted = by_label.sum(axis=1), by_label @ corpus.membership, usage.per_entry(), usage.per_entry(usage.negated)
    return {
        entry.key: Evidence(documents, tuple(by_class), int(uses), int(negated), decides)
        for entry, documents, by_class, uses, negated, decides in zip(
            usage.entries, *(each.tolist() for each in (*counted, influence.decides)), strict=True
        )
    }


def _conflicts(state: LexiconState) -> _Found:
    for stack in state.layers.stacks(in_conflict=True):
        conflict = stack.conflict
        positive, negative = (
            ", ".join(dict.fromkeys(entry.source for entry in conflict if entry.polarity == polarity))
            for polarity in (1, -1)
        )
        detail = tr("Positive in {positive}; negative in {negative}.").format(positive=positive, negative=negative)
        yield conflict[0], Fault.CONFLICT, detail


def _old_suggestions(project: Project, corpus: Corpus, said: ClassPolarities, progress: Progress) -> _Found:
    """Those that would not be made today."""
    old = list(filter(is_old, lexicon_state(project).learned))
    if not old or not (accepted := load_fold_lexicon(project, corpus, load_settings(project), said, progress).accepted):
        return
    again = replace(accepted, top=len(accepted.sample.tokens.vocabulary)).suggested_again(corpus.training, progress)
    today = {entry.key: entry.strength for entry in again}
    for entry in old:
        if entry.key not in today:
            yield entry, Fault.OLD_SUGGESTION, tr("It would not be suggested today.")
        elif abs(today[entry.key] - entry.strength) > _FAR_APART:
            detail = tr("Today it would be suggested as {strength:+.1f}.").format(strength=today[entry.key])
            yield entry, Fault.OLD_SUGGESTION, detail


def _wrong_way(usage: Usage, polarities: Ints) -> _Found:
    detail = tr("In {positive:,} positive and {negative:,} negative documents.")
    for entry, negative, positive in leaning_the_wrong_way(usage, polarities):
        yield entry, Fault.WRONG_WAY, detail.format(positive=positive, negative=negative)


def _swaying(usage: Usage, influence: Influence) -> _Found:
    """Entries that the labels speak against, and imported ones that decide much with no labels to speak for them."""
    is_imported = np.array([entry.origin is Origin.IMPORTED for entry in usage.entries], bool)
    for column in np.flatnonzero(influence.is_harmful | (is_imported & influence.is_unproven)).tolist():
        if influence.is_harmful[column]:
            detail = tr("It makes {spoiled:,} labelled documents wrong, and {mended:,} right.")
        else:
            detail = tr("It decides many documents, and no labels show that it helps.")
        counts = {"spoiled": int(influence.spoils[column]), "mended": int(influence.mends[column])}
        yield usage.entries[column], Fault.SWAYS_SCORES, detail.format(**counts)


def _never_terms(project: Project, entries: list[Entry]) -> _Found:
    """Entries that count in scores, but that no ranking can hold and so β cannot boost."""
    if not entries:
        return
    settings = load_settings(project)
    rules = rules_of(project, settings, settings.terms)
    tokens = tokenize([(entry.term, ()) for entry in entries], tokenizer_of(project, settings))
    longest = 1 if rules.kind in ("plain", "words") else 2
    for place, entry in enumerate(entries):
        parts = tokens.of(place)
        if len(parts) > longest:
            detail = tr("It is cut into {parts}. Keep it whole to rank it.").format(parts=" | ".join(parts))
            yield entry, Fault.NEVER_A_TERM, detail
        elif not parts or not all(is_kept(part, rules) for part in parts):
            yield entry, Fault.NEVER_A_TERM, tr("The text settings drop it.")

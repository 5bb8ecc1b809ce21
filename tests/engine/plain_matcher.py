"""The rules of matching as plain loops over one text. The matcher does the same in arrays, and must agree."""

import re
from collections import Counter, namedtuple
from itertools import accumulate, pairwise

import rjieba

from termsift.engine.lexicon import grammar
from termsift.engine.lexicon.gaps import is_within_clause, negation_distance
from termsift.engine.lexicon.spelling import CHINESE_CHARACTER, WORD, base_forms, key_of, mend_contractions
from termsift.engine.text.characters import fold

Span = namedtuple("Span", "start end key remoteness is_exact entry described", defaults=(None, None))
SENTENCE_END = re.compile(r"[.!?;。\n]")


def is_words(key):
    return re.fullmatch(rf"{WORD.pattern}\*?([ -]{WORD.pattern}\*?)*", key)


def is_chinese(key):
    return bool(CHINESE_CHARACTER.match(key) and CHINESE_CHARACTER.match(key.removesuffix("*")[-1]))


def is_letter(character):
    return bool(WORD.match(character))


def longest_first(spans, rank=lambda span: 0):
    kept = []
    for span in sorted(spans, key=lambda span: (span.start - span.end, rank(span), span.start, span.remoteness)):
        if all(span.end <= other.start or other.end <= span.start for other in kept):
            kept.append(span)
    return sorted(kept, key=lambda span: span.start)


def positions(*groups):
    return {at for spans in groups for span in spans for at in range(span.start, span.end)}


class PlainReading:
    def __init__(self, lexicon, text):
        self.lexicon, self.text = lexicon, mend_contractions(fold(text))
        self.entries = {entry.key: entry for entry in lexicon.entries}
        self.beside = {(entry.term, entry.beside): entry for entry in lexicon.contextual}
        self.degrees = dict(lexicon.degree_words)
        fixed = *grammar.IDIOMS, *grammar.MORE_IDIOMS, *grammar.CONTRASTS, *grammar.LATE_NEGATORS
        self.cues = {*self.entries, *self.degrees, *lexicon.negators, *map(key_of, fixed)}
        self.others = {word for pair in self.beside for word in pair}
        keys = {*self.cues, *self.others, *(entry.term for entry in lexicon.category_words)}
        self.words = {word for key in keys if is_words(key) for word in key.split()}
        pieces = (piece for run in re.split(f"({CHINESE_CHARACTER.pattern}+)", self.text) for piece in self.cut(run))
        self.boundaries = set(accumulate(map(len, pieces), initial=0))
        self.glue = {at for at, character in enumerate(self.text) if character in grammar.GLUE}
        self.found = [span for key in sorted(keys) for span in (self.phrases if is_words(key) else self.strings)(key)]
        self.spans = self.choose()

    def cut(self, run):
        return rjieba.cut(run, False) if CHINESE_CHARACTER.match(run) else list(run)

    def at(self, position):
        return self.text[position] if 0 <= position < len(self.text) else "\0"

    def around(self, start, end):
        return max(at for at in self.boundaries if at <= start), min(at for at in self.boundaries if at >= end)

    def phrases(self, key):
        wanted, words = key.split(), list(WORD.finditer(self.text))
        for first in range(len(words) - len(wanted) + 1):
            run = words[first : first + len(wanted)]
            forms = [self.forms(word[0]) for word in run]
            gaps = [self.text[one.end() : other.start()] for one, other in pairwise(run)]
            if all(map(list.__contains__, forms, wanted)) and all(gap == "-" or gap.isspace() for gap in gaps):
                ranks = list(map(list.index, forms, wanted))
                yield Span(run[0].start(), run[-1].end(), key, sum(ranks), ranks[0] == 0)

    def forms(self, word):
        stems = (word[:length] + "*" for length in range(len(word), 0, -1))
        return [word, *(form for form in (*base_forms(word), *stems) if form in self.words)]

    def strings(self, key):
        stem = key.removesuffix("*") if is_chinese(key) else key
        for start in (at for at in range(len(self.text)) if self.text.startswith(stem, at)):
            end = start + len(stem)
            if stem != key:
                last = self.around(start, end)[1]
                yield Span(start, last, key, 1 + last - end, True)
            elif self.stands_alone(key[0], key[-1], self.at(start - 1), self.at(end)):
                yield Span(start, end, key, 0, True)

    def stands_alone(self, first, last, before, after):
        if is_letter(first) and is_letter(before):
            return False
        if first.isascii() and not is_letter(first) and (before.isdigit() if first in ":;=<" else before.isalnum()):
            return False
        if is_letter(last):
            return not is_letter(after)
        return not (last.isascii() and last not in ")+" and after.isalnum())

    def loose_ends(self, span):
        return (span.start not in self.boundaries) + (span.end not in self.boundaries)

    def is_whole(self, span, covered):
        return (covered | positions([span])).issuperset(range(*self.around(span.start, span.end)))

    def straddles(self, span, covered):
        if not is_chinese(span.key) or span.end - span.start != 2 or span.start + 1 not in self.boundaries:
            return False
        return self.loose_ends(span) == 2 or (self.loose_ends(span) == 1 and not self.is_whole(span, covered))

    def is_stray(self, span, covered):
        first, last = self.around(span.start, span.end)
        is_doubled = last - first == 2 and self.text[first] == self.text[first + 1]
        return span.end - span.start == 1 and (is_doubled or not self.is_whole(span, covered))

    def rest_of_noun(self, span, covered):
        first, last = self.around(span.end, span.end)
        if first != span.start or span.end in covered or self.at(span.end) in grammar.PERSONS:
            return ""
        return self.text[span.end : last] if rjieba.tag(self.text[first:last])[-1][1][0] in "nbj" else ""

    def in_context(self, span, anchors):
        before, after = (
            [a for a in anchors if a.end <= span.start][-1:],
            [a for a in anchors if a.start >= span.end][:1],
        )
        near = [each for each in after if self.text[span.end : each.start] in grammar.BEFORE_NOUN]
        near += [each for each in before if is_within_clause(self.text[each.end : span.start], 6)]
        for anchor in near:
            if entry := self.beside.get((span.key, anchor.key)):
                return span._replace(entry=entry, described=anchor.start)
        return span._replace(entry=self.entries.get(span.key))

    def choose(self):
        found = [span for span in self.found if span.key in self.cues | self.others]
        found = [
            span for span in found if span.is_exact or self.text[span.start : span.end] not in self.lexicon.rejected
        ]
        covered = positions(found) | self.glue
        found = [span for span in found if not self.straddles(span, covered)]
        anchors = [span for span in found if span.key in {anchor for _, anchor in self.beside}]
        found = [self.in_context(span, longest_first(anchors)) for span in found]
        found = [span for span in found if span.entry or (span.key in self.cues and span.is_exact)]
        found = longest_first(found, lambda span: is_chinese(span.key) * (2 * self.loose_ends(span) + (not span.entry)))
        covered, kept = positions(found, anchors) | self.glue, []
        for span in found:
            if is_chinese(span.key) and (
                self.is_stray(span, covered) or (span.entry and self.rest_of_noun(span, covered))
            ):
                continue
            before, after = self.at(span.start - 1), self.at(span.end)
            is_supported = (
                span.start - 1 in positions(found) or before in grammar.ADVERBS or after in grammar.COMPLEMENTS
            )
            if span.key not in set(grammar.ALSO_NOUNS) or is_supported or not (before.isalnum() or after.isalnum()):
                kept.append(span)
        described = {span.described for span in kept}
        is_anchor = {anchor for _, anchor in self.beside}.__contains__
        return [span._replace(entry=None) if is_anchor(span.key) and span.start in described else span for span in kept]

    def mentions(self):
        """(category, start, end)"""
        found = [span for span in self.found if span.key in {entry.term for entry in self.lexicon.category_words}]
        counting = [
            s for s in self.spans if (s.entry and s.entry.strength) or s.key in (*self.degrees, *self.lexicon.negators)
        ]
        covered, kept = positions(counting) | self.glue, []
        for span in found:
            if is_chinese(span.key):
                rest = self.rest_of_noun(span, covered)
                is_inside = len(rest) == 1 and rest not in grammar.ATTRIBUTES
                is_wrong = is_inside or self.straddles(span, covered) or self.is_stray(span, covered)
            else:
                is_form = span.remoteness and span.key not in self.entries and not span.key.endswith("*")
                is_wrong = is_form and self.text[: span.end].endswith(("er", "est"))
            kept += [span] * (not is_wrong)
        for name in self.lexicon.categories:
            words = {entry.term for entry in self.lexicon.category_words if entry.category == name}
            yield from ((name, span.start, span.end) for span in longest_first(s for s in kept if s.key in words))

    def negates(self, span):
        return span.is_exact and span.key in self.lexicon.negators

    def modifies(self, span, following):
        gap = self.text[span.end : following.start]
        is_adjacent = gap == " " if self.text[span.end - 1].isascii() else not gap
        is_repeat = following.key == span.key and following.is_exact
        return is_adjacent and following.entry and not is_repeat and not self.negates(following)

    def hits(self):
        """(start, end, entry, negated, opening), and the value of each."""
        text, hits, contrasts = self.text, [], []
        negator, distance, degree, opening, previous_end, last_entry = None, 0, 1, None, 0, None

        def end_negation():
            nonlocal negator
            if negator and negator.entry:
                hits.append((negator.start, negator.end, negator.entry, False, negator.start, 1))
            negator = None

        for span, following in zip(self.spans, [*self.spans[1:], None], strict=False):
            start, end, entry = span.start, span.end, span.entry
            if (gap := text[previous_end:start]).strip(" -\r\n"):
                degree, opening, distance = 1, None, distance + negation_distance(gap)
            previous_end, size = end, self.degrees.get(span.key) if span.is_exact else None
            if self.negates(span):
                if (
                    end - start == 1
                    and self.at(start - 1) == self.at(end) != "\0"
                    and self.at(start - 2) != text[start]
                ):
                    continue
                if negator and not distance and not text[start].isascii() and text[start - 1] != text[start]:
                    negator = None
                else:
                    end_negation()
                    negator, distance = span, 0
            elif size and (not entry or (following and self.modifies(span, following))):
                if distance and size > 1 and not text[start].isascii():
                    end_negation()
                degree, opening = min(degree * size, max(2.5, degree, size)), start if opening is None else opening
            elif entry and not entry.strength:
                hits.append(last_entry := (start, end, entry, False, start, 1))
                degree, opening, distance = 1, None, distance + 1
            elif entry:
                negated, opening = False, start if opening is None else opening
                if is_words(span.key) or is_chinese(span.key):
                    if negator and distance <= (3 if entry.strength > 0 else 2):
                        negated, opening, negator = True, min(opening, negator.start), None
                    elif last_entry and last_entry[3] and not negator:
                        negated = text[last_entry[1] : opening].strip() in grammar.ALTERNATIVES
                    negated ^= bool(following and following.start == end and following.key in grammar.LATE_NEGATORS)
                end_negation()
                hits.append(last_entry := (start, end, entry, negated, opening, 1 if negated else degree))
                degree, opening = 1, None
            elif span.key in grammar.CONTRASTS:
                end_negation()
                contrasts.append(span)
            else:
                distance += 1
        end_negation()
        hits.sort(key=lambda hit: hit[0])
        return [hit[:5] for hit in hits], list(self.values(hits, contrasts))

    def values(self, hits, contrasts):
        times, prose = Counter(), self.text
        for start, end, *_ in hits:
            prose = prose[:start] + "_" * (end - start) + prose[end:]
        for start, end, entry, negated, _, degree in hits:
            value = entry.strength * degree * (1 if not negated else -0.8 if entry.strength > 0 else -0.4)
            value *= 1.5 if value < 0 else 1
            if any(each.end <= start and not SENTENCE_END.search(self.text, each.end, start + 1) for each in contrasts):
                value *= 1.5
            if any(each.start >= end and not SENTENCE_END.search(prose, end, each.start) for each in contrasts):
                value *= 0.5
            times[entry, negated] += 1
            yield value / times[entry, negated]

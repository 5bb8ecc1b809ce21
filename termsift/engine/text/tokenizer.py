"""Splitting Chinese and English text, mixed or not, into tokens.

A batch of documents is one long string throughout: the segmenter says where Chinese words start, and one compiled
pass then finds every token.
"""

import re
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from termsift.debris import UNIT, may_have_units, visible
from termsift.engine.arrays import Bools, Ints, ranges
from termsift.engine.compiler import compiled
from termsift.engine.text.characters import is_latin, normalise, replacements, simplify
from termsift.engine.text.keys import are_chinese, code_points, from_code_points, lengths_of, number_distinct, span_keys
from termsift.engine.text.markup import Text, is_plain, parts_read
from termsift.engine.text.settings import Tokenizer
from termsift.engine.text.tokens import ROLE_MARK, Tokens, join_tokens

VERSION = 3
"""Raise it when any text would get other tokens, so that the token cache is filled again."""

_OPEN, _CLOSE, _END = "\x02", "\x03", "\x04"  # around a token that is kept whole, and after a document
_SPACE, _LETTER, _SIGN, _APOSTROPHE, _OPENING, _CLOSING, _ENDING = range(7)
_POINT, _COMMA, _ZERO, _NINE = map(ord, ".,09")
_MARKED = re.compile(f"{_OPEN}[^{_CLOSE}]*{_CLOSE}")
_BATCH_CHARACTERS = 2_000_000
_JIEBA_RUN = re.compile("(?s).{1,1000}[^\n]{0,1000}\n?")


def tokenize(texts: Sequence[Text], tokenizer: Tokenizer) -> Tokens:
    batches = [_scan(batch, tokenizer) for batch in _marked_batches(texts, tokenizer)]
    return batches[0] if len(batches) == 1 else join_tokens(batches)


def _marked_batches(texts: Sequence[Text], tokenizer: Tokenizer) -> Iterator[str]:
    whole = _whole_words(tokenizer.kept_whole, tokenizer.tidies)

    def marked(part: str) -> str:
        clean = normalise(part)
        if ROLE_MARK in clean or _OPEN in clean or _CLOSE in clean or _END in clean:
            clean = re.sub(f"[{ROLE_MARK}{_OPEN}{_CLOSE}{_END}]", " ", clean)
        if tokenizer.tidies and may_have_units(clean):
            clean = UNIT.sub(lambda unit: f"{_OPEN}{unit[0]}{_CLOSE}", clean)
        return _mark_whole_words(clean, whole, tokenizer.tidies) if whole else clean

    pieces, size = list[str](), 0
    for document in texts:
        (text, fields), current = document, "body"
        if is_plain(document, tokenizer):
            pieces.append(marked(visible(text) if tokenizer.tidies else text))
        else:
            for field in fields or ((current, text),):
                for role, part in parts_read(*field, tokenizer):
                    if role != current or fields:
                        pieces.append(f"{_OPEN}{ROLE_MARK}{role}{_CLOSE}")
                        current = role
                    pieces.append(marked(part))
        pieces.append(_END)
        size += len(text)
        if size > _BATCH_CHARACTERS:
            yield "".join(pieces)
            pieces, size = [], 0
    yield "".join(pieces)


@lru_cache(maxsize=4)
def _whole_words(words: tuple[str, ...], tidies: bool) -> Any:
    """An automaton that gives the length of each word found, and so is as quick for many words as for few."""
    plain = {" ".join(normalise(visible(word) if tidies else word, simplified=tidies).split()) for word in words}
    if not (plain := {word for word in plain if word and word.isprintable()}):
        return None
    import ahocorasick

    automaton = ahocorasick.Automaton()
    for word in plain:
        automaton.add_word(word, len(word))
    automaton.make_automaton()
    return automaton


def _mark_whole_words(text: str, whole: Any, tidies: bool) -> str:
    """The leftmost and then the longest, but none that is inside an English word or a unit."""
    searched = _MARKED.sub(lambda unit: _OPEN * len(unit[0]), simplify(text)) if tidies else text
    padded, pieces, done = f" {text} ", list[str](), 0
    for start, end in sorted(((last + 1 - size, last + 1) for last, size in whole.iter(searched)), key=_longest_first):
        if start >= done and not any(is_latin(padded[edge]) and is_latin(padded[edge + 1]) for edge in (start, end)):
            pieces += text[done:start], _OPEN, text[start:end], _CLOSE
            done = end
    return "".join([*pieces, text[done:]])


def _longest_first(span: tuple[int, int]) -> tuple[int, int]:
    return span[0], -span[1]


def _word_starts(codes: Ints, chinese: Bools, tokenizer: Tokenizer) -> Ints:
    """Where each Chinese word starts, and whatever follows each run of them."""
    places = np.flatnonzero(chinese | np.roll(chinese, 1))
    runs = np.where(chinese[places], codes[places], np.uint32(ord("\n")))
    if tokenizer.tidies:
        runs = _for_segmenters()[runs]
    lengths = lengths_of(_segmenter(tokenizer.segmenter)(from_code_points(runs)))
    return places.take(np.cumsum(lengths) - lengths)


@cache
def _for_segmenters() -> Ints:
    """Each character as Simplified, since they know few Traditional words."""
    table, simplified = np.arange(sys.maxunicode + 1, dtype=np.uint32), replacements(True, False)
    table[: len(simplified)] = simplified
    table[ord("著")] = ord("著")  # it is a Simplified character too, as in 著名
    return table


@cache
def _segmenter(name: str) -> Callable[[str], list[str]]:
    if name == "rjieba":
        import rjieba

        return rjieba.cut
    import jieba

    # Built in memory: jieba's own start-up would load a marshalled cache from the shared temporary folder.
    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(tokenizer.get_dict_file())
    tokenizer.initialized = True
    # A run at a time: jieba takes the square of the length of one that has no punctuation.
    return lambda text: [word for run in _JIEBA_RUN.findall(text) for word in tokenizer.cut(run)]


def _scan(batch: str, tokenizer: Tokenizer) -> Tokens:
    codes = code_points(batch)
    is_present = np.zeros(int(codes.max(initial=0)) + 1, bool)
    _mark_present(codes, is_present)
    present, kinds, chinese = np.flatnonzero(is_present), np.zeros(len(is_present), np.uint8), np.zeros_like(is_present)
    kinds[present] = [_kind(chr(code)) for code in present.tolist()]
    chinese[present] = are_chinese(present)
    cuts = np.zeros(len(codes), bool)
    if chinese.any():
        cuts[_word_starts(codes, chinese.take(codes), tokenizer)] = True
    starts, ends = np.empty((2, len(codes)), np.int64)
    document_starts = np.zeros(batch.count(_END) + 1, np.int64)
    found = _find_tokens(codes, kinds, cuts, tokenizer.tidies, starts, ends, document_starts)
    ids, firsts = number_distinct(span_keys(codes, starts[:found], ends[:found]))
    # Each word with the character after it, which gives way to a mark to split them at.
    lengths = ends[firsts] - starts[firsts] + 1
    spelled = codes[ranges(starts[firsts], lengths)]
    spelled[np.cumsum(lengths) - 1] = ord(_END)
    return Tokens(from_code_points(spelled).split(_END)[:-1], ids, document_starts)


@cache
def _kind(character: str) -> int:
    special = {"'": _APOSTROPHE, _OPEN: _OPENING, _CLOSE: _CLOSING, _END: _ENDING, "\ufe0f": _SPACE, "\ufe0e": _SPACE}
    by_category = {"L": _LETTER, "M": _LETTER, "N": _LETTER, "P": _SIGN, "S": _SIGN}
    return special.get(character, by_category.get(unicodedata.category(character)[0], _SPACE))


@compiled
def _mark_present(codes: Ints, is_present: Bools) -> None:
    for code in codes:
        is_present[code] = True


@compiled
def _continues_number(codes: Ints, at: np.int64) -> bool:
    """A decimal point, or a comma before just three digits. Any other comma more likely parts two numbers."""
    digits = 0
    while codes[at] in (_POINT, _COMMA) and _ZERO <= codes[at + 1 + digits] <= _NINE:
        digits += 1
    return digits > 0 if codes[at] == _POINT else digits == 3


@compiled
def _find_tokens(
    codes: Ints, kinds: Ints, cuts: Bools, joins_numbers: bool, starts: Ints, ends: Ints, document_starts: Ints
) -> int:
    """A token is a run of letters with any apostrophes inside it, a single sign, or a span that is kept whole.

    `kinds` has the kind of each character. No run goes on into a place that `cuts` marks. `joins_numbers` keeps 2.0t
    and 1,000 whole, whose pieces would be terms that nobody wrote.
    """
    one = np.uint64(1)  # unsigned positions spare numba its check for negative ones
    at, found, documents = np.uint64(0), 0, 0
    while at < np.uint64(len(codes)):
        kind, start = kinds[codes[at]], at
        at += one
        if kind == _LETTER:
            while not cuts[at]:
                if kinds[codes[at]] == _APOSTROPHE:
                    if kinds[codes[at + one]] != _LETTER or cuts[at + one]:
                        break
                elif kinds[codes[at]] != _LETTER:
                    follows_digit = _ZERO <= codes[at - one] <= _NINE
                    if not (follows_digit and joins_numbers and _continues_number(codes, np.int64(at))):
                        break
                at += one
        elif kind == _OPENING:
            start = at
            while kinds[codes[at]] != _CLOSING:
                at += one
        elif kind == _ENDING:
            documents += 1
            document_starts[documents] = found
            continue
        elif kind != _SIGN:
            continue
        starts[found], ends[found] = start, at
        found += 1
    return found

"""Splitting Chinese and English text, mixed or not, into tokens.

A batch of documents is one long string throughout: the segmenter puts spaces between Chinese words, and one compiled
pass then finds every token.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

import numpy as np

from termsift.debris import UNIT, may_have_units, visible
from termsift.engine.arrays import Ints
from termsift.engine.compiler import compiled
from termsift.engine.text.characters import CHINESE, is_latin, normalise, simplify
from termsift.engine.text.keys import code_points, number_distinct, span_keys
from termsift.engine.text.markup import Text, parts_read
from termsift.engine.text.settings import Tokenizer
from termsift.engine.text.tokens import ROLE_MARK, Tokens, join_tokens

VERSION = 2
"""Raise it when any text would get other tokens, so that the token cache is filled again."""

_OPEN, _CLOSE, _END = "\x02", "\x03", "\x04"  # around a token that is kept whole, and after a document
_SPACE, _LETTER, _SIGN, _APOSTROPHE, _OPENING, _CLOSING, _ENDING = range(7)
_MARKED = re.compile(f"{_OPEN}[^{_CLOSE}]*{_CLOSE}")
_CHINESE_RUN = re.compile(f"({_MARKED.pattern}|[{CHINESE}]+)")
_BATCH_CHARACTERS = 2_000_000
_JIEBA_RUN = re.compile("(?s).{1,1000}[^\n]{0,1000}\n?")


def tokenize(texts: Sequence[Text], tokenizer: Tokenizer) -> Tokens:
    batches = [_scan(_separate_chinese(batch, tokenizer)) for batch in _marked_batches(texts, tokenizer)]
    return batches[0] if len(batches) == 1 else join_tokens(batches)


def _marked_batches(texts: Sequence[Text], tokenizer: Tokenizer) -> Iterator[str]:
    whole = _whole_words(tokenizer.kept_whole, tokenizer.tidies)
    pieces: list[str] = []
    size = 0
    for text, fields in texts:
        current = "body"
        for field in fields or ((current, text),):
            for role, part in parts_read(*field, tokenizer):
                if role != current or fields:
                    pieces.append(f"{_OPEN}{ROLE_MARK}{role}{_CLOSE}")
                    current = role
                clean = normalise(part)
                for mark in ROLE_MARK, _OPEN, _CLOSE, _END:
                    if mark in clean:
                        clean = clean.replace(mark, " ")
                if tokenizer.tidies and may_have_units(clean):
                    clean = UNIT.sub(rf"{_OPEN}\g<0>{_CLOSE}", clean)
                pieces.append(_mark_whole_words(clean, whole, tokenizer.tidies) if whole else clean)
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


def _separate_chinese(batch: str, tokenizer: Tokenizer) -> str:
    if batch.isascii() or code_points(batch).max() < ord(CHINESE[0]):  # far quicker than the pattern
        return batch
    parts = _CHINESE_RUN.split(batch)
    runs = [at for at in range(1, len(parts), 2) if parts[at][0] != _OPEN]
    if runs:
        written = "\n".join([parts[at] for at in runs])
        # The segmenters know few Traditional words. 著 is a Simplified character too, as in 著名.
        read = "著".join(map(simplify, written.split("著"))) if tokenizer.tidies else written
        separated = " ".join(_segmenter(tokenizer.segmenter)(read))
        if read != written:
            codes = code_points(separated).copy()
            codes[codes != ord(" ")] = code_points(written)
            separated = codes.tobytes().decode("utf-32-le")
        for at, words in zip(runs, separated.split("\n"), strict=True):
            parts[at] = words
    return " ".join(parts)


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


def _scan(batch: str) -> Tokens:
    codes = code_points(batch)
    kinds = np.zeros(codes.max(initial=0) + 1, np.uint8)
    kinds[codes] = 1
    present = np.flatnonzero(kinds)
    kinds[present] = [_kind(chr(code)) for code in present]
    starts, ends = np.empty((2, len(codes)), np.int64)
    document_starts = np.zeros(batch.count(_END) + 1, np.int64)
    found = _find_tokens(kinds.take(codes), starts, ends, document_starts)
    ids, firsts = number_distinct(span_keys(codes, starts[:found], ends[:found]))
    spans = zip(starts[firsts].tolist(), ends[firsts].tolist(), strict=True)
    return Tokens([batch[start:end] for start, end in spans], ids, document_starts)


@cache
def _kind(character: str) -> int:
    special = {"'": _APOSTROPHE, _OPEN: _OPENING, _CLOSE: _CLOSING, _END: _ENDING, "\ufe0f": _SPACE, "\ufe0e": _SPACE}
    by_category = {"L": _LETTER, "M": _LETTER, "N": _LETTER, "P": _SIGN, "S": _SIGN}
    return special.get(character, by_category.get(unicodedata.category(character)[0], _SPACE))


@compiled
def _find_tokens(kinds: Ints, starts: Ints, ends: Ints, document_starts: Ints) -> int:
    """A token is a run of letters with any apostrophes inside it, a single sign, or a span that is kept whole."""
    at = found = documents = 0
    while at < len(kinds):
        kind, start = kinds[at], at
        at += 1
        if kind == _LETTER:
            while kinds[at] == _LETTER or (kinds[at] == _APOSTROPHE and kinds[at + 1] == _LETTER):
                at += 1
        elif kind == _OPENING:
            start = at
            while kinds[at] != _CLOSING:
                at += 1
        elif kind == _ENDING:
            documents += 1
            document_starts[documents] = found
            continue
        elif kind != _SIGN:
            continue
        starts[found], ends[found] = start, at
        found += 1
    return found

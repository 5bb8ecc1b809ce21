"""The choices that decide which terms a text has."""

from dataclasses import dataclass

from termsift.language import tr_later

SEGMENTERS = ("rjieba", "jieba")
FORMS = ("exact", "stem", "lemma")
TERM_KIND_TITLES = {
    "plain": tr_later("Plain words"),
    "words": tr_later("Words"),
    "phrases": tr_later("Phrases"),
    "rich": tr_later("Rich terms"),
}
TERM_KINDS = {
    "plain": tr_later("Lower-cased words and numbers, with nothing dropped or stemmed"),
    "words": tr_later("Words and emoji after the text settings"),
    "phrases": tr_later("Words and pairs of neighbouring words"),
    "rich": tr_later(
        "All words, signs such as ! and ? (not commas or full stops) and Chinese characters, alone and in pairs"
    ),
}


@dataclass(frozen=True)
class Tokenizer:
    """How a text is read, and split into tokens."""

    segmenter: str = "rjieba"
    kept_whole: tuple[str, ...] = ()
    cut: tuple[str, ...] = ()
    """Patterns of text that is not read at all."""
    tidies: bool = True
    """Ignores invisible characters, keeps links, @names and numbers whole, and segments Traditional as Simplified."""


@dataclass(frozen=True)
class TermRules:
    """How tokens become terms."""

    kind: str = "words"
    stop_words: frozenset[str] = frozenset()
    protected: frozenset[str] = frozenset()
    """Words that are never too short, such as negators."""
    forms: str = "exact"
    drop_digits: bool = False
    min_length: int = 1
    """In letters. Chinese words of any length are kept."""
    banned: frozenset[str] = frozenset()
    """Words that are part of no term, in any of their forms: not of a pair, and not through their characters."""
    links: bool = False
    """Whether links, @names and repost marks are terms."""
    simplified: bool = True
    """Whether a word in Traditional characters counts with its Simplified spelling."""
    parts_of_speech: frozenset[str] = frozenset()
    """If there are any, Chinese words of other parts of speech are dropped."""


@dataclass(frozen=True)
class Cutoffs:
    """Which terms make up the vocabulary of a set of training documents."""

    min_df: int = 2
    max_df: float = 1.0
    """A share of the documents."""
    max_terms: int = 0
    """Keeps this many of the commonest terms; 0 keeps all."""

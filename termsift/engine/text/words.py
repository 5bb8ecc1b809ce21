"""Which tokens count as words under the text settings, and in what form."""

import unicodedata
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from termsift.debris import WEIBO_UNITS, is_unit
from termsift.engine.arrays import Ints, Keys
from termsift.engine.text.characters import has_chinese, simplify
from termsift.engine.text.keys import chinese_counts, lengths_of, number_distinct, string_keys
from termsift.engine.text.parts_of_speech import part_of_speech
from termsift.engine.text.settings import TermRules
from termsift.engine.text.tokens import ROLE_MARK, Tokens

_PAUSES = ",.;。、'|"
"""Signs that only part one stretch of text from the next. Others, such as ! ? : / and $, can tell classes apart."""


@dataclass(frozen=True)
class Words:
    of_token: Ints
    """For each token of the vocabulary, its word's number, or -1 if it is dropped."""
    forms: list[str]
    """What makes two tokens the same word: the token itself, its stem, its lemma or its Simplified spelling."""
    names: list[str]
    """What the analyst sees. A stem, or a word of both Chinese scripts, shows as its commonest spelling."""
    keys: Keys
    """Of the forms, as are the next two."""

    @cached_property
    def lengths(self) -> Ints:
        return lengths_of(self.forms)

    @cached_property
    def chinese(self) -> Ints:
        """The number of Chinese characters."""
        return chinese_counts(self.forms)


def find_words(tokens: Tokens, rules: TermRules) -> Words:
    kept = np.flatnonzero([is_kept(token, rules) for token in tokens.vocabulary])
    if rules.banned:
        banned = set(forms_of(list(rules.banned), rules))
        kept = kept[[form not in banned for form in forms_of([tokens.vocabulary[at] for at in kept.tolist()], rules)]]
    spellings = [tokens.vocabulary[token] for token in kept.tolist()]
    forms, of_token = forms_of(spellings, rules), np.full(len(tokens.vocabulary), -1, np.int32)
    keys = string_keys(forms)
    if forms == spellings:
        of_token[kept] = np.arange(len(kept))
        return Words(of_token, forms, forms, keys)
    numbers, firsts = number_distinct(keys)
    of_token[kept], uses = numbers, np.bincount(tokens.ids, minlength=len(of_token))[kept]
    names, rivals = [spellings[at] for at in firsts.tolist()], np.flatnonzero(np.bincount(numbers)[numbers] > 1)
    ranked = zip((-uses[rivals]).tolist(), (spellings[at] for at in rivals), numbers[rivals].tolist(), strict=True)
    for _, spelling, word in sorted(ranked, reverse=True):  # the commonest comes last, and stays
        names[word] = spelling
    forms = [forms[at] for at in firsts.tolist()]
    if rules.forms == "lemma":
        names = [form if form.isascii() else name for form, name in zip(forms, names, strict=True)]
    return Words(of_token, forms, names, keys[firsts])


def is_kept(token: str, rules: TermRules) -> bool:
    if rules.kind in ("plain", "rich") and token.isalnum():  # as most are, and no more is needed for those
        return rules.links or token not in WEIBO_UNITS
    if token.isascii() and token.isalpha():
        return (len(token) >= rules.min_length or token in rules.protected) and token not in rules.stop_words
    if len(token) == 1 and not token.isalnum():
        is_emoji = unicodedata.category(token) == "So"
        return rules.kind != "plain" and (is_emoji or (rules.kind == "rich" and token not in _PAUSES))
    if token[0] == ROLE_MARK or (not rules.links and is_unit(token)):
        return False
    if rules.kind in ("plain", "rich"):
        return True
    plain = simplify(token) if rules.simplified else token
    if plain in rules.stop_words or (rules.drop_digits and token[0].isdigit()):
        return False
    if has_chinese(token):
        return not rules.parts_of_speech or part_of_speech(token) in rules.parts_of_speech
    if rules.parts_of_speech and token[0].isdigit():
        return "other" in rules.parts_of_speech
    return len(token) >= rules.min_length or token in rules.protected


def forms_of(words: list[str], rules: TermRules) -> list[str]:
    if rules.forms != "exact" and rules.kind != "plain":
        words = stems_of(words) if rules.forms == "stem" else _lemmas(words)
    return simplify("\n".join(words)).split("\n") if rules.simplified and words else words


def stems_of(words: list[str]) -> list[str]:
    import Stemmer

    stems: list[str] = Stemmer.Stemmer("english", 0).stemWords(words)
    return stems


def _lemmas(words: list[str]) -> list[str]:
    import simplemma

    return [simplemma.lemmatize(word, "en").lower() if word.isascii() and word.isalpha() else word for word in words]

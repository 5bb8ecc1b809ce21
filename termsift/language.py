"""Marks the sentences that analysts read, so that every layer can speak their language without importing Qt."""

from collections.abc import Callable, Iterable, Sequence

_translate: Callable[[str], str] = str
_language = "en"


def tr(sentence: str) -> str:
    """The sentence in the current language. Pass a literal, and fill it in afterwards with `str.format`.

    A closing " (verb)" is not shown: it lets a word have another translation than its noun.
    """
    return _translate(sentence).removesuffix(" (verb)")


def tr_later(sentence: str) -> str:
    """Marks a sentence in a table that is built at import; whoever shows it calls `tr`."""
    return sentence


def shortened(text: str, most: int) -> str:
    return text[:most] + "…" * (len(text) > most)


def listed(items: Sequence[object], most: int) -> str:
    """The first few, for a sentence."""
    return ("、" if is_chinese() else ", ").join(map(str, items[:most])) + "…" * (len(items) > most)


def joined(sentences: Iterable[str]) -> str:
    """A paragraph of those that are not empty. Chinese has no space between sentences."""
    return "".join(each if each.endswith(("。", "？")) else f"{each} " for each in sentences if each).rstrip(" ")


def captioned(caption: str, text: object) -> str:
    return f"{caption}：{text}" if is_chinese() else f"{caption}: {text}"


def translate_with(language: str, translate: Callable[[str], str]) -> None:
    global _language, _translate
    _language, _translate = language, translate


def current_language() -> str:
    """A code such as zh_CN."""
    return _language


def is_chinese() -> bool:
    return _language.startswith("zh")

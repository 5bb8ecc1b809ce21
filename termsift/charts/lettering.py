"""Fitting text into a chart without a font at hand, so that a chart can be laid out where there is no display."""

import re
from functools import lru_cache
from unicodedata import category, east_asian_width

SIZE = 12
LINE = 16
FONTS = ("Arial", "Liberation Sans", "Helvetica", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC")
"""The first three have the same widths."""

_EMS = (
    dict.fromkeys("ijl'|", 0.23)
    | dict.fromkeys("ftI .,:;!/[]·", 0.28)
    | dict.fromkeys("r()-*", 0.35)
    | dict.fromkeys("cksvxyzJ", 0.5)
    | dict.fromkeys("mM%", 0.87)
    | dict.fromkeys("W@…—", 1.0)
    | {"w": 0.73}
)
_PIECE = re.compile(r"[^\s\u2e80-\uffff]+[，。；：、）”]* ?|.[，。；：、）”]* ?")
"""What a line does not break within: a word, or a Chinese character, with the marks that may not start a line."""


def one_line(text: str) -> str:
    """Without the control characters that XML cannot hold."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


@lru_cache(maxsize=4096)
def width_of(text: str, size: float = SIZE) -> float:
    return size * sum(map(_em, text))


def elided(text: str, room: float, size: float = SIZE) -> str:
    text = one_line(text[:500])
    if width_of(text, size) <= room + 0.01:
        return text
    left = room / size - _em("…")
    for at, character in enumerate(text):
        if (left := left - _em(character)) < 0:
            return text[:at].rstrip() + "…"
    return text


def name_lines(name: str, room: float, most: int, size: float = SIZE) -> list[str]:
    """A name that does not fit loses its middle, since the branches of a chain differ in how their names end."""
    lines = wrapped(name, room, most, size)
    if lines and lines[-1].endswith("…") and not name.endswith("…"):
        ending = elided(name[::-1], 0.55 * room, size)[::-1]
        lines[-1] = elided(lines[-1], room - width_of(ending[1:], size), size).removesuffix("…") + ending
    return lines


def wrapped(text: str, room: float, most: int, size: float = SIZE) -> list[str]:
    lines: list[str] = []
    for piece in _PIECE.findall(one_line(text[:2000])):
        if lines and (len(lines) == most or width_of(lines[-1] + piece.rstrip(), size) <= room):
            lines[-1] += piece
        else:
            lines.append(piece)
    return [elided(line, room, size) for line in lines]


def _em(character: str) -> float:
    if character in _EMS:
        return _EMS[character]
    if east_asian_width(character) in "WF":
        return 1.25 if category(character) == "So" else 1.0
    return 0.72 if character.isupper() else 0.57

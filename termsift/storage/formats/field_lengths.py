"""How an export says where the fields of a text end, as in `title:12 abstract:240`."""

import re

from termsift.storage.project.documents import ROLES, Fields

_LENGTH = re.compile(rf"({'|'.join(ROLES)}):(\d{{1,9}})")


def lengths_of(fields: Fields) -> str | None:
    return " ".join(f"{role}:{len(text)}" for role, text in fields) or None


def fields_of(text: str, lengths: str) -> Fields:
    """Empty for a text that no longer has these lengths, because it was edited."""
    fields, start = [], 0
    for role, length in _LENGTH.findall(lengths):
        fields.append((role, text[start : start + int(length)]))
        start += int(length) + 1
    fits = start == len(text) + 1 and "\n".join(part for _, part in fields) == text
    return tuple(fields) if fits else ()

"""The apostrophe that stops a spreadsheet from running a text in a CSV file as a formula."""

import re

_RISKY = re.compile(r"'*[=+@-]")


def guarded(text: str) -> str:
    return "'" + text if _RISKY.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text[:1] == "'" and _RISKY.match(text) else text

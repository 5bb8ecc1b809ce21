"""Getting the readable text out of a document that is, or contains, HTML."""

import html
import re
from collections.abc import Sequence

Text = tuple[str, Sequence[tuple[str, str]]]
"""A document's text, and its (role, text) fields if it has any."""

_LINE_BREAK = re.compile(r"<br\s*/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,32};")
_ELEMENTS = (
    "a|b|i|u|p|em|strong|span|div|font|center|img|hr|h[1-6]|ul|ol|li|table|tr|td|th|pre|code|blockquote|small|sub|sup"
    "|html|head|title|body|meta|link|script|style"
)
# A known element whose first attribute, if it has one, has a value. That is what tells <b id=1> from "a<b but a>b".
_TAG = re.compile(rf"<(?:!doctype\s|/?(?:{_ELEMENTS})(?:\s*/?>|\s+[\w:-]+\s*=[^<>]*>))", re.IGNORECASE)


def readable_parts(role: str, text: str) -> list[tuple[str, str]]:
    """(role, text) pairs without markup. A page's title and link texts get the roles `title` and `anchor`."""
    if role == "html":
        return _page_parts("body", text)
    if "<" in text:
        text = _LINE_BREAK.sub("\n", text)
        if "<" in text and _TAG.search(text):
            return _page_parts(role, text)
    return [(role, _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text)]


def readable_text(document: Text) -> str:
    text, fields = document
    return "\n".join(part for field in fields or (("body", text),) for _, part in readable_parts(*field))


def _page_parts(role: str, markup: str) -> list[tuple[str, str]]:
    from selectolax.lexbor import LexborHTMLParser

    page = LexborHTMLParser(markup)
    page.strip_tags(["script", "style", "noscript", "template"])
    parts = []
    for selector, part_role in ("title", "title"), ("a[href]", "anchor"):
        nodes = page.css(selector)
        if nodes:
            parts.append((part_role, " | ".join(node.text(separator=" ") for node in nodes)))
        for node in reversed(nodes):
            node.replace_with("|")
    return [*parts, (role, page.body.text(separator=" ") if page.body else "")]

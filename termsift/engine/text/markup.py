"""Getting the readable text out of a document that is, or contains, HTML."""

import html
import re
from collections.abc import Sequence

from termsift.debris import visible
from termsift.engine.text.cuts import cut_out
from termsift.engine.text.settings import Tokenizer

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
_HIDDEN = "script", "style", "noscript", "template"
_ANY_MARKUP = re.compile(
    rf"<!--.*?(?:-->|\Z)|<({'|'.join(_HIDDEN)})\b.*?(?:</\1\s*+>|\Z)"
    r"""|<(/?[a-z][^\s/>]*+)((?:=\s*+"[^"]*+"|=\s*+'[^']*+'|[^>])*+)>?""",
    re.IGNORECASE | re.DOTALL,
)
_BLOCK = re.compile("/?(?:p|div|h[1-6r]|li|t[rdh]|pre|blockquote|title|center)", re.IGNORECASE)
_BLANK_LINES = re.compile(r"\n(?:[ \t\r]*+\n)+")
_MOST_TAGS, _MOST_CHARACTERS = 600, 30_000
_AS_WRITTEN = Tokenizer()


def readable_parts(role: str, text: str) -> list[tuple[str, str]]:
    """(role, text) pairs without markup. A page's title and link texts get the roles `title` and `anchor`."""
    if role == "html":
        return _page_parts("body", text)
    if "<" in text:
        text = _LINE_BREAK.sub("\n", text)
        if "<" in text and _TAG.search(text):
            return _page_parts(role, text)
    return [(role, _unescaped(text))]


def without_markup(text: str) -> str:
    """For a reader: a text with a few tags in it keeps its lines, and the words of a link stay where they are."""
    text = _LINE_BREAK.sub("\n", text)
    if _TAG.search(text):
        text = _ANY_MARKUP.sub(lambda tag: "\n" * bool(_BLOCK.fullmatch(tag[2] or "")), text)
        text = _BLANK_LINES.sub("\n\n", text).strip()
    return _unescaped(text)


def _unescaped(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def parts_read(role: str, text: str, how: Tokenizer) -> list[tuple[str, str]]:
    """The readable parts, less invisible characters and whatever the analyst has cut."""
    parts = readable_parts(role, text)
    return [(each, cut_out(visible(part) if how.tidies else part, how.cut)) for each, part in parts]


def is_plain(document: Text, how: Tokenizer) -> bool:
    """Whether it is one part with nothing to cut. Nearly all are, and are so read in a tenth of the time."""
    text, fields = document
    return not (fields or how.cut or "<" in text or "&" in text)


def readable_text(document: Text, how: Tokenizer = _AS_WRITTEN) -> str:
    text, fields = document
    if is_plain(document, how):
        return visible(text) if how.tidies else text
    return "\n".join(part for field in fields or (("body", text),) for _, part in parts_read(*field, how))


def _page_parts(role: str, markup: str) -> list[tuple[str, str]]:
    from selectolax.lexbor import LexborHTMLParser

    if len(markup) > _MOST_CHARACTERS or markup.count("<") > _MOST_TAGS:
        markup = _ANY_MARKUP.sub(_flattened, markup)
    page = LexborHTMLParser(markup)
    page.strip_tags(list(_HIDDEN))
    parts = []
    for selector, part_role in ("title", "title"), ("a[href]", "anchor"):
        nodes = page.css(selector)
        if nodes:
            parts.append((part_role, " | ".join(node.text(separator=" ") for node in nodes)))
        for node in reversed(nodes):
            node.replace_with("|")
    return [*parts, (role, page.body.text(separator=" ") if page.body else "")]


def _flattened(markup: re.Match[str]) -> str:
    """Only the tags that give text a role. An HTML parser takes the square of a page's depth, or of its attributes."""
    name = (markup[2] or "").lower()
    if name == "a":
        return "<a href>" if "href" in markup[3].lower() else "<a>"
    return f" <{name}> " if name in ("/a", "title", "/title") else " "

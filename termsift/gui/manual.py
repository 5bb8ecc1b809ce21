"""The manual, read inside the window, in its language where a page has been translated."""

import re
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QKeySequence, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLineEdit, QListWidget, QTextBrowser, QWidget

from termsift.gui.theme import GRID, colours
from termsift.gui.widgets.basics import add_action, column, named, row
from termsift.gui.widgets.dialog import Dialog
from termsift.language import current_language, tr

_PACKAGE = Path(__file__).parent.parent
_INSTALLED = _PACKAGE / "resources" / "manual"
FOLDER = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "docs"
_READING_ORDER = (
    "tutorial", "labelling", "several-labels", "team", "lexicon", "lexicon-files", "suggestions", "explore", "formats",
    "figures", "comparing", "methods", "sift", "command-line", "python", "benchmarks", "architecture",
)  # fmt: skip
_PAGE_WIDTH = 100 * GRID


def pages() -> list[Path]:
    """In reading order, but those in the window's language first."""
    names = dict.fromkeys([*_READING_ORDER, *sorted(page.stem for page in FOLDER.glob("*.md"))])
    found = [translated(FOLDER / f"{name}.md") for name in names if (FOLDER / f"{name}.md").exists()]
    return sorted(found, key=lambda page: page.parent == FOLDER)


def translated(page: Path) -> Path:
    translation = FOLDER / current_language().partition("_")[0] / page.name
    return translation if translation.exists() else page


def as_html(markdown: str) -> str:
    """Headings get the anchors that GitHub would give them, which is what the pages link to."""
    parser = MarkdownIt("js-default")
    tokens = parser.parse(markdown)
    for opening, heading in pairwise(tokens):
        if opening.type == "heading_open":
            opening.attrSet("id", re.sub(r"[^\w -]", "", heading.content.lower()).replace(" ", "-"))
    html: str = parser.renderer.render(tokens, parser.options, {})
    return html.replace("<table>", '<table cellspacing="0" cellpadding="5">')


class Manual(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Manual"))
        self.pages = pages()
        self.contents = named(QListWidget(), tr("Pages"))
        self.contents.addItems([page.read_text("utf-8").partition("\n")[0].lstrip("# ") for page in self.pages])
        self.contents.currentRowChanged.connect(lambda at: self.show_page(self.pages[at]))
        self.search = named(QLineEdit(placeholderText=tr("Find on this page")), tr("Find on this page"))
        self.search.returnPressed.connect(self._find_next)
        add_action(self, "", self.search.setFocus, QKeySequence.StandardKey.Find)
        self.text = named(_Page(), tr("Manual"))
        self.text.anchorClicked.connect(self._follow)
        for each in self.search, self.contents:
            each.setFixedWidth(27 * GRID)
        self.lay_out(row(column(self.search, self.contents), self.text, spacing=2 * GRID))
        self.resize(_PAGE_WIDTH + 39 * GRID, parent.height() - 4 * GRID)
        self.contents.setCurrentRow(0)

    def show_page(self, page: Path) -> None:
        self.text.folder = page.parent
        self.text.setHtml(as_html(page.read_text("utf-8")))

    def _follow(self, link: QUrl) -> None:
        names = [page.name for page in self.pages]
        if not link.isRelative():
            QDesktopServices.openUrl(link)
        elif link.fileName() in names:
            self.contents.setCurrentRow(names.index(link.fileName()))
        self.text.scrollToAnchor(link.fragment())

    def _find_next(self) -> None:
        if not self.text.find(self.search.text()):
            self.text.moveCursor(QTextCursor.MoveOperation.Start)
            self.text.find(self.search.text())


class _Page(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.folder = FOLDER
        shades = colours()
        self.document().setDocumentMargin(2 * GRID)
        self.document().setDefaultStyleSheet(
            "p, li { -qt-line-height-type: line-distance; line-height: 5; } pre { white-space: pre-wrap; }"
            "h2, h3 { margin: 24px 0 8px; } th { text-align: left; }"
            f"a {{ color: {shades.accent}; }} pre, code, th {{ background: {shades.hover}; }}"
            f"table {{ border-collapse: collapse; }} td, th {{ border-bottom: 1px solid {shades.line}; }}"
        )

    def loadResource(self, kind: int, name: QUrl | str) -> QImage | None:
        """Screenshots, scaled to the page."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        ratio, image = self.devicePixelRatioF(), QImage(self.folder / QUrl(name).path())
        image = image.scaledToWidth(round(_PAGE_WIDTH * ratio), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image

"""What the window shows when no project is open."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from termsift.gui.theme import GRID, icon
from termsift.gui.widgets.basics import button, column, label, panel, row
from termsift.gui.widgets.elided import short
from termsift.language import tr


class StartPage(QWidget):
    import_wanted = Signal()
    open_wanted = Signal()
    project_wanted = Signal(Path)
    sample_wanted = Signal(str)

    def __init__(self, recent: Sequence[Path]) -> None:
        super().__init__()
        logo = label()
        logo.setPixmap(icon("termsift").pixmap(48))
        motto = label(tr("Find the few terms that tell your texts apart."), "muted")
        heading = row(logo, column(label("Termsift", "display"), motto, spacing=0), None, spacing=2 * GRID)

        invitation = label(tr("Drop a file of texts here"), "title")
        kinds = label(tr("CSV, Excel, JSON or text, in Chinese or English, with or without labels."), "muted")
        for text in invitation, kinds:
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        choose = button(tr("Choose a file…"), self.import_wanted.emit, "primary")
        buttons = row(None, choose, button(tr("Open a project…"), self.open_wanted.emit), None)
        drop = QFrame()
        drop.setObjectName("drop")
        drop.setLayout(column(invitation, kinds, label(), buttons, margin=5 * GRID, spacing=4))

        self.samples = {
            language: button(title, partial(self.sample_wanted.emit, language), "link")
            for language, title in (("zh", tr("Chinese reviews")), ("en", tr("English reviews")))
        }
        caveat = label(tr("Model-written, for a first look."), "muted")
        samples = column(label(tr("Try a sample"), "heading"), *self.samples.values(), caveat, None, spacing=2)
        projects: list[QWidget] = [
            button(short(path.stem, 32), partial(self.project_wanted.emit, path), "link", tip=str(path))
            for path in recent[:5]
        ]
        projects = projects or [label(tr("None yet."), "muted")]
        lists = row(panel(column(label(tr("Recent projects"), "heading"), *projects, None, spacing=2)), panel(samples))

        page = panel(column(heading, drop, lists, spacing=3 * GRID))
        page.setFixedWidth(76 * GRID)
        self.setLayout(column(None, row(None, page, None), None))

"""The scheme of colours in use, and the style sheet made of it."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtCore import QByteArray, QObject, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QWidget

from termsift.charts.palette import DARK, LIGHT, Colours

GRID = 8
_RESOURCES = Path(str(files("termsift.resources")))


class _Theme(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.colours = LIGHT


@cache
def theme() -> _Theme:
    """Widgets that paint with `colours()` connect a method to `theme().changed`."""
    return _Theme()


def colours() -> Colours:
    return theme().colours


def series_colour(place: int) -> QColor:
    """The colour of a class (`Class.colour`) or of a method."""
    return QColor(colours().of(place))


def polarity_colour(value: float) -> QColor:
    return QColor(colours().positive if value > 0 else colours().negative if value < 0 else colours().muted)


def hit_colour() -> QColor:
    """A highlighter's, for what a search found. Text shows through it in both schemes."""
    return tint("#f5c400", 0.33)


def tint(colour: QColor | str, opacity: float) -> QColor:
    faded = QColor(colour)
    faded.setAlphaF(opacity)
    return faded


def apply_theme(window: QWidget, choice: str) -> None:
    """`choice` is light, dark or system.

    The style sheet is the window's, not the application's, so that a screen is styled once and not at each step of
    its assembly, which takes several times as long.
    """
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    if chosen is colours() and window.styleSheet():
        return
    theme().colours = chosen
    if not window.styleSheet():
        QApplication.setStyle("Fusion")
        font = QApplication.font()
        font.setPixelSize(13)
        QApplication.setFont(font)
    QApplication.setPalette(_palette(chosen))
    sheet = Template((_RESOURCES / "style.qss").read_text(encoding="utf-8"))
    scheme = "dark" if chosen is DARK else "light"
    window.setStyleSheet(sheet.substitute(vars(chosen), icons=(_RESOURCES / "icons").as_posix(), scheme=scheme))
    theme().changed.emit()


@cache
def icon(name: str, colour: str = "") -> QIcon:
    drawing = (_RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(QByteArray(drawing)).render(painter)
    made = QIcon(pixmap)
    made.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt tints a class's dot in a selected row
    return made


def dot(colour: QColor) -> QIcon:
    return icon("dot", colour.name())


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.surface), QColor(chosen.surface))
    for colour, roles in (
        (chosen.surface, (role.Window, role.Base, role.Button, role.ToolTipBase)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.selection, (role.Highlight,)),
        (chosen.accent, (role.Accent, role.Link)),
        (chosen.border, (role.Mid, role.Dark)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in role.WindowText, role.Text, role.ButtonText:
        palette.setColor(QPalette.ColorGroup.Disabled, each, tint(chosen.muted, 0.7))
    return palette

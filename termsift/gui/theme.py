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
    sheet_changed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.colours, self.sheet = LIGHT, ""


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


def apply_theme(choice: str) -> None:
    """`choice` is light, dark or system."""
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    if chosen is colours() and theme().sheet:
        return
    theme().colours = chosen
    if not theme().sheet:
        QApplication.setStyle("Fusion")
        font = QApplication.font()
        font.setPixelSize(13)
        QApplication.setFont(font)
    QApplication.setPalette(_palette(chosen))
    sheet = Template((_RESOURCES / "style.qss").read_text(encoding="utf-8"))
    scheme = "dark" if chosen is DARK else "light"
    theme().sheet = sheet.substitute(vars(chosen), icons=(_RESOURCES / "icons").as_posix(), scheme=scheme)
    theme().sheet_changed.emit(theme().sheet)
    theme().changed.emit()


def keep_styled(*parts: QWidget) -> None:
    """Gives parts of the window the style sheet, now and at each change of theme.

    The application and the window have none. With one, a screen would be styled at each step of its assembly, and a
    change of theme would wait for all the screens that are out of sight.
    """
    for part in parts:
        part.setStyleSheet(theme().sheet)
        theme().sheet_changed.connect(part.setStyleSheet)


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

"""Turns a drawing into pixels or a PDF page. It is the one use of Qt outside the window, and needs no display."""

import sys
from functools import cache

from PySide6.QtCore import QBuffer, QByteArray, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication, QImage, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgRenderer

from termsift.charts.drawing import FONT_FAMILY, Drawing
from termsift.charts.lettering import FONTS
from termsift.language import tr
from termsift.problems import Problem

DOTS_PER_INCH = 300
_ELEMENTS_AT_ONCE = 50
"""Qt holds the GIL while it draws, so a thread that drew a large chart in one call would still stall the window."""


def paint(drawing: Drawing, device: QPaintDevice) -> None:
    """Fills the device."""
    _start_qt()
    # Qt takes a list of fonts for the name of one.
    opening, *elements, closing = drawing.as_file("100%", "100%").replace(FONT_FAMILY, FONTS[0], 1).splitlines()
    with QPainter(device) as painter:
        for at in range(0, len(elements), _ELEMENTS_AT_ONCE):
            svg = "".join([opening, *elements[at : at + _ELEMENTS_AT_ONCE], closing])
            QSvgRenderer(QByteArray(svg.encode())).render(painter, QRectF(0, 0, device.width(), device.height()))


def as_image(drawing: Drawing, width: float, height: float) -> QImage:
    """Sizes are in pixels."""
    image = QImage(round(width), round(height), QImage.Format.Format_RGB32)
    paint(drawing, image)
    return image


def as_png(drawing: Drawing, width: float, height: float) -> bytes:
    """Sizes are in centimetres."""
    _require_fonts(drawing)
    dots = DOTS_PER_INCH / 2.54
    image, content = as_image(drawing, width * dots, height * dots), QBuffer()
    image.setDotsPerMeterX(round(100 * dots))
    image.setDotsPerMeterY(round(100 * dots))
    image.save(content, "PNG")  # type: ignore[call-overload]
    return bytes(content.data().data())


def as_pdf(drawing: Drawing, width: float, height: float) -> bytes:
    """Sizes are in centimetres. The text stays text, with its fonts embedded."""
    _require_fonts(drawing)
    content = QBuffer()
    content.open(QBuffer.OpenModeFlag.WriteOnly)
    page = QPdfWriter(content)
    page.setCreator("Termsift")
    size = QSizeF(10 * width, 10 * height)
    page.setPageSize(QPageSize(size, QPageSize.Unit.Millimeter, "", QPageSize.SizeMatchPolicy.ExactMatch))
    page.setPageMargins(QMarginsF())
    paint(drawing, page)
    return bytes(content.data().data())


@cache
def _start_qt() -> object:
    # Windows always has a display, and its offscreen platform has no fonts.
    platform = [] if sys.platform == "win32" else ["-platform", "offscreen"]
    application = QGuiApplication.instance() or QGuiApplication(["termsift", *platform])
    QFont.insertSubstitutions(FONTS[0], list(FONTS[1:]))  # or Chinese may get the shapes of a Japanese font
    return application


def _require_fonts(drawing: Drawing) -> None:
    _start_qt()
    has_chinese = any("\u4e00" <= each <= "\u9fff" for each in set(drawing.svg))
    if not QFontDatabase.families(
        QFontDatabase.WritingSystem.SimplifiedChinese if has_chinese else QFontDatabase.WritingSystem.Any
    ):
        raise Problem(tr("This computer has no font for the figure's text. Install Noto Sans CJK, or save it as SVG."))

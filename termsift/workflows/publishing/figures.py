"""Saving a chart as a figure, for a slide or a paper."""

from dataclasses import dataclass
from pathlib import Path

from termsift.charts.description import Chart
from termsift.charts.drawing import Drawing, draw, height_needed
from termsift.charts.key import NARROW
from termsift.charts.lettering import LINE
from termsift.charts.palette import DARK, LIGHT
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.formats.writers.files import chosen_format, replacing
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.formats.writers.targets import KIND_OF_SUFFIX

FIGURE_FORMATS = ("png", "svg", "pdf")
SMALLEST, LARGEST = 5, 60
"""A side, in centimetres."""
_POINTS_PER_CENTIMETRE = 72 / 2.54


@dataclass(frozen=True)
class Look:
    width: float = 16
    """In centimetres."""
    height: float | None = None
    """By default, what suits the width and the number of rows."""
    dark: bool = False
    titled: bool = True

    def __post_init__(self) -> None:
        if not all(SMALLEST <= side <= LARGEST for side in (self.width, self.height) if side is not None):
            message = tr("Each side of a figure is from {least} to {most} cm.")
            raise Problem(message.format(least=SMALLEST, most=LARGEST), choice="figure_size")

    @property
    def units(self) -> float:
        """Of the drawing, in a centimetre. Lettering grows with the width: 7 points in a column, 14 on a slide."""
        return 12 * _POINTS_PER_CENTIMETRE / max(7, self.width * 0.56)

    def size_of(self, chart: Chart) -> tuple[float, float]:
        key = LINE * len(chart.series) / self.units if self.width * self.units < NARROW + 16 else 0
        usual = max(self.width * 0.625, 6 + key, (height_needed(chart) + 60) / self.units)
        return self.width, self.height or round(min(usual, LARGEST), 1)

    def drawing_of(self, chart: Chart) -> Drawing:
        width, height = (side * self.units for side in self.size_of(chart))
        return draw(chart, width, height, DARK if self.dark else LIGHT, titled=self.titled)


USUAL_LOOK = Look()


def is_figure(path: Path) -> bool:
    return path.suffix.lower()[1:] in FIGURE_FORMATS


def inline_svg(chart: Chart) -> str:
    """For the report, whose headings stand in for the title. All text in it is escaped."""
    return draw(chart, 760, max(340, height_needed(chart)), titled=False).svg


def save_figure(chart: Chart, path: Path, look: Look = USUAL_LOOK, format: str | None = None) -> None:
    """As xlsx, it is the chart's numbers with a chart of Excel's own."""
    format = chosen_format(path, format, (*FIGURE_FORMATS, "xlsx"))
    if format == "xlsx":
        write_table(path, (), (), format, chart=chart)
        return
    drawing, (width, height) = look.drawing_of(chart), look.size_of(chart)
    with replacing(path, KIND_OF_SUFFIX[f".{format}"]) as draft:
        if format == "svg":
            draft.write(drawing.as_file(f"{width:g}cm", f"{height:g}cm").encode())
            return
        try:
            from termsift.charts.rendering import as_pdf, as_png
        except ImportError as error:
            message = tr("PNG and PDF need the window's libraries, which cannot be loaded ({cause}). Save it as SVG.")
            raise Problem(message.format(cause=error)) from error
        draft.write((as_png if format == "png" else as_pdf)(drawing, width, height))

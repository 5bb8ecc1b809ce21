"""Saving a chart for a slide or a paper, with a preview."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage, QPixmap
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit, QPushButton, QWidget

from termsift.charts.description import Chart
from termsift.charts.rendering import DOTS_PER_INCH, as_image
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, button, column, form, label, named, row
from termsift.gui.widgets.chart_view import ChartView
from termsift.gui.widgets.dialog import Dialog
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.files import ask_target, saved_notice
from termsift.language import tr
from termsift.storage.formats.writers.targets import writing_for
from termsift.storage.project.file import Project
from termsift.workflows.publishing.figures import LARGEST, SMALLEST, Look, save_figure

_PREVIEW = 76 * GRID, 52 * GRID


class FigureDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, chart: Chart) -> None:
        super().__init__(parent, tr("Save the figure"))
        self._session, self._chart = session, chart
        self._writer, self._painter = session.job(self, self.banner.fail), session.job(self, self.banner.fail)
        self.title = QLineEdit(chart.title, cursorPosition=0)
        uses = [(tr("Page width"), Look()), (tr("One column of a paper"), Look(8.5)), (tr("Slide"), Look(25.4, 14.3))]
        self.use = Choice(tr("Size"), uses, tr("The lettering is sized to be read at this size."))
        self.sides = [_side(tr("Width")), _side(tr("Height"))]
        self.titled = check_box(tr("Title and caption"), tr("A journal may want these in the text instead."))
        self.titled.setChecked(True)
        self.dark = check_box(tr("Dark background"), tr("For dark slides."))
        self.preview = named(label(), tr("Preview"))
        self.preview.setFixedSize(*_PREVIEW)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        fields = form(
            (tr("Title"), self.title), (tr("Size"), self.use), *((each.accessibleName(), each) for each in self.sides)
        )
        self.title.setMinimumWidth(36 * GRID)
        self.lay_out(
            row(self.preview, column(fields, self.titled, self.dark, None), spacing=2 * GRID),
            confirm=button(tr("Save…"), self.save, "primary"),
            extras=[button(tr("Copy"), self.copy, tip=tr("Copy the picture, to paste into a slide or a document"))],
        )
        self._take_use()
        self.use.activated.connect(self._take_use)
        changes = self.title.textChanged, self.titled.toggled, self.dark.toggled
        for signal in *changes, *(each.valueChanged for each in self.sides):
            signal.connect(self._show_preview)
        self._show_preview()

    @property
    def figure(self) -> tuple[Chart, Look]:
        width, height = (each.value() for each in self.sides)
        look = Look(width, height, self.dark.isChecked(), self.titled.isChecked())
        return replace(self._chart, title=self.title.text()), look

    def save(self) -> None:
        def tell(path: Path) -> None:
            self._session.notified.emit(saved_notice(path))
            self.accept()

        project = self._session.project
        kinds = {"png": tr("Picture"), "svg": tr("Drawing"), "pdf": "PDF", "xlsx": tr("Excel chart")}
        if path := ask_target(
            self, tr("Save the figure"), project.path.with_name(f"{project.name}-{tr('figure')}"), kinds
        ):
            self._writer.read(partial(_save, project, path, *self.figure), tell)

    def copy(self) -> None:
        def take(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            self.banner.tell(tr("The picture is copied."))

        self._writer.read(partial(_picture, *self.figure, DOTS_PER_INCH / 2.54), take)

    def _take_use(self) -> None:
        look = self.use.value()
        assert isinstance(look, Look)
        for box, side in zip(self.sides, look.size_of(self._chart), strict=True):
            box.setValue(side)

    def _show_preview(self) -> None:
        def show(image: QImage) -> None:
            image.setDevicePixelRatio(ratio)
            self.preview.setPixmap(QPixmap.fromImage(image))

        ratio = self.devicePixelRatio()
        dots = ratio * min(room / side.value() for room, side in zip(_PREVIEW, self.sides, strict=True))
        self._painter.read(partial(_picture, *self.figure, dots), show)


def save_figure_button(session: Session, view: ChartView) -> QPushButton:
    tip = tr("As PNG, SVG, PDF or an Excel chart, at the size that you choose")
    return button(tr("Save figure…"), partial(offer_figure, session, view), "link", tip=tip)


def offer_figure(session: Session, view: ChartView) -> None:
    if chart := view.visible_chart():
        FigureDialog(view, session, chart).open()


def _side(name: str) -> QDoubleSpinBox:
    box = QDoubleSpinBox(minimum=SMALLEST, maximum=LARGEST, decimals=1, singleStep=0.5, suffix=" cm")
    box.setKeyboardTracking(False)
    return named(box, name, tr("In centimetres. A picture has 300 dots an inch."))


def _picture(chart: Chart, look: Look, dots_per_centimetre: float) -> QImage:
    return as_image(look.drawing_of(chart), *(side * dots_per_centimetre for side in look.size_of(chart)))


def _save(project: Project, path: Path, chart: Chart, look: Look) -> Path:
    with writing_for(project):
        save_figure(chart, path, look)
    return path

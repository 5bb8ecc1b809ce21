"""Controls for parameters, made from their rows in the engine's tables."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QSlider, QWidget

from termsift.engine.parameters import Parameter, resolve
from termsift.engine.selection.frequency import FIELD_WEIGHTS
from termsift.engine.selection.ranking import INSTANT
from termsift.gui.session import Session
from termsift.gui.widgets.basics import Choice, column, label, menu_button, named, panel, row
from termsift.gui.widgets.files import ask_file
from termsift.gui.widgets.wheel import DecimalBox, Slider
from termsift.language import tr

_SLIDER_TOP = 8.0
_STEPS_PER_UNIT = 20


class ParameterControl(QWidget):
    changed = Signal(object)

    def __init__(self, parameter: Parameter, title: str, with_slider: bool) -> None:
        super().__init__()
        self.parameter = parameter
        self.slider: QSlider | None = None
        self.field: Choice | QDoubleSpinBox | QWidget = self._field()
        named(self.field, title, tr(parameter.help)).setFixedWidth(112 if isinstance(parameter.default, str) else 80)
        caption = label(title, "muted", wrap=True, tip=tr(parameter.help))
        self.setLayout(layout := column(row(caption, self.field, stretch=caption), spacing=0))
        if with_slider:
            self.slider = slider = named(Slider(Qt.Orientation.Horizontal), title, tr(parameter.help))
            slider.setRange(0, round(min(parameter.high, _SLIDER_TOP) * _STEPS_PER_UNIT))
            slider.valueChanged.connect(lambda steps: self._chose(steps / _STEPS_PER_UNIT))
            layout.addWidget(slider)

    def show_value(self, value: Any) -> None:
        with QSignalBlocker(self.field):
            if isinstance(self.field, Choice):
                self.field.set_value(value)
            elif isinstance(self.field, QDoubleSpinBox):
                self.field.setValue(value)
            else:
                self.field.setProperty("text", Path(value).name[:10].replace("&", "&&") or tr("No file"))
        if self.slider:
            with QSignalBlocker(self.slider):
                self.slider.setValue(round(value * _STEPS_PER_UNIT))

    def _field(self) -> QWidget:
        parameter = self.parameter
        if parameter.choices:
            choice = Choice("", [(each, each) for each in parameter.choices])
            choice.activated.connect(lambda: self._chose(choice.value()))
            return choice
        if isinstance(parameter.default, str):
            return menu_button("", [(tr("Choose a file…"), self._ask_file), (tr("No file"), lambda: self._chose(""))])
        whole = isinstance(parameter.default, int)
        spin = DecimalBox(decimals=0 if whole else 3 if 0 < parameter.low < 0.01 else 2)
        spin.setRange(parameter.low, parameter.high)
        spin.setSingleStep(1 if whole else 0.05 if parameter.high <= 1 else 0.25)
        spin.setKeyboardTracking(False)
        spin.valueChanged.connect(lambda value: self._chose(round(value) if whole else value))
        return spin

    def _ask_file(self) -> None:
        if path := ask_file(self, tr(self.parameter.title), Path.home()):
            self._chose(str(path))

    def _chose(self, value: object) -> None:
        self.show_value(value)
        self.changed.emit(value)


class ParameterPanel(QWidget):
    """Saves once the analyst pauses, so that a drag is one step of undo."""

    moved = Signal()

    def __init__(self, session: Session, *, sliders: bool = False) -> None:
        super().__init__()
        self._session, self._sliders = session, sliders
        self.controls: dict[str, ParameterControl] = {}
        self._listed: Sequence[tuple[str, Parameter, str]] = ()
        self._unsaved: dict[str, object] = {}
        self._content = QWidget()
        self._layout = column(self._content)
        self.setLayout(self._layout)
        self._pause = QTimer(self, singleShot=True, interval=400)
        self._pause.timeout.connect(self.save)

    def values(self) -> dict[str, Any]:
        """The project's parameters, with what is being changed."""
        return {**self._session.settings.parameters, **self._unsaved}

    def show_parameters(self, listed: Sequence[tuple[str, Parameter, str]]) -> None:
        """Each is an owner's name, one of its parameters, and a title. Fields have weights only where there are any."""
        listed = [each for each in listed if self._session.state.has_fields or each[1] not in FIELD_WEIGHTS]
        if listed != self._listed:
            self._listed = listed
            self.controls = {f"{owner}.{each.name}": self._control(owner, each, title) for owner, each, title in listed}
            self._content.hide()
            self._content.deleteLater()
            self._content = panel(column(*self.controls.values(), spacing=6))
            self._layout.addWidget(self._content)
        for owner, each, _ in listed:
            self.controls[f"{owner}.{each.name}"].show_value(resolve(owner, (each,), self.values())[each.name])

    def save(self) -> None:
        unsaved, self._unsaved = self._unsaved, {}
        self._session.update_parameters(unsaved)

    def _control(self, owner: str, parameter: Parameter, title: str) -> ParameterControl:
        def take(value: object) -> None:
            self._unsaved[f"{owner}.{parameter.name}"] = value
            self._pause.start()
            self.moved.emit()

        control = ParameterControl(parameter, title, self._sliders and parameter.name in INSTANT)
        control.changed.connect(take)
        return control

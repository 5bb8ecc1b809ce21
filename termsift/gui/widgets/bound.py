"""Controls that show a setting and change it."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from PySide6.QtCore import QObject, QSignalBlocker
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QCheckBox, QPushButton, QSpinBox, QWidget

from termsift.gui.session import Session
from termsift.gui.widgets.basics import Choice, menu_button, named
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.wheel import SpinBox


class _Binding(QObject):
    """Keeps a control true to its setting, through undo too. It lives as long as the control."""

    def __init__(self, session: Session, name: str, control: QWidget, show: Callable[[Any], None]) -> None:
        super().__init__(control)
        self._session, self._name, self._control, self._show = session, name, control, show
        self._shown: object = None
        session.changed.connect(self._follow)
        self._follow()

    def save(self, value: object) -> None:
        self._session.update_settings(**{self._name: value})

    def _follow(self) -> None:
        value = getattr(self._session.settings, self._name)
        if value != self._shown:  # or it would wipe a number that is half typed
            self._shown = value
            with QSignalBlocker(self._control):
                self._show(value)


def bound_check(session: Session, name: str, title: str, tip: str) -> QCheckBox:
    check = check_box(title, tip)
    check.toggled.connect(_Binding(session, name, check, check.setChecked).save)
    return check


def bound_choice(session: Session, name: str, options: Iterable[tuple[str, object]], tip: str) -> Choice:
    choice = Choice("", options, tip)
    binding = _Binding(session, name, choice, choice.set_value)
    choice.activated.connect(lambda: binding.save(choice.value()))
    return choice


def bound_number(session: Session, name: str, low: int, high: int, tip: str, *, percent: bool = False) -> QSpinBox:
    spin = named(SpinBox(minimum=low, maximum=high, suffix="%" * percent), "", tip)
    spin.setKeyboardTracking(False)
    binding = _Binding(session, name, spin, lambda value: spin.setValue(round(value * 100) if percent else value))
    spin.valueChanged.connect(lambda value: binding.save(value / 100 if percent else value))
    return spin


def bound_several(session: Session, name: str, titles: Mapping[str, str], none: str, tip: str) -> QPushButton:
    """A menu in which any of the values can be ticked. With no tick, the button reads `none`."""
    chooser = named(menu_button(none), "", tip)
    chooser.setStyleSheet(
        "QPushButton { text-align: left; } QPushButton::menu-indicator { right: 4px; }"
    )  # as the lists beside it are
    # Qt ignores the padding of a left-aligned button that has a menu, so an empty icon insets the text.
    inset = QPixmap(2, 2)
    inset.fill("transparent")
    chooser.setIcon(inset)
    chooser.setIconSize(inset.size())
    actions = {value: chooser.menu().addAction(title) for value, title in titles.items()}

    def show(chosen: tuple[str, ...]) -> None:
        first, *rest = [titles[value] for value in chosen] or [none]
        chooser.setText(f"{first} +{len(rest)}" if rest else first)
        for value, action in actions.items():
            action.setChecked(value in chosen)

    for action in actions.values():
        action.setCheckable(True)
    binding = _Binding(session, name, chooser, show)
    chooser.menu().triggered.connect(lambda: binding.save(tuple(key for key, on in actions.items() if on.isChecked())))
    return chooser

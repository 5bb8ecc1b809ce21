"""Asking where to open or save."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from termsift.language import tr
from termsift.storage.formats.writers.tables import UNESCAPED


def saved_notice(*paths: Path) -> str:
    names = ", ".join(path.name for path in paths)
    return tr("Saved {names} in {folder}").format(names=names, folder=paths[0].parent)


def ask_files(parent: QWidget, title: str, folder: Path, kinds: str = "") -> list[Path]:
    """`kinds` is a Qt name filter such as "Text (*.txt)"."""
    return [Path(name) for name in QFileDialog.getOpenFileNames(parent, title, str(folder), _or_any(kinds))[0]]


def ask_file(parent: QWidget, title: str, folder: Path, kinds: str = "") -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), _or_any(kinds))
    return Path(name) if name else None


def ask_target(parent: QWidget, title: str, suggestion: Path, kinds: Mapping[str, str]) -> Path | None:
    """`kinds` maps an extension to its description, the default first. `suggestion` has no extension."""
    filters = {f"{description} (*.{extension})": extension for extension, description in kinds.items()}
    dialog = QFileDialog(parent, title, str(suggestion.parent), ";;".join(filters))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the extension itself, so that it is the final name that it asks about replacing.
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(suggestion.name.replace(".", "-"))
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def table_kinds() -> dict[str, str]:
    return {"csv": "CSV", "xlsx": "Excel", UNESCAPED: tr("Unescaped CSV, for R and pandas")}


def _or_any(kinds: str) -> str:
    return ";;".join(filter(None, [kinds, tr("All files") + " (*)"]))

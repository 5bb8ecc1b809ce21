"""Asking where to open or save."""

import sys
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from PySide6.QtCore import QFileInfo
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFileDialog, QFileIconProvider, QWidget

from termsift.gui.theme import keep_styled
from termsift.language import tr
from termsift.storage.formats.writers.tables import UNESCAPED


def saved_notice(*paths: Path) -> str:
    names = ", ".join(path.name for path in paths)
    return tr("Saved {names} in {folder}").format(names=names, folder=paths[0].parent)


def ask_files(parent: QWidget, title: str, folder: Path, kinds: str = "") -> list[Path]:
    """`kinds` is a Qt name filter such as "Text (*.txt)"."""
    return _chosen(_dialog(parent, title, folder, QFileDialog.FileMode.ExistingFiles, _or_any(kinds)))


def ask_file(parent: QWidget, title: str, folder: Path, kinds: str = "") -> Path | None:
    return next(iter(_chosen(_dialog(parent, title, folder, QFileDialog.FileMode.ExistingFile, _or_any(kinds)))), None)


def ask_folder(parent: QWidget, title: str, folder: Path) -> Path | None:
    dialog = _dialog(parent, title, folder, QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    return next(iter(_chosen(dialog)), None)


def ask_target(parent: QWidget, title: str, suggestion: Path, kinds: Mapping[str, str]) -> Path | None:
    """`kinds` maps an extension to its description, the default first. `suggestion` has no extension."""
    filters = {f"{description} (*.{extension})": extension for extension, description in kinds.items()}
    dialog = _dialog(parent, title, suggestion.parent, QFileDialog.FileMode.AnyFile, filters)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # The dialog adds the extension itself, so that it is the final name that it asks about replacing.
    dialog.setDefaultSuffix(next(iter(kinds)))
    dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(filters[chosen]))
    dialog.selectFile(suggestion.name.replace(".", "-"))
    return next(iter(_chosen(dialog)), None)


def table_kinds() -> dict[str, str]:
    return {"csv": "CSV", "xlsx": "Excel", UNESCAPED: tr("Unescaped CSV, for R and pandas")}


class _ByName(QFileIconProvider):
    """Tells the kind of a file without opening it.

    On Linux, Qt's dialog and GTK's look inside every file that they list. Closing one drops all of this process's
    locks on it, so a worker would take a change to the project that is under way for a crash, and roll it back.
    """

    def icon(self, of: QFileInfo | QFileIconProvider.IconType, /) -> QIcon:
        if isinstance(of, QFileInfo):
            of = self.IconType.Folder if of.isDir() else self.IconType.File
        return super().icon(of)

    def type(self, file: QFileInfo, /) -> str:
        return "" if file.isDir() else file.suffix().upper()


_by_name = cache(_ByName)  # a dialog does not keep its provider alive


def _dialog(
    parent: QWidget, title: str, folder: Path, mode: QFileDialog.FileMode, filters: Iterable[str] = ()
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder), ";;".join(filters))
    if sys.platform == "linux":
        dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
        dialog.setIconProvider(_by_name())
    dialog.setFileMode(mode)
    keep_styled(dialog)
    return dialog


def _chosen(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    return paths


def _or_any(kinds: str) -> list[str]:
    return [*filter(None, [kinds]), tr("All files") + " (*)"]

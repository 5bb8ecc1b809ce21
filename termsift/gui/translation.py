"""The language of the window and of its workers."""

from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QTranslator

from termsift.language import translate_with

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CONTEXT = "Termsift"

_installed: list[QTranslator] = []


def use_language(code: str) -> None:
    catalogue = QTranslator()
    if catalogue.load(_catalogue_of(code)):
        translate_with(code, lambda sentence: catalogue.translate(CONTEXT, sentence) or sentence)
    else:
        translate_with(code, str)


def translate_qt(code: str) -> None:
    """For Qt's own dialogs and menus. Our catalogue is asked first, since it fills the gaps in Qt's."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for path in f"{folder}/qtbase_{code}.qm", _catalogue_of(code):
        if (words := QTranslator()).load(path):
            QCoreApplication.installTranslator(words)
            _installed.append(words)


def _catalogue_of(code: str) -> str:
    return str(files("termsift.resources") / f"termsift_{code}.qm")

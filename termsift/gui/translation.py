"""The language of the window and of its workers."""

from importlib.resources import files

from PySide6.QtCore import QTranslator

from termsift.language import translate_with

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CONTEXT = "Termsift"

_current = "en"


def use_language(code: str) -> None:
    global _current
    _current = code
    catalogue = QTranslator()
    if catalogue.load(str(files("termsift.resources") / f"termsift_{code}.qm")):
        translate_with(lambda sentence: catalogue.translate(CONTEXT, sentence) or sentence)
    else:
        translate_with(str)


def current_language() -> str:
    return _current

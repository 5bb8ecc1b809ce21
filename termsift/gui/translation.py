"""The language of the window and of its workers."""

from importlib.resources import files

from PySide6.QtCore import QTranslator

from termsift.language import translate_with

LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CONTEXT = "Termsift"


def use_language(code: str) -> None:
    catalogue = QTranslator()
    if catalogue.load(str(files("termsift.resources") / f"termsift_{code}.qm")):
        translate_with(code, lambda sentence: catalogue.translate(CONTEXT, sentence) or sentence)
    else:
        translate_with(code, str)

"""Brings the Chinese catalogue up to date with the source, and compiles it.

    python scripts/translate.py

New sentences appear in termsift/resources/termsift_zh_CN.ts as unfinished. Translate them there or in Qt Linguist,
and run this again. It stands in for lupdate, which would file each sentence under its class and miss the report.
"""

import ast
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from termsift.gui.translation import CONTEXT

PACKAGE = Path(__file__).resolve().parent.parent / "termsift"
CATALOGUE = PACKAGE / "resources" / "termsift_zh_CN.ts"
QT_GAPS = {
    "QFileDialog": {"&Look in:": "查找范围(&L)：", "Files of &type:": "文件类型(&T)："},
    "QFileSystemModel": {"Size": "大小"},
    "QAbstractFileIconProvider": {"Folder": "文件夹", "File Folder": "文件夹", "File": "文件"},
}
"""Words of Qt's file dialog that its own Chinese catalogue lacks or gets wrong, by Qt's context."""


def sentences():
    """Every marked sentence, file by file."""
    found = []
    for path in sorted(PACKAGE.rglob("*.py")):
        calls = (node for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))) if isinstance(node, ast.Call))
        marked = [call.args[0] for call in calls if getattr(call.func, "id", "") in ("tr", "tr_later")]
        found += [node.value for node in sorted(marked, key=lambda node: node.lineno) if isinstance(node, ast.Constant)]
    for page in sorted((PACKAGE / "resources").glob("*.html")):
        found += re.findall(r'\btr\("([^"]+)"\)', page.read_text(encoding="utf-8"))
    return list(dict.fromkeys(found))


def translations():
    messages = ElementTree.parse(CATALOGUE).iterfind(f"context[name='{CONTEXT}']/message")
    return {message.findtext("source"): message.findtext("translation") for message in messages}


def write_catalogue(known):
    root = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    for name, words in {CONTEXT: {each: known.get(each) for each in sentences()}, **QT_GAPS}.items():
        context = ElementTree.SubElement(root, "context")
        ElementTree.SubElement(context, "name").text = name
        for source, translation in words.items():
            message = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(message, "source").text = source
            ElementTree.SubElement(
                message, "translation", {} if translation else {"type": "unfinished"}
            ).text = translation
    ElementTree.indent(root, " ")
    CATALOGUE.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True) + b"\n")
    subprocess.run([Path(sys.executable).with_name("pyside6-lrelease"), CATALOGUE], check=True)


if __name__ == "__main__":
    write_catalogue(translations())

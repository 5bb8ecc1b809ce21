"""Tells the formats that are not read, so that none is taken for lines of text."""

import re
from pathlib import Path

from termsift.language import tr, tr_later
from termsift.problems import Problem

# The name of each, its extensions, and how its bytes begin.
_FORMATS = (
    ("ARFF", "arff", rb"(?i)(?:\s|%[^\r\n]*+)*+@relation\s"),
    ("XML", "xml sgm sgml", rb"\s*<\?xml(?![^\0]{0,300}(?i:<html|<!doctype html))"),
    ("Markdown", "", rb"\|[^\n]*\n\|[ :|]*---"),
    ("SubRip", "srt", None),
    ("WebVTT", "vtt", rb"WEBVTT"),
    ("TOML", "toml", None),
    ("MHTML", "mht mhtml", rb"MIME-Version: "),
    ("PDF", "pdf", rb"%PDF-"),
    ("Word", "doc docx wps odt pages", None),
    ("RTF", "rtf", rb"\{\\rtf"),
    ("PowerPoint", "ppt pptx", None),
    ("Numbers", "numbers", None),
    ("SPSS", "sav zsav por", rb"\$FL[23]@"),
    ("Stata", "dta", rb"<stata_dta>"),
    ("SAS", "sas7bdat xpt", None),
    ("R", "rds rda rdata", rb'"[^"\r\n]+"(?: "[^"\r\n]+")+\r?\n"'),
    ("Parquet", "parquet", rb"PAR1\x15"),
    ("Arrow", "arrow feather", rb"ARROW1\0"),
    ("pickle", "pkl pickle", None),
    ("NumPy", "npy npz", None),
    ("SQLite", "sqlite sqlite3", rb"SQLite format 3\0"),
    ("SQL", "sql", None),
    ("Access", "mdb accdb", None),
    ("svmlight", "svm libsvm svmlight", None),
    ("CoNLL", "conll conllu", None),
    ("YAML", "yaml yml", None),
    ("RIS", "ris", rb"TY  - "),
    ("BibTeX", "bib", None),
    (tr_later("e-mail"), "eml mbox msg", None),
    (tr_later("picture"), "png jpg jpeg gif", rb"\x89PNG|\xff\xd8\xff"),
)
_ARCHIVES = (".rar", ".7z", ".tar", ".tgz", ".bz2", ".xz", ".zst")


def suffix_of(name: str) -> str:
    """The extension, looking through gzip."""
    return Path(name.lower().removesuffix(".gz")).suffix


def stem_of(name: str) -> str:
    """The name without that extension."""
    return Path(re.sub(r"(?i)\.gz$", "", name)).stem


def refuse_foreign(name: str, start: bytes) -> None:
    suffix = suffix_of(name)
    if suffix in _ARCHIVES or start.startswith((b"Rar!\x1a", b"7z\xbc\xaf")):
        raise Problem(tr("{name} is an archive that Termsift does not open. Unpack it first.").format(name=name))
    for format, suffixes, mark in _FORMATS:
        if suffix[1:] in suffixes.split() or (mark and re.match(mark, start.removeprefix(b"\xef\xbb\xbf"))):
            raise not_read(name, tr(format))


def not_read(name: str, format: str) -> Problem:
    message = tr("{name} is in {format} format, which Termsift does not read. Save it as CSV, xlsx or JSON.")
    return Problem(message.format(name=name, format=format))

"""Imports a file past each limit under a 2 GB memory cap, and prints how long each refusal took. Linux only.

python benchmarks/limits.py
"""

import gzip
import io
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path

import xlsxwriter

MEMORY_CAP = 2 << 30
HEADER = b"text,label\n"


def packed(start: bytes, piece: bytes, times: int) -> bytes:
    """gzip members may follow each other, so gigabytes are made by packing one piece."""
    return gzip.compress(start) + gzip.compress(piece) * times


def workbook(far_cell: bool = False, claimed_size: int = 0) -> bytes:
    with xlsxwriter.Workbook(made := io.BytesIO()) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["text", "Fine"])
        if far_cell:
            sheet.write("XFD1048576", "stray")
    if claimed_size:
        with zipfile.ZipFile(made, "a") as archive:
            archive.writestr("xl/sharedStrings2.xml", "")
            archive.filelist[-1].file_size = claimed_size
    return made.getvalue()


CASES: dict[str, tuple[Callable[[], bytes], str]] = {
    "document-11MB.csv": (lambda: HEADER + b"word " * 2_200_000 + b",a\n", "10 MB"),
    "document-11MB-chinese.jsonl": (lambda: ('{"text": "' + "好" * 3_700_000 + '"}').encode(), "10 MB"),
    "line-3GB.txt.gz": (lambda: packed(b"", b"word " * 2_000_000, 300), "10 MB"),
    "string-3GB.json.gz": (lambda: packed(b'[{"text": "', b"word " * 2_000_000, 300), "10 MB"),
    "quote-3GB.csv.gz": (lambda: packed(HEADER + b'"', b"word,a\n" * 1_500_000, 300), "10 MB"),
    "commas-50MB.csv": (lambda: HEADER + b"Fine,a\n" + b"," * 50_000_000 + b"a\n", "limit"),
    "classes-1001.csv": (lambda: HEADER + b"".join(b"a review,c%d\n" % n for n in range(1001)), "1,000 classes"),
    "nested-101.json": (lambda: b'{"text": "a", "x": ' + b"[" * 100 + b"]" * 100 + b"}", "limit of 100"),
    "nested-10M.json": (lambda: b"[" * 10_000_000, "limit of 100"),
    "claims-9GB.xlsx": (lambda: workbook(claimed_size=9 * 10**9), "8 GB"),
    "far-corner.xlsx": (lambda: workbook(far_cell=True), "too large"),
    "documents-5M.csv.gz": (lambda: packed(HEADER + b"one more,a\n", b"a review,a\n" * 100_000, 50), "5,000,000"),
    "unpacks-9GB.csv.gz": (lambda: packed(HEADER, (b"word " * 200_000 + b",a\n") * 10, 900), "8 GB"),
}
"""Each file's content, and what its refusal must say."""


def refuse(name: str, folder: Path) -> tuple[str, float]:
    """What the import of a case says, and the seconds that it takes."""
    (folder / name).write_bytes(CASES[name][0]())
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "termsift", "import", folder / "limits.termsift", folder / name],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP)),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    return done.stderr if done.returncode == 1 else "", time.perf_counter() - start


def main() -> None:
    print("| File | Refused for | Seconds |\n| --- | --- | ---: |")
    for name, (_, cause) in CASES.items():
        with tempfile.TemporaryDirectory() as folder:
            message, seconds = refuse(name, Path(folder))
        print(f"| {name} | {cause if cause in message else 'FAILED: ' + message} | {seconds:.1f} |", flush=True)


if __name__ == "__main__":
    main()

"""What the benchmarks share: running and measuring whole processes, reading corpora, and printing tables."""

import argparse
import csv
import gzip
import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

ONE_BLAS_THREAD = os.environ | {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
"""A script's processes otherwise each start a thread for every core, and can slow each other down."""


@dataclass(frozen=True)
class Measured:
    seconds: float
    processor_seconds: float
    megabytes: float
    """The peak over the process and its children, with shared pages counted once where the system can tell."""
    output: bytes

    @property
    def result(self):
        return json.loads(self.output)


def python(*arguments, environment=None):
    peak, finished = 0, threading.Event()
    started, used = time.perf_counter(), _used_by_children()
    process = psutil.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=environment
    )

    def watch():
        nonlocal peak
        family = []
        # Telling shared pages apart is slow work, which must not slow down what is being timed.
        while not finished.wait(1 if len(family) > 1 else 0.1):
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                uses = [each.memory_full_info() if len(family) > 1 else each.memory_info() for each in family]
                peak = max(peak, sum(getattr(use, "pss", use.rss) for use in uses))

    threading.Thread(target=watch, daemon=True).start()
    output, errors = process.communicate()
    seconds = time.perf_counter() - started
    finished.set()
    if process.returncode:
        sys.exit(f"{arguments} failed: {errors.decode(errors='replace')}")
    return Measured(seconds, _used_by_children() - used, peak / 1e6, output)


def _used_by_children():
    times = os.times()
    return times.children_user + times.children_system


def release(checkout):
    """The environment in which `python -P` runs the Termsift of this folder."""
    return os.environ | {"PYTHONPATH": str(checkout), "QT_QPA_PLATFORM": "offscreen"}


def termsift(*arguments):
    return python("-m", "termsift", *arguments, "--json")


def parser_of(description):
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    return parser


def corpus_file(data, name, part="train"):
    return data / "corpora" / f"{name}.{part}.csv.gz"


def new_project(data, name, folder, *flags):
    """A project of a public corpus's training part, with its test part as the test set. Both imports get `flags`."""
    project = folder / f"{name}.termsift"
    termsift("import", project, corpus_file(data, name), *flags)
    termsift("import", project, corpus_file(data, name, "test"), "--test", *flags)
    return project


def read_rows(path):
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def training_rows(data, name, column="label"):
    """(text, label) for a public corpus's training part."""
    return [(row["text"], row[column]) for row in read_rows(corpus_file(data, name))]


def write_rows(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *rows])
    return path


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_header(*titles):
    print()
    print_row(*titles)
    print_row("---", *["---:"] * (len(titles) - 1))

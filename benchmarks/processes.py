"""Running whole processes, and measuring them."""

import csv
import gzip
import json
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass

import psutil


@dataclass(frozen=True)
class Measured:
    seconds: float
    megabytes: float
    """The peak over the process and its children, with shared pages counted once where the system can tell."""
    output: bytes

    @property
    def result(self):
        return json.loads(self.output)


def python(*arguments, environment=None):
    peak, finished = 0, threading.Event()
    started = time.perf_counter()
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
    return Measured(seconds, peak / 1e6, output)


def termsift(*arguments):
    return python("-m", "termsift", *arguments, "--json")


def new_project(data, name, folder, *flags):
    """A project of a public corpus's training part, with its test part as the test set. Both imports get `flags`."""
    project = folder / f"{name}.termsift"
    termsift("import", project, data / "corpora" / f"{name}.train.csv.gz", *flags)
    termsift("import", project, data / "corpora" / f"{name}.test.csv.gz", "--test", *flags)
    return project


def training_rows(data, name):
    """(text, label) for a public corpus's training part."""
    with gzip.open(data / "corpora" / f"{name}.train.csv.gz", "rt", encoding="utf-8", newline="") as file:
        return [(row["text"], row["label"]) for row in csv.DictReader(file)]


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

"""Training with several labels a document: F1 on the test parts, and on shuffled labels.

    python benchmarks/several_labels.py DATA

DATA holds corpora/NAME.{train,test}.csv.gz.
"""

import argparse
import csv
import gzip
import os
import random
from pathlib import Path
from tempfile import TemporaryDirectory

from processes import new_project, print_header, print_row, termsift, write_rows

CORPORA = {"restaurants": "aspects", "cars": "aspects", "goemotions": "emotions"}


def child_seconds():
    times = os.times()
    return times.children_user + times.children_system


def shuffled_gain(data, name, column, folder):
    """The most by which any label's F1 beats always answering yes, on folds of the shuffled training part."""
    with gzip.open(data / "corpora" / f"{name}.train.csv.gz", "rt", encoding="utf-8", newline="") as file:
        texts, labels = zip(*((row["text"], row[column]) for row in csv.DictReader(file)), strict=True)
    rows = zip(texts, random.Random(0).sample(labels, len(labels)), strict=True)
    project = folder / f"{name}-shuffled.termsift"
    termsift("import", project, write_rows(folder / "shuffled.csv", rows), "--multi-label", "label")
    flags = "--methods", "chi", "--sizes", "all", "--terms", "rich", "--weighting", "nb_ratio", "--set", "c_scale=0.25"
    (point,) = termsift("evaluate", project, *flags).result["results"]
    return max(
        each["f1"] - 2 * each["documents"] / (each["documents"] + len(texts)) for each in point["classes"].values()
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    print_header("Corpus", "Micro F1", "Macro F1", "Time", "CPU time", "Memory", "Best gain on shuffled labels")
    for name, column in CORPORA.items():
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            project = new_project(data, name, folder, "--text", "text", "--multi-label", column)
            before = child_seconds()
            trained = termsift("train", project, "--size", "all", "-o", folder / "model")
            costs = f"{trained.seconds:.0f} s", f"{child_seconds() - before:.0f} s", f"{trained.megabytes:.0f} MB"
            scores = (f"{100 * trained.result[f'test_{mean}_f1']:.2f}" for mean in ("micro", "macro"))
            print_row(f"`{name}`", *scores, *costs, f"{100 * shuffled_gain(data, name, column, folder):+.1f}")

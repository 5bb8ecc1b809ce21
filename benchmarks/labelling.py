"""How few labels the default queue needs, how many flipped labels are found, and how fast labelling is.

    python benchmarks/labelling.py DATA [--only queue,mistakes,keys,agreement] [--seeds 3]

DATA holds corpora/NAME.{train,test}.csv.gz. Untimed commands run in this process, which spares their start-up.
"""

import csv
import io
import json
import os
import random
import statistics
import tempfile
import time
from contextlib import redirect_stderr, redirect_stdout
from itertools import chain, compress, product
from pathlib import Path

import numpy as np
from processes import corpus_file, parser_of, print_header, print_row, python, training_rows, write_rows
from window import window_in

from termsift.cli.root import termsift
from termsift.storage.project.classes import read_classes
from termsift.storage.project.file import Project
from termsift.workflows.corpus.label_sets import new_label_set
from termsift.workflows.labelling.classes import add_classes

TARGETS = {"waimai": 0.863, "shopping": 0.866, "imdb5k": 0.823}
"""What 1,000 random labels give TF-IDF with a linear SVM."""
BATCH, MOST_LABELS, REPORTED = 20, 1000, (100, 340)
FLIPPED, FLIPPED_CORPORA = 0.05, ("waimai", "computers", "imdb5k")
KEYS, PAUSE_MILLISECONDS = 300, 60
ANNOTATORS, ANSWERED = ("Li", "Wang", "Zhao"), (1000, 100_000)


def run(*arguments):
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()):
        termsift.main([*map(str, arguments), "--json"], standalone_mode=False)
    return json.loads(output.getvalue())


def unlabelled_project(data, name, path):
    run("import", path, corpus_file(data, name), "--no-labels")
    run("import", path, corpus_file(data, name, "test"), "--test")
    return path


def answer_the_queue(data, name, seed, folder):
    """The labels needed to reach the target, and the test accuracy at each reported size."""
    project, truths = (
        unlabelled_project(data, name, folder / f"{name}-{seed}.termsift"),
        dict(training_rows(data, name)),
    )
    needed, accuracies = None, {}
    for size in range(BATCH, MOST_LABELS + 1, BATCH):
        offered = run("label", project, "--next", BATCH, "--seed", seed)["next"]
        run("label", project, *(f"{each['id']}={truths[each['text']]}" for each in offered))
        if needed is None or size in REPORTED:
            trained = run("train", project, "-o", folder / "model", "--size", "all", "--seed", seed)
            accuracies[size] = trained["test_accuracy"]
            needed = needed or (size if accuracies[size] >= TARGETS[name] else None)
        if needed and size >= max(REPORTED):
            break
    return needed or MOST_LABELS, [accuracies[size] for size in REPORTED]


def queue(data, folder, seeds):
    print_header("Corpus", "Target", "Labels needed, by seed", *(f"Accuracy at {size}" for size in REPORTED))
    all_needed = []
    for name, target in TARGETS.items():
        needed, accuracies = zip(*(answer_the_queue(data, name, seed, folder) for seed in range(seeds)), strict=True)
        means = (f"{statistics.mean(each):.1%}" for each in zip(*accuracies, strict=True))
        print_row(name, f"{target:.1%}", ", ".join(map(str, needed)), *means)
        all_needed += needed
    print(f"\nGeometric mean: {statistics.geometric_mean(all_needed):.0f} labels")


def share_found(data, name, seed, folder):
    rows = training_rows(data, name)
    first, second = sorted({label for _, label in rows})
    flipped = set(random.Random(seed).sample(range(len(rows)), round(FLIPPED * len(rows))))
    other = {first: second, second: first}
    noisy = [(text, other[label] if at in flipped else label) for at, (text, label) in enumerate(rows)]
    run("import", project := folder / f"{name}-flipped-{seed}.termsift", write_rows(folder / "flipped.csv", noisy))
    suspects = run("label", project, "--suspects", len(flipped))["suspects"]
    return len({each["text"] for each in suspects} & {rows[at][0] for at in flipped}) / len(flipped)


def mistakes(data, folder, seeds):
    print_header("Corpus", "Flipped among the top suspects", "By seed")
    means = []
    for name in FLIPPED_CORPORA:
        shares = [share_found(data, name, seed, folder) for seed in range(seeds)]
        means.append(statistics.mean(shares))
        print_row(name, f"{means[-1]:.1%}", ", ".join(f"{share:.1%}" for share in shares))
    print(f"\nMean: {statistics.mean(means):.1%}")


def keys(data, folder, seeds):
    """From a key press until the next document is painted. Every label starts a retraining."""
    from PySide6.QtCore import QEventLoop

    truths, waits = dict(training_rows(data, "shopping")), []
    project = Project(unlabelled_project(data, "shopping", folder / "keys.termsift"))
    with window_in(folder) as app:
        screen, saving = app.open(project, "label"), QEventLoop()
        screen.navigator.saved.connect(saving.quit)
        names = [each.name for each in screen.navigator.state.classes]
        for _ in range(KEYS):
            key = str(names.index(truths[screen.navigator.card.document.text]) + 1)
            started = time.perf_counter()
            app.press(key, settle=False)
            saving.exec()
            screen.sheet.repaint()
            waits.append(1000 * (time.perf_counter() - started))
            app.wait(PAUSE_MILLISECONDS)
    print_header("Keys", "Median", "95th percentile", "Slowest")
    figures = statistics.median(waits), statistics.quantiles(waits, n=20)[-1], max(waits)
    print_row(KEYS, *(f"{figure:.0f} ms" for figure in figures))


def answered_project(folder, size, multi):
    """Six classes, or ten that may go together. The answers are also written to a CSV file, a row for each document."""
    chance, path = np.random.default_rng(0), folder / f"{size}.termsift"
    if not path.exists():
        run("import", path, write_rows(folder / "texts.csv", [(f"text {n}", "") for n in range(size)]), "--no-labels")
    project = Project(path, new_label_set(Project(path), f"set {multi}", multi).id)
    add_classes(project, *"abcdefghij"[: 10 if multi else 6])
    if multi:
        has = (chance.random((size, 10)) < 0.15) ^ (chance.random((3, size, 10)) < 0.02)
    else:
        said = np.where(
            chance.random((3, size)) < 0.85, chance.integers(6, size=size), chance.integers(6, size=(3, size))
        )
        has = said[..., None] == np.arange(6)
    rows = [["".join(compress("abcdefghij", each)) for each in row] for row in has.swapaxes(0, 1).tolist()]
    with project.write() as connection:  # merging three files would take longer than all that is timed
        ids = {each.name: each.id for each in read_classes(connection)}
        stored = {cell: json.dumps([ids[name] for name in cell]) for cell in set(chain(*rows))}
        connection.insert_columns(
            "answers",
            label_set_id=[project.label_set] * 3 * size,
            document_id=np.repeat(np.arange(size) + 1, 3).tolist(),
            annotator=ANNOTATORS * size,
            classes=[stored[cell] for row in rows for cell in row],
            at=[0] * 3 * size,
            disputed=[cell != row[0] for row in rows for cell in row],
        )
    with (folder / "answers.csv").open("w", newline="") as file:
        csv.writer(file).writerows([ANNOTATORS, *([cell or "-" for cell in row] for row in rows)])
    return project


def agreement(data, folder, seeds):
    """Whole processes, beside agreement_peer.py, and in the window from the click until the figures are shown."""
    from PySide6.QtWidgets import QApplication

    peer = Path(__file__).with_name("agreement_peer.py")
    print_header("Documents", "Labels", "Termsift", "Peer, the same figures", "Peer, α alone", "In the window")
    with window_in(folder) as app:
        for size, multi in product(ANSWERED, (False, True)):
            project = answered_project(folder, size, multi)
            ours = python("-m", "termsift", "agreement", project.path, "--label-set", f"set {multi}", "--json")
            peers = [python(peer, folder / "answers.csv", int(multi), part) for part in ("all", "alpha")]
            assert all(abs(each.result["alpha"] - ours.result["alpha"]) < 1e-9 for each in peers)
            app.open(project)
            app.session.label_set_wanted.emit(project.label_set)
            app.settle()
            screen, started = app.go("label"), time.perf_counter()
            screen.show_agreement()
            dialog = QApplication.activeModalWidget()
            app.until(lambda dialog=dialog: dialog.pairs.rows)
            shown = time.perf_counter() - started
            dialog.close()
            beside = (f"{each.seconds:.2f} s ({each.seconds / ours.seconds:.1f}×)" for each in peers)
            print_row(f"{size:,}", "Several" if multi else "One", f"{ours.seconds:.2f} s", *beside, f"{shown:.2f} s")


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    parser = parser_of(__doc__)
    parser.add_argument("--only", default="queue,mistakes,keys,agreement")
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    for part in queue, mistakes, keys, agreement:
        if part.__name__ in options.only.split(","):
            with tempfile.TemporaryDirectory() as scratch:
                part(options.data, Path(scratch), options.seeds)

"""How few labels the default queue needs, how many flipped labels are found, and how soon a key is answered.

    python benchmarks/labelling.py DATA [--only queue,mistakes,keys] [--seeds 3]

DATA holds corpora/NAME.{train,test}.csv.gz. Commands run in this process, which only spares their start-up.
"""

import argparse
import io
import json
import os
import random
import statistics
import sys
import tempfile
import time
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from processes import print_header, print_row, training_rows, write_rows

from termsift.cli.root import termsift

TARGETS = {"waimai": 0.863, "shopping": 0.866, "imdb5k": 0.823}
"""What 1,000 random labels give TF-IDF with a linear SVM."""
BATCH, MOST_LABELS, REPORTED = 20, 1000, (100, 340)
FLIPPED, FLIPPED_CORPORA = 0.05, ("waimai", "computers", "imdb5k")
KEYS, PAUSE_MILLISECONDS = 300, 60


def run(*arguments):
    with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()):
        termsift.main([*map(str, arguments), "--json"], standalone_mode=False)
    return json.loads(output.getvalue())


def unlabelled_project(data, name, path):
    run("import", path, data / "corpora" / f"{name}.train.csv.gz", "--no-labels")
    run("import", path, data / "corpora" / f"{name}.test.csv.gz", "--test")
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
    """In the real window: from a key press until the next document is painted. Every label starts a retraining."""
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    sys.path.insert(0, str(Path(__file__).parents[1]))
    from PySide6.QtCore import QEventLoop
    from PySide6.QtWidgets import QApplication

    from termsift.gui.jobs.runner import Runner
    from termsift.gui.launch import share_the_interpreter
    from termsift.gui.warm_up import warm_up
    from termsift.storage.project.file import Project
    from tests.gui.driver import Driver

    truths = dict(training_rows(data, "shopping"))
    project = Project(unlabelled_project(data, "shopping", folder / "keys.termsift"))
    _application = QApplication([])
    share_the_interpreter()
    app, waits = Driver(Runner(), folder), []
    warm_up(app.window, app.runner)  # as at every launch
    app.settle()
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
    app.close()
    app.runner.close()
    print_header("Keys", "Median", "95th percentile", "Slowest")
    figures = statistics.median(waits), statistics.quantiles(waits, n=20)[-1], max(waits)
    print_row(KEYS, *(f"{figure:.0f} ms" for figure in figures))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only", default="queue,mistakes,keys")
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    for part in queue, mistakes, keys:
        if part.__name__ in options.only.split(","):
            with tempfile.TemporaryDirectory() as scratch:
                part(options.data, Path(scratch), options.seeds)

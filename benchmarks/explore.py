"""How true Explore's shares and marks are, and how fast it splits.

    python benchmarks/explore.py DATA shares [SEEDS]     from 300 random labels
    python benchmarks/explore.py DATA predict [SEEDS]    of a new file, by a model trained on 300 labels
    python benchmarks/explore.py DATA chance [TABLES]    tables that report a difference where there is none
    python benchmarks/explore.py DATA speed [DOCUMENTS…]

DATA holds corpora/NAME.train.csv.gz. Shops and dates are dealt out at random.
"""

import csv
import random
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from processes import print_header, print_row, read_rows, training_rows, write_rows
from synthetic import write_corpus

from termsift.engine.dates import Unit
from termsift.engine.statistics.intervals import wilson_intervals
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.project.file import Project
from termsift.workflows.corpus.conditions import parse_condition
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.corpus.query import Query
from termsift.workflows.explore.exploring import explore
from termsift.workflows.explore.view import By, Measure, Subject, View
from termsift.workflows.labelling.editing import assign_labels
from termsift.workflows.labelling.queues import Queue, next_documents
from termsift.workflows.lexicon.categories import add_to_category
from termsift.workflows.models.predicting import predict_file
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.training import train
from termsift.workflows.settings.schema import Settings

LABELS = 300
TOPICS = {
    "速度": "速度 送餐 配送 物流",
    "味道": "味道 口味 好吃 难吃",
    "价格": "价格 便宜 贵",
    "服务": "服务 态度 客服",
}


def dealt_project(folder, rows, labelled, deals=1):
    """With the columns shop0, date0, shop1 and so on, none of which has anything to do with the texts."""
    chance, columns = np.random.default_rng(0), {}
    for deal in range(deals):
        sizes = 1 / np.arange(1, 3 + deal % 11 + 9 * (deals == 1))
        columns[f"shop{deal}"] = [f"shop {n}" for n in chance.choice(len(sizes), len(rows), p=sizes / sizes.sum())]
        seconds = chance.integers(0, 365 * 86400, len(rows)).astype("timedelta64[s]")
        columns[f"date{deal}"] = (np.datetime64("2026-01-01") + seconds).astype(str)
    with (folder / "corpus.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["text", "label" if labelled else "unused", *columns])
        writer.writerows(
            (text, label * labelled, *cells) for (text, label), *cells in zip(rows, *columns.values(), strict=True)
        )
    (path := folder / "p.termsift").unlink(missing_ok=True)
    import_files(path, [Source(folder / "corpus.csv", columns=ColumnChoices(text="text", no_labels=not labelled))])
    return Project(path)


def reports_a_difference(project, view):
    differences = explore(project, view).differences
    return bool(differences.findings) or any(marks.any() for marks in differences.marks.values())


def measure_shares(data, folder, seeds=60):
    print_header(
        "Corpus", "Worst class, points", "The sample alone", "Coverage", "Width", "Coverage by shop", "False reports"
    )
    for name in "waimai", "weibo", "r8":
        rows = [row for row in training_rows(data, name) if row[0].strip()]
        project, labels = dealt_project(folder, rows, labelled=False), np.array([label for _, label in rows])
        shops = np.array([row["shop0"] for row in read_rows(folder / "corpus.csv")])
        errors, own_errors, covered, widths, in_shops, reports = [], [], [], [], [], []
        for seed in range(seeds):
            ids = next_documents(project, Settings(seed=seed), Queue.RANDOM, LABELS, listing=True).ids
            assign_labels(project, {key: labels[key - 1] for key in ids}, copies=False)
            table = explore(project, View(Subject.LABELS)).table
            found, has = table.estimates[Measure.SHARE], labels[:, None] == [each.key for each in table.names]
            truth, own = has.mean(axis=0), has[np.array(ids) - 1].mean(axis=0)
            errors.append(np.abs(found.values[0] - truth).max())
            own_errors.append(np.abs(own - truth).max())
            covered += list((found.low[0] <= truth) & (truth <= found.high[0]))
            widths += list(((found.high - found.low)[0] / np.ptp(wilson_intervals(own, LABELS), axis=0))[truth > 0.1])
            table = explore(project, by_shop := View(Subject.LABELS, (By("shop0"),))).table
            found = table.estimates[Measure.SHARE]
            truth = np.array([has[shops == table.group_of(at)[0]].mean(axis=0) for at in range(len(table.places))])
            in_shops += list(((found.low <= truth) & (truth <= found.high))[~np.isnan(found.values)])
            reports += [reports_a_difference(project, view) for view in (by_shop, View(Subject.LABELS, (By("date0"),)))]
            project.undo()
        points = (f"{100 * np.mean(each):.1f}" for each in (errors, own_errors))
        rates = (f"{np.mean(each):.1%}" for each in (in_shops, reports))
        print_row(name, *points, f"{np.mean(covered):.1%}", f"{np.mean(widths):.2f}", *rates)


def measure_predict(data, folder, seeds=3):
    """The file has other documents of the training part: as they come, or with every other class cut to a quarter."""
    print_header("Corpus", "File", "Counting labels, points", "Corrected", "Coverage")
    for name in "waimai", "weibo", "r8":
        rows, figures = training_rows(data, name), {"Like the corpus": [], "Shifted": []}
        classes = sorted({label for _, label in rows})
        for seed in range(seeds):
            random.Random(seed).shuffle(rows)
            train(dealt_project(folder, rows[:LABELS], labelled=True), TrainingRequest(Settings()), folder / "p.model")
            rest, cut = rows[LABELS : LABELS + 3000], classes[seed % 2 :: 2]
            shifted = [row for at, row in enumerate(rest) if row[1] not in cut or at % 4 == 0]
            for found, new in zip(figures.values(), (rest, shifted), strict=True):
                source, choices = write_rows(folder / "new.csv", new), ColumnChoices(text="text")
                shares = predict_file(folder / "p.model", source, folder / "out.csv", ReadOptions(), choices).shares
                truth = np.array([np.mean([label == each.name for _, label in new]) for each in shares])
                counted, share, low, high = np.array([(e.documents / len(new), e.share, *e.interval) for e in shares]).T
                errors = (100 * np.abs(each - truth).max() for each in (counted, share))
                found.append((*errors, np.mean((low <= truth) & (truth <= high))))
        for kind, found in figures.items():
            counted, corrected, covered = np.mean(found, axis=0)
            print_row(name, kind, f"{counted:.1f}", f"{corrected:.1f}", f"{covered:.0%}")


def measure_chance(data, folder, deals=150):
    project = dealt_project(folder, training_rows(data, "waimai")[::3], labelled=True, deals=deals)
    for name, words in TOPICS.items():
        add_to_category(project, words.split(), name)
    print_header("Counting", "By shop", "By month", "By week", "By shop and month")
    for of, measure in (
        (Subject.LABELS, Measure.SHARE),
        (Subject.SENTIMENT, Measure.SHARE),
        (Subject.SENTIMENT, Measure.SCORE),
        (Subject.CATEGORIES, Measure.NEGATIVE),
        (Subject.CATEGORIES, Measure.SCORE),
    ):
        reports = []
        for deal in range(deals):
            shop, month, week = By(f"shop{deal}"), By(f"date{deal}"), By(f"date{deal}", Unit.WEEK)
            splits = (shop,), (month,), (week,), (shop, month)
            reports.append([reports_a_difference(project, View(of, by, measure)) for by in splits])
        print_row(f"{of}, {measure}", *(f"{rate:.1%}" for rate in np.mean(reports, axis=0)))


def measure_speed(data, folder, *sizes):
    """Processor time, to the chart's description. Each step starts from what the steps before it have read."""
    shop, month = By("shop0"), By("date0")
    steps = {
        "Scoring": View(),
        "By a column not yet read": View(by=(shop,)),
        "By dates not yet read": View(by=(month,)),
        "By week": View(by=(By("date0", Unit.WEEK),)),
        "By shop and month": View(by=(shop, month)),
        "Filtered": View(by=(shop,), query=Query(where=(parse_condition("date0<2026-09"),))),
        "Labels by shop and month": View(Subject.LABELS, (shop, month)),
        "Topics, first time": View(Subject.CATEGORIES, (), Measure.NEGATIVE),
        "Topics by shop and month": View(Subject.CATEGORIES, (shop, month), Measure.NEGATIVE),
    }
    print_header("Documents", *steps)
    for size in sizes or (100_000, 1_000_000):
        rows = read_rows(write_corpus(data, folder / "texts.csv", "zh", size))
        project = dealt_project(folder, [(row["text"], row["label"]) for row in rows], labelled=True)
        for name, words in TOPICS.items():
            add_to_category(project, words.split(), name)
        seconds = []
        for view in steps.values():
            start = time.process_time()
            explore(project, view)
            seconds.append(time.process_time() - start)
        print_row(f"{size:,}", *(f"{each:.2f} s" for each in seconds))


if __name__ == "__main__":
    data, part, *numbers = sys.argv[1:] if len(sys.argv) > 2 else sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        measure = {
            "shares": measure_shares,
            "predict": measure_predict,
            "chance": measure_chance,
            "speed": measure_speed,
        }[part]
        measure(Path(data), Path(scratch), *map(int, numbers))

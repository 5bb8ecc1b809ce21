"""The lexicon's matcher: its speed beside vaderSentiment and an earlier release, and its sentiment about topics.

    python benchmarks/matcher.py DATA [EARLIER_RELEASE] [vader] [large] [window] [topics]

DATA holds corpora/NAME.{train,test}.csv.gz and lexicons/topics/NAME.csv. Each side is a whole process. Where other
work shares the machine, the processor seconds in brackets are the ones to compare.
"""

import random
import string
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from statistics import median_low

from processes import (
    corpus_file,
    print_header,
    print_row,
    python,
    read_rows,
    release,
    termsift,
    training_rows,
    write_rows,
)

SHORT_TEXTS = 200_000
ENTRIES = 300_000
RUNS = 3
VADER = """
import csv, sys
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer
score = SentimentIntensityAnalyzer().polarity_scores
with open(sys.argv[1], encoding="utf-8", newline="") as source, open(sys.argv[2], "w", encoding="utf-8") as target:
    rows, writer = csv.reader(source), csv.writer(target)
    writer.writerow([*next(rows), "score"])
    writer.writerows([*row, score(row[0])["compound"]] for row in rows)
"""
WINDOW = """
import json, sys, time, psutil
from pathlib import Path
from PySide6.QtWidgets import QApplication
from termsift.gui.jobs.runner import Runner
from termsift.gui.warm_up import warm_up
from tests.gui.driver import Driver

def timed(act):
    def now():
        family = [psutil.Process(), *psutil.Process().children(recursive=True)]
        return time.perf_counter(), sum(sum(each.cpu_times()[:4]) for each in family)
    before, quiet = now(), 0
    act()
    while quiet < 6:  # longer than the screen's pause after an edit
        app.wait(100)
        quiet = 0 if runner.pending else quiet + 1
    after = now()
    return after[0] - before[0] - 0.6, after[1] - before[1]

application, runner, path = QApplication([]), Runner(), Path(sys.argv[1])
app = Driver(runner, path.parent)
warm_up(app.window, runner)  # as each release does on launch
app.settle()
app.window.open_project(path, "predict")
app.settle()
show = lambda: app.window.page.show_screen("lexicon")
print(json.dumps([timed(act) for act in (show, lambda: show().suggest(), lambda: show().entries.table.set_size(1))]))
app.close()
runner.close()
"""


def releases(earlier):
    """The environments in which this release and the earlier one are run."""
    return release(Path(__file__).parents[1]), release(earlier)


def timed(*arguments, environment=None):
    """Seconds on the clock, and of the processors."""
    runs = (python(*arguments, environment=environment) for _ in range(RUNS))
    return median_low((run.seconds, run.processor_seconds) for run in runs)


def print_times(job, ours, theirs):
    ratios = [other / own for own, other in zip(ours, theirs, strict=True)]
    print_row(job, *("{:.2f} ({:.2f})".format(*each) for each in (ours, theirs)), "{:.1f}× ({:.1f}×)".format(*ratios))


def against_vader(data, folder):
    short = [row for name in ("sts_gold", "mr") for row in training_rows(data, name)]
    project, output = folder / "empty.termsift", folder / "scores.csv"
    termsift("import", project, write_rows(folder / "few.csv", short[:20]))
    print_header("Scoring to a CSV", "Termsift (s)", "vaderSentiment (s)", "Ratio")
    for job, rows in (
        ("200,000 short texts", islice(cycle(short), SHORT_TEXTS)),
        ("`imdb`", training_rows(data, "imdb")),
    ):
        source = write_rows(folder / "texts.csv", rows)
        ours = timed("-m", "termsift", "lexicon", "apply", project, source, "-o", output)
        print_times(job, ours, timed("-c", VADER, source, folder / "vader.csv"))


def large_lexicon(earlier, folder):
    chance, words, times = random.Random(0), folder / "words.tsv", []
    terms = ("".join(chance.choices(string.ascii_lowercase, k=9)) for _ in range(ENTRIES))
    words.write_text("".join(f"{term}\t{chance.choice([-2, 2])}\n" for term in terms), encoding="utf-8")
    texts = write_rows(folder / "two.csv", [("good", "a"), ("bad", "b")])
    for number, environment in enumerate(releases(earlier)):
        project, run = folder / f"large-{number}.termsift", ("-P", "-m", "termsift")
        python(*run, "import", project, texts, environment=environment)
        python(*run, "lexicon", "import", project, words, environment=environment)
        times.append(timed(*run, "lexicon", "score", project, "good", environment=environment))
    print_header("300,000 entries", "Now (s)", "Earlier release (s)", "Ratio")
    print_times("Scoring one word", *times)


def open_lexicon(data, earlier, folder):
    def in_new_project(environment):
        project = Path(tempfile.mkdtemp(dir=folder)) / "shopping.termsift"
        python("-P", "-m", "termsift", "import", project, corpus_file(data, "shopping"), environment=environment)
        return python("-P", "-c", WINDOW, project, environment=environment).result

    runs = [[in_new_project(environment) for _ in range(RUNS)] for environment in releases(earlier)]
    times = [list(map(median_low, zip(*each, strict=True))) for each in runs]
    print_header("`shopping`", "Now (s)", "Earlier release (s)", "Ratio")
    for job, *pair in zip(
        ("Opening Lexicon", "Suggest, and check again", "Editing its commonest entry"), *times, strict=True
    ):
        print_times(job, *pair)


def balanced_accuracy(verdicts):
    """Of (is positive, score) pairs. A score of 0 counts as negative."""
    sides = [[(score > 0) == truth for truth, score in verdicts if truth == side] for side in (True, False)]
    return f"{sum(sum(side) / len(side) for side in sides) / 2:.1%}"


def topics(data, folder):
    print_header("Test part", "Verdicts", "Scored 0", "Whole document", "By topic", "Both verdicts: whole", "by topic")
    for name in "restaurants", "cars":
        project, output = folder / f"{name}.termsift", folder / "topics.csv"
        termsift("import", project, corpus_file(data, name, "test"), "--text", "text")
        termsift("lexicon", "import", project, data / "lexicons" / "topics" / f"{name}.csv")
        termsift("lexicon", "apply", project, "-o", output)
        found = []
        for row in read_rows(output):
            said = [each.split(":") for each in row["verdicts"].split(";") if each.endswith("tive")]
            has_both = len({polarity for _, polarity in said}) == 2
            found += (
                (polarity == "positive", float(row["score"]), float(row[f"score:{topic}"]), has_both)
                for topic, polarity in said
                if int(row.get(f"count:{topic}", 0))
            )
        parts = found, [each for each in found if each[3]]
        figures = (balanced_accuracy([(each[0], each[at]) for each in part]) for part in parts for at in (1, 2))
        print_row(f"`{name}`", len(found), f"{sum(not each[2] for each in found) / len(found):.0%}", *figures)


if __name__ == "__main__":
    data, *rest = sys.argv[1:] or sys.exit(__doc__)
    jobs = {"vader", "large", "window", "topics"}
    earlier, wanted = [each for each in rest if each not in jobs], jobs.intersection(rest) or jobs
    with tempfile.TemporaryDirectory() as scratch:
        if "vader" in wanted:
            against_vader(Path(data), Path(scratch))
        if "large" in wanted and earlier:
            large_lexicon(earlier[0], Path(scratch))
        if "window" in wanted and earlier:
            open_lexicon(Path(data), earlier[0], Path(scratch))
        if "topics" in wanted:
            topics(Path(data), Path(scratch))

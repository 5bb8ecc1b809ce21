"""Balanced accuracy of the lexicon alone, before and after `lexicon suggest --top 300 --accept`.

    python benchmarks/lexicon.py DATA [CORPUS…]

DATA holds corpora/NAME.train.csv.gz and corpora/NAME.test.csv.gz. Everything goes through the command line.
"""

import random
import sys
import tempfile
from pathlib import Path

from processes import new_project, print_header, print_row, termsift, training_rows, write_rows

TARGETS = {
    "waimai": (0.75, 0.816),
    "computers": (0.75, 0.825),
    "shopping": (0.75, 0.845),
    "sts_gold": (0.806, None),
    "imdb5k": (0.691, 0.845),
}
SHUFFLED = "waimai", "imdb5k"


def against(figure, target):
    return f"{figure:.1%}" + (f" (target {target:.1%}{'' if figure >= target else ', MISSED'})" if target else "")


def accuracy(project, *flags):
    return termsift("lexicon", "check", project, *flags).result["balanced_accuracy"]


def accept_suggestions(project):
    return termsift("lexicon", "suggest", project, "--top", 300, "--accept")


def measure(data, name, folder):
    project = new_project(data, name, folder)
    before = accuracy(project, "--on", "test")
    suggested = accept_suggestions(project)
    figures = map(against, (before, accuracy(project, "--on", "test")), TARGETS.get(name, (None, None)))
    print_row(name, *figures, len(suggested.result["suggestions"]), f"{suggested.seconds:.1f} s")


def measure_shuffled(data, name, folder):
    texts, labels = map(list, zip(*training_rows(data, name), strict=True))
    random.Random(0).shuffle(labels)
    project = folder / f"{name}-shuffled.termsift"
    termsift("import", project, write_rows(folder / "shuffled.csv", zip(texts, labels, strict=True)))
    suggestions = accept_suggestions(project).result["suggestions"]
    curve = termsift("evaluate", project, "--sizes", "100,500").result
    best = max(point["accuracy"] for point in curve["results"])
    print_row(name, len(suggestions), f"{accuracy(project):.1%}", f"{best:.1%}", f"{curve['majority']:.1%}")


if __name__ == "__main__":
    data, *names = sys.argv[1:] or sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        print_header("Corpus", "Bundled", "After suggestions", "Suggestions", "Time to suggest")
        for corpus in names or TARGETS:
            measure(Path(data), corpus, Path(scratch))
        print_header("Shuffled labels", "Suggestions", "`lexicon check`", "`evaluate`", "Largest class")
        for corpus in names or SHUFFLED:
            measure_shuffled(Path(data), corpus, Path(scratch))

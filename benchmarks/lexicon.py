"""Balanced accuracy of the lexicon alone, before and after `lexicon suggest --top 300 --accept`.

    python benchmarks/lexicon.py DATA [CORPUS…]

DATA holds corpora/NAME.train.csv.gz and corpora/NAME.test.csv.gz. Everything goes through the command line.
"""

import csv
import gzip
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TARGETS = {
    "waimai": (0.75, 0.816),
    "computers": (0.75, 0.825),
    "shopping": (0.75, 0.845),
    "sts_gold": (0.806, None),
    "imdb5k": (0.691, 0.845),
}
SHUFFLED = "waimai", "imdb5k"


def termsift(*arguments):
    command = [sys.executable, "-m", "termsift", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def against(figure, target):
    return f"{figure:.1%}" + (f" (target {target:.1%}{'' if figure >= target else ', MISSED'})" if target else "")


def measure(corpora, name, folder):
    project = folder / f"{name}.termsift"
    termsift("import", project, corpora / f"{name}.train.csv.gz")
    termsift("import", project, corpora / f"{name}.test.csv.gz", "--test")
    before = termsift("lexicon", "check", project, "--on", "test")["balanced_accuracy"]
    started = time.perf_counter()
    suggestions = termsift("lexicon", "suggest", project, "--top", 300, "--accept")["suggestions"]
    seconds = time.perf_counter() - started
    after = termsift("lexicon", "check", project, "--on", "test")["balanced_accuracy"]
    bundled, improved = map(against, (before, after), TARGETS.get(name, (None, None)))
    print(f"{name}: bundled {bundled}; after {len(suggestions)} suggestions {improved}; suggesting {seconds:.1f} s")


def measure_shuffled(corpora, name, folder):
    with gzip.open(corpora / f"{name}.train.csv.gz", "rt", encoding="utf-8", newline="") as file:
        texts, labels = map(list, zip(*((row["text"], row["label"]) for row in csv.DictReader(file)), strict=True))
    random.Random(0).shuffle(labels)
    shuffled, project = folder / f"{name}-shuffled.csv", folder / f"{name}-shuffled.termsift"
    with shuffled.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *zip(texts, labels, strict=True)])
    termsift("import", project, shuffled)
    suggestions = termsift("lexicon", "suggest", project, "--top", 300, "--accept")["suggestions"]
    balanced = termsift("lexicon", "check", project)["balanced_accuracy"]
    curve = termsift("evaluate", project, "--sizes", "100,500")
    best = max(point["accuracy"] for point in curve["results"])
    print(
        f"{name}, shuffled labels: {len(suggestions)} suggestions; lexicon {balanced:.1%}; "
        f"evaluate {best:.1%} (largest class {curve['majority']:.1%})"
    )


if __name__ == "__main__":
    data, *names = sys.argv[1:] or sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        for corpus in names or TARGETS:
            measure(Path(data) / "corpora", corpus, Path(scratch))
            if corpus in SHUFFLED:
                measure_shuffled(Path(data) / "corpora", corpus, Path(scratch))

"""Import and `train`, with no options, beside fastText and an earlier release, as whole processes in one run.

python benchmarks/training.py DATA EARLIER_RELEASE [CORPUS…]
"""

import sys
import tempfile
from pathlib import Path
from statistics import mean

from processes import corpus_file, print_header, print_row, python, read_rows, release

FASTTEXT = """
import time
started = time.perf_counter()
import csv, gzip, json, re, sys
import fasttext

def lines(path):
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            text = row["text"].lower().replace("<br />", " ")
            if re.search("[\\u4e00-\\u9fff]", text):
                import rjieba
                text = " ".join(rjieba.cut(text))
            yield " ".join(["__label__" + "_".join(row["label"].split()), *re.findall(r"[\\w']+|\\S", text)]) + "\\n"

def written(source, target):
    with open(target, "w", encoding="utf-8") as file:
        file.writelines(lines(source))
    return target

train, test, draft = sys.argv[1:]
model = fasttext.train_supervised(written(train, draft), wordNgrams=2, epoch=25, lr=0.5, thread=2, verbose=0)
seconds = time.perf_counter() - started
print(json.dumps({"seconds": seconds, "accuracy": model.test(written(test, draft))[1]}))
"""


def with_termsift(checkout, train, test):
    """The seconds to import and train, and then, untimed, the accuracy on the test part."""

    def run(*arguments):
        return python("-P", "-m", "termsift", *arguments, environment=release(checkout)).seconds

    with tempfile.TemporaryDirectory() as folder:
        project, model, answers = (Path(folder) / name for name in ("new.termsift", "new.model", "answers.csv"))
        seconds = run("import", project, train) + run("train", project, "-o", model)
        run("predict", model, test, "-o", answers)
        return seconds, mean(row["predicted"] == row["label"] for row in read_rows(answers))


def with_fasttext(train, test):
    with tempfile.TemporaryDirectory() as folder:
        result = python("-c", FASTTEXT, train, test, Path(folder) / "lines.txt").result
    return result["seconds"], result["accuracy"]


def main(data, earlier, names):
    def parts(name):
        return [corpus_file(data, name, part) for part in ("train", "test")]

    checkouts = Path(__file__).resolve().parents[1], earlier
    for checkout in checkouts:  # so that the loops are compiled
        with_termsift(checkout, *parts("weibo"))
    print_header("Corpus", "Termsift (s)", "Earlier release (s)", "fastText (s)", "Accuracy of the three (%)")
    for name in names:
        ours, *others = *(with_termsift(each, *parts(name)) for each in checkouts), with_fasttext(*parts(name))
        print_row(
            f"`{name}`",
            f"{ours[0]:.1f}",
            *(f"{seconds:.1f} ({seconds / ours[0]:.1f}×)" for seconds, _ in others),
            ", ".join(f"{100 * accuracy:.1f}" for _, accuracy in (ours, *others)),
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:] or ["shopping", "imdb", "thucnews", "banking77"])

"""Import and `train` with several labels a document, beside several_labels_peer.py; and F1 on shuffled labels.

    python benchmarks/several_labels.py DATA

DATA holds corpora/NAME.{train,test}.csv.gz.
"""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

from processes import (
    ONE_BLAS_THREAD,
    corpus_file,
    parser_of,
    print_header,
    print_row,
    python,
    termsift,
    training_rows,
    write_rows,
)

CORPORA = {"restaurants": "aspects", "cars": "aspects", "goemotions": "emotions"}
PEER = Path(__file__).with_name("several_labels_peer.py")


def figures(runs):
    scores = (f"{100 * runs[-1].result[f'test_{mean}_f1']:.1f}" for mean in ("micro", "macro"))
    seconds = (f"{sum(getattr(run, name) for run in runs):.1f}" for name in ("seconds", "processor_seconds"))
    return *scores, *seconds, f"{max(run.megabytes for run in runs):.0f}"


def shuffled_gain(data, name, column, folder):
    """The most by which any label's F1 beats always answering yes, on folds of the shuffled training part."""
    texts, labels = zip(*training_rows(data, name, column), strict=True)
    rows = zip(texts, random.Random(0).sample(labels, len(labels)), strict=True)
    project = folder / f"{name}-shuffled.termsift"
    termsift("import", project, write_rows(folder / "shuffled.csv", rows), "--multi-label", "label")
    flags = "--methods", "chi", "--sizes", "all", "--terms", "rich", "--weighting", "nb_ratio", "--set", "c_scale=0.25"
    (point,) = termsift("evaluate", project, *flags).result["results"]
    return max(
        each["f1"] - 2 * each["documents"] / (each["documents"] + len(texts)) for each in point["classes"].values()
    )


if __name__ == "__main__":
    data = parser_of(__doc__).parse_args().data
    print_header("Corpus", "Micro F1", "Macro F1", "Seconds", "Processor seconds", "MB", "Best gain on shuffled labels")
    for name, column in CORPORA.items():
        with TemporaryDirectory() as scratch:
            folder, (train, test) = Path(scratch), (corpus_file(data, name, part) for part in ("train", "test"))
            importing = "import", folder / "p.termsift", "--text", "text", "--multi-label", column
            ours = [termsift(*importing, train), termsift(*importing, test, "--test")]
            ours.append(termsift("train", folder / "p.termsift", "--size", "all", "-o", folder / "model"))
            print_row(f"`{name}`", *figures(ours), f"{100 * shuffled_gain(data, name, column, folder):+z.1f}")
            print_row("The script", *figures([python(PEER, train, test, column, environment=ONE_BLAS_THREAD)]), "")

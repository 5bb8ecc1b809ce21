"""From a CSV to accuracy curves: Termsift against an expert's scikit-learn script, as whole processes in one run.

python benchmarks/speed.py DATA PEER.py [CORPUS…]
"""

import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, mean, median

from processes import ONE_BLAS_THREAD, corpus_file, print_header, print_row, python, termsift

JOB = (
    *("--terms", "plain", "--min-df", "2", "--methods", "chi,ig,ig_chi", "--classifiers", "svm,nb,maxent"),
    *("--sizes", "100,250,500,1000,1500,2000,4000,8000", "--set", "beta=1"),
)
REPEATS = 3


def ours(corpus):
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder) / "new.termsift"
        return termsift("import", project, corpus), termsift("evaluate", project, *JOB)


def accuracy(run):
    return 100 * mean(row["accuracy"] for row in run.result["results"])


def main(data, peer, names):
    # Both sides get a warm start: ours compiles its loops on first use, and jieba builds its cache.
    for name in "computers", "r8":
        ours(corpus_file(data, name))
    python(peer, corpus_file(data, "computers"), "--sizes", "100")
    print_header("Corpus", "Termsift (s)", "Script (s)", "Accuracy", "Memory")
    ratios = []
    for name in names:
        corpus = corpus_file(data, name)
        theirs = python(peer, corpus, environment=ONE_BLAS_THREAD)
        runs = [ours(corpus) for _ in range(REPEATS)]
        seconds = median(imported.seconds + evaluated.seconds for imported, evaluated in runs)
        memory = max(step.megabytes for run in runs for step in run)
        ratios.append(theirs.seconds / seconds)
        print_row(
            f"`{name}`",
            f"{seconds:.1f}",
            f"{theirs.seconds:.1f} ({ratios[-1]:.1f}×)",
            f"{accuracy(runs[0][1]) - accuracy(theirs):+.2f}",
            f"{memory / theirs.megabytes:.2f}",
        )
    print_row("Geometric mean", "", f"{geometric_mean(ratios):.1f}×", "", "")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:] or ["shopping", "imdb", "thucnews", "waimai"])

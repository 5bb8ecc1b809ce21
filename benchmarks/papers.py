"""Reruns each paper's experiment on the nearest public corpus, and times every method.

    python benchmarks/papers.py DATA [--only targets,claims,speed] [--peer PEER.py]

DATA holds corpora/NAME.{train,test}.csv.gz and vectors/glove-50d-subset.txt. Prints Markdown tables.
"""

import tempfile
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from processes import corpus_file, new_project, parser_of, print_header, print_row, python, termsift

from termsift.engine.selection.table import METHODS
from termsift.storage.project.file import Project
from termsift.workflows.evaluation.curves import evaluate
from termsift.workflows.settings.presets import with_preset
from termsift.workflows.settings.schema import Settings

FIELDS = {"webkb": ["html=html"], "csl": ["title=title", "keywords=keywords", "abstract=abstract"]}
CWSTF_PAPER = {
    "imdb5k": {"svm": 82.38, "maxent": 81.34, "knn": 76.36, "nb": 63.89},
    "sts_gold": {"svm": 83.74, "maxent": 84.90, "knn": 78.28, "nb": 75.43},
}


@cache
def imported(data, scratch, corpus):
    return new_project(data, corpus, scratch, *(f"--field={field}" for field in FIELDS.get(corpus, ())))


def measured(path, preset="defaults", measure="accuracy", **changes):
    """Percentages on the test part, by (method, classifier) and then by size."""
    settings = replace(with_preset(Settings(on="test"), preset), **changes)
    return {
        curve: {point.size: 100 * point.outcomes.measure(measure).mean() for point in points}
        for curve, points in evaluate(Project.open(path), settings).curves().items()
    }


def show(title, header, rows):
    print(f"\n### {title}")
    print_header(*header)
    for row in rows:
        print_row(*(f"{cell:.2f}" if isinstance(cell, float) else cell for cell in row))


def show_curves(title, curves, sizes):
    show(
        title,
        ["Method", *sizes],
        ([" ".join(name), *(curve[size] for size in sizes)] for name, curve in curves.items()),
    )


def targets(project, arguments):
    def best(corpus, method, *sizes, **changes):
        return max(measured(project(corpus), methods=(method,), sizes=sizes, **changes)[method, "svm"].values())

    rows = [
        ("cwstf on imdb5k, best of 1,000 to 4,000 terms", best("imdb5k", "cwstf", 1000, 2000, 4000), 82.38),
        ("cwstf on sts_gold, best of 1,000 to 4,000 terms", best("sts_gold", "cwstf", 1000, 2000, 4000), 83.74),
        ("drdc on r8, 1,500 terms", best("r8", "drdc", 1500), 96.0),
        (
            "cdcise less tfidf on thucnews, 60 terms",
            best("thucnews", "cdcise", 60) - best("thucnews", "tfidf", 60),
            2.0,
        ),
        ("ntfidf on webkb, all plain terms", best("webkb", "ntfidf", "all", terms="plain"), 92.5),
    ]
    show("Targets", ["Run", "Ours", "Target", "Met"], ([*row, "yes" if row[1] >= row[2] else "NO"] for row in rows))


def claims(project, arguments):
    curves = measured(project("computers"), "ig_chi")
    unboosted = measured(project("computers"), "ig_chi", methods=("ig_chi",), parameters={"beta": 1.0})
    show_curves(
        "IG-CHI on computers", curves | {("ig_chi, β = 1,", "svm"): unboosted["ig_chi", "svm"]}, [100, 500, 1500, 3000]
    )

    rows = []
    for corpus, paper in CWSTF_PAPER.items():
        curves = measured(project(corpus), "cwstf")
        for weighting, method in ("hybrid", "ig"), ("itd_its", "df"):
            other = measured(project(corpus), "cwstf", methods=(method,), weighting=weighting)
            curves |= {(weighting, classifier): curve for (_, classifier), curve in other.items()}
        methods = list(dict.fromkeys(method for method, _ in curves))
        rows += [[corpus, name, paper[name], *(max(curves[m, name].values()) for m in methods)] for name in paper]
    show("CWSTF, best over shares of the vocabulary", ["Corpus", "Classifier", "Paper", *methods], rows)

    sizes = (10, 50, 100, 500, 1500, 3000)
    curves = measured(project("r8"), "drdc", sizes=sizes)
    glove = {"vectors": str(arguments.data / "vectors" / "glove-50d-subset.txt")}
    given = measured(project("r8"), "drdc", methods=("drdc",), sizes=sizes, parameters=glove)
    show_curves("DRDC on r8", curves | {("drdc, GloVe,", name): curve for (_, name), curve in given.items()}, sizes)
    papers_way = measured(project("r8"), "drdc", "one_vs_rest_accuracy", methods=("drdc",), sizes=sizes)
    show_curves("DRDC on r8, one-against-rest accuracy", papers_way, sizes)

    sizes = (30, 60, 100, 300)
    show_curves("CDCISE on thucnews", measured(project("thucnews"), "cdcise", sizes=sizes), sizes)

    rows = []
    for corpus in FIELDS:
        for measure in "accuracy", "macro_f1":
            curves = measured(project(corpus), "ntfidf", measure, sizes=("all",))
            rows.append([corpus, measure, *(curves[method, "svm"]["all"] for method in ("ntfidf", "tfidf"))])
    show("NTF-IDF, all terms", ["Corpus", "Measure", "ntfidf", "tfidf"], rows)


def speed(project, arguments):
    def ranking(corpus, method):
        """In a fresh project, so that cutting the text is timed too."""
        with tempfile.TemporaryDirectory() as folder:
            termsift("import", path := Path(folder) / "fresh.termsift", corpus_file(arguments.data, corpus))
            return termsift("rank", path, "--method", method, "--top", 1500)

    def runs():
        for method in METHODS:
            corpus = "imdb5k" if method == "cwstf" else "shopping"
            yield corpus, method, ranking(corpus, method)
        for corpus in ("shopping", "imdb5k") if arguments.peer else ():
            yield corpus, "peer", python(arguments.peer, corpus_file(arguments.data, corpus))

    # Loops are compiled on first use and then kept, so that is done before the clock starts.
    measured(project("sts_gold"), methods=tuple(METHODS), sizes=(10,))
    rows = ((corpus, method, run.seconds, round(run.megabytes)) for corpus, method, run in runs())
    show("Ranking 1,500 terms", ["Corpus", "Method", "Seconds", "Peak MB"], rows)


def main():
    parser = parser_of(__doc__)
    parser.add_argument("--only", default="targets,claims,speed")
    parser.add_argument("--peer", type=Path, help="the jieba and scikit-learn script whose time is the limit")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for part in arguments.only.split(","):
            run = {"targets": targets, "claims": claims, "speed": speed}[part]
            run(partial(imported, arguments.data, Path(scratch)), arguments)


if __name__ == "__main__":
    main()

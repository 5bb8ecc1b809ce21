"""What Sift gains as a selector, with the same terms and weighting as its rivals; and what richer terms add.

    python benchmarks/selection.py DATA

Scores the test parts. Exits with 1 if a target is missed.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from processes import new_project, parser_of, print_header, print_row

from termsift.engine.pipeline import PipelineSpec
from termsift.engine.splits import holdout_splits
from termsift.engine.validation.curves import draw_curves
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.dataset import load_dataset
from termsift.workflows.settings.schema import Settings

CORPORA = ("sts_gold", "mr", "imdb5k", "r8", "waimai", "computers", "thucnews", "banking77", "weibo")
RIVALS, SIZES = ("chi", "ig", "dfs", "ig_chi"), (50, 100, 250, 500)
FEW, SAMPLES = 400, 5
COLUMNS = ("Best rival", "Sift's lead", "Without the lexicon")
TARGETS = {"whole training part": (1, 1.5), f"{FEW} documents": (4, 0.8)}


def accuracies(dataset, weighting, trainings, test):
    """The best rival at each size, then Sift's leads over it with and without the lexicon, as means over the sizes."""
    specs = [PipelineSpec(name, weighting) for name in (*RIVALS, "sift")]
    trials = [(dataset, spec) for spec in (*specs, PipelineSpec("sift", weighting, {"lexicon_trust": 0}))]
    runs = (draw_curves(trials, holdout_splits(rows, test, dataset.groups, 0), ["svm"], SIZES) for rows in trainings)
    *rivals, sift, alone = np.mean([[[100 * x.score("accuracy") for x in curve] for curve in run] for run in runs], 0)
    best = np.max(rivals, axis=0)
    return [best.mean(), (sift - best).mean(), (alone - best).mean()]


def measure(project):
    corpus = load_corpus(project)
    phrases, rich = (load_dataset(project, corpus, Settings(terms=kind), "sift") for kind in ("phrases", "rich"))
    few = [np.sort(np.random.default_rng(seed).choice(corpus.training, FEW, replace=False)) for seed in range(SAMPLES)]
    return [
        *accuracies(phrases, "tfidf", [corpus.training], corpus.test),
        *accuracies(phrases, "tfidf", few, corpus.test),
        *accuracies(rich, "nb_ratio", [corpus.training], corpus.test)[:2],
    ]


def figures(values):
    return [f"{value:+.2f}" if at % len(COLUMNS) else f"{value:.2f}" for at, value in enumerate(values)]


def main():
    data, rows = parser_of(__doc__).parse_args().data, []
    print_header("Corpus", *COLUMNS, *(f"{FEW}: {each}" for each in COLUMNS), *(f"Rich: {x}" for x in COLUMNS[:2]))
    for name in CORPORA:
        with TemporaryDirectory() as folder:
            rows.append(measure(Project.open(new_project(data, name, Path(folder)))))
        print_row(f"`{name}`", *figures(rows[-1]))
    means = np.mean(rows, axis=0)
    print_row("Mean", *figures(means))
    for title, (column, least) in TARGETS.items():
        print(f"{'met' if means[column] >= least else 'MISSED':6} lead with {title}, at least {least}")
    sys.exit(any(means[column] < least for column, least in TARGETS.values()))


if __name__ == "__main__":
    main()

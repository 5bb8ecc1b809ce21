"""How often `evaluate --baseline` reports a difference between two methods that are equally good.

    python benchmarks/significance.py DATA [--runs 200]

Each run draws a sample of a training part. The two methods are χ², each with a random half of the vocabulary taken
away. They are equally good by symmetry, yet choose different terms. Exits with 1 if any share passes 5%.
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from processes import new_project, parser_of, print_header, print_row

from termsift.engine.pipeline import PipelineSpec
from termsift.engine.selection.table import METHODS
from termsift.engine.splits import Split, make_folds, repeat_seeds
from termsift.engine.validation.curves import draw_curves
from termsift.engine.validation.refits import with_refits
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.dataset import load_dataset
from termsift.workflows.evaluation.curves import Evaluation
from termsift.workflows.settings.schema import Settings

CORPORA = ("mr", "weibo")
DOCUMENTS, SIZES = 600, (50, 100, 250)
DESIGNS = {"5 folds": ("folds", 1), "5 folds, 5 repeats": ("folds", 5), "Test set": ("test", 1)}


def half_blind(name, seed):
    """Its half is drawn anew for each training part. A fixed half would be truly better or worse than another."""

    def score(training, values, progress):
        chance = np.random.default_rng([seed, ord(name), training.rows.sum()]).random(len(training.columns))
        return METHODS["chi"].score(training, values, progress) * (chance < 0.5)

    return PipelineSpec(replace(METHODS["chi"], name=name, score=score), "tfidf")


def differences_found(dataset, rows, seed, on, repeats):
    """In accuracy and in macro F1: whether any size is said to differ."""
    sample, others = np.random.default_rng(seed).permutation(rows)[: 2 * DOCUMENTS].reshape(2, -1)
    folds = (make_folds(sample, dataset.labels, dataset.groups, 5, each) for each in repeat_seeds(seed, repeats))
    splits = [Split(sample, others)] if on == "test" else [split for each in folds for split in each]
    trials = [(dataset, half_blind(name, seed)) for name in "ab"]
    points = [point for curve in draw_curves(trials, splits, ["svm"], SIZES) for point in curve]
    points = with_refits(points, trials, splits) if on == "test" else points
    for measure in "accuracy", "macro_f1":
        evaluation = Evaluation(Settings(on=on, measure=measure, baseline="b"), {}, (), tuple(points), ())
        yield any(evaluation.against_baseline.of(point).is_real for point in points[: len(SIZES)])


def main():
    parser = parser_of(__doc__)
    parser.add_argument("--runs", type=int, default=200)
    arguments = parser.parse_args()
    print_header("Corpus", "Scored on", "Accuracy", "Macro F1")
    worst = 0
    for name in CORPORA:
        with TemporaryDirectory() as folder:
            project = Project.open(new_project(arguments.data, name, Path(folder)))
            corpus = load_corpus(project)
            dataset = load_dataset(project, corpus, Settings(), "chi")
            for title, design in DESIGNS.items():
                found = [
                    list(differences_found(dataset, corpus.training, seed, *design)) for seed in range(arguments.runs)
                ]
                shares = np.mean(found, axis=0)
                print_row(f"`{name}`", title, *(f"{share:.1%}" for share in shares))
                worst = max(worst, *shares)
    sys.exit(int(worst > 0.05))


if __name__ == "__main__":
    main()

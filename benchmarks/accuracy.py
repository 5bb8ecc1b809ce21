"""Sift and `termsift train` against the yardstick, on the test parts of its corpora.

    python benchmarks/accuracy.py DATA PEER_ACCURACY.json [--corpora mr,r8] [--parts sift,train]

DATA holds corpora/NAME.{train,test}.csv.gz. Exits with 1 if a target is missed on the full set of corpora.
"""

import json
import sys
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from processes import new_project, parser_of, print_header, print_row

from termsift.storage.project.documents import read_texts
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.texts import stream
from termsift.workflows.evaluation.curves import evaluate
from termsift.workflows.models.saved import load_model
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.training import train
from termsift.workflows.settings.schema import Settings

SIZES = (250, 500, 1000, 2000)


def measure_sift(project, peer):
    """Points above the yardstick with twice as many terms."""
    settings = Settings(methods=("sift",), sizes=(*SIZES, "all"), on="test", weighting="nb_ratio")
    rich, words = (
        [100 * point.outcomes.accuracy[0] for point in evaluate(project, replace(settings, terms=terms)).points]
        for terms in ("rich", "words")
    )
    twice = np.mean([peer[str(2 * size)] for size in SIZES])
    return {
        **dict(zip((*map(str, SIZES), "all"), rich, strict=True)),
        "sift gain": np.mean(rich[:-1]) - twice,
        "words gain": np.mean(words[:-1]) - twice,
    }


def measure_training(project, peer):
    """Points above the yardstick's best size."""
    path = project.path.with_suffix(".model")
    whole = train(project, TrainingRequest(Settings(), size="all"), path).card
    start = time.process_time()
    auto = train(project, TrainingRequest(Settings()), path).card
    seconds = time.process_time() - start
    return {
        "train all": 100 * whole.test_score.accuracy,
        "all gain": 100 * whole.test_score.accuracy - max(peer.values()),
        "train auto": 100 * auto.test_score.accuracy,
        "given up": 100 * (whole.test_score.accuracy - auto.test_score.accuracy),
        "auto terms": auto.size,
        "reported": 100 * auto.score.accuracy,
        "calibration": 100 * calibration_error(project, path),
        "CPU s": seconds,
    }


def calibration_error(project, path):
    """The mean gap between confidence and accuracy over ten equal groups of test documents, by confidence."""
    corpus, predictor = load_corpus(project), load_model(path).predictor
    found = predictor.predict(list(stream(project, corpus.ids[corpus.test], read_texts)), 0)
    confidences = np.array([each.confidence for each in found])
    gaps = confidences - (corpus.labels[corpus.test] == [each.labels[0] for each in found])
    return np.mean([abs(gaps[group].mean()) for group in np.array_split(np.argsort(confidences), 10)])


def targets(results):
    def column(name):
        return np.array([row[name] for row in results.values()])

    if "sift gain" in results["imdb"]:
        yield "sift: mean gain with half the terms, at least 1.0", (x := column("sift gain").mean()), x >= 1
        yield "sift: corpora no worse than -0.3, at least 8", (x := (column("sift gain") >= -0.3).sum()), x >= 8
        yield "sift: imdb with all terms, at least 91.5", (x := results["imdb"]["all"]), x >= 91.5
    if "all gain" in results["imdb"]:
        yield "train --size all: mean gain, at least 1.5", (x := column("all gain").mean()), x >= 1.5
        yield "train --size all: least gain, at least -0.5", (x := column("all gain").min()), x >= -0.5
        yield "train: mean given up by the size auto, at most 1", (x := column("given up").mean()), x <= 1


def figures(values):
    return [f"{value:,.0f}" if abs(value) >= 100 else f"{value:.2f}" for value in values]


def main():
    parser = parser_of(__doc__)
    parser.add_argument("peer", type=Path)
    parser.add_argument("--corpora", default="")
    parser.add_argument("--parts", default="sift,train")
    arguments = parser.parse_args()
    peers = json.loads(arguments.peer.read_text(encoding="utf-8"))
    measures = [{"sift": measure_sift, "train": measure_training}[part] for part in arguments.parts.split(",")]
    results = {}
    for name in arguments.corpora.split(",") if arguments.corpora else peers:
        with TemporaryDirectory() as folder:
            project = Project.open(new_project(arguments.data, name, Path(folder)))
            row = {key: value for measure in measures for key, value in measure(project, peers[name]).items()}
        if not results:
            print_header("corpus", *row)
        print_row(name, *figures(row.values()))
        results[name] = row
    print_row("mean", *figures(np.mean([list(row.values()) for row in results.values()], axis=0)))
    checked = list(targets(results)) if results.keys() == peers.keys() else []
    for target, figure, is_met in checked:
        print(f"{'met' if is_met else 'MISSED':6} {target}: {figure:.4g}")
    sys.exit(not all(is_met for *_, is_met in checked))


if __name__ == "__main__":
    main()

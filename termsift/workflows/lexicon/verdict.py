"""Whether the β boost helps on this corpus, beyond what boosting any terms would do."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from termsift.engine.arrays import Floats
from termsift.engine.lexicon.entries import sign
from termsift.engine.pipeline import PipelineSpec
from termsift.engine.validation.curves import Point, draw_curves
from termsift.engine.validation.differences import corrected, paired_difference
from termsift.engine.validation.refits import with_refits
from termsift.language import tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.dataset import load_dataset, spec_of, splits_of
from termsift.workflows.lexicon.findings import BetaVerdict
from termsift.workflows.settings.schema import Settings

SIZES = (25, 50, 100, 250, 500, 1000, 2000)
BETAS = (1.5, 2.0, 4.0)
_DRAWS = 2


def judge_beta(
    project: Project, settings: Settings, progress: Progress = SILENT, others: Sequence[float] = BETAS
) -> BetaVerdict:
    """For the project's method and first classifier. The sentence is about its β, or about 2 if it has none."""
    corpus = load_corpus(project)
    corpus.require_two_classes()
    if corpus.label_set.multi:
        raise Problem(tr("β is judged on a label set with one label a document, such as sentiment. Choose one."))
    dataset = load_dataset(project, corpus, settings, settings.method, progress.part(0, 0.1))
    own = float(settings.method_table[settings.method].values(settings.parameters)["beta"])
    beta = 2.0 if own == 1 else own
    betas = sorted({*others, beta})
    sizes = [size for size in SIZES if size < len(dataset.counts.terms)] or [SIZES[0]]
    datasets = [dataset, *(replace(dataset, placebo=draw) for draw in range(_DRAWS))]
    trials = [
        (dataset, _with_beta(settings, 1)),
        *((each, _with_beta(settings, value)) for value in betas for each in datasets),
    ]
    splits = splits_of(project, corpus, settings, settings.repeats)
    drawing = progress.part(0.1, 0.6 if settings.on == "test" else 1, tr("Trying β"))
    plain, *rest = draw_curves(trials, splits, settings.classifiers[:1], sizes, drawing)
    curves = {value: rest[place * len(datasets) : (place + 1) * len(datasets)] for place, value in enumerate(betas)}
    measure = settings.measure
    boosted = {value: _scores(each[:1], measure) for value, each in curves.items()}
    random = {value: _scores(each[1:], measure) for value, each in curves.items()}
    tested: Sequence[Point] = [*curves[beta][0], *plain]
    if settings.on == "test":
        both = [(dataset, _with_beta(settings, value)) for value in (beta, 1)]
        tested = with_refits(tested, both, splits, progress.part(0.6, 1, tr("Testing the differences")))
    gaps = [paired_difference(*pair, measure) for pair in zip(tested, tested[len(sizes) :], strict=False)]
    effects = np.array([sign(gap.mean) * gap.is_real for gap in corrected(gaps, len(gaps))])
    effects[(effects > 0) & (np.array(boosted[beta]) <= random[beta])] = 0
    sentence = sentence_for(beta, sizes, effects.tolist())
    return BetaVerdict(
        *(beta, tuple(sizes), _scores([plain], measure), boosted, random, sentence, measure),
        unboosted_intervals=_intervals([plain], measure),
        boosted_intervals={value: _intervals(each[:1], measure) for value, each in curves.items()},
        random_intervals={value: _intervals(each[1:], measure) for value, each in curves.items()},
    )


def sentence_for(beta: float, sizes: Sequence[int], effects: Sequence[int]) -> str:
    """`effects` has +1 for each size at which the boost clearly helps, and -1 where it clearly hurts."""
    helps, hurts = ([size for size, effect in zip(sizes, effects, strict=True) if effect == way] for way in (1, -1))
    above = sizes[len(helps)] if len(helps) < len(sizes) else 0
    if helps and hurts:
        sentence = tr("β = {beta:g} helps at {helps} terms, and hurts at {hurts}.")
    elif hurts:
        sentence = tr("β = {beta:g} hurts at {hurts} terms, and helps at no size.")
    elif not helps:
        sentence = tr("β = {beta:g} has no clear effect at any size.")
    elif not above:
        sentence = tr("β = {beta:g} helps at every size that was tried.")
    elif helps == list(sizes[: len(helps)]):
        sentence = tr("β = {beta:g} helps below {above:,} terms, with no clear effect from there on.")
    else:
        sentence = tr("β = {beta:g} helps at {helps} terms, with no clear effect at other sizes.")
    return sentence.format(beta=beta, above=above, helps=", ".join(map(str, helps)), hurts=", ".join(map(str, hurts)))


def _with_beta(settings: Settings, beta: float) -> PipelineSpec:
    spec = spec_of(settings, settings.method)
    return replace(spec, parameters={**spec.parameters, f"{settings.method}.beta": beta})


def _scores(curves: Sequence[Sequence[Point]], measure: str) -> tuple[float, ...]:
    """By size, as a mean over the curves."""
    means: Floats = np.mean([[point.score(measure) for point in curve] for curve in curves], axis=0)
    return tuple(means.tolist())


def _intervals(curves: Sequence[Sequence[Point]], measure: str) -> tuple[tuple[float, float], ...]:
    """The curves are scored on the same documents, so their mean is no surer than one of them."""
    means: Floats = np.mean([[point.interval(measure) for point in curve] for curve in curves], axis=0)
    return tuple((low, high) for low, high in means.tolist())

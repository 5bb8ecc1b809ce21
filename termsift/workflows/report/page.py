"""Gathering the report's figures, and filling in its template."""

import time
from collections.abc import Iterator
from dataclasses import asdict, replace
from importlib.resources import files
from itertools import pairwise
from pathlib import Path

from termsift.engine.selection.table import method_title
from termsift.language import listed, shortened, tr
from termsift.problems import Problem
from termsift.progress import SILENT, Progress
from termsift.storage.formats.writers.files import replacing
from termsift.storage.formats.writers.targets import FileKind
from termsift.storage.project.documents import Document
from termsift.storage.project.file import Project
from termsift.workflows.corpus.editing import fetch_documents
from termsift.workflows.corpus.overview import overview
from termsift.workflows.evaluation.charts import curves_chart
from termsift.workflows.evaluation.curves import Evaluation, curve_title, evaluate
from termsift.workflows.evaluation.error_analysis import Errors, find_errors, mark_reasons
from termsift.workflows.evaluation.paper_table import paper_table
from termsift.workflows.evaluation.runs import command_for
from termsift.workflows.features.charts import top_terms_chart
from termsift.workflows.features.ranking import rank
from termsift.workflows.figures import inline_svg
from termsift.workflows.lexicon.accuracy import measure_lexicon
from termsift.workflows.lexicon.charts import boost_chart
from termsift.workflows.lexicon.findings import Accuracy
from termsift.workflows.lexicon.verdict import judge_beta
from termsift.workflows.settings.overrides import parameter_values
from termsift.workflows.settings.schema import RankingSettings, Settings, load_settings

_TOP_TERMS = 50
_ERRORS_SHOWN, _CHARACTERS_SHOWN = 20, 280
_MOST_CLASSES_IN_MATRIX = 20


def write_report(
    project: Project, settings: Settings, path: Path, progress: Progress = SILENT, evaluation: Evaluation | None = None
) -> Evaluation:
    """The terms, the verdict on β and the errors are those of the best curve, at its smallest adequate size.

    Curves that are already drawn with these settings can be given as `evaluation`.
    """
    from jinja2 import Environment, StrictUndefined

    with replacing(path, FileKind.MARKUP) as draft:
        evaluation = evaluation or evaluate(project, settings, progress.part(0, 0.4))
        point = evaluation.recommended()
        best = replace(settings, method=point.method, classifiers=(point.classifier,))
        ranked = rank(project, best, _TOP_TERMS, progress=progress.part(0.4, 0.45))
        errors = find_errors(project, best, point.method, point.classifier, point.size, progress.part(0.45, 0.55))
        # A greedy method would have to run fifty times more, so β is judged on the method that it was made for.
        boosted = best if ranked.raw_scores is not None else replace(best, method="ig_chi")
        verdict = None if errors.multi else judge_beta(project, boosted, progress.part(0.55, 0.9), others=())
        environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        template = environment.from_string((files("termsift.resources") / "report.html").read_text(encoding="utf-8"))
        page = template.render(
            tr=tr,
            listed=listed,
            inline_svg=inline_svg,
            curve_title=curve_title,
            table=paper_table(evaluation),
            name=project.name,
            date=time.strftime("%Y-%m-%d"),
            counts=overview(project),
            evaluation=evaluation,
            point=point,
            curves=curves_chart(evaluation),
            top_terms=top_terms_chart(ranked),
            features=list(ranked.features(_TOP_TERMS)),
            lexicon=_lexicon_alone(project, settings, progress.part(0.9, 1)),
            verdict=verdict,
            boosted_method=method_title(boosted.method),
            boosts=verdict and boost_chart(verdict, verdict.beta),
            errors=errors,
            per_class=list(zip(errors.classes, *errors.outcomes().per_class(), strict=True)),
            confusion=errors.confusion().tolist() if len(errors.headings) <= _MOST_CLASSES_IN_MATRIX else None,
            wrong=list(_marked(project, best, errors)),
            settings=_listed(settings),
            # The file's name only: the page is for other people, and the folder may name the analyst.
            command=command_for(Path(project.path.name), settings, load_settings(project)),
        )
        draft.write(page.encode(errors="replace"))
    return evaluation


def _marked(project: Project, settings: Settings, errors: Errors) -> Iterator[tuple[Document, str, list[str]]]:
    """The surest errors: each with its guess, and its text in stretches of which every second misled the model."""
    wrong = errors.places()[:_ERRORS_SHOWN]
    for document, guess in zip(fetch_documents(project, errors.ids[wrong]), map(errors.guess_at, wrong), strict=False):
        text, spans = mark_reasons(project, settings, document, errors.reasons[document.id])
        edges = [edge for span in spans if span[1] < _CHARACTERS_SHOWN for edge in span]
        text = shortened(text, _CHARACTERS_SHOWN)
        yield document, guess, [text[start:end] for start, end in pairwise([0, *edges, len(text)])]


def _lexicon_alone(project: Project, settings: Settings, progress: Progress) -> Accuracy | None:
    """None where the classes are topics, not polarities."""
    try:
        return measure_lexicon(project, settings, progress=progress)
    except Problem:
        return None


def _listed(settings: Settings) -> dict[str, str]:
    values = asdict(settings) | parameter_values(settings, settings.parameters)
    return {
        name: ", ".join(map(str, value[:30])) + "…" * (len(value) > 30) if isinstance(value, tuple) else str(value)
        for name, value in values.items()
        if name not in ("parameters", "formulas", *vars(RankingSettings())) and value not in ("", ())
    }

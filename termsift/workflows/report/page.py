"""Gathering the report's figures, and filling in its template."""

from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from termsift.engine.selection.table import method_title
from termsift.language import shortened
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
from termsift.workflows.explore.view import View
from termsift.workflows.features.charts import top_terms_chart
from termsift.workflows.features.ranking import rank
from termsift.workflows.lexicon.accuracy import measure_lexicon
from termsift.workflows.lexicon.charts import boost_chart
from termsift.workflows.lexicon.findings import Accuracy
from termsift.workflows.lexicon.verdict import judge_beta
from termsift.workflows.publishing.figures import inline_svg
from termsift.workflows.publishing.pages import render_page
from termsift.workflows.report.views import checksum, reported_views
from termsift.workflows.settings.overrides import parameter_values
from termsift.workflows.settings.schema import RankingSettings, Settings, load_settings

_TOP_TERMS = 50
_ERRORS_SHOWN, _CHARACTERS_SHOWN = 20, 280
_MOST_CLASSES_IN_MATRIX = 20


def write_report(
    project: Project,
    settings: Settings,
    path: Path,
    progress: Progress = SILENT,
    evaluation: Evaluation | None = None,
    shown: View | None = None,
) -> Evaluation | None:
    """The saved views and, if there are labels to learn from, the curves and what follows from them.

    Curves that are already drawn with these settings can be given as `evaluation`, and a view that is on show,
    saved or not, as `shown`.
    """
    with replacing(path, FileKind.MARKUP) as draft:
        counts = overview(project)
        has_labels = counts.trainable_classes >= 2
        views = reported_views(project, shown, not has_labels, progress.part(0, 0.15))
        evaluation = (evaluation or evaluate(project, settings, progress.part(0.15, 0.5))) if has_labels else None
        page = render_page(
            "report.html",
            inline_svg=inline_svg,
            name=project.name,
            counts=counts,
            views=views,
            evaluation=evaluation,
            **(_on_methods(project, settings, evaluation, progress.part(0.5, 0.95)) if evaluation else {}),
            checksum=checksum(project, progress.part(0.95, 1)),
        )
        draft.write(page)
    return evaluation


def _on_methods(project: Project, settings: Settings, evaluation: Evaluation, progress: Progress) -> dict[str, Any]:
    """The terms and the verdict on β are those of the analyst's method, and so are the errors if it has a curve.

    The best curve stands in where the analyst neither chose a method nor drew the usual one.
    """
    own = [point for point in evaluation.points if point.method == settings.method]
    point = evaluation.enough(sorted(own, key=evaluation.score, reverse=True)) if own else evaluation.recommended()
    method = point.method if settings.method == Settings.method else settings.method
    chosen = replace(settings, method=method, classifiers=(point.classifier,))
    ranked = rank(project, chosen, _TOP_TERMS, progress=progress.part(0, 0.1))
    scored = replace(chosen, method=point.method)
    errors = find_errors(project, scored, point.method, point.classifier, point.size, progress.part(0.1, 0.3))
    # A greedy method would have to run fifty times more, so β is judged on the method that it was made for.
    boosted = chosen if ranked.raw_scores is not None else replace(chosen, method="ig_chi")
    verdict = None if errors.multi else judge_beta(project, boosted, progress.part(0.3, 0.85), others=())
    return {
        "curve_title": curve_title,
        "table": paper_table(evaluation),
        "point": point,
        "curves": curves_chart(evaluation),
        "method": method_title(method),
        "top_terms": top_terms_chart(ranked),
        "features": list(ranked.features(_TOP_TERMS)),
        "lexicon": _lexicon_alone(project, settings, progress.part(0.85, 1)),
        "verdict": verdict,
        "boosted_method": method_title(boosted.method),
        "boosts": verdict and boost_chart(verdict, verdict.beta),
        "errors": errors,
        "per_class": list(zip(errors.classes, *errors.outcomes().per_class(), strict=True)),
        "confusion": errors.confusion().tolist() if len(errors.headings) <= _MOST_CLASSES_IN_MATRIX else None,
        "wrong": list(_marked(project, scored, errors)),
        "settings": _listed(settings),
        # The file's name only: the page is for other people, and the folder may name the analyst.
        "command": command_for(Path(project.path.name), settings, load_settings(project), overview(project).set_name),
    }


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

"""Where a view starts when it is described by flags."""

from termsift.storage.project.file import Project
from termsift.workflows.corpus.overview import overview
from termsift.workflows.explore.view import MEASURES, Subject, View


def view_of_totals(project: Project, of: str | None = None) -> View:
    """Of the labels or, where there are none, of sentiment, unless `of` names the subject."""
    subject = Subject(of) if of else Subject.LABELS if overview(project).classes else Subject.SENTIMENT
    return View(subject, measure=next(iter(MEASURES[subject])))

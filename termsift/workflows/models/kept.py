"""The model that was last trained in the window. It is kept beside the project, so that it is there the next day."""

from dataclasses import dataclass
from pathlib import Path

from termsift.progress import SILENT, Progress
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.storage.project.leftovers import KEPT_MODEL
from termsift.storage.project.settings import own_key, read_bookmark, write_bookmark
from termsift.workflows.models.card import MODEL_SUFFIX, ModelCard
from termsift.workflows.models.predicting import copy_model
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.training import Trained, train


@dataclass(frozen=True)
class Kept:
    card: ModelCard
    revisions: dict[Topic, int]
    """Of the project that it learned from."""


def kept_path(project: Project) -> Path:
    return project.path.with_name(own_key(project, project.path.name) + MODEL_SUFFIX)


def train_and_keep(project: Project, request: TrainingRequest, path: Path, progress: Progress = SILENT) -> Trained:
    trained = train(project, request, path, progress)
    progress.check()
    copy_model(path, kept_path(project))
    write_bookmark(project, own_key(project, KEPT_MODEL), trained.revisions)
    return trained


def restore_model(project: Project, path: Path, progress: Progress = SILENT) -> Kept | None:
    """Copies the kept model to `path`. A file that this project did not train is passed over."""
    revisions = read_bookmark(project, own_key(project, KEPT_MODEL))
    if revisions is None or not kept_path(project).is_file():
        return None
    return Kept(copy_model(kept_path(project), path), {Topic(topic): token for topic, token in revisions.items()})

"""What the estimators need of a project. It is apart from `Project`, whose workflows are slow to import."""

from pathlib import Path
from typing import TypeAlias

from termsift.api.inputs import AnyPath
from termsift.storage.project import file


class ProjectHandle:
    def __init__(self, opened: file.Project) -> None:
        self._file = opened

    @property
    def path(self) -> Path:
        return self._file.path

    def __repr__(self) -> str:
        return f"<termsift.Project: {self.path}>"


AnyProject: TypeAlias = ProjectHandle | AnyPath


def file_of(project: AnyProject | None) -> file.Project | None:
    if project is None:
        return None
    return project._file if isinstance(project, ProjectHandle) else file.Project.open(Path(project))

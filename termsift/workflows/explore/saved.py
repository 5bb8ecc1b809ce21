"""Saved views. They keep the question and not the answer, so each is true to the project whenever it is opened."""

from termsift.language import listed, tr
from termsift.problems import Problem
from termsift.storage.label_names import class_key
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.storage.project.settings import own_key, read_bookmark, read_settings, write_bookmark, write_settings
from termsift.workflows.explore.view import View

_SETTING, _BOOKMARK = "views", "explore"


def saved_views(project: Project) -> dict[str, View]:
    """Those of the project's label set, by name, oldest first."""
    return {name: View.from_json(view) for name, view in read_settings(project).get(own_key(project, _SETTING), [])}


def find_view(project: Project, name: str) -> tuple[str, View]:
    views = saved_views(project)
    if found := next((each for each in views.items() if class_key(each[0]) == class_key(name)), None):
        return found
    message = tr("There is no saved view called {name}. The saved views are: {names}.")
    raise Problem(message.format(name=name, names=listed(list(views), 20) or "–"))


def save_view(project: Project, name: str, view: View) -> None:
    """In place of any view of that name."""
    if not class_key(name):
        raise Problem(tr("A view needs a name. Type one."))
    views = saved_views(project)
    name = next((each for each in views if class_key(each) == class_key(name)), name.strip())
    _write(project, tr("Save the view {name}").format(name=name), views | {name: view})


def delete_view(project: Project, name: str) -> None:
    name, _ = find_view(project, name)
    others = {each: view for each, view in saved_views(project).items() if each != name}
    _write(project, tr("Delete the view {name}").format(name=name), others)


def last_view(project: Project) -> View | None:
    stored = read_bookmark(project, own_key(project, _BOOKMARK))
    return View.from_json(stored) if stored else None


def remember_view(project: Project, view: View) -> None:
    write_bookmark(project, own_key(project, _BOOKMARK), view.to_json())


def _write(project: Project, description: str, views: dict[str, View]) -> None:
    key = own_key(project, _SETTING)
    with project.change(description, Topic.NOTES) as change:
        write_settings(change, {key: [(name, view.to_json()) for name, view in views.items()]})

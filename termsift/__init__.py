"""Termsift: find the few terms that tell classes of Chinese and English text apart. See docs/python.md."""

TYPE_CHECKING = False  # typing itself takes longer to import than all of this

__all__ = [
    "LexiconScorer",
    "Model",
    "Problem",
    "Project",
    "TermSelector",
    "TermVectorizer",
    "load_model",
    "open_project",
]

if TYPE_CHECKING:
    from termsift.api.model import Model, load_model
    from termsift.api.project import Project, open_project
    from termsift.api.scorer import LexiconScorer
    from termsift.api.selector import TermSelector
    from termsift.api.vectorizer import TermVectorizer
    from termsift.problems import Problem
else:
    # Every command imports this file, so a name is loaded only when it is first used.
    _MODULES = {
        "LexiconScorer": "api.scorer",
        "Model": "api.model",
        "Problem": "problems",
        "Project": "api.project",
        "TermSelector": "api.selector",
        "TermVectorizer": "api.vectorizer",
        "load_model": "api.model",
        "open_project": "api.project",
    }

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _MODULES:
            raise AttributeError(f"module 'termsift' has no attribute {name!r}")
        return getattr(import_module(f"termsift.{_MODULES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

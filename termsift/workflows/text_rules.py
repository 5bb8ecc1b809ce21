"""How a project's settings and lexicon have its texts read."""

from termsift.engine.text.settings import Cutting, TermRules
from termsift.storage.project import Project
from termsift.workflows.lexicon.in_use import kept_whole, protected_words
from termsift.workflows.settings import Settings
from termsift.workflows.stop_words import stop_list


def cutting_of(project: Project, settings: Settings) -> Cutting:
    return Cutting(settings.segmenter, kept_whole(project))


def rules_of(project: Project, settings: Settings, kind: str) -> TermRules:
    if kind == "plain":
        return TermRules(kind)
    if kind == "rich":
        return TermRules(kind, forms=settings.forms)
    protected = protected_words(project) if settings.protect_sentiment else frozenset()
    return TermRules(
        kind,
        stop_words=stop_list(settings) - protected if settings.stop_words else frozenset(),
        protected=frozenset(word for word in protected if len(word) < settings.min_length),
        forms=settings.forms,
        drop_digits=settings.drop_digits,
        min_length=settings.min_length,
    )

"""How a project's settings and lexicon have its texts read."""

from termsift.engine.text.characters import simplify
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.storage.project.file import Project
from termsift.workflows.lexicon_state import kept_whole, protected_words
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.stop_words import stop_list, tidy_words


def tokenizer_of(project: Project | None, settings: Settings) -> Tokenizer:
    return Tokenizer(settings.segmenter, kept_whole(project) if project else (), settings.cut)


def rules_of(project: Project | None, settings: Settings, kind: str) -> TermRules:
    if kind == "plain":
        return TermRules(kind, links=True)
    # Single words are banned by column, which needs no new count. Pairs and characters must not form at all.
    banned = tidy_words(settings.banned) - tidy_words(settings.pinned) if kind != "words" else frozenset()
    if kind == "rich":
        return TermRules(kind, forms=settings.forms, banned=banned, links=settings.links)
    protected = protected_words(project) if settings.protect_sentiment else frozenset()
    return TermRules(
        kind,
        stop_words=frozenset(map(simplify, stop_list(settings))) - protected if settings.stop_words else frozenset(),
        protected=frozenset(word for word in protected if len(word) < settings.min_length),
        forms=settings.forms,
        drop_digits=settings.drop_digits,
        min_length=settings.min_length,
        banned=banned,
        parts_of_speech=frozenset(settings.parts_of_speech),
        links=settings.links,
    )

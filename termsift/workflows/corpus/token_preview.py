"""How one document is tokenized under the text settings."""

from dataclasses import dataclass

from termsift.engine.text.characters import has_chinese
from termsift.engine.text.markup import Text
from termsift.engine.text.tokenizer import tokenize
from termsift.engine.text.tokens import ROLE_MARK
from termsift.engine.text.words import find_words
from termsift.progress import SILENT, Progress
from termsift.storage.project.file import Project
from termsift.workflows.lexicon_state import matcher_in_use
from termsift.workflows.settings.schema import Settings
from termsift.workflows.settings.text_rules import rules_of, tokenizer_of

_MOST_PIECES = 600


@dataclass(frozen=True)
class Piece:
    text: str
    kept: bool
    polarity: int


def preview_tokens(project: Project, settings: Settings, text: Text, progress: Progress = SILENT) -> list[Piece]:
    """The first words, each as the term it becomes or as dropped. Punctuation is left out."""
    tokens = tokenize([text], tokenizer_of(project, settings))
    words = find_words(tokens, rules_of(project, settings, "words"))
    polarities = matcher_in_use(project).flags(words.names)
    pieces = []
    for token in tokens.ids[:_MOST_PIECES].tolist():
        spelling, word = tokens.vocabulary[token], words.of_token[token]
        if word >= 0:
            pieces.append(Piece(spelling if has_chinese(spelling) else words.forms[word], True, int(polarities[word])))
        elif spelling[0] != ROLE_MARK and (len(spelling) > 1 or spelling.isalnum()):
            pieces.append(Piece(spelling, False, 0))
    return pieces

"""Sentiment scores by the lexicon, as a step of a pipeline."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from termsift.api.handle import AnyProject, file_of
from termsift.api.inputs import Texts, as_value_errors, checked_texts
from termsift.api.transformer import TextTransformer
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.lexicon.topics import category_columns
from termsift.engine.text.markup import readable_text
from termsift.engine.text.settings import Tokenizer
from termsift.workflows.corpus.texts import cut_patterns
from termsift.workflows.lexicon_state import lexicon_state


class LexiconScorer(TextTransformer):
    """Scores texts as `termsift lexicon apply` does: by the bundled lexicon, or by that of `project`.

    It needs no fitting. `fit` only takes the lexicon as it then stands, so that later edits to the project do not
    change a trained pipeline.
    """

    def __init__(self, project: AnyProject | None = None) -> None:
        self.project = project

    def fit(self, X: Texts | None = None, y: object = None) -> Self:
        self._fitted = self._load()
        return self

    def transform(self, X: Texts) -> NDArray[np.float64]:
        """documents × `get_feature_names_out()`. A score between -0.5 and 0.5 is neutral."""
        texts, (matcher, how) = checked_texts(X), self._in_use()
        reading = matcher.read(readable_text(text, how) for text in texts)
        topics = (reading.topics.score(name) for name in matcher.lexicon.categories)
        columns = [reading.hits.scores(), *(column for each in topics for column in (each.counts, each.scores))]
        return np.column_stack(columns).astype(np.float64)

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        """`score`, and for each category `count:NAME` and `score:NAME`."""
        categories = self._in_use()[0].lexicon.categories
        return np.array(["score", *category_columns(categories)], object)

    def _in_use(self) -> tuple[Matcher, Tokenizer]:
        return self._fitted if hasattr(self, "_fitted") else self._load()

    @as_value_errors()
    def _load(self) -> tuple[Matcher, Tokenizer]:
        project = file_of(self.project)
        return lexicon_state(project).matcher, Tokenizer(cut=cut_patterns(project) if project else ())

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.requires_fit = False
        return tags

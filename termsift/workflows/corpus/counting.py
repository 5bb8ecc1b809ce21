"""A project's term counts, kept in memory for the next job."""

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.text.counts import TermCounts, count_terms
from termsift.engine.text.settings import TermRules, Tokenizer
from termsift.engine.text.tokens import Tokens, starts_from
from termsift.language import tr
from termsift.progress import Progress
from termsift.storage.project.file import Project
from termsift.workflows.cache import cached
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.corpus.tokens import gather_tokens


def load_counts(
    project: Project, corpus: Corpus, rows: Ints, how: Tokenizer, rules: TermRules, min_df: int, progress: Progress
) -> TermCounts:
    """A row for every document of the corpus. Those that are not among the sorted `rows` are left empty."""
    texts = corpus.texts_key(rows)

    def gather() -> Tokens:
        tokens = gather_tokens(project, corpus, rows, how, progress.part(0, 0.8, tr("Cutting text")))
        lengths = np.zeros(len(corpus.ids), np.int64)
        lengths[rows] = np.diff(tokens.starts)
        return Tokens(tokens.vocabulary, tokens.ids, starts_from(lengths))

    def count() -> TermCounts:
        tokens, counting = cached("tokens", (texts, how), gather), progress.part(0.8, 1, tr("Counting terms"))
        counting.report(0)
        return count_terms(tokens, rules, min_df, counting)

    return cached(f"counts of {rules.kind}", (texts, how, rules, min_df), count)

"""The tokens of a project's documents. Only the texts that the token cache lacks are tokenized."""

import json
import unicodedata
from collections.abc import Sequence
from functools import cache
from hashlib import blake2b
from importlib.metadata import version

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.parallel import in_threads_lazily
from termsift.engine.text import tokenizer
from termsift.engine.text.markup import Text
from termsift.engine.text.settings import Tokenizer
from termsift.engine.text.tokens import Tokens, join_tokens
from termsift.progress import Progress
from termsift.storage.project.documents import have_fingerprints, read_texts
from termsift.storage.project.file import Project
from termsift.storage.project.token_cache import TokenBatch, cache_tokens, read_cached_tokens
from termsift.workflows.cache import forget_all
from termsift.workflows.corpus.arrays import Corpus
from termsift.workflows.corpus.texts import BATCH


def gather_tokens(project: Project, corpus: Corpus, rows: Ints, how: Tokenizer, progress: Progress) -> Tokens:
    """The tokens of these documents only."""
    recipe = _recipe(how)
    wanted, firsts = np.unique(corpus.fingerprints[rows], return_index=True)
    firsts = np.sort(rows[firsts])
    stored = read_cached_tokens(project, recipe)
    batches = list(stored) if len(rows) == len(corpus.ids) else [_only(batch, wanted) for batch in stored]
    missing = firsts[~np.isin(corpus.fingerprints[firsts], _fingerprints(batches), assume_unique=True)]

    def read(rows: Ints) -> tuple[Ints, Sequence[Text], bool]:
        ids, fingerprints = corpus.ids[rows].tolist(), corpus.fingerprints[rows].tolist()
        with project.read() as connection:
            return rows, read_texts(connection, ids), have_fingerprints(connection, ids, fingerprints)

    def cut(found: tuple[Ints, Sequence[Text], bool]) -> tuple[Ints, Tokens, bool]:
        rows, texts, is_unchanged = found
        return rows, tokenizer.tokenize(texts, how), is_unchanged

    parts = [missing[at : at + BATCH] for at in range(0, len(missing), BATCH)]
    for part, tokens, is_unchanged in in_threads_lazily(cut, map(read, progress.over(parts))):
        batches.append(batch := TokenBatch(corpus.fingerprints[part], tokens.vocabulary, tokens.starts, tokens.ids))
        if is_unchanged:
            cache_tokens(project, recipe, corpus.ids[part].tolist(), batch)
        else:  # a text was edited or deleted meanwhile, and its new tokens must not be kept under its old fingerprint
            forget_all()
    known = _fingerprints(batches)
    order = np.argsort(known)
    tokens = join_tokens([Tokens(batch.vocabulary, batch.tokens, batch.starts) for batch in batches])
    return tokens.take(order[np.searchsorted(known[order], corpus.fingerprints[rows])])


@cache
def _recipe(how: Tokenizer) -> str:
    """A digest of all that decides a text's tokens, but for the text."""
    versions = tokenizer.VERSION, version(how.segmenter), unicodedata.unidata_version
    return blake2b(json.dumps([versions, how.segmenter, sorted(how.kept_whole), how.cut]).encode()).hexdigest()[:16]


def _only(batch: TokenBatch, wanted: Ints) -> TokenBatch:
    """The texts with these sorted fingerprints, and only their words."""
    kept = np.flatnonzero(wanted[np.searchsorted(wanted, batch.fingerprints) % len(wanted)] == batch.fingerprints)
    tokens = Tokens(batch.vocabulary, batch.tokens, batch.starts).take(kept).compacted()
    return TokenBatch(batch.fingerprints[kept], tokens.vocabulary, tokens.starts, tokens.ids)


def _fingerprints(batches: list[TokenBatch]) -> Ints:
    return np.concatenate([np.empty(0, np.int64), *(batch.fingerprints for batch in batches)])

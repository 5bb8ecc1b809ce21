"""Joining batches of tokens."""

import numpy as np
import pytest

from termsift.engine.text.tokens import Tokens, join_tokens


def test_an_id_beyond_the_vocabulary_is_refused():
    with pytest.raises(IndexError):
        join_tokens([Tokens(["a", "b"], np.array([0, 60_000], np.uint16), np.array([0, 2]))])

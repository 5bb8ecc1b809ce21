"""Readers of lexicon files. `reading.read_lexicon` is the way in."""

"""Sentiment lexicons: their entries, how they are found in text, and what a corpus says about them."""

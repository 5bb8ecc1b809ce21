"""What the analyst does with the lexicon."""

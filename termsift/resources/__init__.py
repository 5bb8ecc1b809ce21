"""Bundled data: word lists, samples, icons and translations."""

"""Ranking terms, and exporting them."""

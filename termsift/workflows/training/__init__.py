"""Choosing settings on folds, and training a model with them."""

"""Classifiers, folds, measures and accuracy curves."""

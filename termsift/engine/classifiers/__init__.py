"""Classifiers and their solvers."""

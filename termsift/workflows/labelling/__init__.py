"""Giving labels, choosing what to label next, and checking the labels given."""

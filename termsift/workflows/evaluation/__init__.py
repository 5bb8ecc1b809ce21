"""Accuracy curves, their errors and saved runs."""

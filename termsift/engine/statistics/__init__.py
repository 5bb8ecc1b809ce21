"""Intervals, calibration and agreement."""

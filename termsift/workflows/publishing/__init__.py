"""Figures and pages, which every screen may hand to a reader."""

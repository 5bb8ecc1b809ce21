"""Saved models, and labelling new text with them."""

"""Held-out predictions, and the measures and curves that are read off them."""

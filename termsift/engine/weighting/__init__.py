"""Ways to turn counts of selected terms into feature values."""

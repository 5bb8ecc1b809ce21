"""The Predict screen, and the search for the best settings."""

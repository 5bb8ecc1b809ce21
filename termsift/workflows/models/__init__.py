"""Training, saving and using a model."""

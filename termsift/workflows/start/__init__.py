"""What a first launch needs: the samples, and compiled loops."""

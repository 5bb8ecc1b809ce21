"""Background work: short reads and changes in threads, heavy jobs in worker processes."""

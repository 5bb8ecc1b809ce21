"""Results as plain data: what a command prints with --json, and what the Python API returns."""

"""What a project says about how its texts are read and judged."""

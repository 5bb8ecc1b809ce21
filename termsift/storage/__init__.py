"""The project file, and readers and writers of outside formats."""

"""The project file: its schema, its undoable changes and its queries."""

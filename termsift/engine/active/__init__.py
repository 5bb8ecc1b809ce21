"""Which documents are worth labelling, and which labels look wrong."""

"""Which documents are worth labelling, which labels look wrong, and whether more labels would help."""

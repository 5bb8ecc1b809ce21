"""The lexicon as the tabs ask for it. It may have 300,000 entries, so it is sorted out away from the GUI thread."""

from termsift.engine.lexicon.entries import Kind, Status
from termsift.workflows.lexicon.listing import Rows


class Listing:
    def __init__(self, everything: Rows | None = None) -> None:
        everything = everything or Rows.of()
        self.of = {kind: everything.where(kind=kind) for kind in Kind}
        self.suggested = everything.where(status=Status.SUGGESTED)
        self.used = int(self.of[Kind.SENTIMENT].is_used.sum())
        """How many sentiment entries count."""

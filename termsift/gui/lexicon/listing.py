"""The lexicon as the tabs ask for it. It may have 300,000 entries, so it is sorted out away from the GUI thread."""

from collections.abc import Iterable

from termsift.engine.lexicon.entries import Kind, Status
from termsift.workflows.lexicon.listing import Listed


class Listing:
    def __init__(self, everything: Iterable[Listed] = ()) -> None:
        self.of: dict[Kind, dict[str, Listed]] = {kind: {} for kind in Kind}
        """Each kind's entries by their keys."""
        self.suggested: list[Listed] = []
        for each in everything:
            self.of[each.entry.kind][each.key] = each
            if each.entry.status is Status.SUGGESTED:
                self.suggested.append(each)
        self.used = sum(each.is_used for each in self.of[Kind.SENTIMENT].values())
        """How many sentiment entries count."""

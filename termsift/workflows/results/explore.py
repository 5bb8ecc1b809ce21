"""An explored view."""

from typing import Any

from termsift.workflows.explore.exploring import Explored
from termsift.workflows.explore.exporting import rows_of


def explored_json(explored: Explored) -> dict[str, Any]:
    sentences = [each.text for each in explored.sentences]
    return {"rows": list(rows_of(explored)), "sentences": sentences, "notes": explored.table.notes}

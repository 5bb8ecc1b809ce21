"""A project's counts, an import and a document."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from termsift.storage.project.documents import Document
from termsift.workflows.corpus.overview import Overview

if TYPE_CHECKING:  # `info` would otherwise load every reader
    from termsift.workflows.corpus.importing import Imported


def overview_json(by_set: Sequence[Overview]) -> dict[str, Any]:
    """The chosen set comes first."""
    counts = by_set[0]
    sets = {
        each.label_set.name: {"multi": each.label_set.multi, **_labels_json(each)}
        | ({"none": each.none_of_these} if each.label_set.multi else {})
        for each in sorted(by_set, key=lambda each: each.label_set.id)
    }
    return {"documents": counts.documents, **_labels_json(counts), "test": counts.test, "label_sets": sets}


def _labels_json(counts: Overview) -> dict[str, Any]:
    return {"labels": {name: size for name, size in counts.labels.items() if size}, "unlabelled": counts.unlabelled}


def imported_json(imported: "Imported") -> dict[str, Any]:
    return {
        "added": imported.added,
        "skipped": [{**skip._asdict(), "file": file.name} for file in imported.files for skip in file.skipped],
        "duplicates": imported.duplicates,
        "already_imported": [file.name for file in imported.files if file.already_imported],
        "files": [
            {
                "name": file.name,
                "format": file.used.format,
                "encoding": file.used.encoding,
                "text": file.text_columns,
                "label": file.label_column,
                "notes": file.notes,
            }
            for file in imported.files
        ],
    }


def document_json(document: Document) -> dict[str, Any]:
    return {
        "id": document.id,
        "text": document.text,
        "label": document.label,
        "label_origin": document.origin and document.origin.value,
        "test": document.is_test,
        "source_id": document.source_id,
        "columns": dict(document.columns),
    }

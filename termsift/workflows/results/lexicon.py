"""The lexicon's entries, imports, suggestions and scores."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from termsift.engine.lexicon.entries import POLARITY_NAMES, sign
from termsift.engine.lexicon.matcher import Hit, total
from termsift.storage.project.file import Project
from termsift.workflows.lexicon.listing import Listed
from termsift.workflows.lexicon_state import matcher_for

if TYPE_CHECKING:  # scoring one text needs neither the readers nor the compiled engine
    from termsift.workflows.lexicon.importing import LexiconImport, ReadFile
    from termsift.workflows.lexicon.suggesting import Suggested


def entry_json(listed: Listed) -> dict[str, Any]:
    entry = listed.entry
    named = {name: getattr(entry, name).value for name in ("kind", "origin", "status")}
    return asdict(entry) | named | {"in_use": listed.is_used, "in_conflict": listed.in_conflict}


def lexicon_import_json(result: "LexiconImport", with_entries: bool = False) -> dict[str, Any]:
    return {
        "added": result.added,
        "conflicts": len(result.conflicts),
        "skipped": result.skipped,
        "kept": result.kept,
        "inactive": result.inactive,
        "conflicting_terms": result.conflicts,
        "files": [_file_json(file, with_entries) for file in result.files],
    }


def suggestions_json(suggested: "Suggested") -> list[dict[str, Any]]:
    from termsift.workflows.lexicon.suggesting import reason_for

    return [
        {
            "term": each.term,
            "polarity": POLARITY_NAMES.get(sign(each.strength), "neutral"),
            "strength": each.strength,
            "documents": each.documents,
            "replaces": each.replaces,
            "reason": reason_for(each, suggested.is_sample),
        }
        for each in suggested.suggestions
    ]


def scores_json(project: Project, texts: Sequence[str]) -> list[dict[str, Any]]:
    readings = zip(texts, matcher_for(project, texts).hits_of(texts), strict=True)
    return [{"text": text, "score": total(hits), "hits": list(map(_hit_json, hits))} for text, hits in readings]


def _hit_json(hit: Hit) -> dict[str, Any]:
    where = {"term": hit.entry.term, "start": hit.start, "end": hit.end}
    return where | {"polarity": POLARITY_NAMES[sign(hit.value)], "negated": hit.negated, "value": round(hit.value, 6)}


def _file_json(file: "ReadFile", with_entries: bool) -> dict[str, Any]:
    skipped = [skip._asdict() for skip in file.skipped]
    entries = {"entries": [entry._asdict() for entry in file.entries]} if with_entries else {}
    return {"name": file.name, "layout": file.layout, "notes": file.notes, "skipped_rows": skipped} | entries

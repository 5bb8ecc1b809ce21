"""Where each label came from, as far as that tells whose answer it is."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import NamedTuple

from termsift.storage.project.classes import read_classes, unpack
from termsift.storage.project.connection import LIST, Connection, json_list
from termsift.storage.project.documents import LabelOrigin
from termsift.storage.project.label_sets import chosen_id


class TrueLabel(NamedTuple):
    names: tuple[str, ...]
    origin: LabelOrigin
    confirmed: bool
    is_merged: bool
    """Whether it filled a gap from a colleague's file."""

    @property
    def came_with_document(self) -> bool:
        return self.origin is not LabelOrigin.HAND and not self.is_merged


class Past(NamedTuple):
    """What a copy of a project inherits, and can be told by."""

    times: Collection[float]
    """When labels and answers were given."""
    digests: Collection[str]
    """Of the imported files."""


def read_true_labels(connection: Connection, ids: Iterable[int]) -> dict[int, TrueLabel]:
    names = {each.id: each.name for each in read_classes(connection)}
    query = f"""
        SELECT document_id, class_ids, origin, confirmed, origin = 'imported' AND EXISTS (
            SELECT 1 FROM label_history AS record
            WHERE record.document_id = labels.document_id AND record.label_set_id = labels.label_set_id
            AND record.origin = 'imported' AND coalesce(replaced_origin, 'predicted') = 'predicted'
        ) FROM labels WHERE label_set_id = ? AND document_id IN {LIST} AND origin != 'predicted'
    """

    @cache
    def label_of(stored: str, origin: str, confirmed: int, merged: int) -> TrueLabel:
        return TrueLabel(tuple(names[each] for each in unpack(stored)), LabelOrigin(origin), confirmed > 0, merged > 0)

    return {key: label_of(*rest) for key, *rest in connection.rows(query, chosen_id(connection), json_list(ids))}


def read_past(connection: Connection) -> Past:
    times = connection.column("SELECT at FROM label_history UNION SELECT at FROM answers WHERE at > 0")
    return Past(set(times), set(connection.column("SELECT digest FROM imports WHERE digest != ''")))


def imported_from(connection: Connection, digests: Collection[str]) -> set[int]:
    """The documents that came from these files."""
    query = f"SELECT id FROM documents WHERE import_id IN (SELECT id FROM imports WHERE digest IN {LIST})"
    return set(connection.column(query, json_list(digests)))


def labelled_by_hand_at(connection: Connection) -> dict[int, float]:
    """For each document that ever was, the latest time."""
    query = """
        SELECT document_id, max(at) FROM label_history WHERE label_set_id = ? AND origin = 'hand' GROUP BY document_id
    """
    return dict(connection.rows(query, chosen_id(connection)))

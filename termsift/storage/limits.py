"""How much a file may hold. Past these limits it is refused before it can fill the memory or the disk."""

from termsift.language import tr
from termsift.problems import Problem

DOCUMENT_BYTES = 10_000_000
FILE_BYTES = 8_000_000_000
JSON_DEPTH = 100
COLUMNS = 16_384
# JSON may spell each byte of a document in six characters.
RECORD_CHARACTERS = 6 * DOCUMENT_BYTES + 1_000_000


def check_file_size(name: str, size: int) -> None:
    if size > FILE_BYTES:
        message = tr("{name} unpacks to more than the limit of {limit} GB. Split it into smaller files.")
        raise Problem(message.format(name=name, limit=FILE_BYTES // 10**9))


def check_columns(name: str, columns: int) -> None:
    if columns > COLUMNS:
        message = tr("{name} has more than the limit of {limit:,} columns. Keep only those that you need.")
        raise Problem(message.format(name=name, limit=COLUMNS))


def document_too_large(name: str, row: int) -> Problem:
    message = tr("Row {row} of {name} is over the limit of {limit} MB for one document. Shorten it or take it out.")
    return Problem(message.format(row=row, name=name, limit=DOCUMENT_BYTES // 10**6))


def nested_too_deep(name: str, row: int) -> Problem:
    message = tr("Row {row} of {name} is nested deeper than the limit of {limit} levels. Save it as flat records.")
    return Problem(message.format(row=row, name=name, limit=JSON_DEPTH))

"""The formats of a download, for auditors and players alike."""

import csv
import io
from collections.abc import Iterable, Sequence

MEDIA_TYPES = {"ndjson": "application/x-ndjson", "csv": "text/csv"}

Row = dict[str, object]


def csv_headings(columns: Sequence[str]) -> bytes:
    return (",".join(columns) + "\r\n").encode()


def as_csv(rows: Iterable[Row], columns: Sequence[str]) -> bytes:
    text = io.StringIO()
    # Quoted, so that a semicolon in a name starts no new cell where it is the separator.
    csv.DictWriter(text, columns, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode()

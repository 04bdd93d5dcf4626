"""The formats of a download, for auditors and players alike."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence

MEDIA_TYPES = {"ndjson": "application/x-ndjson", "csv": "text/csv"}
_LONGEST_NAME_BYTES = 220
"""File systems stop at 255, and a browser adds to the name while it saves."""

Row = dict[str, object]


def csv_headings(columns: Sequence[str]) -> bytes:
    return (",".join(columns) + "\r\n").encode()


def as_csv(rows: Iterable[Row], columns: Sequence[str]) -> bytes:
    text = io.StringIO()
    # Quoted, so that a semicolon in a name starts no new cell where it is the separator.
    csv.DictWriter(text, columns, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return text.getvalue().encode()


def as_text(text: str) -> str:
    """A spreadsheet takes `=1+1` for a formula and `007` for a number, but not after a quote."""
    return text if not text or text[0].isalpha() else f"'{text}"


def file_name(*parts: str) -> str:
    name = "-".join(map(safe_for_name, parts))
    return name.encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore")


def safe_for_name(text: str) -> str:
    """Nothing that a path, a header or a shell would read as more than a name."""
    kept = (c if unicodedata.category(c)[0] in "LMN" or c in "_+" else " " for c in text)
    return "-".join("".join(kept).split())

"""The headers of a download. It has no JSON body, so they say what a list's body would."""

import json
from collections.abc import Sequence
from urllib.parse import quote

WARNINGS, EMPTY = "Casino-Warnings", "Casino-Empty"
DOWNLOAD_HEADERS = {
    "Content-Disposition": "A file name that says what the filters were.",
    WARNINGS: "A JSON list of sentences on why the filters can match nothing. Usually `[]`.",
    EMPTY: "`true` if the file holds no record, or no row but its headings; else `false`.",
}


def download_headers(
    name: str, ascii_name: str, warnings: Sequence[str], *, empty: bool
) -> dict[str, str]:
    disposition = f'attachment; filename="{ascii_name}"'
    if name != ascii_name:
        disposition += f"; filename*=UTF-8''{quote(name, safe='')}"
    return {
        "Content-Disposition": disposition,
        WARNINGS: json.dumps(warnings),
        EMPTY: json.dumps(empty),
    }

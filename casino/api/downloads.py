"""Sends a download, so that it cannot slow play much and a broken one never looks whole.

A download has no JSON body, so its headers say what a list's body would.
"""

import errno
import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from tempfile import TemporaryFile
from urllib.parse import quote

from flask import Response, request

from casino.api.compression import agree_on_gzip
from casino.core.cooperation import cooperatively
from casino.core.problems import Problem

_BLOCK = 64 * 1024
_SPOOL = "Casino-Spool-Downloads"
"""From a proxy that passes a broken body on as if it had ended, as Caddy 2.6 does."""
WARNINGS, EMPTY = "Casino-Warnings", "Casino-Empty"
DOWNLOAD_HEADERS = {
    "Content-Disposition": "A file name that says what the filters were.",
    WARNINGS: "A JSON list of sentences on why the filters can match nothing. Usually `[]`.",
    EMPTY: "`true` if the file holds no record, or no row but its headings; else `false`.",
}


def download_headers(
    name: str, ascii_name: str, warnings: Sequence[str], *, empty: bool
) -> dict[str, str]:
    return {
        "Content-Disposition": disposition(name, ascii_name),
        WARNINGS: json.dumps(warnings),
        EMPTY: json.dumps(empty),
    }


def disposition(name: str, ascii_name: str) -> str:
    any_script = f"; filename*=UTF-8''{quote(name, safe='')}" if name != ascii_name else ""
    return f'attachment; filename="{ascii_name}"{any_script}'


def send_download(
    begin: Callable[[], Response],
    slot: AbstractContextManager[object],
    chunk_lock: AbstractContextManager[object],
    check_permit: Callable[[], None],
) -> Response:
    """Holds `slot` until the last byte is sent, and `chunk_lock` while it makes each chunk.

    It ends at the first chunk after its token is signed out (A9).
    """
    with ExitStack() as stack:
        stack.enter_context(slot)
        with chunk_lock:
            response = begin()
        body = response.iter_encoded()
        chunks = _made_under_lock(_zipped(body) if agree_on_gzip(response) else body, chunk_lock)
        # HTTP/1.0, which nginx speaks by default, has only a length to show where a body ends.
        if request.environ["SERVER_PROTOCOL"] == "HTTP/1.0" or _SPOOL in request.headers:
            response.content_length, chunks = _spool_to_disk(
                _while_signed_in(chunks, check_permit), stack
            )
        check_permit()
        held = stack.pop_all()
    response.response = _then_release(_while_signed_in(chunks, check_permit), held)
    response.call_on_close(held.close)  # A body that is never read, as HEAD's, never ends.
    return response


def _zipped(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Cards and all, since a download holds only hands that are over."""
    gzip = zlib.compressobj(zlib.Z_BEST_SPEED, wbits=31)
    for chunk in chunks:
        yield gzip.compress(chunk)
    yield gzip.flush()


def _made_under_lock(
    chunks: Iterator[bytes], chunk_lock: AbstractContextManager[object]
) -> Iterator[bytes]:
    while True:
        with chunk_lock:
            chunk = next(chunks, None)
        if chunk is None:
            return
        yield chunk


def _while_signed_in(chunks: Iterable[bytes], check_permit: Callable[[], None]) -> Iterator[bytes]:
    for chunk in chunks:
        check_permit()
        yield chunk


def _spool_to_disk(chunks: Iterable[bytes], stack: ExitStack) -> tuple[int, Iterator[bytes]]:
    try:
        file = stack.enter_context(TemporaryFile())  # noqa: SIM115  closed with the download
        length = sum(map(file.write, chunks))
        file.seek(0)
    except OSError:
        detail = "The server has no room to prepare this file. Tell an operator."
        raise Problem("unavailable", detail) from None
    return length, cooperatively(iter(partial(file.read, _BLOCK), b""))


def _then_release(chunks: Iterable[bytes], held: ExitStack) -> Iterator[bytes]:
    with held:
        try:
            yield from chunks
        except Problem as refusal:
            if refusal.status != 401:
                raise
            # It is too late to answer. At this the server hangs up, and logs no error.
            raise ConnectionResetError(errno.ECONNRESET, "Signed out") from None

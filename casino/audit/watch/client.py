"""Asks a casino for its log. Nothing that a network or a proxy does is held against the casino."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email.message import Message
from http.client import HTTPException
from typing import IO, Any
from urllib.error import HTTPError, URLError
from urllib.request import HTTPRedirectHandler, Request, build_opener

import msgspec
from msgspec import Struct

from casino.audit.verify.reader import LONGEST_LINE, LONGEST_NOTE
from casino.core.signed_note import PublicKey, is_note

PAGE = 5000
"""Records in one request. Behind some proxies the server makes a whole answer before it sends."""
_TIMEOUT = 120
_SHORTEST_SECRET = 16
"""Real tokens are longer. Any text would seem to hold a very short one."""


class Unavailable(Exception):
    """The casino gave no answer that could be checked. It may later."""

    def __init__(self, why: str, status: int | None = None, retry_after: int = 0) -> None:
        super().__init__(why)
        self.status, self.retry_after = status, retry_after


class TokenRefused(Exception):
    pass


class Withheld(Exception):
    """The casino itself says that it has no such record."""


class _Numbered(Struct):
    sequence: int


class _Problem(Struct):
    detail: str


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *_: Any, **__: Any) -> None:
        return None


class CasinoClient:
    def __init__(self, url: str, token: str) -> None:
        self._url, self._token = url, token
        self._opener = build_opener(_NoRedirects)

    def key(self) -> PublicKey:
        try:
            return PublicKey.read(self._text("/v1/log/key").strip())
        except ValueError:
            raise Unavailable("The answer from /v1/log/key is not a key.") from None

    def checkpoint(self) -> str:
        """Its signature is not checked."""
        if not is_note(note := self._text("/v1/log/checkpoint")):
            raise Unavailable("The answer from /v1/log/checkpoint is not a whole checkpoint.")
        return note

    def records(self, after: int, through: int) -> Iterator[bytes]:
        """A line for each of them. A transfer that is cut goes on from its last whole line."""
        while after < through:
            before = after
            try:
                for line in self._page(after, min(through, after + PAGE)):
                    after += 1
                    yield line
            except Unavailable:
                if after == before:
                    raise

    def head(self) -> int:
        try:
            return msgspec.json.decode(self._text("/v1/audit/head"), type=_Numbered).sequence
        except ValueError:
            raise Unavailable("The answer from /v1/audit/head is not a head.") from None

    def _page(self, after: int, through: int) -> Iterator[bytes]:
        try:
            with self._get(f"/v1/audit/export?after={after}&through={through}") as (body, headers):
                if headers["Casino-Empty"] == "true":
                    raise Withheld(f"its export has no record {after + 1}")
                for _ in range(through - after):
                    yield self._record(body.readline(LONGEST_LINE), after)
        except Unavailable as refusal:
            if refusal.status == 422 and (head := self.head()) < after:
                raise Withheld(f"it says that its log ends at record {head}") from None
            raise

    def _record(self, line: bytes, after: int) -> bytes:
        if not line.endswith(b"\n"):
            raise Unavailable("The export was cut off.")
        try:
            sequence = msgspec.json.decode(line, type=_Numbered).sequence
        except (ValueError, RecursionError):
            raise Unavailable("The export holds something that is not a record.") from None
        if sequence == 1 and after:
            raise Unavailable("The export began at record 1: a proxy may have dropped `after`.")
        return self._without_token(line, f"Record {sequence}").strip() + b"\n"

    def _text(self, path: str) -> str:
        with self._get(path) as (body, _):
            return self._without_token(body.read(LONGEST_NOTE), path).decode(errors="replace")

    def _without_token(self, data: bytes, name: str) -> bytes:
        """What is kept in the folder may be shown to others."""
        if len(self._token) >= _SHORTEST_SECRET and self._token.encode() in data:
            raise TokenRefused(f"{name} holds the token, which is then no secret.")
        return data

    @contextmanager
    def _get(self, path: str) -> Iterator[tuple[IO[bytes] | gzip.GzipFile, Message]]:
        headers = {"Accept-Encoding": "gzip", "Cache-Control": "no-cache"}
        if is_staff := path.startswith("/v1/audit/"):
            headers["Authorization"] = f"Bearer {self._token}"
        request = Request(self._url + path, headers=headers | {"User-Agent": "casino-watch"})
        try:
            with self._opener.open(request, timeout=_TIMEOUT) as answer:
                yield _unzipped(answer), answer.headers
        except HTTPError as refusal:
            with refusal:
                detail = self._quoted(_detail_of(refusal))
            if is_staff and detail and refusal.code in (401, 403):
                raise TokenRefused(f"The casino refused CASINO_AUDIT_TOKEN: {detail}") from None
            if 300 <= refusal.code < 400:
                target = self._quoted(refusal.headers.get("Location", "another address"))
                detail = f"It redirects to {target}, and casino watch follows no redirect."
            wait = refusal.headers.get("Retry-After", "")
            raise Unavailable(
                f"{path.partition('?')[0]} answered {refusal.code}. {detail}".strip(),
                refusal.code,
                int(wait[:6]) if wait.isdecimal() else 0,
            ) from None
        except (OSError, HTTPException, EOFError, zlib.error) as fault:
            reason = self._quoted(str(fault.reason if isinstance(fault, URLError) else fault))
            raise Unavailable(f"The connection to {self._url} failed: {reason}.") from None

    def _quoted(self, text: str) -> str:
        is_secret = len(self._token) >= _SHORTEST_SECRET
        return (text.replace(self._token, "[token]") if is_secret else text)[:300]


def _unzipped(answer: Any) -> IO[bytes] | gzip.GzipFile:
    return gzip.GzipFile(fileobj=answer) if answer.headers["Content-Encoding"] == "gzip" else answer


def _detail_of(refusal: HTTPError) -> str:
    """Empty unless the casino wrote the answer."""
    with suppress(ValueError, RecursionError, OSError, HTTPException, EOFError, zlib.error):
        return msgspec.json.decode(_unzipped(refusal).read(LONGEST_NOTE), type=_Problem).detail
    return ""

"""Reading `GET /v1/stream`, from a casino in this process or over a socket."""

import json
import zlib
from contextlib import closing
from functools import partial
from http.client import HTTPConnection, IncompleteRead
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import urlencode

from tests.support.client import Answer, Refused

SCHEMAS = {"room": "HoldemRoom", "wallet": "Wallet", "notices": "NoticePage", "lobby": "Lobby"}
SCHEMAS |= {"tournament": "Tournament", "entry": "TournamentEntry"}


class Message(NamedTuple):
    event: str
    id: str
    data: dict


class Stream:
    """An iterator of messages, each held to the spec. Raises `Refused` as a `Client` does.

    `host` is a `World`, a `Server` or a `Proxy`. It is the player's own unless given.
    """

    def __init__(self, player, *subjects, last_id=None, gzip=True, host=None, **query):
        self._spec, host = player.host.spec, host or player.host
        path = "/v1/stream?" + urlencode({"follow": ",".join(subjects), **query})
        sent = {"Authorization": f"Bearer {player.token}"}
        sent |= {"Accept-Encoding": "gzip"} if gzip else {}
        sent |= {} if last_id is None else {"Last-Event-ID": last_id}
        status, self.headers, chunks, self.close = _open(host, path, sent)
        if status != 200:
            with closing(self):
                answer = Answer(status, self.headers, b"".join(chunks).decode())
            self._spec.check("GET", "/v1/stream", answer)
            raise Refused(answer)
        self.last_id, self.heartbeats, self.sizes = last_id, 0, []
        self._blocks = self._read(chunks)

    def __iter__(self):
        return self

    def __next__(self):
        return next(filter(None, self._blocks))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def until(self, is_wanted):
        return next(message for message in self if is_wanted(message))

    def until_quiet(self):
        """The messages before the next heartbeat."""
        return takewhile(bool, self._blocks)

    def _read(self, chunks):
        unzip, unread = zlib.decompressobj(wbits=31), b""
        is_zipped = self.headers.get("Content-Encoding") == "gzip"
        with closing(self):
            for chunk in chunks:
                self.sizes.append(len(chunk))
                unread += unzip.decompress(chunk) if is_zipped else chunk
                *blocks, unread = unread.split(b"\n\n")
                self.heartbeats += blocks.count(b":")
                yield from (None if block == b":" else self._parse(block) for block in blocks)
        if unread or unzip.eof != is_zipped:
            raise IncompleteRead(unread)

    def _parse(self, block):
        message = read_message(self._spec, block)
        self.last_id = message.id
        return message


def read_message(spec, block):
    """Holds it to the spec."""
    fields = dict(line.split(": ", 1) for line in block.decode().split("\n"))
    message = Message(**fields | {"data": json.loads(fields["data"])})
    if message.event != "games":  # It has no GET, so the spec describes it only in words.
        spec.validator(f"#/components/schemas/{SCHEMAS[message.event]}").validate(message.data)
    return message


def _open(host, path, headers):
    if hasattr(host, "app"):
        response = host.app.test_client().get(path, headers=headers)
        return response.status_code, response.headers, response.iter_encoded(), response.close
    if hasattr(host, "url"):
        line = HTTPConnection(host.url.removeprefix("http://"), timeout=120)
    else:
        line = host.connection()
    try:
        line.request("GET", path, headers=headers)
        response = line.getresponse()
    except BaseException:
        line.close()
        raise

    def close():
        response.close()
        line.close()

    return response.status, response.headers, iter(partial(response.read1, 65536), b""), close


def events_in(messages):
    return [event for each in messages if each.event == "room" for event in each.data["events"]]

"""Sends followers' news as server-sent events."""

import logging
import re
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack
from typing import Any, NamedTuple

from flask import Response

from casino.api.compression import Gzip, agree_on_gzip, pad_hand_names
from casino.core.canonical import encode_answer
from casino.core.clock import SECOND
from casino.core.problems import Problem
from casino.live.followers import Follower, PartlyShared, SharedAnswer
from casino.live.notifier import Notifier
from casino.live.stream_endings import LIFE_SECONDS, QUIET_SECONDS
from casino.live.waiting import Found, Wait, waiting
from casino.storage.backend import TRANSIENT_DB_ERRORS

log = logging.getLogger(__name__)

_PAIR = re.compile(r"([^=,]+)=([0-9]{1,18})")
_BEYOND_ANY_CURSOR = 10**18


class _Message(NamedTuple):
    head: bytes
    data: bytes
    public_cards: Collection[str] = ()
    is_apart: bool = False


def cursors_in(last_event_id: str, subjects: Collection[str]) -> dict[str, int]:
    """By subject. If it cannot be read, each gets a cursor that is answered with `resync`."""
    pairs = [_PAIR.fullmatch(pair.strip()) for pair in last_event_id.split(",") if pair]
    if not all(pairs):
        return dict.fromkeys(subjects, _BEYOND_ANY_CURSOR)
    return {pair[1]: int(pair[2]) for pair in pairs if pair and pair[1] in subjects}


def send_stream(
    notifier: Notifier, subjects: Mapping[Follower[Any], str], heartbeat: float
) -> Response:
    """Every subject is read first, so that a refusal is an ordinary answer."""
    cursors = {name: each.cursor for each, name in subjects.items() if each.cursor is not None}

    def as_messages(found: Found[Any]) -> Iterator[_Message]:
        while found:  # Emptied, so that a sleeping stream keeps no answer alive.
            follower, news = found.pop(0)
            name = subjects[follower]
            cursors[name] = news.cursor or 0
            event_id = ",".join(f"{subject}={cursor}" for subject, cursor in cursors.items())
            head = f"event: {name.partition(':')[0]}\nid: {event_id}\ndata: ".encode()
            if isinstance(news.answer, SharedAnswer):
                yield _Message(head, news.answer, is_apart=True)
            elif isinstance(news.answer, PartlyShared):
                yield _Message(head + news.answer.own, news.answer.ending, is_apart=True)
            else:
                yield _Message(head, pad_hand_names(encode_answer(news.answer)), news.public_cards)

    with ExitStack() as stack:
        stack.enter_context(notifier.stream_endings.counted())
        wait = stack.enter_context(waiting(notifier, list(subjects)))
        batches = map(as_messages, _news(notifier, wait, wait.answer_now(), heartbeat))
        response = Response(content_type="text/event-stream; charset=utf-8")
        response.headers["X-Accel-Buffering"] = "no"  # Or nginx would hold messages back.
        response.response = _encoded(batches, Gzip() if agree_on_gzip(response) else None)
        response.call_on_close(stack.pop_all().close)
    return response


def _news(
    notifier: Notifier, wait: Wait[Any], first: Found[Any], heartbeat: float
) -> Iterator[Found[Any]]:
    """An empty list is a heartbeat. After a fault it ends, and the next request is told why."""
    began = time.monotonic()
    ends_at: float | None = None

    def seconds_left() -> float:
        nonlocal ends_at
        now = time.monotonic()
        if ends_at is None:
            heard = (each.heard_at for each in wait.followers if each.heard_at is not None)
            quiet = max(((notifier.clock() - at) / SECOND for at in heard), default=0)
            age = now - began  # The room may not yet have noted this very request.
            if (left := min(QUIET_SECONDS - min(quiet, age), LIFE_SECONDS - age)) > 0:
                return left
            ends_at = now + notifier.stream_endings.overrun(now)
        return ends_at - now

    yield first
    try:
        while (left := seconds_left()) > 0 and not wait.is_interrupted:
            found = wait.for_news(time.monotonic() + min(heartbeat, left))
            if found or seconds_left() > 0:
                yield found
        if wait.is_interrupted and not (wait.hung_up or notifier.closing):
            yield wait.answer_now()
    except (Problem, *TRANSIENT_DB_ERRORS):
        pass
    except Exception:
        log.exception("stream failed")


def _encoded(batches: Iterator[Iterator[_Message]], gzip: Gzip | None) -> Iterator[bytes]:
    def encode(message: _Message) -> bytes:
        head, rest = message.head, message.data + b"\n\n"
        if not gzip:
            return head + rest
        if message.is_apart:
            return gzip.write_apart(head, rest)
        return gzip.write(head + rest, message.public_cards)

    for batch in batches:
        yield b"".join(map(encode, batch)) or encode(_Message(b":", b""))
    if gzip:
        yield gzip.end()

"""One request, authenticated and validated, as a route's handler gets it."""

from collections.abc import Callable, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import orjson
from msgspec import structs
from sqlalchemy.exc import IntegrityError

from casino.accounts.idempotency import Key, forget_if_expired, recall, remember
from casino.accounts.lookup import fill_names, people_of
from casino.accounts.tokens import Caller, CallerChanged, confirming, require_signed_in
from casino.core.canonical import encode_answer, to_json
from casino.hands.explanation import explain_as_played
from casino.hands.store import find_hand, read_hand
from casino.live.permits import Permit
from casino.rooms.answers import RoomAnswer
from casino.storage.backend import TRANSIENT_DB_ERRORS
from casino.storage.context import Casino, Tx
from games.contract import Json

T = TypeVar("T")


class Encoded(bytes, Generic[T]):
    """An answer of that type, as JSON."""


@dataclass(frozen=True, slots=True)
class Call:
    casino: Casino
    signed_in: Caller | None
    address: str
    path: Mapping[str, str]
    query: Json
    body: Json
    key: Key | None
    permit: Permit
    is_presumed: bool = False
    """The caller is as at their last request. `once` checks that, or raises `CallerChanged`."""

    @property
    def caller(self) -> Caller:
        if self.signed_in is None:
            raise LookupError("A public route has no caller.")
        return self.signed_in

    def once(self, command: Callable[[Tx], T]) -> Encoded[T]:
        """Run `command` in one transaction, unless this Idempotency-Key already has an answer.

        Retries are rare, so the key is written last, and a retry is run and then rolled back. So
        whatever the command does outside the database must go through `Tx.on_commit`.
        """
        try:
            return self._run_or_recall(command)
        except IntegrityError:
            if not self.key:
                raise
            with self.casino.write() as tx:
                forget_if_expired(tx, self.key)
        return self._run_or_recall(command)

    def once_in_steps(self, command: Callable[[], T]) -> Encoded[T]:
        """As `once`, for a command of many transactions, which a retry takes up where it failed."""
        if (earlier := self._earlier_answer()) is not None:
            return Encoded(earlier)
        result = command()
        return self.once(lambda _: result)

    def _run_or_recall(self, command: Callable[[Tx], T]) -> Encoded[T]:
        try:
            return Encoded(self._run(command))
        except (CallerChanged, *TRANSIENT_DB_ERRORS):
            raise
        except Exception:
            # The first request may be why this one failed. If so, it has committed by now.
            if (earlier := self._earlier_answer()) is None:
                raise
            return Encoded(earlier)

    def _run(self, command: Callable[[Tx], object]) -> bytes:
        with self.casino.write() as tx:
            tx.names[self.caller.id] = self.caller.name
            with confirming(tx, self.caller) if self.is_presumed else nullcontext():
                result = command(tx)
            # A lock may have taken long.
            self.permit.check_if_stale(partial(require_signed_in, tx, self.caller.token_hash))
            if self.key:
                remember(tx, self.key, _to_remember(result))
            return b"" if result is None else encode_answer(result)

    def _earlier_answer(self) -> bytes | None:
        if not self.key:
            return None
        with self.casino.read() as tx:
            if (remembered := recall(tx, self.key)) is None:
                return None
            answer = _recalled(tx, remembered, self.caller.id)
            require_signed_in(tx, self.caller.token_hash)
        return answer


def _to_remember(answer: object) -> str:
    """Without players' names (A2), which a settled hand's explanation has in its sentences too."""
    if isinstance(answer, RoomAnswer) and answer.hand and answer.hand.status == "settled":
        answer = structs.replace(answer, hand=structs.replace(answer.hand, explanation=None))
    return "" if answer is None else to_json(answer)


def _recalled(tx: Tx, remembered: str, caller_id: str) -> bytes:
    """With the names as they are now."""
    if not remembered:
        return b""
    fill_names(tx, answer := orjson.loads(remembered))
    if (shown := answer.get("hand")) and shown["status"] == "settled":
        shown["explanation"] = None
        if (row := find_hand(tx, shown["id"])) and (hand := read_hand(tx, row)).players:
            seat = None if answer.get("you_are_watching") else hand.seat_of(caller_id)
            people = people_of(tx, hand.humans.values())
            shown["explanation"] = explain_as_played(hand, seat, people)
    return encode_answer(answer)

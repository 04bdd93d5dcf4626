"""One request, authenticated and validated, as a route's handler gets it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar, cast

import orjson
from msgspec import structs

from casino.accounts.idempotency import Key, claim, is_used, remember
from casino.accounts.lookup import fill_names, people_of
from casino.accounts.tokens import Caller, require_signed_in
from casino.core.canonical import encode_answer, to_json
from casino.hands.explanation import explain_as_played
from casino.hands.store import find_hand, read_hand
from casino.live.permits import Permit
from casino.rooms.answers import RoomAnswer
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

    @property
    def caller(self) -> Caller:
        if self.signed_in is None:
            raise LookupError("A public route has no caller.")
        return self.signed_in

    def once(self, command: Callable[[Tx], T]) -> Encoded[T]:
        """Run `command` in one transaction, unless this Idempotency-Key already has an answer."""
        with self.casino.write() as tx:
            still_signed_in = partial(require_signed_in, tx, self.caller.token_hash)
            tx.names[self.caller.id] = self.caller.name
            if self.key and (earlier := claim(tx, self.key)) is not None:
                self.permit.check_if_stale(still_signed_in)
                return Encoded(_recalled(tx, earlier, self.caller.id))
            result = command(tx)
            self.permit.check_if_stale(still_signed_in)  # A lock may have taken long.
            if self.key:
                remember(tx, self.key, _to_remember(result))
            return Encoded(b"" if result is None else encode_answer(result))

    def once_in_steps(self, command: Callable[[], T]) -> Encoded[T]:
        """As `once`, for a command of many transactions, which a retry takes up where it failed."""
        with self.casino.read() as tx:
            used = self.key and is_used(tx, self.key)
        result = None if used else command()
        return self.once(lambda _: cast(T, result))  # A key that was used has its answer.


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

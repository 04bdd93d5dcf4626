"""An answer as an idempotency key keeps it: without names, which are put back for a retry (A2)."""

import orjson

from casino.accounts.lookup import with_names
from casino.core.canonical import to_json
from casino.hands.explanation import explain_as_played
from casino.hands.store import find_hand, read_hand
from casino.storage.context import Tx
from casino.storage.name_slots import emptied
from games.contract import Json

_TELL_AGAIN = "told again on a retry"
"""In place of a room's explanation, whose sentences have names in them."""


def to_keep(answer: Json | None, encoded: bytes) -> str:
    hand = answer and answer.get("hand")
    if answer and hand and hand["status"] == "settled":
        return emptied(to_json({**answer, "hand": {**hand, "explanation": _TELL_AGAIN}}))
    return emptied(encoded.decode())


def from_kept(tx: Tx, kept: str, caller_id: str) -> bytes:
    text = with_names(tx, kept)
    answer = orjson.loads(text) if _TELL_AGAIN in text else {}
    shown = answer.get("hand")
    if not shown or shown.get("explanation") != _TELL_AGAIN:
        return text.encode()
    row = find_hand(tx, shown["id"])
    hand = read_hand(tx, row) if row else None
    shown["explanation"] = None
    if hand and hand.players:
        seat = None if answer.get("you_are_watching") else hand.seat_of(caller_id)
        shown["explanation"] = explain_as_played(hand, seat)
    return orjson.dumps(answer)

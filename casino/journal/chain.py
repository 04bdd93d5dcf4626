"""The hash chain, as docs/log-format.md states it."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from casino.core.canonical import canonical

FORMAT_VERSION = 3
"""The newest that this release reads."""
DEBT_PAYMENTS = ("debt_repaid", "debt_written_off")
VERSIONS = {
    **dict.fromkeys(("hand", "match_started", "match_settled", "void", "game_switched"), 1),
    **dict.fromkeys(("grant", "gift_brought_forward", "wallet_set"), 2),
    **dict.fromkeys(("account_changed", "account_closed", "room_closed"), 2),
    "restored": 2,
    **dict.fromkeys(("chips_bought", "cashed_out"), 2),
    **dict.fromkeys(("chips_taken", *DEBT_PAYMENTS), 3),
}
"""Each type of record is written in the oldest version that has it (L2)."""


def version_of(kind: str, body: Mapping[str, Any]) -> int:
    if "house_rules" in body or "abandoned" in body:
        return 3
    players = body.get("players") if kind == "void" else None
    if isinstance(players, list) and any(isinstance(p, dict) and "owed" in p for p in players):
        return 3
    return max(VERSIONS[kind], 1 if _fits_format_1(kind, body) else 2)


def _fits_format_1(kind: str, body: Mapping[str, Any]) -> bool:
    """It has no sandbox (X3), no refund that the house kept (V4), and no terms for a room (T1)."""
    if body.get("sandbox") is True or "kept" in body or "terms" in body:
        return False
    if kind == "hand" and body.get("match_id"):
        return not (body.get("options") or body.get("transactions") or "for_chips" in body)
    if kind == "match_settled" and isinstance(players := body.get("players"), list):
        return not any(isinstance(each, dict) and "prize" in each for each in players)
    return True


class Head(NamedTuple):
    """The latest record. Its hash stands for the whole log up to it."""

    sequence: int
    hash: str


EMPTY = Head(0, "0" * 64)


def record_hash(sequence: int, kind: str, version: int, previous: str, body: Any) -> str:
    """`body` is data, or an `orjson.Fragment` of JSON that is already canonical."""
    record = {
        "sequence": sequence,
        "type": kind,
        "version": version,
        "previous": previous,
        "body": body,
    }
    return sha256(canonical(record)).hexdigest()

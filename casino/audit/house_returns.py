"""Holds what someone brings to a house table to what they took from the last of its stakes (C8)."""

from msgspec import Struct

from casino.audit.temp_store import Stores
from casino.journal.records import CashedOut, ChipsBought, InvalidRecord, MatchStarted
from casino.matches.formats.cash import RETURN_WITHIN


class _Leaving(Struct, array_like=True):
    at: int = 0
    cashed_out: int = 0
    paid_later: int = 0
    """By a void of the hand that they left, which may come just as they sit down."""


class HouseReturns:
    """Give it every such record of a whole log."""

    def __init__(self, stores: Stores) -> None:
        self._latest = stores.map("house_returns", _Leaving)

    def leave(self, house_table: str, record: CashedOut) -> None:
        key = f"{record.game} {house_table} {record.player_id}"
        if not record.owed:
            self._latest.put(key, _Leaving(record.time(), record.amount))
        elif leaving := self._latest.get(key):
            leaving.paid_later += record.amount
            self._latest.put(key, leaving)

    def come(self, house_table: str, player_id: str, record: MatchStarted | ChipsBought) -> None:
        """Raises `InvalidRecord`."""
        key = f"{record.game} {house_table} {player_id}"
        last = self._latest.pop(key) or _Leaving()
        allowed = {last.cashed_out, last.cashed_out + last.paid_later}
        if record.time() >= last.at + RETURN_WITHIN:
            allowed.add(0)
        if record.left_with not in allowed:
            raise InvalidRecord(
                f"It says that its buyer had left those stakes with {record.left_with:,} chips, but"
                f" they left with {last.cashed_out:,}."
            )

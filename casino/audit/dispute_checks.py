"""Holds a whole log's disputes to the rule (R3)."""

from collections.abc import Collection

from msgspec import Struct, field

from casino.audit.temp_store import Stores
from casino.disputes.limits import MOST_OPEN_DISPUTES
from casino.journal.records import DisputeOpened, DisputeRuled, InvalidRecord


class _Disputant(Struct):
    open: dict[str, str] = field(default_factory=dict)
    """The hand of each open dispute."""
    is_erased: bool = False


class DisputeChecks:
    """Each method raises `InvalidRecord` unless its record may come next."""

    def __init__(self, stores: Stores) -> None:
        self._ids = stores.map("dispute_ids", bool)
        self._disputed = stores.map("disputed_hands", bool)
        self._players = stores.map("disputants", _Disputant)

    def open(self, record: DisputeOpened, dealt_in: Collection[str]) -> None:
        """`dealt_in` are the people of its hand: none, if that has not finished."""
        player = self._present(record.player_id)
        if record.player_id not in dealt_in:
            raise InvalidRecord("No earlier record has that hand with that player in it.")
        if not self._ids.add(record.dispute_id, True):
            raise InvalidRecord("An earlier dispute has the same id.")
        if not self._disputed.add(f"{record.hand_id} {record.player_id}", True):
            raise InvalidRecord("That player has disputed that hand already.")
        player.open[record.dispute_id] = record.hand_id
        self._players.put(record.player_id, player)
        if len(player.open) > MOST_OPEN_DISPUTES:
            raise InvalidRecord(f"That player has {MOST_OPEN_DISPUTES} disputes open already.")

    def rule(self, record: DisputeRuled) -> None:
        player = self._present(record.player_id)
        if player.open.pop(record.dispute_id, None) != record.hand_id:
            raise InvalidRecord(
                "That player has no such dispute of that hand open: it was never opened, or has"
                " been ruled on already."
            )
        self._players.put(record.player_id, player)

    def erase(self, player_id: str) -> None:
        """It withdraws their open disputes."""
        self._players.put(player_id, _Disputant(is_erased=True))

    def _present(self, player_id: str) -> _Disputant:
        player = self._players.get(player_id) or _Disputant()
        if player.is_erased:
            raise InvalidRecord("Its player had been erased, which ends their disputes.")
        return player

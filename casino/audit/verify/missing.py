"""Tells a dropped record from a filtered export, as far as the file alone can.

Records are exported as sealed, so a filtered file does not say what its filter was. But the hands
that it does hold rule filters out, and a gap that no remaining filter explains is a removal.
"""

from casino.audit.following import Hole
from games.contract import Json


class PossibleFilters:
    """The filters that every hand in the file would pass."""

    def __init__(self) -> None:
        self._players: set[str] | None = None
        self._earliest, self._latest = "9", ""
        self.hands = 0
        self.voided = 0
        """Of those hands, whether while open or later."""

    def admit(self, hand: Json) -> None:
        people = {each["player_id"] for each in hand["players"] if each["player_id"]}
        self._players = people if self._players is None else self._players & people
        self._earliest, self._latest = (
            min(self._earliest, hand["at"]),
            max(self._latest, hand["at"]),
        )
        self.hands += 1
        self.voided += hand["status"] == "voided"

    def explain(self, hole: Hole) -> bool:
        """`game` and `match` never do: they keep or drop a match whole."""
        only_settled, only_voided = self.voided == 0, self.voided == self.hands
        either = only_settled or only_voided
        by_status = {True: only_settled, False: only_voided, None: either}[hole["voided"]]
        by_player = bool((self._players or set()) - set(hole["dealt_in"]))
        by_from = hole["match_began"] is not None and hole["match_began"] < self._earliest
        by_to = hole["match_ended"] is not None and hole["match_ended"] > self._latest
        return by_status or by_player or by_from or by_to

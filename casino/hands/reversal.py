"""What a later void has done to each person's coins so far (V4).

The preview, the audit, the standings and the player's own history all take it from here.
"""

from collections.abc import Iterable
from typing import NamedTuple

from games.contract import Json


class Share(NamedTuple):
    moved: int
    """A loss given back, or as much of a win as has been taken back."""
    owed: int = 0
    written_off: int = 0

    @property
    def undone(self) -> int:
        """As much of the hand's net as does not stand."""
        return self.owed - self.moved


def shares_in(records: Iterable[tuple[str, Json]]) -> dict[str, Share]:
    """By player id, from one hand's records in order. Empty if none is a later void."""
    shares: dict[str, Share] = {}
    for kind, body in records:
        if kind == "void":
            shares = {each["player_id"]: _at_the_void(body, each) for each in body["players"]}
        elif share := shares.get(body.get("player_id", "")):
            repaid = body["amount"] if kind == "debt_repaid" else 0
            lost = body["amount"] - repaid
            after = Share(share.moved - repaid, body["owed"], share.written_off + lost)
            shares[body["player_id"]] = after
    return shares


def _at_the_void(void: Json, player: Json) -> Share:
    if player["seat"] in void.get("kept", ()):
        return Share(0)
    owed, unpaid = player.get("owed", 0), player["unpaid"]
    return Share(owed + unpaid - player["net"], owed, unpaid)

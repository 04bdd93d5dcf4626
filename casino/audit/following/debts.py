"""Follows each debt from the void that made it to its last repayment or its write-off (V4)."""

from casino.audit.money import InvalidRecord
from games.contract import Json


class Debts:
    """It holds only the open ones, which are few."""

    def __init__(self) -> None:
        self._by_player: dict[str, dict[str, Json]] = {}

    def void(self, body: Json) -> None:
        for each in body["players"]:
            if owed := each.get("owed"):
                debt = {"game": body["game"], "match_id": body["match_id"], "owed": owed}
                self._by_player.setdefault(each["player_id"], {})[body["hand_id"]] = debt

    def payment(self, kind: str, body: Json) -> None:
        theirs = self._by_player.get(body["player_id"], {})
        debt = theirs.get(body["hand_id"])
        if debt is None or (debt["game"], debt["match_id"]) != (body["game"], body["match_id"]):
            raise InvalidRecord("No void left that player owing anything for that hand.")
        if body["amount"] + body["owed"] != debt["owed"]:
            raise InvalidRecord(f"Its figures do not add up to the {debt['owed']:,} that was owed.")
        if kind == "debt_written_off" and body["owed"]:
            raise InvalidRecord("It writes off only part of a debt.")
        debt["owed"] = body["owed"]
        if not debt["owed"]:
            del theirs[body["hand_id"]]
        if not theirs:
            del self._by_player[body["player_id"]]

    def chips_taken(self, body: Json) -> None:
        """Only for a whole log: the void may be of any game."""
        if player_id := body["player_id"]:
            owed = sum(each["owed"] for each in self._by_player.get(player_id, {}).values())
            if not owed or body["amount"] != min(owed, body["amount"] + body["stack"]):
                raise InvalidRecord(
                    f"It takes {body['amount']:,} chips from someone who owes {owed:,}."
                )

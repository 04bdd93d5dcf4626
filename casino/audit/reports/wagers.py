"""What a house hand wagered and paid."""

from casino.core.registry import HostedGame
from games.contract import Json

SUMS = ("hands", "wagered", "paid", "stakes", "stakes_squared")


def rows_of(game: HostedGame, hand: Json) -> list[Json]:
    """One `WagerRow` for a settled house hand under the game's current rules, or else none."""
    current = hand["rules_version"] == game.spec.rules_version
    if game.spec.room or hand["status"] != "settled" or not current:
        return []
    (player,) = hand["players"]
    stake = wagered = player["stack_before"]
    if game.known_odds:
        stake, wagered = game.known_odds.wagered(hand["result"])
    paid = wagered + player["stack_after"] - player["stack_before"]
    whose = {"player_id": player["player_id"], "rules_version": hand["rules_version"]}
    return [{**whose, "stake": stake, "wagered": wagered, "paid": paid}]


def figures(game: HostedGame, hand: Json) -> dict[str, int]:
    """What the hand adds to each of the `SUMS`."""
    for row in rows_of(game, hand):
        added = (1, row["wagered"], row["paid"], row["stake"], row["stake"] ** 2)
        return dict(zip(SUMS, added, strict=True))
    return {}

"""A hand's seats as the audit counts them, so that its answers and its CSV agree."""

from casino.hands.names import Names
from games.contract import BIG_BLIND_SEAT, Json


def counted_seats(hand: Json, names: Names, *, voided: bool) -> list[Json]:
    seats = []
    for each in hand["players"]:
        as_played = each["stack_after"] - each["stack_before"]
        who = {key: each[key] for key in ("seat", "kind", "player_id", "stack_before")}
        nets = {"net": 0 if voided else as_played, "net_as_played": as_played}
        seats.append({**who, "name": names[each["seat"]], **nets})
    return seats


def stakes_in(hand: Json) -> Json | None:
    """None unless a room's terms set them: they are otherwise in its rules."""
    options = hand["options"] if hand["match_id"] else None
    return {k: chips for k, chips in options.items() if k != BIG_BLIND_SEAT} if options else None

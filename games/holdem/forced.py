"""What goes in before the cards: the antes, and then the blinds (H2 to H4, T2).

A table has one ante for all and two blinds. A recorded hand may have any, from any seat.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.contract import Event
from games.holdem import betting
from games.holdem.stakes import Blinds
from games.holdem.state import Hand, Player, blind_places
from games.holdem.views import gathered_pots


class Blind(NamedTuple):
    place: int
    name: str
    size: int


class ForcedBets(NamedTuple):
    """Places count from the seat after the button."""

    antes: Sequence[int]
    """One for each place."""
    blinds: Sequence[Blind]
    acts_last: int
    dead_antes: bool = False
    """The antes all go to the main pot, whoever paid them, as a big blind's ante for all does."""


def at_a_table(stakes: Blinds, players: int) -> ForcedBets:
    small, big = blind_places(players)
    blinds = Blind(small, "small", stakes.small), Blind(big, "big", stakes.big)
    return ForcedBets([stakes.ante] * players, blinds, acts_last=big)


def collect(hand: Hand, forced: ForcedBets) -> list[Event]:
    events = [_collect_antes(hand, forced)] if any(forced.antes) else []
    for place, name, size in forced.blinds:
        events.append(_post(hand["players"][place], name, size))
        hand["bet"] = max(hand["bet"], size)  # owed in full even when its stack is short (H4)
    return events


def _collect_antes(hand: Hand, forced: ForcedBets) -> Event:
    players = hand["players"]
    amounts = [min(ante, p["stack"]) for ante, p in zip(forced.antes, players, strict=True)]
    if forced.dead_antes:
        hand["dead"] = sum(amounts)
    else:
        # What nobody else could match would only come straight back (H10).
        *_, matched, _ = sorted(amounts)
        amounts = [min(amount, matched) for amount in amounts]
    antes = []
    for player, amount in zip(players, amounts, strict=True):
        player["stack"] = stack = player["stack"] - amount
        player["paid"] = 0 if forced.dead_antes else amount
        antes.append(
            {"seat": player["seat"], "amount": amount, "stack": stack, "all_in": not stack}
        )
    return Event("antes_posted", {"antes": antes, "pots": gathered_pots(hand)}, None)


def _post(player: Player, blind: str, size: int) -> Event:
    betting.put_in(player, min(size, player["stack"]))
    posted = {
        "seat": player["seat"],
        "blind": blind,
        "amount": player["bet"],
        "stack": player["stack"],
        "all_in": not player["stack"],
    }
    return Event("blind_posted", posted, None)

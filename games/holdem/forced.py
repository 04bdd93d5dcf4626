"""What goes in before the cards: the antes, and then the blinds (H2 to H4, T2, T6, C2).

A table has one ante for all, its blinds and any posts. A recorded hand may have any, from any seat.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.contract import Event
from games.holdem import betting
from games.holdem.stakes import Blinds
from games.holdem.state import Hand, Player, Positions
from games.holdem.views import gathered_pots

POSTED = "posted"
"""The name of a blind that is paid out of turn, so as to play at once."""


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


def at_a_table(
    stakes: Blinds, order: Sequence[int], positions: Positions, posting: Collection[int]
) -> ForcedBets:
    """`order` is the order of dealing."""
    due = [(positions.small, "small", stakes.small), (positions.big, "big", stakes.big)]
    due += [(seat, POSTED, stakes.big) for seat in order if seat in posting]
    blinds = [Blind(order.index(seat), name, size) for seat, name, size in due if seat in order]
    return ForcedBets([stakes.ante] * len(order), blinds, acts_last=order.index(positions.big))


def collect(hand: Hand, forced: ForcedBets) -> list[Event]:
    events = [_collect_antes(hand, forced)] if any(forced.antes) else []
    for place, name, size in forced.blinds:
        events.append(_post(hand["players"][place], name, size))
        hand["bet"] = max(hand["bet"], size)  # owed in full even when its stack is short (H4)
    for place, name, _ in forced.blinds:
        if name == POSTED and _covers_everyone(hand, poster := hand["players"][place]):
            poster["matched"] = hand["bet"]  # nothing to call and nobody to raise: no turn (H9)
    return events


def _covers_everyone(hand: Hand, player: Player) -> bool:
    others = (each for each in hand["players"] if each is not player)
    return all(other["bet"] + other["stack"] <= player["bet"] for other in others)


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

"""A finished hand in words, for one reader. It stands beside the result, and is never stored."""

from typing import Annotated

from msgspec import Struct

from casino.accounts.lookup import People
from casino.core.values import Signed
from casino.core.words import isolated
from casino.hands.hand import Hand
from casino.hands.referee import ask
from casino.matches.results import VoidShare


class Explanation(Struct):
    """A finished hand in words. They hold players' names, so show them as text."""

    headline: Annotated[
        str, "Such as `You lose 800`. If you were not in it, the largest winner's net."
    ]
    net: Annotated[Signed | None, "Yours: 0 if the hand is void, null if you were not in it."]
    lines: Annotated[
        list[str], "Who won what and why, one line a pot. After a void, what it moved."
    ]


def explain(hand: Hand, seat: int | None, people: People) -> Explanation | None:
    """None while the hand is open, and if it is lost with its record."""
    if hand.void:
        lines = [_as_a_sentence(hand.void.reason), *_what_moved(hand, seat)]
        return Explanation("Hand voided", None if seat is None else 0, lines)
    return explain_as_played(hand, seat, people) if hand.play and not hand.is_open else None


def explain_as_played(hand: Hand, seat: int | None, people: People) -> Explanation:
    """Whether or not it was voided later."""
    nets = hand.nets
    names = {seat: _quoted(name) for seat, name in seat_names(hand, people).items()}
    if seat is not None:
        names[seat] = "you"
    reader = max(nets, key=nets.__getitem__) if seat is None else seat
    headline = _headline(names[reader], nets[reader], is_you=seat is not None)
    return Explanation(headline, None if seat is None else nets[seat], _games_own(hand, names))


def seat_names(hand: Hand, people: People) -> dict[int, str]:
    return {e.seat: str(people[e.player.id].name) if e.player else e.name for e in hand.players}


def _as_a_sentence(words: str) -> str:
    """An operator may end with no full stop, and the lines are also read as one paragraph."""
    return words if words.endswith((".", "!", "?", "…", "。")) else f"{words}."


def _headline(name: str, net: int, *, is_you: bool) -> str:
    if net == 0:
        return "You break even" if is_you else "Nobody wins or loses"
    verb = "win" if net > 0 else "lose"
    return f"You {verb} {abs(net):,}" if is_you else f"{name} {verb}s {abs(net):,}"


def _games_own(hand: Hand, names: dict[int, str]) -> list[str]:
    game, result = hand.game.explaining, hand.result
    if game is None or result is None:
        return []

    def lines() -> list[str]:
        return [str(line).encode().decode() for line in game.explain(result, names)]

    return ask(hand.game, "explanation", lines, hand.id) or []


def _what_moved(hand: Hand, seat: int | None) -> list[str]:
    assert hand.void
    if hand.void.operator_id is None:
        return []  # A malfunction's reason says it.
    unfinished = not hand.result
    if unfinished and hand.match_id is None and seat is not None:
        stake = hand.players[0].stack
        return [f"The {stake:,} that you had put on the table was given back."]
    if not any(hand.nets.values()):
        return ["Everyone has what they had when it began."]
    if hand.for_chips:
        return ["It was played for a tournament's chips, so no coins moved."]
    if seat is None:
        return ["What was won in it was taken back, and what was lost was given back."]
    net = hand.nets[seat]
    if net == 0:
        return ["You had won and lost nothing in it."]
    if net < 0:
        return [f"The {-net:,} that you had lost was given back."]
    moved, owed, written_off = hand.shares.get(hand.humans.get(seat, ""), VoidShare(-net))
    if not (owed or written_off):
        return [f"The {net:,} that you had won was taken back."]
    taken = f"{-moved:,} of it was" if moved else "None of it could be"
    rest = f"the house let {written_off:,} go"
    if owed:
        rest = f"you owe {owed:,}, out of the coins that you have in play"
    return [f"You had won {net:,}. {taken} taken back, and {rest}."]


def _quoted(name: str) -> str:
    if name.casefold() == "you":
        return f"“{name}”"  # Or the reader would take it for themselves.
    return isolated(name)

"""A finished hand in words, for one reader. It stands beside the result, and is never stored."""

import logging
import unicodedata

from casino.hands.hand import Hand
from casino.hands.reversal import Share
from casino.matches.state import Seated
from games.contract import Json

log = logging.getLogger(__name__)


def explain(hand: Hand, seat: int | None) -> Json | None:
    if hand.is_open:
        return None
    if hand.void:
        lines = [_as_a_sentence(hand.void["reason"]), *_what_moved(hand, seat)]
        return {"headline": "Hand voided", "net": None if seat is None else 0, "lines": lines}
    return explain_as_played(hand, seat) if hand.play else None  # It is lost, with its record.


def explain_as_played(hand: Hand, seat: int | None) -> Json:
    """Whether or not it was voided later."""
    nets, names = hand.nets, {each["seat"]: _name(each) for each in hand.players}
    if seat is not None:
        names[seat] = "you"
    reader = max(nets, key=nets.__getitem__) if seat is None else seat
    return {
        "headline": _headline(names[reader], nets[reader], is_you=seat is not None),
        "net": None if seat is None else nets[seat],
        "lines": _games_own(hand, names),
    }


def _as_a_sentence(words: str) -> str:
    """An operator may end with no full stop, and the lines are also read as one paragraph."""
    return words if words.endswith((".", "!", "?", "…", "。")) else f"{words}."


def _headline(name: str, net: int, *, is_you: bool) -> str:
    if net == 0:
        return "You break even" if is_you else "Nobody wins or loses"
    verb = "win" if net > 0 else "lose"
    return f"You {verb} {abs(net):,}" if is_you else f"{name} {verb}s {abs(net):,}"


def _games_own(hand: Hand, names: dict[int, str]) -> list[str]:
    if not (hand.play and hand.play["result"] is not None and hand.game.explaining):
        return []
    try:
        lines = hand.game.explaining.explain(hand.play["result"], names)
        return [str(line).encode().decode() for line in lines]
    except Exception:
        log.exception("explanation failed", extra={"fields": {"hand_id": hand.id}})
        return []


def _what_moved(hand: Hand, seat: int | None) -> list[str]:
    assert hand.void
    if hand.void["operator_id"] is None:
        return []  # A malfunction's reason says it.
    unfinished = not (hand.play and hand.play["result"])
    if unfinished and hand.match_id is None and seat is not None:
        stake = hand.players[0]["stack"]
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
    moved, owed, written_off = hand.shares.get(hand.humans.get(seat, ""), Share(-net))
    if not (owed or written_off):
        return [f"The {net:,} that you had won was taken back."]
    taken = f"{-moved:,} of it was" if moved else "None of it could be"
    rest = f"the house let {written_off:,} go"
    if owed:
        rest = f"you owe {owed:,}, out of the coins that you have in play"
    return [f"You had won {net:,}. {taken} taken back, and {rest}."]


def _name(each: Seated) -> str:
    name = each["name"]
    if name.casefold() == "you":
        return f"“{name}”"  # Or the reader would take it for themselves.
    # Right-to-left letters would reorder the numbers and words around them.
    turns = not name.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u2068{name}\u2069" if turns else name

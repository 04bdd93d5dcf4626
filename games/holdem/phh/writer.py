"""A settled hand as one table of a `.phhs` file: with every dealt card, or as one seat saw it."""

import re
from collections.abc import Iterable, Iterator, Mapping

from games.contract import Event, Game, Played
from games.holdem.forced import POSTED
from games.holdem.phh.notation import UNKNOWN
from games.holdem.stakes import Blinds, blinds_of

_ESCAPED = re.compile(r'["\\\x00-\x1f\x7f-\x9f\u2028\u2029\ufeff]')
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def write_hand(
    game: Game, name: str, hand: Played, players: Mapping[int, str], seen_by: int | None = None
) -> str:
    steps = list(hand.steps(game))
    outcome = steps[-1].outcome
    if outcome is None:
        raise ValueError("Only a settled hand can be exported.")
    events = [event for step in steps for event in step.events]
    # PHH counts players from the seat after the button, which is the order of the deal.
    seats = [dealt["seat"] for dealt in events[0].data["seats"]]
    actions = [entry for event in events if (entry := _entry(event, seats, seen_by))]
    _, big, ante = stakes = blinds_of(hand.setup)
    lines = [
        f"[{_quoted(name)}]",
        'variant = "NT"',
        # A stack that is short of the ante wins only what it matched (T2).
        *(["ante_trimming_status = true"] if ante else []),
        f"antes = {[ante] * len(seats)}",
        f"blinds_or_straddles = {_blinds(stakes, events, seats)}",
        f"min_bet = {big}",
        f"starting_stacks = {[hand.stacks[seat] for seat in seats]}",
        f"actions = {_texts(actions)}",
        *_occasion(hand),
        f"seats = {[seat + 1 for seat in seats]}",
        f"players = {_texts(players[seat] for seat in seats)}",
        f"finishing_stacks = {[outcome.stacks[seat] for seat in seats]}",
    ]
    return "\n".join(lines) + "\n\n"


def _blinds(stakes: Blinds, events: Iterable[Event], seats: list[int]) -> list[int]:
    """In full, whatever a stack covered. PHH puts a post below zero: it leaves the order alone."""
    sizes = {"small": stakes.small, "big": stakes.big, POSTED: -stakes.big}
    due = {data["seat"]: sizes[data["blind"]] for kind, data, _ in events if kind == "blind_posted"}
    # Heads-up, PHH lists the button's first.
    return [due.get(seat, 0) for seat in (seats[::-1] if len(seats) == 2 else seats)]


def _occasion(hand: Played) -> Iterator[str]:
    if hand.opened_at:
        date, time = hand.opened_at[:19].split("T")
        year, month, day = map(int, date.split("-"))
        yield from (f"time = {time}", 'time_zone = "UTC"')
        yield from (f"day = {day}", f"month = {month}", f"year = {year}")
    if hand.match_id:
        yield from (f"hand = {hand.number}", f"table = {_quoted(hand.match_id)}")


def _entry(event: Event, seats: list[int], seen_by: int | None) -> str | None:
    data = event.data
    player = f"p{seats.index(data['seat']) + 1}" if "seat" in data else ""
    seen = seen_by is None or event.audience in (None, seen_by)
    cards = "".join(card if seen else UNKNOWN for card in data.get("cards", ()))
    match event.type, data.get("action"):
        case "cards_dealt", _:
            return f"d dh {player} {cards}"
        case "board_dealt", _:
            return f"d db {cards}"
        case "cards_shown", _:
            return f"{player} sm {cards}"
        case "player_acted", "fold":
            return f"{player} f"
        case "player_acted", "raise":
            return f"{player} cbr {data['to']}"
        case "player_acted", _:
            return f"{player} cc"
    return None


def _texts(texts: Iterable[str]) -> str:
    return f"[{', '.join(map(_quoted, texts))}]"


def _quoted(text: str) -> str:
    """A TOML string on one line. TOML cannot hold a lone surrogate, even escaped."""
    text = _SURROGATE.sub("\ufffd", text)
    return '"' + _ESCAPED.sub(lambda found: f"\\u{ord(found[0]):04x}", text) + '"'

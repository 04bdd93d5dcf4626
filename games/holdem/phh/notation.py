"""One entry of a hand's `actions`, such as `p3 cbr 210 # a small raise`."""

import re
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

UNKNOWN = "??"
MAX_AMOUNT = 10**15

_PLAYER = re.compile(r"p[1-9][0-9]?")
_CARDS = re.compile(r"(?:[2-9TJQKA?][cdhs?])+")
_AMOUNT = re.compile(r"(?:[0-9]{1,15}(?:\.[0-9]{0,30})?|\.[0-9]{1,30})(?:[eE][-+]?[0-9]{1,2})?")


class Entry(NamedTuple):
    verb: str
    """`dh`, `db`, `f`, `cc`, `cbr`, `show`, `muck`, `nothing`, or `bad` with a `fault`."""
    seat: int = -1
    cards: tuple[str, ...] = ()
    """A `show` of none is of the cards as they were dealt."""
    amount: int | Decimal = 0
    fault: str = ""


class _Malformed(Exception):
    pass


@lru_cache(maxsize=2**15)  # room for every pair of cards in every seat, and the common bets
def parse(text: str) -> Entry:
    """Never raises: a bad entry is reported only when the play reaches it."""
    try:
        match text.partition("#")[0].split():
            case []:
                return Entry("nothing")
            case ["d", "dh", player, cards]:
                return Entry("dh", _seat(player), _cards(cards))
            case ["d", "db", cards]:
                return Entry("db", cards=_cards(cards))
            case [player, "f" | "cc" as verb]:
                return Entry(verb, _seat(player))
            case [player, "cbr", amount]:
                return Entry("cbr", _seat(player), amount=_amount(amount))
            case [player, "sm"]:
                return Entry("muck", _seat(player))
            case [player, "sm", "-"]:
                return Entry("show", _seat(player))
            case [player, "sm", cards]:
                return Entry("show", _seat(player), _cards(cards))
        raise _Malformed(
            "This is not a Hold'em action. They read `d dh p1 AsKd`, `d db 7d5h9d`, `p1 f`, "
            "`p1 cc`, `p1 cbr 200` and `p1 sm AsKd`."
        )
    except _Malformed as fault:
        return Entry("bad", fault=str(fault))


def _seat(word: str) -> int:
    if not _PLAYER.fullmatch(word):
        raise _Malformed("Players are written p1, p2 and so on.")
    return int(word[1:]) - 1


def _cards(word: str) -> tuple[str, ...]:
    if len(word) > 14 or not _CARDS.fullmatch(word):
        raise _Malformed("Cards are written rank then suit, as in AsTd, with ?? for one unknown.")
    cards = (word[at : at + 2] for at in range(0, len(word), 2))
    return tuple(UNKNOWN if "?" in card else card for card in cards)


def _amount(word: str) -> int | Decimal:
    if not _AMOUNT.fullmatch(word) or Decimal(word) >= MAX_AMOUNT:
        raise _Malformed("An amount is written in at most 15 whole digits, as in 200 or 2.50.")
    return int(word) if word.isdigit() else Decimal(word)

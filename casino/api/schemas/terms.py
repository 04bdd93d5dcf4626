"""A room's terms as answers give them, and what they add to a match."""

from marshmallow import fields

from casino.api.schemas.players import Player
from games.fields import (
    Options,
    Shape,
    declared,
    flag,
    many,
    nested,
    number,
    seat,
    signed,
    text,
    whole,
)

FORMAT = "`match`, `cash` or `tournament`. More may come."


def any_stakes(about: str, options: Options | None = None) -> fields.Dict:
    """The game's own, such as `{"small_blind": 5, "big_blind": 10, "ante": 1}`."""
    return fields.Dict(fields.String(), whole(), **declared(about, options or {}))


class Terms(Shape):
    """With the defaults filled in. Those of other formats are absent."""

    format = text(FORMAT)
    stakes = any_stakes("The game's own. Absent if it offers none.", {"optional": True})
    buy_in = whole("What a seat costs. At a cash table, the most.")
    hands = whole("In a match, at most.", optional=True)
    min_buy_in = whole("At a cash table.", optional=True)
    chips = whole("Each seat's, in a tournament.", optional=True)
    levels = many(any_stakes(""), "A tournament's. After the last they double.", optional=True)
    hands_per_level = whole(optional=True)
    payouts = many(
        whole(),
        "A tournament's prizes, in percentages. Null while they depend on how many people enter.",
        optional=True,
        nullable=True,
    )
    turn_seconds = number()
    time_bank_seconds = whole()
    computers = flag("They fill the empty seats.")
    watchers = flag("Anyone with the invite may watch.")


class LedgerRow(Shape):
    """One person's night at a cash table, whether or not they are still there."""

    player = nested(Player)
    bought_in = whole()
    cashed_out = whole("With any chips that were taken to repay a void.")
    stack = whole("As the open hand began, with any chips bought since.")
    voids = signed("What voids of settled hands gave them, or cost them. It counts what is `owed`.")
    owed = whole("Winnings from this table's voided hands that they have yet to repay.")
    written_off = whole("Those that they had no coins to repay, which stay in `net`.")
    net = signed("`cashed_out`, `stack` and `voids`, less `bought_in`.")


class Level(Shape):
    number = whole("From 1.")
    stakes = any_stakes("Of the latest hand.")
    hands_left = whole("At this level, after the latest.")
    next_stakes = any_stakes("The same, once they have stopped rising.")


class KnockedOut(Shape):
    seat = seat()
    place = whole()


class Range(Shape):
    least = whole()
    most = whole()

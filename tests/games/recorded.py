"""A small recorded hand, for tests to vary."""

from decimal import Decimal

from games.holdem.phh.replay import replay

DEALT = "d dh p1 AcAd, d dh p2 8c8d, d dh p3 7s2h"
UNSEEN = "d dh p1 ????, d dh p2 ????, d dh p3 ????"
ALL_IN = "p3 f, p1 cbr 1000, p2 cc"
BOARD = "d db Ks9h5d, d db 4c, d db Js"
ROYAL = "d db AsKsQs, d db Js, d db Ts"
INF = Decimal("inf")


def verdict(actions, **fields):
    hand = {
        "variant": "NT",
        "antes": [0, 0, 0],
        "blinds_or_straddles": [25, 50, 0],
        "min_bet": 50,
        "starting_stacks": [1000, 1000, 1000],
        "actions": actions.split(", ") if isinstance(actions, str) else actions,
    }
    return replay({name: value for name, value in (hand | fields).items() if value is not None})


def ok(*stacks, compared=False):
    return {"status": "ok", "finishing_stacks": list(stacks), "compared": compared}


def money(text):
    return [Decimal(amount) for amount in text.split()]

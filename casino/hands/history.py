"""A player's finished hands, as they saw them."""

import logging
from collections.abc import Callable
from typing import Any

from sqlalchemy import select

from casino.core.clock import timestamp
from casino.core.problems import not_found
from casino.core.shuffle import proof
from casino.hands.envelope import show_hand
from casino.hands.hand import Hand
from casino.hands.models import HandRow, HistoryRow
from casino.hands.store import find_hand, read_hand
from casino.storage.context import Tx
from casino.storage.paging import Page
from games.contract import Json

log = logging.getLogger(__name__)


def list_hands(tx: Tx, player_id: str, page: Page, game: str | None) -> Json:
    query = (
        select(HistoryRow.id.label("place"), HandRow)
        .join(HandRow, HandRow.id == HistoryRow.hand_id)
        .where(HistoryRow.player_id == player_id)
        .where(HandRow.game.in_([game] if game else list(tx.casino.games)))
    )
    rows = tx.all(page.newest_first(query, HistoryRow.id))
    return page.of(rows, lambda row: show_past_hand(read_hand(tx, row), player_id), "place")


def past_hand(tx: Tx, player_id: str, hand_id: str) -> Hand:
    row = find_hand(tx, hand_id)
    hand = read_hand(tx, row) if row and row.game in tx.casino.games else None
    if hand is None or hand.is_open or hand.seat_of(player_id) is None:
        raise not_found("finished hand of yours")
    return hand


def show_past_hand(hand: Hand, player_id: str) -> Json:
    seat = hand.seat_of(player_id)
    view, terms = hand.last_view(seat), hand.terms
    before = next((each["stack"] for each in hand.players if each["seat"] == seat), 0)
    settled = hand.status == "settled"
    return {
        **show_hand(hand, seat),
        "you": seat,
        "net": hand.stacks_after[seat] - before if settled and seat is not None else 0,
        "match_id": hand.match_id,
        "hand_number": hand.number,
        "proof": proof(hand.drawn.secret, terms["seeds"], view.cards if view else ())
        if terms and terms["deck"]
        else None,
    }


def replay(hand: Hand, table_of: Callable[[Any], Json]) -> Json:
    """The table after the deal and after each move, as far as the rules can still show it."""
    causes: list[Json] = [{"seat": None, "by": None, "at": timestamp(hand.opened_at)}]
    causes += [{"seat": m["seat"], "by": m["by"], "at": timestamp(m["at"])} for m in hand.moves]
    steps = []
    if hand.play:
        try:
            for cause, step in zip(causes, hand.played().steps(hand.game), strict=True):
                steps.append({**cause, "to_act": step.to_act, "table": table_of(step.state)})
        except Exception:
            log.exception("replay stopped early", extra={"fields": {"hand_id": hand.id}})
    return {"id": hand.id, "game": hand.game.spec.id, "steps": steps}

"""A player's finished hands, as they saw them."""

import logging
from collections.abc import Callable
from typing import Any

from sqlalchemy import select

from casino.core.clock import timestamp
from casino.core.problems import Problem, not_found
from casino.core.shuffle import proof
from casino.hands.absent import AbsentGame
from casino.hands.envelope import show_hand
from casino.hands.hand import Hand
from casino.hands.models import HandRow, HistoryRow
from casino.hands.recorded import recorded_hand
from casino.hands.store import IS_OPEN, find_hand, hands_of_matches, read_hand
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import Json

log = logging.getLogger(__name__)


def list_hands(tx: Tx, player_id: str, page: Page, game: str | None) -> Json:
    query = (
        select(HistoryRow.id.label("place"), HandRow)
        .join(HandRow, HandRow.id == HistoryRow.hand_id)
        .where(HistoryRow.player_id == player_id, *([HandRow.game == game] if game else []))
    )
    rows = tx.all(page.newest_first(query, HistoryRow.id))
    return page.of(rows, lambda row: show_past_hand(listed_hand(tx, row), player_id), "place")


def list_hands_of_match(tx: Tx, player_id: str, page: Page, game: str | None, match: str) -> Json:
    only = [~IS_OPEN, *([HandRow.game == game] if game else [])]
    if page.cursor is not None:
        only.append(HandRow.number < page.cursor)
    rows = hands_of_matches(tx, [match], *only)
    hands = {row.id: listed_hand(tx, row) for row in rows}
    theirs = [row for row in rows if hands[row.id].seat_of(player_id) is not None]
    theirs.sort(key=lambda row: hands[row.id].number or 0, reverse=True)
    return page.of(theirs, lambda row: show_past_hand(hands[row.id], player_id), "number")


def listed_hand(tx: Tx, row: AnyRow) -> Hand:
    """As `read_hand`, but one that needs a newer release holds up no list: the log stands in."""
    try:
        return read_hand(tx, row)
    except Problem:
        if hand := recorded_hand(tx, {}, row.id, row.owner_id):
            return hand
        raise


def past_hand(tx: Tx, player_id: str, hand_id: str) -> Hand:
    row = find_hand(tx, hand_id)
    hand = read_hand(tx, row) if row else None
    if hand is None or hand.is_open or hand.seat_of(player_id) is None:
        raise not_found("finished hand of yours")
    return hand


def show_past_hand(hand: Hand, player_id: str) -> Json:
    seat = hand.seat_of(player_id)
    view, terms = hand.last_view(seat), hand.terms
    settled = hand.status == "settled"
    return {
        **show_hand(hand, seat),
        "you": seat,
        "net": hand.nets[seat] if settled and seat is not None else 0,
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
    if hand.play and not isinstance(hand.game, AbsentGame):
        try:
            for cause, step in zip(causes, hand.played().steps(hand.game), strict=True):
                steps.append({**cause, "to_act": step.to_act, "table": table_of(step.state)})
        except Exception:
            log.exception("replay stopped early", extra={"fields": {"hand_id": hand.id}})
    return {"id": hand.id, "game": hand.game.spec.id, "steps": steps}

"""A player's finished hands, as they saw them."""

import logging
from collections.abc import Callable, Container, Sequence
from typing import Any

from sqlalchemy import select

from casino.core.canonical import sorted_json
from casino.core.clock import timestamp
from casino.core.cooperation import cooperatively
from casino.core.problems import not_found
from casino.core.shuffle import proof
from casino.hands.envelope import show_hand
from casino.hands.hand import Hand
from casino.hands.layout import show_layout
from casino.hands.models import HandRow, HistoryRow
from casino.hands.store import IS_OPEN, find_hand, read_hand
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import Json, Outcome, Step

log = logging.getLogger(__name__)


def list_hands(tx: Tx, player_id: str, page: Page, game: str | None) -> Json:
    rows = rows_of_hands(tx, player_id, page, game)
    return page.of(rows, lambda row: show_past_hand(read_hand(tx, row), player_id), "place")


def rows_of_hands(tx: Tx, player_id: str, page: Page, game: str | None) -> Sequence[AnyRow]:
    query = (
        select(HistoryRow.id.label("place"), HandRow)
        .join(HandRow, HandRow.id == HistoryRow.hand_id)
        .where(HistoryRow.player_id == player_id, *([HistoryRow.game == game] if game else []))
    )
    return tx.all(page.newest_first(query, HistoryRow.id))


def list_hands_of_match(tx: Tx, player_id: str, page: Page, game: str | None, match: str) -> Json:
    """At a cash table the player may have sat out any number of them."""
    query = select(HandRow).where(HandRow.match_id == match, ~IS_OPEN)
    query = query.where(HandRow.game == game) if game else query
    theirs: list[AnyRow] = []
    hands, stretch = {}, page
    while len(theirs) < page.rows_needed:
        rows = tx.all(stretch.newest_first(query, HandRow.number))
        for row in cooperatively(rows):
            if (hand := read_hand(tx, row)).seat_of(player_id) is not None:
                theirs.append(row)
                hands[row.id] = hand
        if len(rows) < page.rows_needed:
            break
        stretch = Page(rows[-1].number, page.limit)
    return page.of(theirs, lambda row: show_past_hand(hands[row.id], player_id), "number")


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
        "for_chips": hand.for_chips,
        "match_id": hand.match_id,
        "hand_number": hand.number,
        "proof": proof(hand.drawn.secret, terms["seeds"], view.cards if view else ())
        if terms and terms["deck"] and not terms.get("stacked")
        else None,
    }


def replay(hand: Hand, table_of: Callable[[Any], Json], moves_of: Container[int | None]) -> Json:
    """The table after the deal and after each move. One that misses the recorded end says why.

    `moves_of` are the seats whose actions the reader may know.
    """
    causes: list[Json] = [
        {"seat": None, "by": None, "at": timestamp(hand.opened_at), "action": None}
    ]
    for move in hand.moves:
        action = move["action"] if move["seat"] in moves_of else None
        causes.append({**move, "at": timestamp(move["at"]), "action": action})
    steps: list[Json] = []
    reason = _replay_into(steps, causes, hand, table_of)
    verdict = {"complete": reason is None, "reason": reason}
    return {"id": hand.id, "game": hand.game.spec.id, **verdict, "steps": steps}


def _replay_into(
    steps: list[Json], causes: list[Json], hand: Hand, table_of: Callable[[Any], Json]
) -> str | None:
    """Gives what went wrong, in fixed words: the fault's own might name a card."""
    if not hand.game.is_installed:
        return "Its game has left the casino, so it cannot be replayed."
    if hand.play is None:
        return "A fault left nothing of this hand to replay."
    logged = {"fields": {"hand_id": hand.id}}
    try:
        for cause, step in zip(causes, hand.played().steps(hand.game.plugin), strict=True):
            steps.append({**cause, **_show_step(hand, step, table_of(step.state))})
        if _ends_as_recorded(hand, step.outcome):
            return None
    except Exception:
        log.exception("replay stopped early", extra=logged)
        return f"The game's rules fail at step {len(steps) + 1} of {len(causes)} of this replay."
    log.error("replay ended differently", extra=logged)
    return "The game's rules do not bring this replay to the end that was recorded."


def _ends_as_recorded(hand: Hand, outcome: Outcome | None) -> bool:
    """A hand that was voided while open has no result, and its replay must have none."""
    result = hand.intact()[1]["result"]
    if outcome is None:
        return result is None
    same_stacks = dict(outcome.stacks) == hand.stacks_after
    return same_stacks and sorted_json(outcome.result) == sorted_json(result)


def _show_step(hand: Hand, step: Step, table: Json) -> Json:
    shown = {"to_act": step.to_act, "table": table}
    if hand.game.has_layout:
        result = step.outcome.result if step.outcome and not hand.void else None
        stacks = hand.game.plugin.view(step.state, None).stacks
        shown["layout"] = show_layout(hand.game, table, result, stacks)
    return shown

"""A player's finished hands, as they saw them."""

import logging
from collections.abc import Callable, Container, Sequence
from typing import Annotated, Any

from msgspec import Struct, structs
from sqlalchemy import select

from casino.accounts.lookup import people_of
from casino.accounts.models import EntryRow
from casino.core.canonical import same_json
from casino.core.clock import timestamp
from casino.core.cooperation import cooperatively, yield_to_others
from casino.core.ids import is_tournament_id, tournament_of
from casino.core.problems import not_found
from casino.core.shuffle import Proof, proof
from casino.core.values import SeatNumber, Signed, Timestamp, Whole
from casino.hands.answers import HandAnswer, show_hand, show_layout
from casino.hands.hand import Hand, PlayedMove
from casino.hands.models import HandRow, HistoryRow
from casino.hands.referee import ask
from casino.hands.store import IS_OPEN, find_hand, read_hand
from casino.journal.records import Chooser
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf
from games.contract import Json, Step

log = logging.getLogger(__name__)

STRETCH = 500
"""The rows of a history that one statement looks at, while all else on its worker waits."""


class PastHand(HandAnswer, kw_only=True):
    you: Annotated[SeatNumber | None, "Your seat in this hand."]
    net: Annotated[Signed, "What you won or lost; 0 if voided."]
    for_chips: Annotated[bool, "`net` and the stacks are a tournament's chips, not coins."]
    match_id: str | None
    tournament_id: Annotated[str | None, "If its match is a table of a scheduled tournament."]
    hand_number: Whole | None
    proof: Annotated[Proof | None, "Null if a fault destroyed the deck, or a sandbox stacked it."]


class ReplayStep(Struct, kw_only=True, omit_defaults=True):
    at: Timestamp
    to_act: SeatNumber | None
    by: Chooser | None
    seat: Annotated[SeatNumber | None, "Whose move led here; null for the deal."]
    action: Annotated[
        Json | None,
        "That move, as it was posted. A player gets only their own, since a game may keep moves"
        " secret.",
    ]
    table: Json
    layout: Json | None = None


class Replayed(Struct):
    id: str
    game: str
    complete: Annotated[
        bool, "Whether `steps` reach the end that was recorded. If not, do not rely on them."
    ]
    reason: Annotated[str | None, "Why it is not `complete`, in a sentence to show. Null if it is."]
    steps: list[ReplayStep]


def list_hands(tx: Tx, player_id: str, page: Page, game: str | None) -> PageOf[PastHand]:
    rows = rows_of_hands(tx, player_id, page, game)
    return page.of(rows, lambda row: show_past_hand(tx, read_hand(tx, row), player_id), "place")


def rows_of_hands(tx: Tx, player_id: str, page: Page, game: str | None) -> Sequence[AnyRow]:
    query = (
        select(HistoryRow.id.label("place"), HandRow)
        .join(HandRow, HandRow.id == HistoryRow.hand_id)
        .where(HistoryRow.player_id == player_id, *([HistoryRow.game == game] if game else []))
    )
    return tx.all(page.newest_first(query, HistoryRow.id))


def list_hands_of_match(
    tx: Tx, player_id: str, page: Page, game: str | None, match: str
) -> PageOf[PastHand]:
    """At a cash table the player may have sat out any number of them."""
    if is_tournament_id(match):
        return _list_hands_of_tournament(tx, player_id, page, game, match)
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
    return page.of(theirs, lambda row: show_past_hand(tx, hands[row.id], player_id), "number")


def _list_hands_of_tournament(
    tx: Tx, player_id: str, page: Page, game: str | None, tournament_id: str
) -> PageOf[PastHand]:
    """From the player's own history, which has their hands at all its tables in order."""
    if not tx.first(select(EntryRow).filter_by(player_id=player_id, tournament_id=tournament_id)):
        return PageOf([], None)
    query = (
        select(HistoryRow.id.label("place"), HandRow.id, HandRow.match_id)
        .join(HandRow, HandRow.id == HistoryRow.hand_id)
        .where(HistoryRow.player_id == player_id, *([HistoryRow.game == game] if game else []))
    )
    theirs: list[AnyRow] = []
    stretch = Page(page.cursor, STRETCH)
    while len(theirs) < page.rows_needed:
        rows = tx.all(stretch.newest_first(query, HistoryRow.id))
        theirs += [row for row in rows if tournament_of(row.match_id) == tournament_id]
        if len(rows) < stretch.rows_needed:
            break
        stretch = Page(rows[-1].place, STRETCH)
        yield_to_others()

    def show(row: AnyRow) -> PastHand:
        return show_past_hand(tx, past_hand(tx, player_id, row.id), player_id)

    return page.of(theirs, show, "place")


def past_hand(tx: Tx, player_id: str, hand_id: str) -> Hand:
    row = find_hand(tx, hand_id)
    hand = read_hand(tx, row) if row else None
    if hand is None or hand.is_open or hand.seat_of(player_id) is None:
        raise not_found("finished hand of yours")
    return hand


def show_past_hand(tx: Tx, hand: Hand, player_id: str) -> PastHand:
    seat, inputs = hand.seat_of(player_id), hand.inputs
    view, proved = hand.last_view(seat), None
    if inputs and inputs.deck and not inputs.stacked:
        proved = proof(hand.drawn.secret, inputs.seeds, view.cards if view else ())
    return PastHand(
        **structs.asdict(show_hand(hand, seat, people_of(tx, hand.humans.values()))),
        you=seat,
        net=hand.nets[seat] if hand.status == "settled" and seat is not None else 0,
        for_chips=hand.for_chips,
        match_id=hand.match_id,
        tournament_id=tournament_of(hand.match_id),
        hand_number=hand.number,
        proof=proved,
    )


def replay(
    hand: Hand, table_of: Callable[[Any], Json], moves_of: Container[int | None]
) -> Replayed:
    """The table after the deal and after each move. One that misses the recorded end says why.

    `moves_of` are the seats whose actions the reader may know.
    """
    steps: list[ReplayStep] = []

    def show(_: int, move: PlayedMove | None, step: Step) -> None:
        steps.append(_show_step(hand, move, step, table_of(step.state), moves_of))

    reason = play_again(hand, show)
    return Replayed(hand.id, hand.game.spec.id, reason is None, reason, steps)


def play_again(hand: Hand, visit: Callable[[int, PlayedMove | None, Step], None]) -> str | None:
    """Visits each step, with its index and the move that led to it.

    Gives what went wrong, in fixed words: the fault's own might name a card.
    """
    if not hand.game.is_installed:
        return "Its game has left the casino, so it cannot be replayed."
    if hand.play is None:
        return "A fault left nothing of this hand to replay."
    visited = 0

    def ends_as_recorded() -> bool:
        nonlocal visited
        steps = cooperatively(hand.played().steps(hand.game.plugin))
        for move, step in zip([None, *hand.moves], steps, strict=True):
            visit(visited, move, step)
            visited += 1
        if step.outcome is None:  # A hand that was voided while open has no result.
            return hand.result is None
        same_stacks = dict(step.outcome.stacks) == hand.stacks_after
        return same_stacks and same_json(step.outcome.result, hand.result)

    if (agrees := ask(hand.game, "replay", ends_as_recorded, hand.id)) is None:
        step = f"{visited + 1} of {len(hand.moves) + 1}"
        return f"The game's rules fail at step {step} of this replay."
    if not agrees:
        log.error("replay ended differently", extra={"fields": {"hand_id": hand.id}})
        return "The game's rules do not bring this replay to the end that was recorded."
    return None


def _show_step(
    hand: Hand, move: PlayedMove | None, step: Step, table: Json, moves_of: Container[int | None]
) -> ReplayStep:
    result = step.outcome.result if step.outcome and not hand.void else None
    stacks = hand.game.plugin.view(step.state, None).stacks if hand.game.has_layout else {}
    return ReplayStep(
        at=timestamp(move.at if move else hand.opened_at),
        to_act=step.to_act,
        by=move.by if move else None,
        seat=move.seat if move else None,
        action=move.action if move and move.seat in moves_of else None,
        table=table,
        layout=show_layout(hand.game, table, result, stacks),
    )

"""A hand's record in the log, and that record turned back into a hand."""

from collections.abc import Collection, Sequence

from sqlalchemy import select

from casino.core.clock import parse_timestamp, timestamp
from casino.core.registry import game_named
from casino.core.shuffle import NextDeal
from casino.hands.hand import DealInputs, Hand, Play, PlayedMove
from casino.hands.models import HandRow, sound_inputs, sound_void
from casino.hands.referee import ask
from casino.journal.lookup import records_of_hand
from casino.journal.records import (
    HandRecord,
    RecordedAction,
    RecordedDeal,
    RecordedSeed,
    RecordedTransaction,
    RecordedVoid,
    VoidRecord,
)
from casino.matches.results import void_shares
from casino.matches.state import Seated
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from wallet import Transaction

_HANDS_SEARCHED = 200
_STORED = select(
    *(HandRow.id, HandRow.rules_version, HandRow.secret, HandRow.commitment),
    *(HandRow.terms, HandRow.terms_checksum, HandRow.void),
)


def record_of(hand: Hand, transactions: Sequence[Transaction] = ()) -> HandRecord:
    """Of a hand that has just finished."""
    inputs, void, deal = hand.inputs, hand.void, RecordedDeal(*hand.drawn, [], [], 0)
    if inputs:
        seeds = [RecordedSeed(each.seat, each.seed) for each in inputs.seeds]
        deal = RecordedDeal(*hand.drawn, seeds, inputs.deck, inputs.lot, inputs.stacked)
    return HandRecord(
        id=hand.id,
        game=hand.game.spec.id,
        status="voided" if void else "settled",
        opened_at=timestamp(hand.opened_at),
        at=timestamp(hand.finished_at or 0),
        match_id=hand.match_id,
        hand_number=hand.number,
        rules_version=hand.rules_version,
        rules=inputs.rules if inputs else None,
        options=inputs.options if inputs else None,
        carried_in=inputs.previous if inputs else None,
        for_chips=hand.for_chips,
        players=hand.recorded_players,
        deal=deal,
        actions=[RecordedAction(timestamp(m.at), m.by, m.action, m.seat) for m in hand.moves],
        result=hand.result,
        void=RecordedVoid(void.cause, void.detail, void.operator_id) if void else None,
        transactions=[RecordedTransaction.of(each) for each in transactions],
    )


def recorded_hand(tx: Tx, hand_id: str, owner_id: str) -> Hand | None:
    """A finished hand as the log has it, with any later void. None if it has not finished."""
    records = records_of_hand(tx, hand_id)
    if (record := next((each for each in records if isinstance(each, HandRecord)), None)) is None:
        return None
    try:
        (hand,) = hands_from(tx, [record])
    except ValueError:  # A time was damaged before the record had a checksum.
        return None
    hand.owner_id = owner_id
    if hand.play and hand.game.is_installed:  # Rules that fail leave a result but no table.
        steps = hand.played().steps(hand.game.plugin)
        hand.play.state = ask(hand.game, "replay", lambda: [*steps][-1].state, hand.id)
    if later := next((each for each in records if isinstance(each, VoidRecord)), None):
        hand.mark_void("operator", later.reason, later.operator_id, hand.players)
        hand.shares = void_shares(records)
    return hand


def hands_from(tx: Tx, records: Collection[HandRecord]) -> list[Hand]:
    """With no owner, and no state: the rules rebuild that."""
    wanted = [hand.id for hand in records if any(not each.player_id for each in hand.players)]
    rows = tx.all(_STORED.where(HandRow.id.in_(wanted))) if wanted else []
    stored = {row.id: _computer_names(row) for row in rows}
    hands = []
    for record in records:
        players = [Seated.of(each.occupant, each.stack_before) for each in record.players]
        name_computers(tx, record.match_id, players, stored.get(record.id, {}))
        hands.append(_as_hand(tx, record, players))
    return hands


def name_computers(
    tx: Tx, match_id: str | None, seated: Sequence[Seated], known: dict[int, str]
) -> None:
    """As players saw them, which the match's stored hands keep. A game may since have changed."""
    computers = [each for each in seated if not each.player]
    if match_id and any(each.seat not in known for each in computers):
        latest = _STORED.where(HandRow.match_id == match_id).order_by(HandRow.number.desc())
        for row in tx.all(latest.limit(_HANDS_SEARCHED)):
            known = _computer_names(row) | known
    for each in computers:
        each.name = known.get(each.seat, f"Computer {each.seat + 1}")


def _computer_names(row: AnyRow) -> dict[int, str]:
    """A hand whose deal failed has no inputs, but its void lists who was to be dealt in."""
    kept = sound_inputs(row) or sound_void(row)
    return {each.seat: each.name for each in kept.players if not each.player} if kept else {}


def _as_hand(tx: Tx, record: HandRecord, players: list[Seated]) -> Hand:
    deal = record.deal
    moves = [PlayedMove(a.seat, parse_timestamp(a.at), a.by, a.action) for a in record.actions]
    stacks = [each.stack_after for each in record.players]
    hand = Hand(
        game=game_named(tx.casino.games, record.game, record.rules_version),
        id=record.id,
        rules_version=record.rules_version,
        owner_id="",
        match_id=record.match_id,
        number=record.hand_number,
        opened_at=parse_timestamp(record.opened_at),
        drawn=NextDeal(deal.secret, deal.commitment),
        inputs=DealInputs(
            players=players,
            rules=record.rules or {},
            options=record.options or {},
            lot=deal.lot,
            previous=record.carried_in,
            seeds=[*deal.client_seeds],
            deck=deal.deck,
            stacked=deal.stacked,
            for_chips=record.for_chips,
        ),
        play=Play(None, moves, result=record.result, stacks=stacks) if deal.deck else None,
        status="settled",
        finished_at=parse_timestamp(record.at),
    )
    if void := record.void:
        hand.mark_void(void.cause, void.detail, void.operator_id, players)
    return hand

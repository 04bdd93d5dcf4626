"""Saves and loads hands. Checksums tell a damaged hand from a sound one before any rule runs."""

from dataclasses import replace
from typing import Any

from sqlalchemy import bindparam, insert, literal_column, select, update

from casino.core.canonical import to_json
from casino.core.clock import LAST_TIME
from casino.core.registry import game_named
from casino.core.shuffle import NextDeal
from casino.hands.hand import Hand
from casino.hands.models import HandRow, HistoryRow, sound_inputs, sound_play, sound_void
from casino.hands.records import recorded_hand
from casino.hands.switches import count_malfunction
from casino.journal.lookup import records_of_hand
from casino.journal.queue import queue_record
from casino.journal.records import HandRecord
from casino.matches.results import void_shares
from casino.storage.checksums import checksum
from casino.storage.context import Tx
from casino.storage.models import AnyRow

STORED_VERSION = 3
"""Earlier ones read alike, and only the checksums say what is sound."""

# Spelt out, not bound, or neither database would use the partial index.
IS_OPEN = HandRow.status == literal_column("'open'")
IS_UNSETTLED = HandRow.status != literal_column("'settled'")

_FIND = select(HandRow).where(HandRow.id == bindparam("hand"))
_LOCK = _FIND.with_for_update()
_INSERT, _ADD_TO_HISTORY = insert(HandRow), insert(HistoryRow)
_UPDATE = update(HandRow).where(HandRow.id == bindparam("hand"))


def find_hand(tx: Tx, hand_id: str, *, lock: bool = False) -> AnyRow | None:
    return tx.first(_LOCK if lock else _FIND, hand=hand_id)


def read_hand(tx: Tx, row: AnyRow) -> Hand:
    """A finished hand that is damaged comes from the log. An open one comes without its play."""
    hand = bare_hand(tx, row)
    if inputs := sound_inputs(row):
        hand.game = game_named(tx.casino.games, str(row.game), hand.rules_version)
        hand.inputs, hand.play = inputs, sound_play(row)
    if _adds_up(hand):
        if hand.void and any(hand.nets.values()):
            hand.shares = void_shares(records_of_hand(tx, hand.id))
        return hand
    if recorded := recorded_hand(tx, hand.id, hand.owner_id):
        return recorded
    if hand.play is None and hand.finished_at and (hand.status == "settled") != bool(hand.void):
        # Its record is lost too, but its coins have moved and must not move again.
        return replace(hand, status="voided" if hand.void else "settled")
    return replace(hand, play=None, status="open", finished_at=None, void=None)


def hands_of_match(tx: Tx, match_id: str) -> list[Hand]:
    """It reads them all, so it is for faults only."""
    rows = tx.all(select(HandRow).where(HandRow.match_id == match_id).order_by(HandRow.number))
    return [read_hand(tx, row) for row in rows]


def bare_hand(tx: Tx, row: AnyRow) -> Hand:
    """Without its inputs and its play."""
    game = game_named(tx.casino.games, str(row.game))
    in_a_room = game.spec.room or row.game not in tx.casino.games
    return Hand(
        game=game,
        id=row.id,
        rules_version=_whole(row.rules_version),
        owner_id=str(row.owner_id),
        match_id=row.match_id if in_a_room and isinstance(row.match_id, str) else None,
        number=_whole(row.number) or None if in_a_room else None,
        opened_at=_time(row.opened_at),
        drawn=NextDeal(str(row.secret), str(row.commitment)),
        status=row.status,
        finished_at=row.finished_at and _time(row.finished_at),
        void=sound_void(row),
    )


def _adds_up(hand: Hand) -> bool:
    """Whether the columns that no checksum covers agree with each other and with the play."""
    played_out = hand.play is not None and hand.play.stacks is not None
    if hand.status == "open":
        return not (played_out or hand.void or hand.finished_at)
    if hand.status == "settled":
        return played_out and not hand.void and bool(hand.finished_at)
    if hand.status != "voided" or not hand.void or not hand.finished_at:
        return False
    # Only an operator voids a hand that has settled, and then its play says what was undone.
    return hand.play is not None or hand.void.cause != "operator"


def _whole(value: object) -> int:
    return value if type(value) is int else 0  # SQLite lets damage change a type.


def _time(value: object) -> int:
    return _whole(value) if 0 <= _whole(value) < LAST_TIME else 0


def insert_hand(tx: Tx, hand: Hand) -> None:
    terms = to_json(hand.inputs)
    tx.run(
        _INSERT,
        id=hand.id,
        rules_version=hand.rules_version,
        opened_at=hand.opened_at,
        secret=hand.drawn.secret,
        commitment=hand.drawn.commitment,
        terms=terms,
        terms_checksum=checksum(terms, hand.id, hand.rules_version, *hand.drawn),
        **_place(hand),
        **_play(hand),
        **_status(hand),
    )


def update_hand(tx: Tx, hand: Hand) -> None:
    # A damaged play stays as it was found, as evidence. An open hand's indexed status is left
    # alone, which spares the index a write. A voided hand's place may have been the damage.
    changes = _play(hand) if hand.play else {}
    changes |= {} if hand.is_open else _status(hand)
    changes |= _place(hand) if hand.void else {}
    tx.run(_UPDATE, hand=hand.id, **changes)


def update_status(tx: Tx, hand: Hand) -> None:
    """For a hand that had finished already, whose play stays as it is."""
    tx.run(_UPDATE, hand=hand.id, **_status(hand))


def finish_hand(tx: Tx, hand: Hand, record: HandRecord) -> None:
    """Queue its record, and write all else that goes with that, in the transaction that ends it."""
    queue_record(tx, record)
    people, game, nets = hand.humans, hand.game.spec.id, hand.coin_nets
    if people:  # A player's best win is their largest `net` here.
        shared = {"hand_id": hand.id, "game": game}
        rows = [{**shared, "player_id": each, "net": nets[seat]} for seat, each in people.items()]
        tx.connection.execute(_ADD_TO_HISTORY, rows)
    if hand.void and hand.void.is_a_fault:
        # A hand among computers alone counts against its room.
        count_malfunction(tx, game, hand.id, [*people.values()] or [hand.owner_id])


def _place(hand: Hand) -> dict[str, Any]:
    whose = {"game": hand.game.spec.id, "owner_id": hand.owner_id}
    return {**whose, "match_id": hand.match_id, "number": hand.number}


def _play(hand: Hand) -> dict[str, Any]:
    play = to_json(hand.play)
    return {"version": STORED_VERSION, "play": play, "play_checksum": checksum(play, hand.id)}


def _status(hand: Hand) -> dict[str, Any]:
    void = to_json(hand.void) if hand.void else None
    return {"status": hand.status, "finished_at": hand.finished_at, "void": void}

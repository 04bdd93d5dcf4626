"""The stored hands and rooms against the log, and the chips that are in play on them."""

from collections import Counter

from sqlalchemy import select

from casino.audit.follower import KnownHand
from casino.audit.reconcile.report import Report
from casino.audit.temp_store import TempStore
from casino.hands.models import HandRow, sound_inputs
from casino.hands.store import find_hand
from casino.matches.match import Match
from casino.rooms.models import RoomRow
from casino.rooms.room import Room
from casino.rooms.store import load_room
from casino.storage.context import Tx
from casino.storage.paging import every_row
from wallet import escrow_account

Tables = dict[str, int | None]
"""The chips in play, by escrow. None for a damaged hand, whose void will ask the ledger."""


def check_hands(tx: Tx, report: Report, logged: TempStore[KnownHand]) -> Tables:
    """Takes each stored hand out of `logged`. Gives the open house hands."""
    tables: Tables = {}
    for row in every_row(tx, select(HandRow.id, HandRow.status, HandRow.match_id), HandRow.id):
        status = known.status if (known := logged.pop(row.id)) else "open"
        if row.status != "open":
            report.count("finished_hands")
        if status != row.status:
            in_log = "no record of it" if status == "open" else f"it {status}"
            report.flag("settlements", f"Hand {row.id} is {row.status}; the log has {in_log}.")
        if row.status == "open" and row.match_id is None:
            inputs = sound_inputs(stored) if (stored := find_hand(tx, row.id)) else None
            chips = sum(each.stack for each in inputs.players) if inputs else None
            tables[escrow_account(row.id)] = chips
    for hand_id, _ in logged.items():
        report.flag("settlements", f"Hand {hand_id} is in the log, but is not stored.")
    return tables


def check_rooms(tx: Tx, report: Report, logged: dict[str, Match]) -> Tables:
    """Gives the running matches."""
    stored: dict[str, Room] = {}
    in_play = select(RoomRow.id).where(RoomRow.status.in_(["playing", "review"]))
    for row in every_row(tx, in_play, RoomRow.id):
        if (loaded := load_room(tx, row.id)) and (match := loaded.room.running):
            stored[match.id] = loaded.room
        else:
            report.flag("escrows", f"Room {row.id} is damaged, and cannot be read.")
    tables: Tables = {}
    for match_id in sorted(stored | logged):
        if (room := stored.get(match_id)) is None or (match := room.match) is None:
            detail = f"Match {match_id} has not settled, yet no room is playing it."
            report.flag("settlements", detail)
            continue
        tables[escrow_account(match_id)] = room.format.held(match)
        if match_id not in logged or match.stacks != logged[match_id].state.stacks:
            report.flag("settlements", f"Match {match_id} has other stacks than its hands left.")
    return tables


def committed_in(logged: dict[str, Match]) -> Counter[str]:
    """Each player's stakes in the running matches."""
    committed: Counter[str] = Counter()
    for match in logged.values():
        committed.update(match.format.committed(match.state))
    return committed

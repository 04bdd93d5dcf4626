"""A room as one player gets it."""

from collections.abc import Mapping

import wallet
from casino.core.clock import optional_timestamp, timestamp
from casino.hands.envelope import show_hand
from casino.hands.switches import is_enabled
from casino.rooms import schedule
from casino.rooms.matches import buy_in_of
from casino.rooms.room import Match
from casino.rooms.seating import silent_creator
from casino.rooms.standings import after_voids, voided_hands
from casino.rooms.table import Table
from casino.storage.context import Tx
from games.contract import Json


def show_room(table: Table, player_id: str, events: list[Json] | None) -> Json:
    """Raises `Malfunction` if the open hand cannot be shown."""
    room, hand, match, tx = table.room, table.hand, table.room.match, table.tx
    member = room.member(player_id)
    stacks = {each["seat"]: each["stack"] for each in room.running.players} if room.running else {}
    shown = None
    if hand:
        dealt_to = hand.seat_of(player_id)
        shown = show_hand(hand, dealt_to, may_act=bool(member and not member.cover))
        if hand.is_open:
            stacks.update(hand.view(dealt_to).stacks)
    pause = tx.casino.settings.computer_pause
    deadline = schedule.shown_deadline(room, table.heard, table.to_act, pause)
    return {
        "id": room.id,
        "game": room.game,
        "visibility": room.visibility,
        "status": room.status,
        "invite_code": room.invite_code,
        "you": member.seat if member else None,
        "creator": room.creator,
        "seats": [_show_seat(table, seat, stacks) for seat in range(room.size)],
        "start_blockers": _start_blockers(table) if room.status == "lobby" else [],
        "match": match and _show_match(tx, match),
        "hand": shown,
        "next_commitment": room.commitment,
        "server_time": timestamp(table.now),
        "deadline": optional_timestamp(deadline),
        "cursor": room.cursor,
        "events": events or [],
        "resync": events is None,
    }


def show_invite(table: Table) -> Json:
    room = table.room
    creator = room.member_at(room.creator)
    return {
        "game": room.game,
        "room_id": room.id,
        "creator": creator.public if creator else None,
        "players": [member.public for member in room.members],
        "seats": room.size,
        "buy_in": buy_in_of(table.game),
    }


def _show_match(tx: Tx, match: Match) -> Json:
    voided = voided_hands(tx, [match.id])[match.id] if match.settled else []
    return {
        "id": match.id,
        "hand_number": match.hand_number,
        "hands": match.hands,
        "buy_in": match.buy_in,
        "standings": after_voids(match.players, match.buy_in, voided) if match.settled else None,
        "voided_hands": len(voided),
    }


def _start_blockers(table: Table) -> list[Json]:
    room, tx, coins = table.room, table.tx, buy_in_of(table.game)
    absent = silent_creator(table)  # Start would unseat them.
    members = sorted((each for each in room.members if each is not absent), key=lambda m: m.seat)
    held = wallet.balances(tx.connection, [member.id for member in members])
    by_code = {
        "not_ready": [member.seat for member in members if not member.ready],
        "insufficient_coins": [member.seat for member in members if held[member.id] < coins],
    }
    blockers: list[Json] = [{"code": c, "seats": seats} for c, seats in by_code.items() if seats]
    if not is_enabled(tx, room.game):
        blockers.insert(0, {"code": "game_disabled", "seats": []})
    return blockers


def _show_seat(table: Table, seat: int, stacks: Mapping[int, int]) -> Json:
    member, match = table.room.member_at(seat), table.room.running
    kind, name = ("human", member.name) if member else ("empty", None)
    if match and match.players[seat]["kind"] == "computer":
        kind, name = "computer", match.players[seat]["name"]
    return {
        "seat": seat,
        "kind": kind,
        "player": member.public if member else None,
        "name": name,
        "ready": bool(member and member.ready),
        "silent": bool(member and table.is_silent(member, table.now)),
        "covered": bool(member and member.cover),
        "cover_reason": member.cover if member else None,
        "stack": stacks.get(seat, 0),
    }

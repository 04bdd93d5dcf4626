"""A room as one player gets it."""

from collections.abc import Mapping

import wallet
from casino.core.clock import optional_timestamp, timestamp
from casino.hands.envelope import show_hand
from casino.hands.switches import is_enabled
from casino.rooms import schedule
from casino.rooms.matches import buy_in_of, standings
from casino.rooms.room import Room
from casino.rooms.table import Table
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
    deadline = schedule.shown_deadline(room, table.to_act, tx.casino.settings.computer_pause)
    return {
        "id": room.id,
        "game": room.game,
        "visibility": room.visibility,
        "status": room.status,
        "invite_code": room.invite_code,
        "you": member.seat if member else None,
        "creator": room.creator,
        "seats": [_show_seat(room, seat, stacks) for seat in range(room.size)],
        "start_blockers": _start_blockers(table) if room.status == "lobby" else [],
        "match": match
        and {
            "id": match.id,
            "hand_number": match.hand_number,
            "hands": match.hands,
            "buy_in": match.buy_in,
            "standings": standings(match) if match.settled else None,
        },
        "hand": shown,
        "next_commitment": room.commitment,
        "server_time": timestamp(max(tx.now, room.now)),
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


def unready_seats(room: Room) -> list[int]:
    return sorted(member.seat for member in room.members if not member.ready)


def _start_blockers(table: Table) -> list[Json]:
    room, tx, coins = table.room, table.tx, buy_in_of(table.game)
    held = wallet.balances(tx.connection, [member.id for member in room.members])
    short = sorted(member.seat for member in room.members if held[member.id] < coins)
    by_code = {"not_ready": unready_seats(room), "insufficient_coins": short}
    blockers: list[Json] = [{"code": c, "seats": seats} for c, seats in by_code.items() if seats]
    if not is_enabled(tx, room.game):
        blockers.insert(0, {"code": "game_disabled", "seats": []})
    return blockers


def _show_seat(room: Room, seat: int, stacks: Mapping[int, int]) -> Json:
    member, match = room.member_at(seat), room.running
    kind, name = ("human", member.name) if member else ("empty", None)
    if match and match.players[seat]["kind"] == "computer":
        kind, name = "computer", match.players[seat]["name"]
    return {
        "seat": seat,
        "kind": kind,
        "player": member.public if member else None,
        "name": name,
        "ready": bool(member and member.ready),
        "covered": bool(member and member.cover),
        "cover_reason": member.cover if member else None,
        "stack": stacks.get(seat, 0),
    }

"""A room as one player, or one watcher, gets it."""

from collections.abc import Mapping

import wallet
from casino.core.clock import SECOND, optional_timestamp, timestamp
from casino.hands.envelope import show_hand
from casino.hands.switches import is_enabled
from casino.rooms import chips, schedule
from casino.rooms.members import silent_creator
from casino.rooms.room import Match, Member
from casino.rooms.session import RoomSession
from casino.rooms.standings import after_voids, ledger, voided_hands
from games.contract import Json

_NO_FACTS = dict.fromkeys(("level", "prizes", "knocked_out"))


def show_room(session: RoomSession, player_id: str, events: list[Json] | None) -> Json:
    """Raises `Malfunction` if the open hand cannot be shown."""
    room, hand, is_watcher = session.room, session.hand, player_id in session.watchers
    member = room.member(player_id)
    shown, in_hand = None, None
    if hand:
        dealt_to = None if is_watcher else hand.seat_of(player_id)
        shown = show_hand(hand, dealt_to, may_act=bool(member and not member.cover))
        in_hand = hand.view(dealt_to).stacks if hand.is_open else None
    deadline = session.shown_deadline
    may_buy = chips.may_buy(session, member) if member else None
    watching = [{"id": each.id, "name": each.name} for each in session.watchers.values()]
    return {
        "id": room.id,
        "game": room.game,
        "visibility": room.visibility,
        "status": room.status,
        "terms": show_terms(session),
        "invite_code": None if is_watcher else room.invite_code,
        "you": member.seat if member else None,
        "you_are_watching": is_watcher,
        "you_may_buy": {"least": may_buy[0], "most": may_buy[-1]} if may_buy else None,
        "creator": room.creator,
        "seats": [show_seat(session, seat, in_hand) for seat in range(room.size)],
        "watchers": len(watching),
        "watching": watching if member else [],
        "start_blockers": _start_blockers(session) if room.status == "lobby" else [],
        "people_needed": people_needed(session) if room.status == "lobby" else 0,
        "match": room.match and _show_match(session, room.match),
        "hand": shown,
        "next_commitment": room.commitment,
        "server_time": timestamp(session.now),
        "deadline": optional_timestamp(deadline),
        "cursor": room.cursor,
        "events": events or [],
        "resync": events is None,
    }


def show_invite(session: RoomSession) -> Json:
    room = session.room
    creator = room.member_at(room.creator)
    return {
        "game": room.game,
        "room_id": room.id,
        "creator": creator.public if creator else None,
        "players": [member.public for member in room.members],
        "seats": room.size,
        "buy_in": session.terms["buy_in"],
        "terms": show_terms(session),
        "under_way": room.running is not None,
    }


def show_terms(session: RoomSession) -> Json:
    seconds, part = divmod(session.turn_time, SECOND)
    return {**session.terms, "turn_seconds": session.turn_time / SECOND if part else seconds}


def people_needed(session: RoomSession) -> int:
    """Before it can start (T4). A silent creator would be unseated, so does not count."""
    room, usual = session.room, session.game.spec.room
    if usual is None or session.terms["computers"]:
        return 0
    return max(0, usual.min_seats - len(room.members) + bool(silent_creator(session)))


def _show_match(session: RoomSession, match: Match) -> Json:
    format, look = session.room.format, match.settled or match.has_voids
    voided = voided_hands(session.tx, [match.id])[match.id] if look else []
    standings = []
    if match.settled or format.open_seats:
        standings = after_voids(format.standings(match), match.buy_in, voided)
    return {
        "id": match.id,
        "hand_number": match.hand_number,
        "hands": match.hands,
        "buy_in": match.buy_in,
        "standings": standings if match.settled else None,
        "voided_hands": len(voided),
        "ledger": _ledger(session, match, standings) if format.open_seats else None,
        "ending": match.ending and not match.settled,
        "ended_early": match.settled and format.is_undecided(match),
        **_NO_FACTS,
        **format.facts(match),
    }


def _ledger(session: RoomSession, match: Match, standings: list[Json]) -> list[Json]:
    if match.settled:
        return ledger(standings, {})
    on_the_table = {each["player"]["id"]: each["stack"] for each in match.players if each["player"]}
    yet_to_buy = [each for each in session.room.members if not match.account_of(each.id)]
    nothing = dict.fromkeys(("bought_in", "net", "paid_out"), 0)
    return ledger(
        [*standings, *({"player": m.public, **nothing} for m in yet_to_buy)], on_the_table
    )


def _start_blockers(session: RoomSession) -> list[Json]:
    room, tx, coins = session.room, session.tx, session.terms["buy_in"]
    absent = silent_creator(session)  # Start would unseat them.
    members = sorted((each for each in room.members if each is not absent), key=lambda m: m.seat)
    held = wallet.balances(tx.connection, [member.id for member in members])
    by_code = {
        "not_ready": [member.seat for member in members if not member.ready],
        "insufficient_coins": [member.seat for member in members if held[member.id] < coins],
    }
    blockers = [{"code": code, "seats": seats} for code, seats in by_code.items() if seats]
    if people_needed(session):
        blockers.append({"code": "too_few_players", "seats": []})
    if not is_enabled(tx, room.game):
        blockers.insert(0, {"code": "game_disabled", "seats": []})
    return blockers


def show_seat(session: RoomSession, seat: int, in_hand: Mapping[int, int] | None = None) -> Json:
    """`in_hand` is the open hand's stacks. Without it, they are as that hand began."""
    room = session.room
    member, match = room.member_at(seat), room.running
    holder = match and (chips.own_chips(match, member) if member else match.at(seat))
    kind, name = ("human", member.name) if member else ("empty", None)
    if holder and holder["kind"] == "computer":
        kind, name = "computer", holder["name"]
    stack, added = holder["stack"] if holder else 0, 0
    if match and holder and session.hand and in_hand and chips.is_dealt_in(session, match, holder):
        began = session.hand.stack_before(seat)
        stack, added = in_hand.get(seat, began), max(0, stack - began)
    return {
        "seat": seat,
        "kind": kind,
        "player": member.public if member else None,
        "name": name,
        "stack": stack,
        "chips_to_come": added,
        **(_presence(session, member) if member else _NOBODY),
    }


_NOBODY = {
    **dict.fromkeys(("ready", "silent", "covered", "sitting_out", "leaving"), False),
    "waits_for_blind": False,
    "cover_reason": None,
    "time_bank_seconds": 0,
    "kept_until": None,
}


def _presence(session: RoomSession, member: Member) -> Json:
    room = session.room
    sits_out = room.seats_are_open
    return {
        "ready": member.ready,
        "silent": session.is_silent(member, session.now),
        "covered": bool(member.cover) and not sits_out,
        "cover_reason": None if sits_out else member.cover,
        "sitting_out": bool(member.cover) and sits_out,
        "leaving": member.cover == "left",
        "waits_for_blind": member.waits_for_blind,
        "kept_until": optional_timestamp(schedule.unseated_at(member) if sits_out else None),
        "time_bank_seconds": room.bank_of(member),
    }

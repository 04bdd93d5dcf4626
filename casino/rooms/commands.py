"""What a member can do in their room. Each runs on a table that is locked and up to date."""

from casino.core.clock import SECOND
from casino.core.problems import Problem, not_found, slow_down
from casino.hands import referee
from casino.hands.seeds import offered_seeds
from casino.hands.switches import require_enabled
from casino.rooms import play, seating
from casino.rooms.places import leave_place, resume_place
from casino.rooms.room import Member, new_invite_code
from casino.rooms.table import Table
from games.contract import Json

REACTIONS_PER_WINDOW = 5
REACTION_WINDOW = 10 * SECOND


def ready(table: Table, member: Member, request: Json) -> None:
    _require_lobby(table)
    _take_seed(table, member, request)
    seating.set_ready(table, member, request.get("ready", True))


def start(table: Table, member: Member, request: Json) -> None:
    absent = seating.silent_creator(table)
    if not absent:
        _require_creator(table, member)
    _require_lobby(table)
    require_enabled(table.tx, table.room.game)
    if absent:
        seating.unseat(table, absent, "removed")
    if seats := sorted(each.seat for each in table.room.members if not each.ready):
        raise Problem("not_ready", "Everyone must choose Ready first, you too.", seats=seats)
    play.start(table)


def act(table: Table, member: Member, request: Json) -> None:
    if table.just_voided:
        return  # The player gets the voided hand back, not a refusal.
    hand, action = referee.check_turn(table.hand, request)
    if member.cover:
        raise Problem("seat_covered", "A computer is playing for you. Reclaim your seat first.")
    if hand.to_act != member.seat:
        raise Problem("not_your_turn", "Wait for your turn.")
    play.act(table, member.seat, action)


def next_hand(table: Table, member: Member, request: Json) -> None:
    room = table.room
    if "hand_id" in request and (request["hand_id"] != room.hand_id or room.status != "review"):
        return
    if room.status != "review":
        raise Problem("not_in_review", "Choose Next hand once a hand of the match has ended.")
    _take_seed(table, member, request)
    seating.set_ready(table, member, True)


def away(table: Table, member: Member, request: Json) -> None:
    if not table.room.running:
        raise Problem("not_in_match", "There is no match to step away from.")
    seating.cover(table, member, "away")


def reclaim(table: Table, member: Member, request: Json) -> None:
    if member.cover == "left" and not resume_place(table.tx, table.room.id, member.id):
        raise not_found("room")
    seating.uncover(table, member)


def react(table: Table, member: Member, request: Json) -> None:
    room = table.room
    if room.visibility == "public" or room.status == "closed":
        raise Problem("no_reactions", "Only open, private rooms have reactions.")
    if table.tx.casino.settings.rate_limits:
        recent = [at for at in member.reacted_at if at > room.now - REACTION_WINDOW]
        if len(recent) >= REACTIONS_PER_WINDOW:
            raise slow_down("reactions", recent[0] + REACTION_WINDOW - room.now)
        member.reacted_at = [*recent, room.now]
    table.emit("reaction", seat=member.seat, reaction=request["reaction"])


def leave(table: Table, member: Member) -> None:
    room = table.room
    if room.status == "closed":
        return
    # The stack as the hand began: someone all-in still has chips at stake.
    if room.running and room.running.players[member.seat]["stack"]:
        seating.cover(table, member, "left")
        leave_place(table.tx, room.id, member.id)
        seating.pass_on_creator(table, member)
    else:
        seating.unseat(table, member)


def remove(table: Table, member: Member, player_id: str) -> None:
    unwanted = table.room.member(player_id)
    standing_in = seating.silent_creator(table) and (
        unwanted is None or table.is_silent(unwanted, table.now)
    )
    if not standing_in:
        _require_creator(table, member)
    _require_lobby(table)
    if unwanted is None:
        raise not_found("member of this room")
    if unwanted is member:
        leave(table, member)
        return
    seating.unseat(table, unwanted, "removed")
    if not standing_in:  # Someone who was only away may come back by the same invite.
        table.room.invite_code = new_invite_code()
        table.emit("invite_changed")


def _take_seed(table: Table, member: Member, request: Json) -> None:
    room = table.room
    if seeds := offered_seeds(request, room.drawn, member.seat):
        room.seeds = [seed for seed in room.seeds if seed["seat"] != member.seat] + seeds


def _require_lobby(table: Table) -> None:
    if table.room.status != "lobby":
        state = "closed" if table.room.status == "closed" else "in a match"
        raise Problem("not_in_lobby", f"That is only possible in the lobby. This room is {state}.")


def _require_creator(table: Table, member: Member) -> None:
    if table.room.creator != member.seat:
        raise Problem("creator_only", "Ask the room's creator to do that.")

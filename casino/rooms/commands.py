"""What a member can do in their room. Each runs on a table that is locked and up to date."""

from casino.accounts.decisions import note_decision
from casino.core.clock import SECOND
from casino.core.problems import Problem, not_found, slow_down
from casino.hands import referee
from casino.hands.seeds import offered_seeds
from casino.hands.switches import require_enabled
from casino.rooms import chips, members, open_seats, play
from casino.rooms.answers import people_needed
from casino.rooms.places import resume_place
from casino.rooms.room import Match, Member, new_invite_code
from casino.rooms.session import Table
from games.contract import Json

REACTIONS_PER_WINDOW = 5
REACTION_WINDOW = 10 * SECOND


def ready(table: Table, member: Member, request: Json) -> None:
    _require_lobby(table)
    _take_seed(table, member, request)
    members.set_ready(table, member, request.get("ready", True))


def start(table: Table, member: Member, request: Json) -> None:
    absent = members.silent_creator(table)
    if not absent:
        _require_creator(table, member)
    _require_lobby(table)
    require_enabled(table.tx, table.room.game)
    if absent:
        members.unseat(table, absent, "removed")
    if seats := sorted(each.seat for each in table.room.members if not each.ready):
        raise Problem("not_ready", "Everyone must choose Ready first, you too.", seats=seats)
    if short := people_needed(table):
        detail = f"This room has no computers, so it needs {short} more before it can start."
        raise Problem("too_few_players", detail)
    play.start(table)


def act(table: Table, member: Member, request: Json) -> None:
    if table.just_voided:
        return  # The player gets the voided hand back, not a refusal.
    _, action = referee.check_turn(table.hand, request)
    if member.cover:
        why = (
            "You are sitting out" if table.room.seats_are_open else "A computer is playing for you"
        )
        raise Problem("seat_covered", f"{why}. Reclaim your seat first.")
    if table.actor is not member:
        raise Problem("not_your_turn", "Wait for your turn.")
    play.act(table, member.seat, action)


def next_hand(table: Table, member: Member, request: Json) -> None:
    room = table.room
    if "hand_id" in request and (request["hand_id"] != room.hand_id or room.status != "review"):
        return
    if room.status != "review":
        raise Problem("not_in_review", "Choose Next hand once a hand of the match has ended.")
    _take_seed(table, member, request)
    if request.get("ready", True):
        members.set_ready(table, member, True)


def buy_in(table: Table, member: Member, request: Json) -> None:
    match, amount = _require_open_seats(table), request["amount"]
    require_enabled(table.tx, table.room.game)
    if amount not in (allowed := chips.may_buy(table, member)):
        least, most = (allowed[0], allowed[-1]) if allowed else (0, 0)
        detail = f"You can buy from {least:,} to {most:,} chips."
        if not allowed:
            going = match.ending or member.cover == "left"
            why = "This is your last hand" if going else f"The most is {match.buy_in:,}"
            detail = f"You can buy no more chips now. {why}."
        raise Problem("buy_in_out_of_range", detail, least=least, most=most)
    _take_seed(table, member, request)
    chips.buy(table, match, member.with_chips(amount))
    member.broke_at = None


def end(table: Table, member: Member, request: Json) -> None:
    _require_creator(table, member)
    match = _require_open_seats(table)
    if not match.ending:
        match.ending = True
        table.emit("last_hand_called")
    open_seats.between_hands(table)


def away(table: Table, member: Member, request: Json) -> None:
    if not table.room.running:
        raise Problem("not_in_match", "There is no match to step away from.")
    members.cover(table, member, "away")


def reclaim(table: Table, member: Member, request: Json) -> None:
    if member.cover == "left" and not resume_place(table.tx, table.room.id, member.id):
        raise not_found("room")
    members.uncover(table, member)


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
    match = room.running
    if match and room.seats_are_open:
        open_seats.stand_up(table, match, member)
        open_seats.between_hands(table)
    # The stack as the hand began: someone all-in still has chips at stake.
    elif match and (own := chips.own_chips(match, member)) and own["stack"]:
        members.walk_away(table, member)
    else:
        members.unseat(table, member)


def remove(table: Table, member: Member, player_id: str) -> None:
    if player_id in table.watchers and table.room.status != "closed":
        _require_creator(table, member)
        members.stop_watching(table, player_id)
        note_decision(table.tx, table.room.id, "removal", player_id)
        _change_invite(table)
        return
    unwanted = table.room.member(player_id)
    standing_in = members.silent_creator(table) and (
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
    members.unseat(table, unwanted, "removed")
    note_decision(table.tx, table.room.id, "removal", player_id)
    if not standing_in:  # Someone who was only away may come back by the same invite.
        _change_invite(table)


def _change_invite(table: Table) -> None:
    table.room.invite_code = new_invite_code()
    note_decision(table.tx, table.room.id, "invite")
    table.emit("invite_changed")


def _require_open_seats(table: Table) -> Match:
    if table.room.running and table.room.seats_are_open:
        return table.room.running
    raise Problem("no_cash_game", "That is only possible while a cash game is running here.")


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

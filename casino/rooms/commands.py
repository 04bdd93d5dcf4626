"""What a member can do in their room. Each runs on a room that is locked and up to date."""

from casino.core.clock import SECOND
from casino.core.problems import Problem, not_found, slow_down
from casino.hands import referee
from casino.hands.switches import require_enabled
from casino.rooms import chips, events, members, next_deal, play
from casino.rooms.places import resume_place
from casino.rooms.room import Member, RoomMatch
from casino.rooms.seating import seating_of
from casino.rooms.session import RoomSession
from games.contract import Json

REACTIONS_PER_WINDOW = 5
REACTION_WINDOW = 10 * SECOND


def ready(session: RoomSession, member: Member, request: Json) -> None:
    require_lobby(session)
    _take_seed(session, member, request)
    members.set_ready(session, member, request.get("ready", True))


def act(session: RoomSession, member: Member, request: Json) -> None:
    if session.just_voided:
        return  # The player gets the voided hand back, not a refusal.
    _, action = referee.check_turn(session.hand, request)
    if member.cover:
        raise Problem("seat_covered", "You are away from the table. Reclaim your seat first.")
    if session.actor is not member:
        raise Problem("not_your_turn", "Wait for your turn.")
    play.act(session, member.seat, action)


def next_hand(session: RoomSession, member: Member, request: Json) -> None:
    room = session.room
    if "hand_id" in request and (request["hand_id"] != room.hand_id or room.status != "review"):
        return
    if room.status != "review":
        raise Problem("not_in_review", "Choose Next hand once a hand of the match has ended.")
    _take_seed(session, member, request)
    if request.get("ready", True):
        members.set_ready(session, member, True)


def buy_in(session: RoomSession, member: Member, request: Json, left_with: int = 0) -> None:
    """`left_with` is for someone who is sitting down at a house table."""
    match, amount = require_open_seats(session), request["amount"]
    require_enabled(session.tx, session.room.game)
    if not (allowed := chips.may_buy(session, member, left_with)):
        going = match.ending or member.is_going
        why = "This is your last hand" if going else f"The most is {match.buy_in:,}"
        detail = f"You can buy no more chips now. {why}."
        raise Problem("buy_in_out_of_range", detail, least=0, most=0)
    account = None if match.house_table else match.account_of(member.id)
    back = account.left_with if account else left_with
    chips.require_within(allowed, amount, is_returning=back == allowed[0])
    _take_seed(session, member, request)
    chips.buy(session, match, (member.seat, member.id), amount, left_with)
    member.broke_at = None
    _choose_blind(session, member, request)


def away(session: RoomSession, member: Member, request: Json) -> None:
    if not session.room.running:
        raise Problem("not_in_match", "There is no match to step away from.")
    hand = session.open_hand
    if request.get("after_hand") and hand and hand.seat_of(member.id) is not None:
        _choose(session, member, posts=False, sits_out=not member.cover)
    else:
        seating_of(session).mark_absent(member, "away")


def reclaim(session: RoomSession, member: Member, request: Json) -> None:
    needs_a_place = member.cover == "left" and not session.room.table
    if needs_a_place and not resume_place(session.tx, session.room.id, member.id):
        raise not_found("room")
    seating_of(session).mark_present(member)
    _choose(session, member, posts=member.posts_blind, sits_out=False)
    _choose_blind(session, member, request)


def react(session: RoomSession, member: Member, request: Json) -> None:
    room = session.room
    if room.visibility == "public" or room.status == "closed":
        raise Problem("no_reactions", "Only open, private rooms have reactions.")
    if session.tx.casino.settings.rate_limits:
        recent = [at for at in member.reacted_at if at > room.now - REACTION_WINDOW]
        if len(recent) >= REACTIONS_PER_WINDOW:
            raise slow_down("reactions", recent[0] + REACTION_WINDOW - room.now)
        member.reacted_at = [*recent, room.now]
    session.emit(events.Reacted(member.seat, request["reaction"]))


def leave(session: RoomSession, member: Member) -> None:
    if session.room.status != "closed":
        seating_of(session).leave(member)


def _choose_blind(session: RoomSession, member: Member, request: Json) -> None:
    """The choice stands until the first deal at which it is allowed, or the big blind comes."""
    match = session.room.running
    if match and match.dead_blinds and "post_blind" in request:
        posts = request["post_blind"] and member.seat in next_deal.waiting_seats(session)
        _choose(session, member, posts=posts, sits_out=member.sits_out_next)


def _choose(session: RoomSession, member: Member, *, posts: bool, sits_out: bool) -> None:
    if (member.posts_blind, member.sits_out_next) != (posts, sits_out):
        member.posts_blind, member.sits_out_next = posts, sits_out
        session.emit(events.SeatChoiceChanged(member.seat))


def require_open_seats(session: RoomSession) -> RoomMatch:
    if session.room.running and seating_of(session).is_open:
        return session.room.running
    raise Problem("no_cash_game", "That is only possible while a cash game is running here.")


def _take_seed(session: RoomSession, member: Member, request: Json) -> None:
    room = session.room
    if seeds := referee.offered_seeds(request, room.drawn, member.seat):
        room.seeds = [seed for seed in room.seeds if seed.seat != member.seat] + seeds


def require_lobby(session: RoomSession) -> None:
    if session.room.status != "lobby":
        state = "closed" if session.room.status == "closed" else "in a match"
        raise Problem("not_in_lobby", f"That is only possible in the lobby. This room is {state}.")

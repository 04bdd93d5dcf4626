"""The routes that every room game gets."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar, cast

from flask import request

from casino.accounts.restrictions import RESTRICTION_CODES, require_may_start, require_not_suspended
from casino.api.call import Call, Encoded
from casino.api.endpoints import Endpoint, Routes
from casino.api.headers import prefers_minimal
from casino.api.schemas.fields import title_of
from casino.api.schemas.hands import action_request
from casino.api.schemas.rooms import (
    INVITE,
    After,
    Away,
    BuyIn,
    HouseSeat,
    NextHand,
    Reaction,
    Ready,
    Reclaim,
    Watch,
    new_room_request,
    room_schema,
)
from casino.clubs import tables
from casino.core.registry import HostedGame
from casino.live.waiting import wait_for_news
from casino.lobby import activity, house_tables
from casino.rooms import commands, entering, hosting, invites, members, visits
from casino.rooms.answers import RoomAnswer, RoomCursor
from casino.rooms.following import follow_room
from casino.rooms.places import NO_PLACE
from casino.rooms.room import Member
from casino.rooms.session import RoomSession
from casino.storage.context import Tx
from games.contract import Json

T = TypeVar("T")
_Room = Encoded[RoomAnswer]
_Needs = Literal["to start", "to play"] | None
"""What a command needs its player to be allowed. Anyone may step away or leave."""
_NO_SEAT = (*RESTRICTION_CODES, "adults_only", "room_unavailable", *NO_PLACE)
_NO_VIEW = ("adults_only", "room_unavailable")
_NOT_HOST = ("suspended", "creator_only")


def room_endpoints(game: HostedGame) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    spec, title, room = game.spec, title_of(game), room_schema(game)
    route = Routes(endpoints, spec.name, prefix=f"/v1/games/{spec.id}")
    at_table = partial(route, query=After, answer=room, presumes_caller=True)

    def once(call: Call, command: Callable[[Tx], T]) -> Encoded[T]:
        return visits.retry_until_caught_up(call.casino, lambda: call.once(command))

    def visit(
        call: Call, needs: _Needs, command: visits.Command, seatless: visits.SeatlessCommand | None
    ) -> _Room:
        def in_the_room(tx: Tx) -> RoomAnswer | RoomCursor:
            if needs == "to start":
                require_may_start(call.caller.restrictions, tx.now)
            elif needs == "to play":
                require_not_suspended(call.caller.restrictions)
            asked = tx, game, call.path["id"], call.caller.id
            session = visits.run_command(*asked, command, seatless)
            if is_minimal:
                return RoomCursor(session.room.cursor)
            return visits.answer(session, call.caller.id, call.query.get("after"))

        is_minimal = prefers_minimal(request)
        # The spec gives only the usual answer, or every generated client would get a union.
        return cast(_Room, once(call, in_the_room))

    def run(
        call: Call, command: Callable[[RoomSession, Member, Json], None], needs: _Needs
    ) -> _Room:
        return visit(call, needs, lambda room, member: command(room, member, call.body), None)

    def run_as_host(call: Call, command: visits.SeatlessCommand, needs: _Needs = None) -> _Room:
        return visit(call, needs, lambda room, member: command(room, member.id), command)

    def run_unanswered(
        call: Call, command: visits.Command, seatless: visits.SeatlessCommand
    ) -> Encoded[None]:
        def in_the_room(tx: Tx) -> None:
            visits.run_command(tx, game, call.path["id"], call.caller.id, command, seatless)

        return once(call, in_the_room)

    def by_invite(
        call: Call, enter: Callable[[Tx, HostedGame, str, str, str], RoomAnswer]
    ) -> _Room:
        code, player_id = call.path["code"], call.caller.id
        return once(
            call, lambda tx: enter(tx, game, player_id, invites.room_of(tx, game, code), code)
        )

    @route(
        "POST /rooms",
        f"create{title}Room",
        body=new_room_request(game),
        answer=room,
        status=201,
        refusals=[
            *RESTRICTION_CODES,
            "adults_only",
            "organiser_only",
            "not_found",
            *NO_PLACE,
            "too_many_tables",
        ],
        adds_load=True,
    )
    def create(call: Call) -> _Room:
        """Create a room, and take its first seat. It is private unless it is `listed`."""
        activity.catch_up(call.casino, call.caller)
        make = tables.open_table if "club_id" in call.body else entering.create
        return call.once(lambda tx: make(tx, game, call.caller.id, call.body))

    @route(
        "GET /invites/{code}", f"preview{title}Invite", answer=INVITE, refusals=["room_unavailable"]
    )
    def preview(call: Call) -> invites.Invite:
        """See who is in a room, and its terms, before you join it or watch."""
        return invites.preview(call.casino, game, call.caller.id, call.path["code"])

    @route(
        "POST /invites/{code}",
        f"join{title}Room",
        answer=room,
        refusals=_NO_SEAT,
    )
    def join(call: Call) -> _Room:
        """Take a seat by invite. If you have one there already, this just gives the room.

        A cash game can be joined while it runs. Then buy in.
        """
        activity.catch_up(call.casino, call.caller)
        return by_invite(call, entering.join)

    @route(
        "POST /invites/{code}/watch",
        f"watch{title}Room",
        answer=room,
        refusals=_NO_VIEW,
    )
    def watch(call: Call) -> _Room:
        """Watch by invite, if the terms allow it. Then read the room as its members do.

        After 60 seconds without a read you drop out, and the room answers 404 until you ask again.
        """
        return by_invite(call, entering.watch)

    @route("POST /rooms/{id}/join", f"join{title}Table", answer=room, refusals=_NO_SEAT)
    def join_table(call: Call) -> _Room:
        """Take a seat with no invite, in a listed room or at a table of your club."""
        activity.catch_up(call.casino, call.caller)
        return once(call, lambda tx: entering.join(tx, game, call.caller.id, call.path["id"]))

    @route("POST /rooms/{id}/watch", f"watch{title}Table", answer=room, refusals=_NO_VIEW)
    def watch_table(call: Call) -> _Room:
        """Watch a listed room or a table of your club, with no invite, if its terms allow it."""
        return once(call, lambda tx: entering.watch(tx, game, call.caller.id, call.path["id"]))

    @route("GET /rooms/{id}", f"get{title}Room", query=Watch, answer=room)
    def get_room(call: Call) -> RoomAnswer:
        """The room, with the events after a cursor.

        With `wait` it answers as soon as there is one, or a member falls silent or comes back.
        Asking also shows that you are present.
        """
        after, wait = call.query.get("after"), call.query.get("wait", 0)
        follower = follow_room(call.casino, call.path["id"], call.caller.id, after, game)
        return wait_for_news(call.casino.notifier, follower, 0 if after is None else wait)

    @at_table(
        "POST /rooms/{id}/ready",
        f"set{title}Ready",
        body=Ready,
        refusals=[*RESTRICTION_CODES, "not_in_lobby", "stale_commitment"],
        adds_load=True,
    )
    def ready(call: Call) -> _Room:
        """Agree to the buy-in, or take that back. Ready lapses after 60 seconds of silence."""
        return run(call, commands.ready, "to start")

    @at_table(
        "POST /rooms/{id}/start",
        f"start{title}Match",
        refusals=[
            *RESTRICTION_CODES,
            "creator_only",
            "not_in_lobby",
            "game_disabled",
            "not_ready",
            "too_few_players",
            "insufficient_coins",
        ],
        adds_load=True,
    )
    def start(call: Call) -> _Room:
        """As a host, charge everyone's buy-in and deal. Computers take any empty seats.

        Any member may start if the room has no creator, or a silent one, who is then unseated.
        """
        return run_as_host(call, hosting.start, "to start")

    @at_table(
        "POST /rooms/{id}/actions",
        f"actIn{title}Room",
        body=action_request(spec),
        refusals=["suspended", "stale_turn", "seat_covered", "not_your_turn", "illegal_action"],
    )
    def act(call: Call) -> _Room:
        """Play one of the hand's `legal_actions`."""
        return run(call, commands.act, "to play")

    @at_table(
        "POST /rooms/{id}/next-hand",
        f"choose{title}NextHand",
        body=NextHand,
        refusals=["suspended", "not_in_review", "stale_commitment"],
    )
    def next_hand(call: Call) -> _Room:
        """Say that you have seen the result. The table goes on when all present have."""
        return run(call, commands.next_hand, "to play")

    @at_table(
        "POST /rooms/{id}/away", f"stepAwayFrom{title}Room", body=Away, refusals=["not_in_match"]
    )
    def away(call: Call) -> _Room:
        """Step away until you reclaim your seat.

        In a match a computer plays for you, in a tournament you check or fold, and at a cash table
        you sit out.
        """
        return run(call, commands.away, None)

    @at_table(
        "POST /rooms/{id}/reclaim", f"reclaim{title}Seat", body=Reclaim, refusals=["suspended"]
    )
    def reclaim(call: Call) -> _Room:
        """Come back, or take back `after_hand`. A running turn keeps its deadline."""
        return run(call, commands.reclaim, "to play")

    @at_table(
        "POST /rooms/{id}/reactions",
        f"reactIn{title}Room",
        body=Reaction,
        refusals=["suspended", "no_reactions"],
    )
    def react(call: Call) -> _Room:
        """Send a preset reaction in a private room: at most five in ten seconds."""
        return run(call, commands.react, "to play")

    @route("POST /rooms/{id}/leave", f"leave{title}Room", status=204)
    def leave(call: Call) -> Encoded[None]:
        """Leave. With chips in a match or a tournament, you are absent, and paid when it settles.

        You can reclaim the seat until you take another seat or a ticket. At a cash table you are
        cashed out: at once, or else when the hand that you are still in ends.
        """
        return run_unanswered(call, commands.leave, members.stop_watching)

    @route(
        "DELETE /rooms/{id}/members/{player_id}",
        f"remove{title}Member",
        status=204,
        refusals=[*_NOT_HOST, "organiser_only", "not_in_lobby"],
    )
    def remove(call: Call) -> Encoded[None]:
        """As a host, remove a member or a watcher. The invite changes.

        A member can be removed from the lobby, or from a cash game. There they play out the open
        hand, are cashed out, and cannot come back. In the lobby, while the creator is silent, any
        member may remove a silent one, and the invite stays.
        """
        command = partial(hosting.remove, unwanted_id=call.path["player_id"])
        return run_unanswered(call, lambda room, member: command(room, member.id), command)

    @at_table(
        "POST /rooms/{id}/close",
        f"close{title}Table",
        refusals=["suspended", "organiser_only", "not_in_lobby"],
    )
    def close(call: Call) -> _Room:
        """As an organiser, close a table of your club at which no game is running."""
        return run_as_host(call, hosting.close, "to play")

    if not game.staking:
        return endpoints

    @route(
        "POST /house-tables/{id}/seat",
        f"sitAt{title}HouseTable",
        body=HouseSeat,
        answer=room,
        refusals=[*_NO_SEAT, "game_disabled", "buy_in_out_of_range", "insufficient_coins"],
        adds_load=True,
    )
    def sit(call: Call) -> _Room:
        """Sit down and buy in at one of the lobby's `house_tables`.

        You get the table of those stakes that has the most people, a free seat and no block. If
        there is none, one opens and deals at once, with computers in the other seats.
        """
        activity.catch_up(call.casino, call.caller)
        search = house_tables.SeatSearch(game, call.path["id"], call.caller.id, call.body)
        return once(call, search.sit)

    @at_table(
        "POST /rooms/{id}/buy-in",
        f"buyInto{title}Room",
        body=BuyIn,
        refusals=[
            *RESTRICTION_CODES,
            "no_cash_game",
            "game_disabled",
            "buy_in_out_of_range",
            "insufficient_coins",
            "stale_commitment",
        ],
    )
    def buy_in(call: Call) -> _Room:
        """Buy chips at a cash table, or top up. They play from the next deal."""
        return run(call, commands.buy_in, "to start")

    @at_table("POST /rooms/{id}/end", f"end{title}CashGame", refusals=[*_NOT_HOST, "no_cash_game"])
    def end(call: Call) -> _Room:
        """As a host, end the cash game after the open hand. Everyone is cashed out."""
        return run_as_host(call, hosting.end)

    @at_table("POST /rooms/{id}/pause", f"pause{title}Room", refusals=[*_NOT_HOST, "cannot_pause"])
    def pause(call: Call) -> _Room:
        """As a host, pause a cash game or a tournament after the hand, for an hour in all."""
        return run_as_host(call, hosting.pause)

    @at_table(
        "POST /rooms/{id}/resume", f"resume{title}Room", refusals=[*_NOT_HOST, "cannot_pause"]
    )
    def resume(call: Call) -> _Room:
        """As a host, end a pause. Play goes on in a minute, or once all choose Next hand."""
        return run_as_host(call, hosting.resume)

    return endpoints

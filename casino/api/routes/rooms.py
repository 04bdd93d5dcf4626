"""The routes that every room game gets."""

from collections.abc import Callable
from functools import partial

from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.hands import action_request
from casino.api.schemas.rooms import (
    After,
    Invite,
    NextHand,
    Reaction,
    Ready,
    Watch,
    new_room_request,
    room_schema,
)
from casino.core.shapes import title_of
from casino.lobby import whereabouts
from casino.rooms import commands, invites, visits
from casino.rooms.room import Member
from casino.rooms.table import Table
from casino.rooms.watching import watch
from casino.storage.context import Tx
from games.contract import Game, Json


def room_endpoints(game: Game) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    spec, title, room = game.spec, title_of(game), room_schema(game)
    route = Routes(endpoints, spec.name, prefix=f"/v1/games/{spec.id}", refusals=["newer_release"])
    at_table = partial(route, query=After, answer=room)

    def run(call: Call, what: visits.Command, *, answered: bool = False) -> bytes:
        def command(tx: Tx) -> Json | None:
            table = visits.carry_out(tx, game, call.path["id"], call.caller.id, what)
            after = call.query.get("after")
            return visits.answer(table, call.caller.id, after) if answered else None

        return call.once(command)

    def do(call: Call, command: Callable[[Table, Member, Json], None]) -> bytes:
        return run(call, lambda table, member: command(table, member, call.body), answered=True)

    @route(
        "POST /rooms",
        f"create{title}Room",
        body=new_room_request(game),
        answer=room,
        status=201,
        refusals=["already_seated"],
    )
    def create(call: Call) -> bytes:
        """Create a private room, and take its first seat."""
        whereabouts.catch_up(call.casino, call.caller)
        return call.once(lambda tx: invites.create(tx, game, call.caller, call.body["seats"]))

    @route(
        "GET /invites/{code}", f"preview{title}Invite", answer=Invite, refusals=["room_unavailable"]
    )
    def preview(call: Call) -> Json:
        """See who is in a room before you join it."""
        return invites.preview(call.casino, game, call.caller, call.path["code"])

    @route(
        "POST /invites/{code}",
        f"join{title}Room",
        answer=room,
        refusals=["room_unavailable", "already_seated"],
    )
    def join(call: Call) -> bytes:
        """Take a seat by invite. If you have one there already, this just gives the room."""
        whereabouts.catch_up(call.casino, call.caller)
        return call.once(lambda tx: invites.join(tx, game, call.caller, call.path["code"]))

    @route("GET /rooms/{id}", f"get{title}Room", query=Watch, answer=room)
    def get_room(call: Call) -> Json:
        """The room, with the events after a cursor.

        With `wait` it answers as soon as there is one, or a member falls silent or comes back.
        Asking also shows that you are present.
        """
        after, wait = call.query.get("after"), call.query.get("wait", 0)
        return watch(call.casino, game, call.path["id"], call.caller.id, after, wait)

    @at_table(
        "POST /rooms/{id}/ready",
        f"set{title}Ready",
        body=Ready,
        refusals=["not_in_lobby", "stale_commitment"],
    )
    def ready(call: Call) -> bytes:
        """Agree to the buy-in, or take that back. Ready lapses after 60 seconds of silence."""
        return do(call, commands.ready)

    @at_table(
        "POST /rooms/{id}/start",
        f"start{title}Match",
        refusals=[
            "creator_only",
            "not_in_lobby",
            "game_disabled",
            "not_ready",
            "insufficient_coins",
        ],
    )
    def start(call: Call) -> bytes:
        """As the creator, charge everyone's buy-in and deal. Computers take the empty seats.

        While the creator is silent any member may start, which unseats the creator.
        """
        return do(call, commands.start)

    @at_table(
        "POST /rooms/{id}/actions",
        f"actIn{title}Room",
        body=action_request(spec),
        refusals=["stale_turn", "seat_covered", "not_your_turn", "illegal_action"],
    )
    def act(call: Call) -> bytes:
        """Play one of the hand's `legal_actions`."""
        return do(call, commands.act)

    @at_table(
        "POST /rooms/{id}/next-hand",
        f"choose{title}NextHand",
        body=NextHand,
        refusals=["not_in_review", "stale_commitment"],
    )
    def next_hand(call: Call) -> bytes:
        """Say that you have seen the result. The table goes on when all present have."""
        return do(call, commands.next_hand)

    @at_table("POST /rooms/{id}/away", f"stepAwayFrom{title}Room", refusals=["not_in_match"])
    def away(call: Call) -> bytes:
        """Have a computer cover your seat until you reclaim it."""
        return do(call, commands.away)

    @at_table("POST /rooms/{id}/reclaim", f"reclaim{title}Seat")
    def reclaim(call: Call) -> bytes:
        """Take your seat back from cover. A running turn keeps its deadline."""
        return do(call, commands.reclaim)

    @at_table(
        "POST /rooms/{id}/reactions",
        f"reactIn{title}Room",
        body=Reaction,
        refusals=["no_reactions"],
    )
    def react(call: Call) -> bytes:
        """Send a preset reaction in a private room: at most five in ten seconds."""
        return do(call, commands.react)

    @route("POST /rooms/{id}/leave", f"leave{title}Room", status=204)
    def leave(call: Call) -> bytes:
        """Leave. With chips in a match, cover plays on and you are paid when it settles.

        You can reclaim the seat until you take another seat or a ticket.
        """
        return run(call, commands.leave)

    @route(
        "DELETE /rooms/{id}/members/{player_id}",
        f"remove{title}Member",
        status=204,
        refusals=["creator_only", "not_in_lobby"],
    )
    def remove(call: Call) -> bytes:
        """As the creator, remove a member from the lobby. The invite changes.

        While the creator is silent any member may remove a silent one, and the invite stays.
        """
        return run(call, partial(commands.remove, player_id=call.path["player_id"]))

    return endpoints

"""Quick Match, for every room game."""

from casino.accounts.restrictions import RESTRICTION_CODES
from casino.api.call import Call, Encoded
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.fields import title_of
from casino.api.schemas.queries import wait_field
from casino.core.registry import HostedGame
from casino.lobby import activity, quick_match
from casino.rooms.places import NO_PLACE
from games.fields import Request


class TicketQuery(Request):
    wait = wait_field("Seconds to wait for the search to end before answering anyway.")


def quick_match_endpoints(game: HostedGame) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    title = title_of(game)
    route = Routes(endpoints, game.spec.name, prefix=f"/v1/games/{game.spec.id}")

    @route(
        "POST /quick-match",
        f"take{title}Ticket",
        status=201,
        adds_load=True,
        refusals=[
            *RESTRICTION_CODES,
            "adults_only",
            "game_disabled",
            *NO_PLACE,
            "insufficient_coins",
        ],
    )
    def take_ticket(call: Call) -> Encoded[quick_match.Ticket]:
        """Queue for a public match. This counts as Ready: the buy-in is charged when it starts."""
        activity.catch_up(call.casino, call.caller)
        quick_match.advance(call.casino, game)
        with quick_match.one_writer_at_a_time():
            return call.once(lambda tx: quick_match.take_ticket(tx, game, call.caller))

    @route("GET /quick-match", f"get{title}Ticket", query=TicketQuery, refusals=["not_found"])
    def get(call: Call) -> quick_match.Ticket:
        """Your latest ticket.

        Keep a request waiting, or ask every few seconds. A ticket is dropped after 30 seconds of
        silence, or if its group starts when it has been silent for most of the search.
        """
        return quick_match.wait_for_ticket(
            call.casino, game, call.caller.id, call.query.get("wait", 0)
        )

    @route("DELETE /quick-match", f"cancel{title}Ticket", status=204, refusals=["match_started"])
    def cancel_ticket(call: Call) -> None:
        """Cancel your ticket. This wins until the buy-in is charged."""
        quick_match.cancel_ticket(call.casino, game, call.caller.id)

    return endpoints

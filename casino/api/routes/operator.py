from marshmallow import ValidationError, fields, validate

from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.routes.lobby import named_game
from casino.api.schemas.hands import STATUSES, DealtPlayer
from casino.api.schemas.queries import PageQuery
from casino.backoffice import voids
from casino.core.shapes import Union, identifier, moment, page_of
from casino.hands.switches import switch
from casino.lobby.listing import show_game
from games.contract import Json
from games.fields import Request, Shape, choice, flag, many, text


def _says_something(reason: str) -> None:
    if not reason.strip() or "\0" in reason:
        raise ValidationError("Must be a reason in words.")


def _reason(about: str) -> fields.String:
    return fields.String(
        required=True,
        validate=[validate.Length(1, 500), _says_something],
        metadata={"description": about},
    )


class VoidRequest(Request):
    reason = _reason("Shown to the hand's players and kept in the log, so name no one in it.")


class GameSwitch(Request):
    enabled = flag()
    reason = _reason("Kept in the log.")


class OpenHandsQuery(PageQuery):
    cursor = identifier("A page's `next`.", optional=True)


class HandSummary(Shape):
    """A hand without its cards."""

    id = text()
    game = text()
    status = choice(STATUSES)
    room_id = text(nullable=True)
    match_id = text(nullable=True)
    players = many(DealtPlayer)
    opened_at = moment()
    void_reason = text(nullable=True)


def operator_endpoints(listing: Union) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Operator", "operator", "/v1/operator", refusals=["newer_release"])

    @route("GET /hands", "listOpenHands", query=OpenHandsQuery, answer=page_of(HandSummary))
    def list_open_hands(call: Call) -> Json:
        """Open hands, oldest first, without cards."""
        with call.casino.read() as tx:
            return voids.list_open_hands(tx, call.query.get("cursor"), call.query["limit"])

    @route(
        "POST /hands/{id}/void",
        "voidHand",
        body=VoidRequest,
        answer=HandSummary,
        refusals=["already_voided", "match_in_progress", "hand_damaged"],
    )
    def void_hand(call: Call) -> bytes:
        """Void a hand, once.

        An open hand ends, and with it its match. A settled one is reversed by new ledger entries;
        what a wallet cannot repay is the house's loss.
        """
        hand_id, reason = call.path["id"], call.body["reason"]
        return call.once(lambda tx: voids.void_hand(tx, call.caller.id, hand_id, reason))

    @route("PATCH /games/{game}", "switchGame", body=GameSwitch, answer=listing)
    def switch_game(call: Call) -> Json:
        """Switch a game on or off for new hands and matches. Running ones finish."""
        game = named_game(call)
        with call.casino.write() as tx:
            switch(tx, game.spec.id, call.body["enabled"], call.body["reason"], call.caller.id)
            return show_game(tx, game)

    return endpoints

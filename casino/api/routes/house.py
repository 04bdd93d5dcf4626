"""The routes that every house game gets."""

from typing import Annotated

from msgspec import Struct

from casino.accounts.restrictions import RESTRICTION_CODES
from casino.api.call import Call, Encoded
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.fields import title_of
from casino.api.schemas.hands import Seeded, action_request, hand_schema
from casino.core.registry import HostedGame
from casino.core.schemas import extend
from casino.core.values import Hex64
from casino.house import next_deal, play
from casino.lobby import activity
from games.contract import Json
from games.fields import Request


class NextDeal(Struct):
    next_commitment: Annotated[Hex64, "Keep it, and answer it with a `client_seed` when you deal."]


def house_endpoints(game: HostedGame) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    spec, title = game.spec, title_of(game)
    route = Routes(endpoints, spec.name, prefix=f"/v1/games/{spec.id}")
    hand = hand_schema(game, play.HouseHand)

    @route("GET /next-deal", f"get{title}NextDeal")
    def get_next_deal(call: Call) -> NextDeal:
        """The commitment to your next deck. It stays the same until that hand is dealt."""
        return NextDeal(next_deal.publish(call.casino, spec.id, call.caller.id))

    @route(
        "POST /hands",
        f"deal{title}Hand",
        body=extend(spec.schemas.options or Request, f"{title}Deal", Seeded),
        answer=hand,
        status=201,
        refusals=[
            *RESTRICTION_CODES,
            "hand_in_progress",
            "game_disabled",
            "stale_commitment",
            "insufficient_coins",
        ],
        presumes_caller=True,
    )
    def deal(call: Call) -> Encoded[play.HouseHand]:
        """Commit your stake and deal a hand."""
        activity.catch_up(call.casino, call.caller)
        return call.once(lambda tx: play.deal(tx, game, call.caller, call.body))

    @route("GET /hands/{id}", f"get{title}Hand", answer=hand)
    def get_hand(call: Call) -> play.HouseHand:
        """One of your hands, open or finished. An open one has no timer."""
        return play.look(call.casino, game, call.caller, call.path["id"])

    @route(
        "POST /hands/{id}/actions",
        f"actIn{title}Hand",
        body=action_request(spec),
        answer=hand,
        refusals=["suspended", "stale_turn", "illegal_action"],
        presumes_caller=True,
    )
    def act(call: Call) -> Encoded[play.HouseHand]:
        """Play one of the hand's `legal_actions`."""
        return call.once(lambda tx: play.act(tx, game, call.caller, call.path["id"], call.body))

    if game.advising:

        @route(
            "GET /hands/{id}/advice",
            f"get{title}Advice",
            answer=game.advising.advice_schema,
            refusals=["hand_finished", "advice_unavailable"],
        )
        def get_advice(call: Call) -> Json:
            """The best play in an open hand, from only the cards that you can see."""
            return play.advise(call.casino, game, call.caller, call.path["id"])

    return endpoints

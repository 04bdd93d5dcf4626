"""The sandbox's controls. The spec always lists them, but a real casino does not mount them."""

from typing import Annotated, Any

from marshmallow import ValidationError, fields, validate, validates_schema
from msgspec import Struct

from casino.api.call import Call, Encoded
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.fields import identifier
from casino.core.clock import SECOND, timestamp
from casino.core.values import Timestamp
from casino.lobby import activity, wallet_status
from casino.sandbox import (
    MOST_AHEAD,
    MOST_COINS,
    StackedDeck,
    cause_malfunction,
    move_clock,
    scenarios_of,
    set_wallet,
    stack_deck,
)
from games.contract import DECK, LOTS, Json
from games.fields import Request, card, declared, text, whole


class Scenario(Struct):
    name: str
    description: str


class SandboxTime(Struct):
    now: Annotated[Timestamp, "By the sandbox's clock."]


class Sandbox(SandboxTime):
    scenarios: Annotated[dict[str, list[Scenario]], "By game."]


class StackedDeal(Request):
    """Give either `cards` or `scenario`."""

    game = identifier("A game's `id`, from the lobby.")
    cards = fields.List(
        card(),
        validate=validate.Length(max=len(DECK)),
        **declared(
            "The front of the deck, in the order of dealing. The rest stays shuffled.",
            {"optional": True},
            uniqueItems=True,
        ),
    )
    scenario = text("A `name` from `GET /v1/sandbox`.", optional=True)
    lot = whole("The number that draws the first button.", most=LOTS - 1, optional=True)

    @validates_schema
    def _one_deck(self, data: Json, **_: Any) -> None:
        if ("cards" in data) == ("scenario" in data):
            raise ValidationError("Give either cards or a scenario.", "cards")
        cards = data.get("cards", [])
        if twice := sorted({each for each in cards if cards.count(each) > 1}):
            raise ValidationError(f"A deck has only one {twice[0]}.", "cards")


class NewBalance(Request):
    balance = whole("Coins that are committed stay as they are.", most=MOST_COINS)


class _Seconds(fields.Float):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> float:
        if type(value) not in (int, float):
            raise self.make_error("invalid")
        return super()._deserialize(value, attr, data, **kwargs)


class ClockAdvance(Request):
    advance_seconds = _Seconds(
        validate=validate.Range(0, MOST_AHEAD // SECOND), **declared("Forward only.", {})
    )


class MalfunctionRequest(Request):
    hand_id = identifier("An open hand that you were dealt into.")


endpoints: list[Endpoint] = []
public = Routes(endpoints, "Sandbox", "public", refusals=["not_found"])
route = Routes(endpoints, "Sandbox", refusals=["not_found"])


@public("GET /sandbox", "getSandbox")
def get_sandbox(call: Call) -> Sandbox:
    """The sandbox's time, and the deals that each game can stage.

    Only a sandbox has the routes with this tag. A real casino answers 404.
    """
    scenarios = {
        game_id: [Scenario(str(name), str(about)) for name, about in scenarios_of(game).items()]
        for game_id, game in call.casino.games.items()
    }
    return Sandbox(timestamp(call.casino.clock()), scenarios)


@route("PUT /sandbox/next-deal", "stackNextDeal", body=StackedDeal, status=204)
def stack_next_deal(call: Call) -> None:
    """Stack the deck for your next hand of a game, or your room's.

    It replaces one that you stacked before, and is used once. That hand has no proof.
    """
    stack_deck(call.casino, call.caller, StackedDeck(**call.body))


@route("PUT /sandbox/wallet", "setWallet", body=NewBalance)
def put_wallet(call: Call) -> wallet_status.Wallet:
    """Set your balance. The house gives or takes the difference."""
    activity.catch_up(call.casino, call.caller)
    with call.casino.write() as tx:
        set_wallet(tx, call.caller.id, call.body["balance"])
        return wallet_status.show_wallet(tx, call.caller.id)


@public("POST /sandbox/clock", "advanceClock", body=ClockAdvance, rate_limited=True)
def advance_clock(call: Call) -> SandboxTime:
    """Move the clock on, for everyone in this sandbox. Every waiting request answers."""
    return SandboxTime(timestamp(move_clock(call.casino, call.body["advance_seconds"])))


@route(
    "POST /sandbox/malfunctions",
    "causeMalfunction",
    body=MalfunctionRequest,
    status=204,
    refusals=["hand_finished"],
)
def malfunction(call: Call) -> Encoded[None]:
    """Void an open hand of yours, as a fault in the server would.

    As in a real casino, three within an hour with no player in common switch the game off.
    """
    return call.once(lambda tx: cause_malfunction(tx, call.caller.id, call.body["hand_id"]))

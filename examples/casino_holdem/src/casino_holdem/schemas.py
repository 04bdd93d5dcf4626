"""The game's part of the API. These names and descriptions appear in the server's spec."""

from casino_holdem.rules import CURRENT, OUTCOMES
from games import fields
from games.contract import Schemas
from games.fields import Request, Shape
from games.poker import CATEGORIES, RankedHand


class CasinoHoldemPayRow(Shape):
    """A row of the ante's pay table."""

    least = fields.choice(CATEGORIES, "The lowest category of hand that it pays.")
    name = fields.text("The row's label.")
    pays = fields.whole("The ante wins this many to 1.")


class CasinoHoldemRules(Shape):
    """The limits and the pay table."""

    min_ante = fields.whole("In coins.", title="Smallest ante")
    max_ante = fields.whole("In coins.", title="Largest ante")
    call_antes = fields.whole("The size of the call, in antes.")
    weakest_qualifier = fields.text("The ranks of the weakest hand that the dealer plays.")
    pay_table = fields.many(CasinoHoldemPayRow, "Best hand first.")


class CasinoHoldemOptions(Request):
    """What the player chooses before the deal."""

    ante = fields.whole(
        "The deal sets aside twice as much again, for the call.",
        least=CURRENT["min_ante"],
        most=CURRENT["max_ante"],
        title="Ante",
        suggested=25,
    )


class CasinoHoldemTable(Shape):
    """What is on the table. A card that is face down is null."""

    ante = fields.whole("In coins.")
    call = fields.whole("What a call costs, in coins.")
    called = fields.flag("Whether the player has called.")
    player_cards = fields.many(fields.card(nullable=True), "Two.")
    dealer_cards = fields.many(fields.card(nullable=True), "Two. A call turns them up.")
    board = fields.many(fields.card(nullable=True), "Five. A call turns up the last two.")
    pay_table = fields.many(CasinoHoldemPayRow, "The one that this hand was dealt under.")


class CasinoHoldemWager(Shape):
    """One wager, settled."""

    name = fields.choice(("ante", "call"))
    amount = fields.whole("The coins staked.")
    net = fields.signed("The coins won, or lost if negative; 0 if it was returned.")


class CasinoHoldemResult(Shape):
    """How the hand ended."""

    outcome = fields.choice(OUTCOMES, "From the player's side.")
    net = fields.signed("Over both wagers.")
    wagers = fields.many(CasinoHoldemWager, "The ante, then the call if there was one.")
    pay_row = fields.nested(CasinoHoldemPayRow, "What paid the ante, if it won.", nullable=True)
    player_hand = fields.nested(RankedHand, "Null after a fold.", nullable=True)
    dealer_hand = fields.nested(RankedHand, "Null after a fold.", nullable=True)


class CasinoHoldemCall(Request):
    """Stake twice the ante, and see the rest of the cards."""

    amount = fields.whole("If given, it must be the amount offered.", optional=True)


class CasinoHoldemFold(Request):
    """Give up the ante."""


class CasinoHoldemCallOffer(Shape):
    """The player may call."""

    amount = fields.whole("In coins. The deal has already set them aside.")


class CasinoHoldemFoldOffer(Shape):
    """The player may fold."""


class CasinoHoldemAdvice(Shape):
    """The exact value of each choice, from the player's cards and the flop alone."""

    best = fields.choice(("call", "fold"), "The choice that is worth more.")
    call_ev = fields.number("The expected net, in antes.", title="Calling, in antes")
    fold_ev = fields.number("Always -1.", title="Folding, in antes")


SCHEMAS = Schemas(
    rules=CasinoHoldemRules,
    options=CasinoHoldemOptions,
    table=CasinoHoldemTable,
    result=CasinoHoldemResult,
    actions={"call": CasinoHoldemCall, "fold": CasinoHoldemFold},
    legal_actions={"call": CasinoHoldemCallOffer, "fold": CasinoHoldemFoldOffer},
)

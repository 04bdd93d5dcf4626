"""Caribbean Stud's part of the API."""

from typing import get_args

from games import fields
from games.caribbean_stud.rules import CURRENT, OTHER, Showdown
from games.contract import Schemas
from games.fields import Request, Shape
from games.poker import CATEGORIES, RankedHand


class CaribbeanStudPayRow(Shape):
    """A row of the pay table."""

    hand = fields.choice(
        (*CATEGORIES, OTHER), "The winning hand's category; `other` covers those with no row."
    )
    name = fields.text("The row's label.")
    pays = fields.whole("The bet wins this many to 1, and is returned on top.")


class CaribbeanStudQualifier(Shape):
    """The least that the dealer needs for the hands to be compared."""

    name = fields.text("Such as `ace-king`.")
    weakest_ranks = fields.text("The ranks of the weakest qualifying hand, such as `AK432`.")


class CaribbeanStudRules(Shape):
    """The limits and the pay table."""

    min_ante = fields.whole("The smallest ante, in coins.")
    max_ante = fields.whole("The largest ante, in coins.")
    chips = fields.many(fields.whole(), "The chips that an ante is built from.")
    reserve_antes = fields.whole(
        "The size of the bet, in antes. The deal commits it beside the ante; a fold returns it."
    )
    qualifier = fields.nested(CaribbeanStudQualifier)
    pay_table = fields.many(
        CaribbeanStudPayRow, "What the bet pays for beating a qualified dealer, best hand first."
    )


class CaribbeanStudOptions(Request):
    """What the player chooses before the deal."""

    ante = fields.whole(
        "In coins. The deal commits three times this: the ante, and a reserve for the bet.",
        least=CURRENT["min_ante"],
        most=CURRENT["max_ante"],
        suggested=100,
    )


class CaribbeanStudTable(Shape):
    """The cards on the table."""

    ante = fields.whole("In coins.")
    player_cards = fields.many(
        fields.card(), "The player's five, as dealt. Empty for anyone else while the hand is open."
    )
    player_hand = fields.nested(RankedHand, "What `player_cards` make, if shown.", nullable=True)
    dealer_cards = fields.many(
        fields.card(nullable=True), "The dealer's five, up card first; null while face down."
    )


class CaribbeanStudWager(Shape):
    """One wager, settled."""

    name = fields.choice(("ante", "bet"), "Which wager this is.")
    amount = fields.whole("The coins staked.")
    net = fields.signed("The coins won, or lost if negative; 0 if it was returned.")


class CaribbeanStudResult(Shape):
    """How the hand ended."""

    outcome = fields.choice((*get_args(Showdown), "fold"), "From the player's side.")
    explanation = fields.text("A sentence for the player that says why.")
    net = fields.signed("The coins won, or lost if negative, over all wagers.")
    wagers = fields.many(CaribbeanStudWager, "The ante, then the bet unless the player folded.")
    pay_row = fields.nested(
        CaribbeanStudPayRow, "The row that paid the bet; null except on a `win`.", nullable=True
    )
    player_hand = fields.nested(RankedHand, "The player's hand.")
    dealer_hand = fields.nested(RankedHand, "The dealer's hand; null after a fold.", nullable=True)


class CaribbeanStudBet(Request):
    """Bet twice the ante, from the reserve, and see the dealer's cards."""

    amount = fields.whole("If given, it must be the amount offered.", optional=True)


class CaribbeanStudFold(Request):
    """Give up the ante and take back the reserve."""


class CaribbeanStudBetOffer(Shape):
    """The player may bet."""

    amount = fields.whole("The size of the bet, in coins. It is already committed.")


class CaribbeanStudFoldOffer(Shape):
    """The player may fold."""


class CaribbeanStudPlayerDealt(Shape):
    """The player got their cards."""

    cards = fields.many(fields.card(), "The player's five.")


class CaribbeanStudDealerDealt(Shape):
    """The dealer got five cards and turned one up."""

    up_card = fields.card("The dealer's first card.")


class CaribbeanStudBetPlaced(Shape):
    """The player bet."""

    amount = fields.whole("The size of the bet, in coins.")


class CaribbeanStudFolded(Shape):
    """The player folded."""


class CaribbeanStudDealerShowed(Shape):
    """The dealer turned up every card."""

    cards = fields.many(fields.card(), "The dealer's five, up card first.")


class CaribbeanStudAdvice(Shape):
    """The exact value of each choice, from the player's cards and the up card alone."""

    best = fields.choice(("bet", "fold"), "The choice that is worth more.")
    bet_ev = fields.number("The expected net of betting, in antes, unrounded.")
    fold_ev = fields.number("The net of folding, in antes: always -1.")


SCHEMAS = Schemas(
    rules=CaribbeanStudRules,
    options=CaribbeanStudOptions,
    table=CaribbeanStudTable,
    result=CaribbeanStudResult,
    actions={"bet": CaribbeanStudBet, "fold": CaribbeanStudFold},
    legal_actions={"bet": CaribbeanStudBetOffer, "fold": CaribbeanStudFoldOffer},
    events={
        "player_dealt": CaribbeanStudPlayerDealt,
        "dealer_dealt": CaribbeanStudDealerDealt,
        "bet_placed": CaribbeanStudBetPlaced,
        "folded": CaribbeanStudFolded,
        "dealer_showed": CaribbeanStudDealerShowed,
    },
)

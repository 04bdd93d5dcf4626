"""Hold'em's part of the API: the table, the actions, the events and the result."""

from games.contract import Schemas
from games.fields import Request, Shape, card, choice, flag, many, nested, seat, signed, text, whole
from games.holdem.state import KINDS, STREETS
from games.poker import RankedHand

_KIND = "An opening bet is a `raise`. An all-in is the `call` or `raise` that it came to."


class HoldemRules(Shape):
    small_blind = whole("Posted by the seat after the button; with two players, by the button.")
    big_blind = whole("Posted by the next seat. It is also the least bet and the least raise.")
    buy_in = whole("Every seat's starting stack.")


class HoldemCarry(Shape):
    button = seat("The button of the hand before.")
    big_blind_seat = seat("Who posted its big blind. Absent under rules version 1.", optional=True)


class HoldemTableSeat(Shape):
    seat = seat()
    cards = many(card(), "Your own two cards, or a hand shown down; otherwise null.", nullable=True)
    stack = whole("Chips behind. Once the hand is over, the final stack, winnings included.")
    bet = whole("Chips put in during this betting round; 0 once the hand is over.")
    folded = flag()
    all_in = flag("Every chip of theirs is in the pot, or was when the pots were awarded.")


class HoldemPot(Shape):
    amount = whole()
    seats = many(seat(), "The seats that can win it.")


class HoldemPastAction(Shape):
    street = choice(STREETS)
    seat = seat()
    type = choice(KINDS, _KIND)
    amount = whole("The chips that the action put in.")
    to = whole("The seat's total for that betting round afterwards.")
    all_in = flag("The action took the seat's last chip.")


class HoldemTable(Shape):
    button = seat("It may rest on a seat that is not dealt in.")
    small_blind_seat = seat("If that seat is not dealt in, no small blind was posted.")
    big_blind_seat = seat()
    small_blind = whole("The full small blind, whatever was posted.")
    big_blind = whole("The full big blind, whatever was posted.")
    ante = whole("The full ante, whatever was paid. It is in `pots` from the start.")
    street = choice(STREETS, "The betting round; once the hand is over, the last street dealt.")
    board = many(card(), "The shared cards dealt so far.")
    your_hand = text(
        "The best hand of your own cards and `board`, such as `Pair of kings` or `Ace high`. Null "
        "if you were dealt none.",
        nullable=True,
    )
    pot = whole(
        "All the chips in play: `pots` and the current bets. It is 0 once the hand is over, so "
        "`pot` and the stacks always add up to the same; `result.pots` says what was won."
    )
    pots = many(
        HoldemPot,
        "The chips gathered from finished betting rounds, main pot first, without the current "
        "bets. Empty once the hand is over.",
    )
    seats = many(HoldemTableSeat, "The seats dealt in, by seat number.")
    actions = many(HoldemPastAction, "Every action so far, oldest first. Blinds are not listed.")


class HoldemSeatResult(Shape):
    seat = seat()
    net = signed("The final stack less the starting stack.")
    returned = whole("Chips that nobody called. They came back and are in no pot.")
    hand = nested(RankedHand, "Null unless it was shown down.", nullable=True)


class HoldemChips(Shape):
    seat = seat()
    amount = whole()


class HoldemPotResult(Shape):
    amount = whole()
    winners = many(HoldemChips, "Their shares, clockwise from the seat after the button.")


class HoldemResult(Shape):
    seats = many(HoldemSeatResult)
    pots = many(
        HoldemPotResult, "Main pot first. Empty if all folded to a lone big blind, with no ante."
    )


class HoldemFold(Request):
    """Give up the hand."""


class HoldemCheck(Request):
    """Pass, when nothing is owed."""


class HoldemCall(Request):
    """Match the current bet, or as much of it as the stack covers."""

    amount = whole("If given, it must be the amount offered.", optional=True)


class HoldemRaise(Request):
    """Bet or raise."""

    to = whole("Your total for this betting round, from `min_to` to `max_to`.")


class HoldemAllIn(Request):
    """Put in the whole stack."""

    amount = whole("If given, it must be the amount offered.", optional=True)


class HoldemFoldOffer(Shape):
    """Offered at every turn."""


class HoldemCheckOffer(Shape):
    """Offered when nothing is owed."""


class HoldemCallOffer(Shape):
    amount = whole("The chips that calling puts in.")


class HoldemRaiseOffer(Shape):
    """Offered when raising is open and the stack covers a full raise."""

    min_to = whole("The least total for this betting round.")
    max_to = whole("The most: all-in.")


class HoldemAllInOffer(Shape):
    """Offered when raising is open, or when calling takes the whole stack."""

    amount = whole("The chips that it puts in: the whole stack.")


class HoldemStartingStack(Shape):
    seat = seat()
    stack = whole("Before the ante and the blinds.")


class HoldemHandDealt(Shape):
    """A hand begins."""

    button = seat("It may rest on a seat that is not dealt in.")
    seats = many(HoldemStartingStack, "In dealing order, from the seat after the button.")


class HoldemBlindPosted(Shape):
    seat = seat()
    blind = choice(
        ("small", "big", "posted"), "`posted` is a live big blind, paid to play at once."
    )
    amount = whole("Less than the blind when the stack does not cover it.")
    stack = whole("Chips behind afterwards.")
    all_in = flag()


class HoldemAnte(HoldemChips):
    stack = whole("Chips behind afterwards.")
    all_in = flag()


class HoldemAntesPosted(Shape):
    """Before the blinds, in a room whose stakes have an ante. They go straight to the middle."""

    antes = many(HoldemAnte, "Less than the ante where a stack, or every other, is short of it.")
    pots = many(HoldemPot, "Main pot first.")


class HoldemCardsDealt(Shape):
    """Your private cards. Nobody else gets this event."""

    seat = seat()
    cards = many(card())


class HoldemPlayerActed(Shape):
    seat = seat()
    street = choice(STREETS)
    action = choice(KINDS, _KIND)
    amount = whole("The chips that the action put in.")
    to = whole("The seat's total for this betting round afterwards.")
    stack = whole("Chips behind afterwards.")
    all_in = flag("The action took the seat's last chip.")


class HoldemBetReturned(Shape):
    """The part of a bet that nobody called goes back, before the bets are gathered."""

    seat = seat()
    amount = whole()
    stack = whole("Chips behind afterwards.")


class HoldemBetsGathered(Shape):
    """A betting round ends and its bets go to the middle."""

    bets = many(HoldemChips, "What came from each seat.")
    pots = many(HoldemPot, "All the pots afterwards, main pot first.")


class HoldemBoardDealt(Shape):
    street = choice(STREETS[1:])
    cards = many(card(), "The new cards only.")


class HoldemCardsShown(Shape):
    """A live hand is turned up: after the river, or earlier when all-ins end the betting.

    Hands show clockwise from the last to bet or raise on the river. If nobody did, and under rules
    version 1, they show from the seat after the button.
    """

    seat = seat()
    cards = many(card())


class HoldemPotAwarded(HoldemPotResult):
    pot = whole("Which pot: 0 is the main pot.")


SCHEMAS = Schemas(
    rules=HoldemRules,
    table=HoldemTable,
    result=HoldemResult,
    carry=HoldemCarry,
    actions={
        "fold": HoldemFold,
        "check": HoldemCheck,
        "call": HoldemCall,
        "raise": HoldemRaise,
        "all_in": HoldemAllIn,
    },
    legal_actions={
        "fold": HoldemFoldOffer,
        "check": HoldemCheckOffer,
        "call": HoldemCallOffer,
        "raise": HoldemRaiseOffer,
        "all_in": HoldemAllInOffer,
    },
    events={
        "hand_dealt": HoldemHandDealt,
        "blind_posted": HoldemBlindPosted,
        "cards_dealt": HoldemCardsDealt,
        "player_acted": HoldemPlayerActed,
        "bet_returned": HoldemBetReturned,
        "bets_gathered": HoldemBetsGathered,
        "board_dealt": HoldemBoardDealt,
        "cards_shown": HoldemCardsShown,
        "pot_awarded": HoldemPotAwarded,
        "antes_posted": HoldemAntesPosted,
    },
)

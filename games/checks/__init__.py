"""The checks that every game must pass. They know no game's rules, and play at random."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.checks import coaching, data, extras, layout, rules, secrecy, staking
from games.checks.fault import blaming
from games.checks.play import Hand
from games.contract import (
    Advising,
    Arranging,
    Budgeting,
    Coaching,
    ComputerPlayer,
    DeadBlinds,
    Explaining,
    ExportingAsSeen,
    Game,
    KnownOdds,
    Questioning,
    Revealing,
    Reviewing,
    Staging,
    Staking,
)


class Check(NamedTuple):
    claim: str
    of_hand: Callable[..., None]
    """Takes the game and a hand, and raises `Fault`."""
    needs: type = Game
    every: int = 1
    """A costly check takes only every so many hands."""

    def run(self, game: Game, hands: Iterable[Hand]) -> None:
        for number, hand in enumerate(hands):
            if number % self.every == 0:
                with blaming(hand.played):
                    self.of_hand(game, hand)


CHECKS = (
    Check("Only the seat to act has offers", rules.turns),
    Check("Chips add up, within the stakes", rules.chips),
    Check("Every offer is accepted", rules.offers_accepted),
    Check("Nothing else is accepted", rules.others_refused),
    Check("No argument is changed", data.arguments_unchanged),
    Check("A record reproduces its hand", data.reproducible),
    Check("State survives storage", data.storable),
    Check("All that is published fits its schema", data.published),
    Check("A view lists the cards that it was shown", secrecy.cards_listed),
    Check("Hidden cards change nothing that is shown", secrecy.hidden_cards),
    Check("The computers play legally and repeatably", extras.computers, ComputerPlayer, 12),
    Check("A fallback is always offered", extras.fallback, ComputerPlayer),
    Check("The ladder's levels are stakes, and never fall", staking.ladder, Staking, 100),
    Check("The big blind is where the host puts it", staking.big_blind, Staking),
    Check("Dead and posted blinds are as the host says", staking.placed_blinds, DeadBlinds),
    Check("Dealing starts after the host's button", staking.placed_button, DeadBlinds),
    Check("A seat that has folded is out of the hand", staking.folding, Staking),
    Check("Advice fits its schema", extras.advice, Advising, 7),
    Check("A lesson is well formed and repeatable", coaching.lessons, Coaching, 7),
    Check("A lesson knows only the cards in view", coaching.lessons_keep_secrets, Coaching, 11),
    Check("A hand's summary is well formed and repeatable", coaching.summaries, Coaching, 7),
    Check("The largest affordable options are affordable", extras.affordable, Budgeting),
    Check("Nobody loses more than they wagered", extras.wagers, KnownOdds),
    Check("A result is explained in text", extras.explanation, Explaining),
    Check("An auditor sees every card that any seat saw", extras.revealed, Revealing),
    Check("A review's pots add up", extras.review, Reviewing, 4),
    Check("Each choice is of an action, against other seats", extras.choices, Questioning, 4),
    Check("A player's export has no hidden card", secrecy.exported_as_seen, ExportingAsSeen, 4),
    Check("Each scenario stacks a deck that can be dealt", extras.scenarios, Staging, 10),
    Check("The layout shows the cards in view, and no others", layout.shows_the_view, Arranging),
    Check("The order of dealing is the true one", layout.order_is_true, Arranging),
)


def checks_for(game: Game) -> list[Check]:
    return [check for check in CHECKS if isinstance(game, check.needs)]

"""The checks that every game must pass. They know no game's rules, and play at random."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.checks import data, extras, rules, secrecy
from games.checks.fault import blaming
from games.checks.play import Hand
from games.contract import (
    Advising,
    Budgeting,
    ComputerPlayer,
    Explaining,
    Game,
    KnownOdds,
    Revealing,
    Reviewing,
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
    Check("Advice fits its schema", extras.advice, Advising, 7),
    Check("The largest affordable options are affordable", extras.affordable, Budgeting),
    Check("Nobody loses more than they wagered", extras.wagers, KnownOdds),
    Check("A result is explained in text", extras.explanation, Explaining),
    Check("An auditor sees every card that any seat saw", extras.revealed, Revealing),
    Check("A review's pots add up", extras.review, Reviewing, 4),
)


def checks_for(game: Game) -> list[Check]:
    return [check for check in CHECKS if isinstance(game, check.needs)]

"""No hidden card leaks, by name or by what it changes."""

from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from games.checks.data import leaves
from games.checks.fault import Fault, require
from games.checks.play import Hand
from games.contract import DECK, Game, Step


def cards_listed(game: Game, hand: Hand) -> None:
    for viewer in hand.viewers:
        shown: set[str] = set()
        for step in hand.steps:
            shown |= set(DECK).intersection(leaves(_told(game, viewer, step), "A view"))
            listed = game.view(step.state, viewer).cards
            if unlisted := sorted(shown.difference(listed)):
                raise Fault(
                    f"{_who(viewer)} was shown {' '.join(unlisted)}, which `View.cards` does not "
                    "list: a card has leaked, or the list lacks it."
                )
            require(
                sorted(listed) == sorted(shown),
                f"{_who(viewer)} was shown {sorted(shown)}, but their proof would open {listed}.",
            )


def hidden_cards(game: Game, hand: Hand) -> None:
    rng, count = hand.rng(), len(hand.steps)
    for viewer in hand.viewers:
        for upto in {1, rng.randint(1, count), count}:
            deck = unseen_moved(game, hand, viewer, hand.steps[upto - 1], rng)
            others = islice(replace(hand.played, deck=deck).steps(game), upto)
            for number, (other, step) in enumerate(zip(others, hand.steps, strict=False)):
                one, two = _told(game, viewer, other), _told(game, viewer, step)
                if differing := [part for part in one if one[part] != two[part]]:
                    raise Fault(
                        f"A hidden card leaks. {_who(viewer)} is shown another {differing[0]} "
                        f"after {number} action(s) when only cards that they cannot see are moved, "
                        f"to give the deck {' '.join(deck)}."
                    )


def exported_as_seen(game: Any, hand: Hand) -> None:
    rng, names = hand.rng(), {seat: f"Seat {seat}" for seat in hand.played.stacks}
    for seat in hand.played.stacks:
        deck = unseen_moved(game, hand, seat, hand.steps[-1], rng)
        text = game.export_as_seen("hand", hand.played, names, seat)
        require(isinstance(text, str), f"`export_as_seen` must give text, not {text!r:.200}.")
        require(
            text == game.export_as_seen("hand", replace(hand.played, deck=deck), names, seat),
            f"A hidden card leaks. Seat {seat} gets another export when only cards that they did "
            f"not see are moved, to give the deck {' '.join(deck)}.",
        )


def unseen_moved(game: Game, hand: Hand, viewer: int | None, step: Step, rng: Random) -> list[str]:
    """Another deck, in which all that the viewer has seen by `step` lies where it did."""
    known = set(game.view(step.state, viewer).cards)
    unseen = [card for card in DECK if card not in known]
    rng.shuffle(unseen)
    return [card if card in known else unseen.pop() for card in hand.played.deck]


def _told(game: Game, viewer: int | None, step: Step) -> dict[str, Any]:
    """All that one step tells a viewer."""
    view = game.view(step.state, viewer)
    events = [[each.type, each.data] for each in step.events if each.audience in (None, viewer)]
    return {
        "table": view.table,
        "list of offers": view.legal_actions,
        "set of stacks": [list(each) for each in sorted(view.stacks.items())],
        "list of events": events,
        "result": step.outcome and step.outcome.result,
        "seat to act": step.to_act,
    }


def _who(viewer: int | None) -> str:
    return "The public" if viewer is None else f"Seat {viewer}"

"""A player's review is well formed and repeatable, and knows only what they saw."""

import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from games.checks.data import fits, unchanged, untyped
from games.checks.fault import Fault, require
from games.checks.play import Hand
from games.checks.secrecy import unseen_moved
from games.contract import IllegalAction, Json, Lesson, Staking, View
from games.lessons import Malformed, check_habits, check_lesson, check_summary
from games.poker import RANKS
from games.poker.naming import NAMES

MOST_TURNS = 6
"""Of each hand, since a lesson may take many milliseconds."""

_RANKS = dict(zip(NAMES, RANKS, strict=True)) | {"10": "T"}
_SUITS = dict(zip("♣♦♥♠", "cdhs", strict=True))
_NAMED_CARD = re.compile(
    r"\b(10|[2-9TJQKA])([♣♦♥♠])"
    # "As", "Ah" and "9s" are also plain English.
    r"|\b(?!Ah)([2-9TJQKA])([cdh])\b"
    rf"|(?i:\b({'|'.join(NAMES)}) of (club|diamond|heart|spade)s\b)"
)


def lessons(game: Any, hand: Hand) -> None:
    setup = hand.played.setup
    for number, seat, view, action in _some_turns(game, hand):
        lesson = _well_formed(check_lesson, unchanged(game.coach, setup, view, action), view)
        again = game.coach(*deepcopy((setup, view, action)))
        require(again == lesson, "`coach` gave another lesson for the same view and action.")
        for option in lesson.options:
            fits(
                game.spec.schemas.actions[option.action["type"]],
                untyped(option.action),
                "An option",
            )
            try:
                game.act(deepcopy(hand.steps[number].state), seat, deepcopy(option.action))
            except IllegalAction as refusal:
                raise Fault(f"The rules refuse the option {option.action}: {refusal}") from None


def summaries(game: Any, hand: Hand) -> None:
    require(type(game.coach_version) is int, "Its `coach_version` must be a whole number.")
    setup, habits = hand.played.setup, _well_formed(check_habits, game.habits)
    outcome = hand.steps[-1].outcome
    assert outcome
    for seat in hand.played.stacks:
        last = _as_the_host_gives(game, hand, game.view(hand.steps[-1].state, seat))
        given = setup, last, outcome.result
        summary = _well_formed(check_summary, unchanged(game.summarise, *given), habits)
        again = game.summarise(*deepcopy(given))
        require(again == summary, "`summarise` gave another summary for the same view.")


def lessons_keep_secrets(game: Any, hand: Hand) -> None:
    """A view has no hidden card, but a game could remember one from its other methods."""
    played, rng = hand.played, hand.rng()
    for number, seat, view, action in _some_turns(game, hand):
        given, told = (played.setup, view, action), []
        for deck in (played.deck, unseen_moved(game, hand, seat, hand.steps[number], rng)):
            *_, step = replace(played, deck=deck, actions=played.actions[:number]).steps(game)
            game.view(step.state, seat)
            told.append(game.coach(*deepcopy(given)))
        unseen = sorted(_cards_named(told[0]).difference(view.cards))
        require(not unseen, f"A lesson names {' '.join(unseen)}, which seat {seat} had not seen.")
        require(
            told[0] == told[1],
            f"A hidden card leaks. Seat {seat} gets another lesson when only cards that they "
            f"cannot see are moved, to give the deck {' '.join(deck)}.",
        )


def _some_turns(game: Any, hand: Hand) -> Iterator[tuple[int, int, View, Json]]:
    actions = hand.played.actions
    for number in sorted(hand.rng().sample(range(len(actions)), min(len(actions), MOST_TURNS))):
        seat, action = actions[number]
        view = game.view(hand.steps[number].state, seat)
        yield number, seat, _as_the_host_gives(game, hand, view), action


def _as_the_host_gives(game: Any, hand: Hand, view: View) -> View:
    """For coins, or in a tournament of one table or of many."""
    kinds = [None, (650, 350), (1000,), ()] if isinstance(game, Staking) else [None]
    return replace(view, prizes=hand.rng().choice(kinds))


def _well_formed(check: Callable[..., Any], answer: Any, *more: Any) -> Any:
    try:
        return check(answer, *more)
    except Malformed as fault:
        raise Fault(f"{fault} It gave {answer!r:.300}.") from None


def _cards_named(lesson: Lesson) -> set[str]:
    words = [lesson.stage, lesson.chose, lesson.text, *(each.label for each in lesson.options)]
    found = (filter(None, groups) for groups in _NAMED_CARD.findall("\n".join(words)))
    return {
        _RANKS.get(rank.lower(), rank) + _SUITS.get(suit, suit[0].lower()) for rank, suit in found
    }

"""A player's review of a finished hand. The game gets their own views, and nothing else.

Nothing here holds a connection, or any lock that play takes, while the game thinks.
"""

from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Struct

from casino.core.canonical import is_canonical
from casino.core.ids import tournament_of
from casino.core.values import Share, Whole
from casino.hands.hand import Hand, PlayedMove
from casino.hands.history import play_again
from casino.hands.referee import ask
from casino.journal.lookup import start_of_match
from casino.live.turnstile import Turnstile
from casino.matches.match import Match
from casino.storage.context import Tx
from games.contract import Coaching, Json, Setup, Step, Summary, Verdict, View
from games.lessons import Malformed, check_lesson, check_summary

MOST_DECISIONS = 200
"""Of one player in one hand. Only a war of least raises, with very deep stacks, has more."""

Prizes = tuple[int, ...] | None

_thinking = Turnstile()
"""A game cannot yield as it thinks. So reviews take turns, and any number slow play as one does."""


class ReviewOption(Struct):
    action: Annotated[Json, "As it would be posted."]
    label: Annotated[str, "Such as `Raise to 300`."]
    share: Annotated[Share, "How often good play takes it here."]


class Decision(Struct, kw_only=True):
    """One choice that you made. All its words are plain text."""

    step: Annotated[
        Whole, "The index, in the replay's `steps`, of the table that you saw as you chose."
    ]
    action: Annotated[Json, "What you posted."]
    stage: Annotated[str, "Such as `Flop`."]
    chose: Annotated[str, "Your action in words."]
    verdict: Annotated[
        Verdict,
        "`good` is what good play does. `unusual` is what it seldom does, but loses little or is"
        " not clearly worse. `mistake` clearly loses.",
    ]
    text: Annotated[str, "A few sentences for a beginner."]
    options: Annotated[list[ReviewOption], "What good play does here, the most frequent first."]
    exact: Annotated[bool, "False if the figures are estimates."]
    cost: Annotated[
        float,
        "What it loses on average against the best choice, in the hand's coins or chips. Unless it"
        " is `exact`, only a mistake has a cost.",
    ]
    price: Annotated[
        Share | None,
        "The share of the pot that staying in had to win to break even. Null if it was free, or"
        " the game has no pot.",
    ]
    chances: Annotated[
        Share | None,
        "The share of the pot that your hand would win, against what the others could hold. Null"
        " if the game does not say.",
    ]


class HandReview(Struct):
    decisions: Annotated[
        list[Decision], "In order, one for each choice that you made yourself, and not by cover."
    ]
    complete: Annotated[bool, "Whether every such choice is there."]
    reason: Annotated[str | None, "Why it is not `complete`, in a sentence to show. Null if it is."]


class _Turn(NamedTuple):
    step: int
    view: View
    action: Json


def prizes_of(tx: Tx, hand: Hand) -> Prizes:
    """For `View.prizes`. They are empty, too, if the record of the tournament's start is lost."""
    if not hand.for_chips or hand.match_id is None:
        return None
    started = None if tournament_of(hand.match_id) else start_of_match(tx, hand.match_id)
    if started is None:
        return ()
    match = Match.start(started)
    return match.format.prizes_in_view(match.state)


def review(hand: Hand, seat: int, prizes: Prizes) -> HandReview:
    """A voided hand is reviewed as far as it was played, since its choices were still made."""
    coaching = hand.game.coaching
    if coaching is None and hand.game.is_installed:
        return HandReview([], False, "This game offers no review.")
    own = [n for n, move in enumerate(hand.moves) if move.seat == seat and move.by == "person"]
    wanted, turns = set(own[:MOST_DECISIONS]), list[_Turn]()

    def note_turn(number: int, _: PlayedMove | None, step: Step) -> None:
        if number in wanted:
            view = replace(hand.game.plugin.view(step.state, seat), prizes=prizes)
            turns.append(_Turn(number, view, hand.moves[number].action))

    # Rules that no longer give the recorded end may not give the views that the player had.
    if (reason := play_again(hand, note_turn)) or coaching is None:
        return HandReview([], False, reason)
    setup, decisions = hand.setup(hand.intact()[0]), []
    for turn in turns:
        with _thinking.turn():
            decision = ask(hand.game, "review", partial(_decide, coaching, setup, turn), hand.id)
        if decision:
            decisions.append(decision)
    if failed := len(turns) - len(decisions):
        reason = f"The game could not review {failed} of your choices."
    elif len(own) > MOST_DECISIONS:
        reason = f"Only your first {MOST_DECISIONS} choices in a hand are reviewed."
    return HandReview(decisions, reason is None, reason)


def summarise(hand: Hand, seat: int, prizes: Prizes) -> Summary | None:
    """Of a settled hand. None if the game fails."""

    def summary() -> Summary:
        coaching, last = hand.game.coaching, replace(hand.view(seat), prizes=prizes)
        assert coaching and hand.result is not None
        given = coaching.summarise(hand.setup(hand.intact()[0]), last, hand.result)
        return check_summary(given, coaching.habits)

    with _thinking.turn():
        return ask(hand.game, "summary", summary, hand.id)


def _decide(coaching: Coaching, setup: Setup, turn: _Turn) -> Decision:
    lesson = check_lesson(coaching.coach(setup, turn.view, deepcopy(turn.action)), turn.view)
    if not is_canonical([option.action for option in lesson.options]):
        raise Malformed("An option's `action` must be plain JSON, in whole numbers.")
    return Decision(
        step=turn.step,
        action=turn.action,
        stage=lesson.stage,
        chose=lesson.chose,
        verdict=lesson.verdict,
        text=lesson.text,
        options=[ReviewOption(e.action, e.label, float(e.share)) for e in lesson.options],
        exact=lesson.exact,
        cost=float(lesson.cost),
        price=None if lesson.price is None else float(lesson.price),
        chances=None if lesson.chances is None else float(lesson.chances),
    )

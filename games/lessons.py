"""What a well-formed `Lesson` and `Summary` are. The host and `casino check-game` both ask here."""

from collections.abc import Mapping
from math import fsum
from typing import get_args

from games.contract import Habit, Lesson, Summary, Verdict, View
from games.fields import MAX_COINS

MOST_IN_TEXT, MOST_IN_LABEL = 2000, 100
MOST_OPTIONS = MOST_HABITS = 20
SHARES_MAY_MISS_BY = 0.02
"""So that a game may round each option's share."""


class Malformed(ValueError):
    """In a sentence that quotes nothing of the game's, which might name a card."""


def check_lesson(lesson: Lesson, view: View) -> Lesson:
    _require(isinstance(lesson, Lesson), "`coach` must give a `Lesson`.")
    _words(lesson.stage, "A lesson's `stage`", MOST_IN_LABEL)
    _words(lesson.chose, "A lesson's `chose`", MOST_IN_LABEL)
    _words(lesson.text, "A lesson's `text`", MOST_IN_TEXT)
    verdicts = get_args(Verdict)
    _require(lesson.verdict in verdicts, f"A lesson's `verdict` must be one of {verdicts}.")
    _require(type(lesson.exact) is bool, "A lesson's `exact` must be True or False.")
    _number(lesson.cost, "A lesson's `cost`", 0, MAX_COINS)
    _require(lesson.verdict != "good" or not lesson.cost, "A good choice must have no `cost`.")
    for name, share in (("price", lesson.price), ("chances", lesson.chances)):
        if share is not None:
            _number(share, f"A lesson's `{name}`", 0, 1)
    _check_options(lesson, view)
    return lesson


def _check_options(lesson: Lesson, view: View) -> None:
    is_a_list = isinstance(lesson.options, list | tuple) and len(lesson.options) <= MOST_OPTIONS
    _require(is_a_list, f"A lesson's `options` must be a list of up to {MOST_OPTIONS}.")
    offered = [offer["type"] for offer in view.legal_actions]
    for option in lesson.options:
        is_offered = isinstance(option.action, dict) and option.action.get("type") in offered
        _require(is_offered, "An option's `action` must be of a type that was offered.")
        _words(option.label, "An option's `label`", MOST_IN_LABEL)
        _number(option.share, "An option's `share`", 0, 1)
    shares = [option.share for option in lesson.options]
    _require(abs(fsum(shares) - 1) <= SHARES_MAY_MISS_BY, "The options' shares must add up to 1.")
    _require(shares == sorted(shares, reverse=True), "The most frequent option must come first.")


def check_habits(habits: Mapping[str, Habit]) -> Mapping[str, Habit]:
    is_a_mapping = isinstance(habits, Mapping) and len(habits) <= MOST_HABITS
    _require(is_a_mapping, f"`habits` must be a mapping of up to {MOST_HABITS}.")
    for name, habit in habits.items():
        _words(name, "A habit's key", MOST_IN_LABEL)
        _require(isinstance(habit, Habit), "Each of `habits` must be a `Habit`.")
        _words(habit.label, "A habit's `label`", MOST_IN_LABEL)
        _words(habit.meaning, "A habit's `meaning`", MOST_IN_TEXT)
    return habits


def check_summary(summary: Summary, habits: Mapping[str, Habit]) -> Summary:
    _require(isinstance(summary, Summary), "`summarise` must give a `Summary`.")
    for name, shown in summary.habits.items():
        _require(name in habits, "A summary may show only the game's own `habits`.")
        _require(type(shown.did) is bool, "A habit's `did` must be True or False.")
        _number(shown.strong, "A habit's `strong`", 0, 1)
    if summary.all_in_net is not None:
        _number(summary.all_in_net, "A summary's `all_in_net`", -MAX_COINS, MAX_COINS)
    return summary


def _words(value: object, what: str, most: int) -> None:
    is_text = type(value) is str and 0 < len(value) <= most
    # Half of a surrogate pair cannot be sent.
    is_text = is_text and not any("\ud800" <= each <= "\udfff" for each in str(value))
    _require(is_text, f"{what} must be text of 1 to {most:,} characters.")


def _number(value: object, what: str, least: int, most: int) -> None:
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    # NaN fails any comparison.
    fits = is_number and least <= value <= most  # type: ignore[operator]
    _require(fits, f"{what} must be a number from {least:,} to {most:,}.")


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Malformed(otherwise)

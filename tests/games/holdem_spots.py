"""Hold'em hands with chosen cards or odd terms, for the tests of the computers and the review."""

from dataclasses import replace

from games.contract import DECK
from games.holdem import Holdem
from games.lessons import check_lesson
from tests.games.test_computer import situation

GAME = Holdem()
SETUP = GAME.spec.setup()


def action_of(word):
    return {"type": "raise", "to": int(word)} if word.isdigit() else {"type": word}


def review(cards, actions, choice, *, prizes=None, **table):
    """The lesson for whoever acts after `actions`. The blinds are 25 and 50."""
    view = replace(situation(cards, actions, **table), prizes=prizes)
    return check_lesson(GAME.coach(SETUP, view, action_of(choice)), view)


def odd_table(rng):
    """The terms, the stacks and the deal: with antes, dead blinds, posts, and any stacks."""
    seats = sorted(rng.sample(range(9), rng.randint(2, 9)))
    big = rng.choice((1, 2, 50, 1000))
    options = {"small_blind": rng.randint(1, big), "big_blind": big}
    options["ante"] = rng.choice((0, 0, rng.randint(1, big)))
    if len(seats) > 2 and rng.random() < 0.5:
        at = rng.randrange(len(seats))
        options |= {
            "button_seat": seats[at - 2],
            "small_blind_seat": seats[at - 1],
            "big_blind_seat": seats[at],
        }
        if len(seats) > 3:
            options["posting_seats"] = [seats[at - 3]] * rng.randint(0, 1)
            if rng.random() < 0.5:
                seats.remove(options["small_blind_seat"])
    depths = rng.choices((1, 3, 12, 100, 10_000), (1, 2, 4, 4, 1), k=len(seats))
    stacks = {seat: rng.randint(1, big * depth) for seat, depth in zip(seats, depths, strict=True)}
    setup = GAME.spec.setup(options, rng.randrange(2520))
    return setup, stacks, GAME.deal(setup, stacks, rng.sample(DECK, len(DECK)), None)


def any_action(view, rng):
    often = {"fold": 2, "check": 6, "call": 6, "raise": 3, "all_in": 1}
    (offer,) = rng.choices(view.legal_actions, [often[each["type"]] for each in view.legal_actions])
    if offer["type"] != "raise":
        return {"type": offer["type"]}
    return {"type": "raise", "to": min(offer["min_to"] * rng.choice((1, 2, 9)), offer["max_to"])}

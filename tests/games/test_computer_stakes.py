"""The computer at a room's own stakes: antes, nine seats, short stacks, dead blinds and posts."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.checks.play import placed_around
from games.contract import BIG_BLIND_SEAT, BUTTON_SEAT, DECK, POSTING_SEATS, SMALL_BLIND_SEAT
from games.holdem import Holdem
from games.holdem.computer.reading import read
from games.holdem.computer.spot import Spot
from games.holdem.simulation.opponents import OPPONENTS

GAME = Holdem()
HANDS = [" ".join(cards) for cards in Random(1).sample(list(combinations(DECK, 2)), 250)]


def setup(small, big, ante, big_seat=1, **placed):
    stakes = {"small_blind": small, "big_blind": big, "ante": ante}
    return GAME.spec.setup(stakes | {BIG_BLIND_SEAT: big_seat} | placed)


def situation(stacks, actions="", *, stakes=(50, 100, 0), board="", posting=()):
    """The view of whoever acts after `actions`. Seat 0 is the small blind. A stack of 0 is out."""
    placed = {BUTTON_SEAT: len(stacks) - 1, SMALL_BLIND_SEAT: 0, POSTING_SEATS: list(posting)}
    terms = setup(*stakes, **placed) if len(stacks) > 2 else setup(*stakes)
    step = GAME.deal(terms, {seat: chips for seat, chips in enumerate(stacks) if chips}, DECK, None)
    for word in actions.split():
        action = {"type": "raise", "to": int(word)} if word.isdigit() else {"type": word}
        step = GAME.act(step.state, step.to_act, action)
    view = GAME.view(step.state, step.to_act)
    view.table["board"] = board.split()
    return view


def choices(view, hands=HANDS):
    rng, found = Random(1), []
    (own,) = (each for each in view.table["seats"] if each["seat"] == view.seat)
    for cards in hands:
        own["cards"] = cards.split()
        found.append(GAME.choose(view, "steady", rng))
    return found


def shares(view, hands=HANDS):
    counts = Counter(action["type"] for action in choices(view, hands))
    return Counter({kind: count / len(hands) for kind, count in counts.items()})


@pytest.mark.parametrize("is_placed", [False, True], ids=["usual blinds", "dead and posted blinds"])
def test_at_any_table_it_is_legal_and_never_folds_for_next_to_nothing(is_placed):
    rng, opponents = Random(1), list(OPPONENTS.values())
    for _ in range(150):
        seats, big = rng.sample(range(9), rng.randint(2, 9)), rng.choice([1, 2, 10, 100_000])
        small, ante = rng.choice([1, -(-big // 2), big]), rng.choice([0, big // 8, big])
        stacks = {seat: rng.randint(1, big * rng.choice([2, 15, 100])) for seat in seats}
        placed = placed_around(seats[0], seats, 10, rng) if is_placed else {}
        terms = setup(small, big, ante, seats[0], **placed)
        step = GAME.deal(terms, stacks, rng.sample(DECK, 52), None)
        while step.to_act is not None:
            view = GAME.view(step.state, step.to_act)
            if rng.random() < 0.4:
                action = rng.choice(opponents)(view, rng)
            else:
                action = GAME.choose(view, rng.choice(list(GAME.styles)), rng)
                if action["type"] == "fold":
                    cost = view.legal_actions[1]["amount"]
                    assert cost >= big or 20 * cost > Spot(view).pot
            step = GAME.act(step.state, step.to_act, action)


def test_an_earlier_seat_of_nine_opens_fewer_hands():
    opens = [shares(situation([10_000] * 9, "fold " * folds))["raise"] for folds in (0, 4, 6)]
    assert 0.07 < opens[0] < opens[1] < opens[2] < 0.6
    assert opens[0] < 0.16


@pytest.mark.parametrize("big", [2, 10, 100_000])
def test_the_size_of_the_chips_changes_nothing(big):
    def kinds(big):
        view = situation([100 * big] * 9, "fold " * 5, stakes=(big // 2, big, 0))
        actions = choices(view)
        assert all(2 * big <= action.get("to", 2 * big) <= 2.5 * big for action in actions)
        return [action["type"] for action in actions]

    assert kinds(big) == kinds(100)


@pytest.mark.parametrize("stack", [10_000, 800])
def test_antes_widen_the_opening_and_it_never_limps(stack):
    plain, with_antes = (
        sum(
            (
                shares(situation([stack] * 9, "fold " * folds, stakes=(50, 100, ante)))
                for folds in range(7)
            ),
            Counter(),
        )
        for ante in (0, 12)
    )
    assert with_antes["fold"] < plain["fold"] - 0.1
    assert plain["call"] == with_antes["call"] == 0


@pytest.mark.parametrize("ante", [0, 12, 20])
@pytest.mark.parametrize("stack", [2000, 3000, 5000, 10_000])
def test_the_least_raise_is_respected_more_from_an_early_seat(stack, ante):
    early, late = (
        1 - shares(situation([stack] * 9, actions, stakes=(50, 100, ante)))["fold"]
        for actions in ("200", "fold " * 5 + "200")
    )
    assert 0.01 < early < min(late, 0.22)


def test_large_antes_make_it_open_larger():
    actions = choices(situation([10_000] * 9, stakes=(50, 100, 100)), ["As Ad"] * 5)
    assert all(400 < action["to"] < 800 for action in actions)


@pytest.mark.parametrize("ante", [0, 12])
@pytest.mark.parametrize("folds", [0, 6])
def test_a_few_big_blinds_go_all_in_or_fold_and_fewer_go_more_often(folds, ante):
    more, fewer = (
        shares(situation([stack + ante] * 9, "fold " * folds, stakes=(50, 100, ante)))
        for stack in (650, 200)
    )
    assert more.keys() | fewer.keys() == {"fold", "all_in"}
    assert 0.05 < more["all_in"] < fewer["all_in"]


def test_it_calls_a_short_all_in_more_widely_than_a_deep_one():
    short, deep = (
        shares(situation([5000, 5000, stack], "all_in fold"), HANDS[:60])["call"]
        for stack in (300, 2500)
    )
    assert short > 0.6 > 0.35 > deep > 0


def test_a_short_stack_keeps_no_crumbs_and_no_premium_hand_back():
    assert shares(situation([5000, 260, 5000], "230 fold"), HANDS[:30]).keys() <= {"fold", "all_in"}
    crowded = situation([900] * 9, "all_in call call call")
    assert shares(crowded, ["Ks Kd", "Qs Qd"] * 3) == {"call": 1}


def test_it_does_not_fold_for_a_chip():
    junk = ["7c 2d"] * 5
    nearly_big = situation([10_000] * 3, "fold", stakes=(99, 100, 0))
    last_chip = situation([101, 5000], "call check 100", board="As Kh Qh")
    assert shares(nearly_big, junk) == shares(last_chip, junk) == {"call": 1}


def test_it_knows_that_a_short_big_blind_is_owed_in_full():
    assert Spot(situation([5000, 10, 5000], stakes=(50, 100, 10))).owed == 100


def test_a_bet_is_measured_against_a_pot_that_holds_the_antes():
    view = situation([5000] * 2, "call check 200", stakes=(50, 100, 100), board="As Kh 2d")
    assert Spot(view).history[-1].size == 0.5


def test_it_raises_the_best_hand_with_nine_at_the_river():
    actions = "call " * 8 + "check " * 19 + "100"
    view = situation([10_000] * 9, actions, board="Qs Js Ts 2d 7c")
    assert shares(view, ["As Ks"] * 10)["raise"] > 0.5


SIX, NO_SMALL_BLIND = [10_000] * 6, [0] + [10_000] * 5


def kinds(view):
    return [action["type"] for action in choices(view)]


@pytest.mark.parametrize("folds", range(4))
def test_with_a_dead_small_blind_it_opens_the_usual_hands_for_its_seat(folds):
    dead, usual = (kinds(situation(stacks, "fold " * folds)) for stacks in (NO_SMALL_BLIND, SIX))
    assert dead == usual


@pytest.mark.parametrize(
    ("before", "after", "board"),
    [
        ("fold fold fold call", "", ""),
        ("call fold fold 400", "fold", ""),
        ("fold fold 250 fold", "call", "As 8h 3d"),
        ("fold fold 250 call", "call check", "As 8h 3d"),
    ],
)
def test_it_reads_a_dead_small_blind_as_one_that_folded(before, after, board):
    def reading(stacks, actions):
        view = situation(stacks, actions, stakes=(0, 100, 0), board=board)
        return view.seat, [entry for _, entry in read(Spot(view)).entries]

    assert reading(NO_SMALL_BLIND, f"{before} {after}") == reading(SIX, f"{before} fold {after}")


def test_it_defends_a_lone_big_blind():
    defends = shares(situation(NO_SMALL_BLIND, "fold fold fold 220"))
    assert 0.2 < defends["fold"] < 0.7


@pytest.mark.parametrize("seat", [2, 4])
def test_having_posted_it_raises_what_it_would_from_that_seat_and_checks_the_rest(seat):
    folds = "fold " * (seat - 2)
    usual = ["raise" if kind == "raise" else "check" for kind in kinds(situation(SIX, folds))]
    assert kinds(situation(SIX, folds, posting=[seat])) == usual
    assert 0.1 < usual.count("raise") / len(usual) < 0.5


@pytest.mark.parametrize("after", ["", "fold fold fold", "fold fold fold fold"])
def test_it_reads_a_check_on_a_post_as_a_limp(after):
    posted = situation(SIX, f"check {after}", posting=[2])
    assert choices(posted) == choices(situation(SIX, f"call {after}"))


def test_having_posted_it_defends_more_widely_but_not_with_anything():
    posted, usual = (situation(SIX, "400 fold", posting=seats) for seats in ([4], []))
    assert 0.5 < shares(posted)["fold"] <= shares(usual)["fold"]
    assert shares(posted, ["7c 2d"] * 5) == {"fold": 1}
    assert "fold" not in shares(posted, ["As Ad", "Ks Kd"] * 5)


def test_posts_are_not_taken_for_antes():
    for actions in ("", "check fold", "check fold check call check"):
        spot = Spot(situation(NO_SMALL_BLIND, actions, stakes=(50, 100, 10), posting=[2, 4]))
        assert (spot.antes, spot.blinds) == (50, {1: 100, 2: 100, 4: 100})

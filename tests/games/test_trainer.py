"""The computers' trainer and the opponents that measure them, run uncompiled to be quick."""

from random import Random

import numba
import numpy as np
import pytest

numba.config.DISABLE_JIT = True

from benchmarks.strength import forest, response, search, tuned  # noqa: E402
from games.holdem import computer  # noqa: E402
from games.holdem.computer.cards import NUMBERS, bucket_of, texture_of  # noqa: E402
from games.holdem.computer.course import begin, fold, next_round, put_in, stay  # noqa: E402
from games.holdem.computer.prizes import worth  # noqa: E402
from games.holdem.computer.situations import DETAILS, menu_of, shortened, situation  # noqa: E402
from games.holdem.computer.spot import Spot  # noqa: E402
from games.holdem.computer.tables import (  # noqa: E402
    ALL_IN,
    CALL,
    FOLD,
    Table,
)
from games.holdem.simulation import table as measuring  # noqa: E402
from games.holdem.simulation.duplicate import strategy, win_rate  # noqa: E402
from games.holdem.simulation.opponents import always_call  # noqa: E402
from games.holdem.state import BOARD_SIZES, RIVER  # noqa: E402
from games.poker import strength  # noqa: E402
from tools.trainer import __main__ as command  # noqa: E402
from tools.trainer import deals, endings, rounds, walk  # noqa: E402
from tools.trainer.book import empty_book, line_for  # noqa: E402
from tools.trainer.desk import COURSE, DESK, PLIES  # noqa: E402
from tools.trainer.export import Tidying, export, in_shares, played  # noqa: E402

CARDS = list(NUMBERS)


def records(count, kind):
    return np.zeros(count, kind).view(np.recarray)


def begin_at_the_river(course):
    """Two players, with one pot left to bet."""
    begin(course, 2, 200, 200, 200)
    course.level = 0
    for _ in range(RIVER):
        next_round(course)


def test_it_solves_von_neumanns_poker():
    """With a bet of the pot, the solution bets the worst ninth of hands and the best two ninths,
    is called by four ninths, and wins a ninth of the ante."""
    book, desk, deal = empty_book(101, 2000), records(1, DESK)[0], records(1, deals.DEAL)[0]
    deal.groups[RIVER], deal.share[RIVER, :9], deal.bucket[RIVER, :9] = 9, 1 / 9, range(9)
    desk.ranges[0, :2, :9] = 1 / 9
    np.random.seed(1)
    for step in range(1, 2001):
        courses = records(PLIES, COURSE)
        begin_at_the_river(courses[0])
        stay(courses[0], 0, 0)
        desk.learner, desk.weight, desk.recency, desk.chance[0] = step % 2, step, step, 1
        desk.ranges[0, :2, :9] = 1 / 9
        walk.walk(book, desk, deal, courses, 0, 1.0)

    solved = Table(export(book, Tidying()))
    betting, calling = (solved.entry(key) for key in solved.keys)
    assert (betting.actions, calling.actions) == ((CALL, ALL_IN), (FOLD, CALL))
    bets, calls = (each.mixes()[1, :9] for each in (betting, calling))
    assert bets == pytest.approx([1, 0, 0, 0, 0, 0, 0, 1, 1], abs=0.13)
    assert calls.mean() == pytest.approx(4 / 9, abs=0.06)
    # Neither can get far from the game's value by any other strategy.
    shown = np.sign(np.subtract.outer(range(9), range(9)))
    at_best = np.maximum(shown.mean(axis=1), (3 * shown * calls + 1 - calls).mean(axis=1)).mean()
    at_worst = ((1 - bets) @ shown + np.minimum(bets.sum(), 3 * bets @ shown)).mean() / 9
    assert 1 / 9 - 0.015 < at_worst <= at_best < 1 / 9 + 0.015


def three_near_the_money():
    """With stacks of 1,000 and nothing in the pot. A loss weighs as with prizes of 65 and 35."""
    desk, courses = records(1, DESK)[0], records(PLIES, COURSE)
    desk.caution = (1.54 - 1) / (1.54 + 1)
    begin(courses[0], 3, 10, 0, 1000)
    return desk, courses


@pytest.mark.parametrize("stake", [300, 600, 1000])
def test_a_pot_near_the_money_is_worth_to_each_player_what_the_prize_model_says(stake):
    (desk, courses), found = three_near_the_money(), []
    for place in (0, 1):
        stay(courses[0], place, stake)
    for desk.learner in range(3):
        found.append(endings.worth(desk, courses[0], 0))
    exact = worth(1000 + stake * np.array([[1.0, -1, 0]]), (65, 35))[0] - 1000
    assert sum(found) == pytest.approx(0)
    assert np.divide(found, found[0] - found[1]) == pytest.approx(
        exact / (exact[0] - exact[1]), abs=0.015
    )


@pytest.mark.parametrize(("habit", "gain"), [((1, 1e-9, 0), 6), ((0, 1, 0), 425)])
def test_a_fold_near_the_money_gains_by_what_the_others_go_on_to_stake(habit, gain):
    (desk, courses), deal = three_near_the_money(), records(1, deals.DEAL)[0]
    deal.groups[0], desk.learner, desk.habits[1] = 1, 2, habit
    put_in(courses[0], 1, 120)
    stay(courses[0], 0, 1000)
    fold(courses[0], 2)
    walk.walk(empty_book(101, 2000), desk, deal, courses, 0, 1.0)
    assert desk.values[0, 0] == pytest.approx(gain, abs=1)


@pytest.mark.parametrize("board", ["As Ks 7d 6s 2h", "9c 9d Tc Jh Qc"])
def test_the_trainer_and_the_computer_see_the_same_cards(board):
    board, deal = board.split(), records(1, deals.DEAL)[0]
    deals.fill(deal, np.array([NUMBERS[card] for card in board]), deals.ranking())
    hands = [[CARDS[n] for n in hand] for hand in deals.HANDS]
    hands = [hand for hand in hands if not {*hand} & {*board}]
    ranks = sorted({strength(hand + board) for hand in hands})
    played = sorted(
        (
            *(bucket_of(hand, board[:size]) for size in BOARD_SIZES),
            ranks.index(strength(hand + board)),
        )
        for hand in hands
    )
    trained = []
    for first in range(deal.groups[0]):
        path = [first]
        for street in range(RIVER):
            path.append(deal.becomes[street, path[-1]])
        buckets = (*deal.bucket[range(4), path].tolist(), path[-1])
        trained += [buckets] * round(deal.share[0, first] * len(hands))
    assert sorted(trained) == played
    assert list(deal.texture) == [texture_of(tuple(board[:size])) for size in BOARD_SIZES]


def test_a_situation_gets_its_own_page_once_it_is_common():
    book, key = empty_book(101, 2000), int("1" + "000000001" * DETAILS, 2) | RIVER << 58
    served = [book.index[line_for(book, key, 0.5, 1.0)].key for _ in range(6)]
    assert served == [shortened(key, dropped) for dropped in (5, 5, 4, 4, 3, 3)]
    assert menu_of(key)[0] == RIVER


def test_rounding_keeps_a_rare_bluff_and_adds_none():
    sums = np.array([[92.0] * 30 + [100], [8.0] * 30 + [0]])
    shares = in_shares(sums, 6)
    assert shares[:30, 1].sum() / 180 == pytest.approx(0.08, abs=0.005)
    assert list(shares[30]) == [6, 0]


def test_fewer_bluffs_leave_the_bets_of_strong_hands_alone():
    course = records(1, COURSE)[0]
    begin_at_the_river(course)
    book, key = empty_book(101, 2000), situation(course, 0, 0)
    line = book.index[line_for(book, key, 1, 1)]
    played(book, key, line.start)[:] = 1
    entry = Table(export(book, Tidying(bluffing=1 / 3))).entry(key)
    assert entry.mixes()[:, [0, 30]].T.tolist() == [[0.5, 0.5], [0.75, 0.25]]


def test_a_seed_gives_the_same_table_even_when_training_is_resumed(monkeypatch, tmp_path):
    for name, small in {"BOARDS": 1, "STEPS": 2, "DEPTHS": ((1, 2),)}.items():
        monkeypatch.setattr(rounds, name, small)
    monkeypatch.setattr(rounds, "matchups", lambda: [np.tri(169).T, np.ones((169, 169))])
    for name, small in {"LINES": 9001, "NUMBERS": 999_999, "ROUNDS_BETWEEN_CHECKPOINTS": 1}.items():
        monkeypatch.setattr(command, name, small)

    def trained(seed, checkpoints=None):
        command.train("small", rounds.Plan((2,), 3, (1,) * 4, 99, seed), tmp_path, checkpoints)
        return (tmp_path / "small.bin").read_bytes()

    def interrupted(book, plan, number):
        if number == 3:
            raise InterruptedError
        rounds.train_round(book, plan, number)

    whole = trained(1)
    with monkeypatch.context() as patch, pytest.raises(InterruptedError):  # noqa: PT012
        patch.setattr(command, "train_round", interrupted)
        trained(1, tmp_path)
    assert trained(1, tmp_path) == whole != trained(2)


def test_the_tuned_opponent_finds_a_leak(monkeypatch):
    for name, small in {"POPULATION": 20, "ELITE": 4, "GENERATIONS": 6}.items():
        monkeypatch.setattr(tuned, name, small)

    def folds_to_any_raise(view, rng):
        return {"type": "fold"} if "raise" in str(view.table["actions"]) else always_call(view, rng)

    monkeypatch.setattr(forest, "seated", lambda style, shift: folds_to_any_raise)
    opponent = tuned.tune(measuring.Table(2, 8), "steady", (0.25, 1), 20, seed=1)
    assert np.mean(opponent.winnings(50, seed=1)) > 0.8


def test_a_plan_is_scored_as_if_it_had_been_played():
    table, sizes = measuring.Table(3, 30, 0.2, (1, 0.5, 2)), (0.25, 1)
    dials = np.tile((0.3, 0.2, 2.0, 0.9, 0.0, 0.0), (4 * forest.KINDS, 1))
    opponent = tuned.Tuned(table, "steady", sizes, dials)

    def play(view, rng):
        spot = Spot(view)
        (judged,) = forest.judged([spot.cards], spot.board)
        return forest.menu(spot, sizes)[opponent.plan(forest.kind_of(spot), *judged)]

    scored = win_rate(opponent.winnings(1500, seed=1))
    played = win_rate(list(table.duplicate(play, strategy("steady"), 1500, seed=1)))
    assert max(scored.low, played.low) < min(scored.high, played.high)


def test_the_search_tries_every_depth_size_ante_and_format():
    cases = search.cases(20, seed=1)
    cases = [case._replace(format=str(case.format)) for case in cases]
    for_chips, for_prizes = ([c for c in cases if ("prizes" in c[0]) == it] for it in (False, True))
    tried = [{*column} for column in zip(*for_chips, strict=True)]
    wanted = (("even", "uneven"), search.SEATS, search.DEPTHS, search.ANTES, search.SIZES)
    assert tried == [{*each} for each in wanted]
    tried = [{*column} for column in zip(*for_prizes, strict=True)][:3]
    wanted = (("even, prizes", "uneven, prizes"), search.TOURNAMENTS, search.TOURNAMENT_DEPTHS)
    assert tried == [{*each} for each in wanted]


def test_the_best_response_knows_the_computers_range():
    table, rng = measuring.Table(2), Random(1)
    for _ in range(3):
        dealt = table.deal(rng)
        responder = response.Responder(table, 0, computer.STYLES["bold"], rng)
        responder.play(dealt, RIVER)
        cards = sorted(
            NUMBERS[c] for c in table.rules.view(dealt.state, 1).table["seats"][1]["cards"]
        )
        assert responder.range[deals.HANDS.tolist().index(cards)] > 1e-6 * responder.range.sum()
        assert responder.range.std() > 0

"""Many players, both games and a hostile clock, checked after every step.

The same runs every time, unless SIMULATION=long (`make soak`) asks for many new ones.
SIMULATION_RUNS sets how many. Run with `-s` to see what they reached.
"""

import os
import shutil
from collections import Counter
from functools import partial
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from casino.server.housekeeping import keep_house
from tests.simulation.checker import Checker
from tests.simulation.crowd import Crowd
from tests.support.world import World

LONG = os.environ.get("SIMULATION") == "long"
SETTINGS = settings(
    max_examples=int(os.environ.get("SIMULATION_RUNS", 15 if LONG else 4)),
    stateful_step_count=100 if LONG else 40,
    derandomize=not LONG,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
DAY = 24 * 3600

# Drawn by the run's own generator: hypothesis would leave most out of any one run, and a run
# needs nearly all of them to get deep into a match.
DOINGS = {
    Crowd.play: 12,
    Crowd.start: 4,
    Crowd.open_room: 2,
    Crowd.change_seats: 4,
    Crowd.press_a_button: 3,
    Crowd.queue: 2,
    Crowd.ask_about_tickets: 2,
    Crowd.block_or_unblock: 1,
    Crowd.play_stud: 2,
    Crowd.look_back: 1,
    Crowd.retry: 2,
}
MUST_REACH = (
    *("showdowns", "stud hands", "private matches", "public matches"),
    *("moves by person", "moves by computer", "moves by cover"),
    *("seat changes", "blocks", "retries", "restarts"),
    *(["side pots"] if LONG else []),
)


class Casino(RuleBasedStateMachine):
    def __init__(self, fresh_database, tally):
        super().__init__()
        self.fresh_database, self.tally = fresh_database, tally
        self.world = None

    @initialize(seed=st.integers(0, 2**32), pause=st.sampled_from([1, 0, 0.25]))
    def open_the_doors(self, seed, pause):
        self.rng = Random(seed)
        coins = self.rng.choice([7000, 20_000, 20_000])
        url = self.fresh_database()
        self.world = World(url, seed=seed, bot_delay_seconds=pause, welcome_coins=coins)
        self.checker = Checker(self.world)
        self.crowd = Crowd(self.world, self.checker, self.rng, 10, self.tally)

    @rule(seed=st.integers(0, 2**32))
    def things_happen(self, seed):
        self.rng.seed(self.rng.getrandbits(32) ^ seed)
        for doing in self.rng.choices(list(DOINGS), list(DOINGS.values()), k=3):
            doing(self.crowd)
            self.checker.check_everything()
            self.tally["steps"] += 1
        self.world.clock.advance(self.rng.choice([0, 1, 2, 5]))
        if self.rng.random() < 0.3:
            upsets = [self.time_passes, self.someone_goes_quiet, self.restart]
            self.rng.choices(upsets, [5, 1, 1])[0]()

    def time_passes(self):
        self.world.clock.advance(self.rng.choice([20, 20, 20, 30, 45, 60, 600, 600, DAY]))
        if self.rng.random() < 0.5:
            keep_house(self.world.casino)

    def someone_goes_quiet(self):
        self.crowd.silent = set(self.rng.sample(self.crowd.players, self.rng.randint(0, 3)))

    def restart(self):
        self.world.restart()
        self.tally["restarts"] += 1

    @invariant()
    def all_is_well(self):
        self.checker.check_everything()

    def everyone_walks_away(self):
        """Whatever state the run ended in, every match ends and no chip is left behind."""
        self.world.clock.advance(7 * DAY)
        keep_house(self.world.casino)
        self.checker.check_everything()
        assert {room["status"] for room in self.checker.rooms.values()} <= {"closed"}
        assert self.checker.rows("SELECT * FROM places") == []

    def count(self):
        for hand in self.checker.hands.values():
            self.tally["stud hands" if hand.match_id is None else "holdem hands"] += 1
            self.tally["showdowns"] += bool(hand.shown_down)
            self.tally["side pots"] += bool(hand.match_id and len(hand.play["result"]["pots"]) > 1)
            self.tally.update(f"moves by {move['by']}" for move in hand.play["moves"])
        matches = self.checker.rows("SELECT visibility FROM matches")
        self.tally.update(f"{row.visibility} matches" for row in matches)

    def teardown(self):
        if self.world:
            try:
                self.everyone_walks_away()
                self.count()
            finally:
                self.world.close()


@pytest.mark.parametrize("database", ["sqlite", "postgres"] if LONG else ["sqlite"])
def test_coins_cards_and_seats_survive_whatever_happens(database, request, tmp_path):
    template, numbers, tally = request.getfixturevalue(f"{database}_template"), count(), Counter()

    def fresh_database():
        if database == "sqlite":
            return f"sqlite:///{shutil.copy(template, tmp_path / f'{next(numbers)}.db')}"
        cluster = request.getfixturevalue("cluster")
        name = cluster.create_database(template)
        request.addfinalizer(partial(cluster.drop_database, name))
        return cluster.url(name)

    run_state_machine_as_test(lambda: Casino(fresh_database, tally), settings=SETTINGS)
    print(*(f"{number:7} {name}" for name, number in sorted(tally.items())), sep="\n")
    assert [name for name in MUST_REACH if not tally[name]] == []

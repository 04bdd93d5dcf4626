"""Many players, both games and a hostile clock, checked after every step.

The same runs every time, unless SIMULATION=long (`make soak`) asks for many new ones.
"""

import shutil
import time
from datetime import UTC
from functools import partial
from itertools import count
from random import Random
from types import SimpleNamespace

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

from casino.audit.statements.statement import Asked, statement
from casino.journal.sealer import seal
from casino.server.housekeeping import run_housekeeping, step_tournaments
from tests.simulation.checker import Checker
from tests.simulation.crowd import Crowd
from tests.simulation.folding import Folder
from tests.simulation.length import LEAST_SECONDS, LONG
from tests.simulation.moves import clubs, gate, public, tournaments
from tests.simulation.stored import Database
from tests.support.logs import assert_sound
from tests.support.serving import restart_after, run_for, serve
from tests.support.world import World
from wallet.books import all_wallets

pytestmark = [
    pytest.mark.timeout(LEAST_SECONDS + 600),
    pytest.mark.usefixtures("reconcile_in_this_process"),
]

SETTINGS = settings(
    max_examples=3,
    stateful_step_count=60 if LONG else 40,
    derandomize=not LONG,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
DATABASES = ["postgres", "sqlite"] if LONG else ["sqlite"]
ROUNDS_TO_REACH_ALL = 10
DAY = 24 * 3600

# Drawn by the run's own generator: hypothesis would leave most out of any one run, and a run
# needs nearly all of them to get deep into a match.
DOINGS = {
    Crowd.play: 10,
    Crowd.start: 4,
    Crowd.open_room: 3,
    Crowd.change_seats: 3,
    Crowd.press_a_button: 2,
    Crowd.queue: 2,
    Crowd.ask_about_tickets: 2,
    Crowd.block_or_unblock: 1,
    Crowd.play_stud: 3,
    Crowd.look_back: 2,
    Crowd.retry: 2,
    Crowd.move_on: 1,
    Crowd.do_without_the_creator: 1,
    Crowd.void: 3,
    Crowd.void_a_spent_win: 1,
    Crowd.come_and_go: 3,
    Crowd.pause_or_resume: 2,
    Crowd.watch: 1,
    public.sit_with_the_house: 1,
    public.hop: 2,
    public.list_a_room: 1,
    public.join_or_watch: 1,
    public.change_adulthood: 1,
    public.read_the_lobby: 3,
    clubs.found: 1,
    clubs.change_members: 2,
    clubs.open_a_table: 1,
    clubs.organise: 2,
    clubs.press_the_limits: 0.3,
    clubs.rename_or_close: 0.5,
    gate.grant: 1,
    gate.sign_up: 1,
    tournaments.play: 2,
    tournaments.enter_or_withdraw: 1,
    tournaments.come_and_go: 1,
    tournaments.organise: 1,
    tournaments.upset_a_table: 1,
    tournaments.lose_an_entrant: 2,
}
MUST_REACH = (
    *("showdowns", "stud hands", "private matches", "public matches"),
    *("moves by person", "moves by computer", "moves by cover"),
    *("seat changes", "blocks", "retries", "restarts", "outages in a match"),
    *("leavers seated elsewhere", "starts without the creator", "removals without the creator"),
    *("tables fallen to two", "voids seen in past matches"),
    *("voids of open stud hands", "voids of open holdem hands"),
    *("voids of settled stud hands", "voids of settled holdem hands"),
    *(f"matches with terms: {name}" for name in ("match", "cash", "tournament")),
    *("chips: buy_in", "chips: top_up", "chips: cash_out", "voids in cash games"),
    *("hands with antes", "watchers", "debts: repayment", "matches folded from the log"),
    *("pauses", "removals in play", "notices: played_for_you", "notices: cashed_out"),
    *public.MUST_REACH,
    *clubs.MUST_REACH,
    *gate.MUST_REACH,
    *tournaments.MUST_REACH,
    *(["side pots"] if LONG else []),
)


class Casino(RuleBasedStateMachine):
    def __init__(self, fresh_database, tally, round_, ids):
        super().__init__()
        self.fresh_database, self.tally, self.round = fresh_database, tally, round_
        self.world, self.ids = None, ids

    @initialize(seed=st.integers(0, 2**32), pause=st.sampled_from([1, 0, 0.25]))
    def open_the_doors(self, seed, pause):
        seed += self.round
        self.rng = Random(seed)
        self.ids.seed(seed)
        coins = self.rng.choice([7000, 20_000, 20_000])
        url = self.fresh_database()
        self.world = World(url, seed=seed, bot_delay_seconds=pause, welcome_coins=coins)
        self.checker = Checker(Database(url), coins)
        self.folder = Folder(self.world)
        self.crowd = Crowd(self.world, self.checker, self.rng, 10, self.tally)
        self.world.environ["CASINO_SIGN_UP"] = "invited"
        self.world.restart()

    @rule(seed=st.integers(0, 2**32))
    def things_happen(self, seed):
        self.rng.seed(self.rng.getrandbits(32) ^ seed)
        for doing in self.rng.choices(list(DOINGS), list(DOINGS.values()), k=3):
            doing(self.crowd)
            self.crowd.check()
            self.tally["steps"] += 1
        self.world.clock.advance(self.rng.choice([0, 1, 2, 5]))
        if self.rng.random() < 0.3:
            upsets = [self.time_passes, self.someone_goes_quiet, self.restart]
            self.rng.choices(upsets, [5, 1, 1])[0]()

    def time_passes(self):
        self.world.clock.advance(self.rng.choice([20, 20, 20, 30, 45, 60, 600, 600, DAY]))
        if self.rng.random() < 0.5:
            self.do_chores()

    def do_chores(self):
        step_tournaments(self.world.casino)
        run_housekeeping(self.world.casino)

    def someone_goes_quiet(self):
        self.crowd.silent = set(self.rng.sample(self.crowd.players, self.rng.randint(0, 3)))

    def restart(self):
        """After an outage, which must move every room's times by just its length."""
        world, outage = self.world, self.rng.choice([0, 30, 600, DAY])
        world.sql("DELETE FROM heartbeat")  # Until now the casino was running, though it kept none.
        run_for(0, serve(world))
        before = self.checker.progress_at(world.clock.now)
        restart_after(world, outage)
        run_for(0, world)
        assert self.checker.progress_at(world.clock.now) == before
        world.restart()
        self.tally["restarts"] += 1
        self.tally["outages in a match"] += bool(outage and self.checker.running)

    @invariant()
    def all_is_well(self):
        self.crowd.check()
        self.tally.update(self.folder.check())
        self.statements_close_at_the_wallets()

    def statements_close_at_the_wallets(self):
        casino = self.world.casino
        seal(casino)
        with casino.read() as tx:
            held = {e.player_id: e.balance + e.committed for e in all_wallets(tx.connection)}
        for whose, coins in (*held.items(), (None, sum(held.values()))):
            assert statement(casino, Asked(whose, casino.clock(), None, UTC)).closing == coins

    def everyone_walks_away(self):
        """Whatever state the run ended in, every match ends and no chip is left behind."""
        self.world.clock.advance(7 * DAY)
        for _ in range(5):  # A long tournament is caught up a part at a time.
            self.do_chores()
        self.crowd.check()
        assert self.checker.rooms == {}
        assert all(each.is_over for each in self.checker.tournaments.values())
        log = assert_sound(self.world)
        assert self.checker.database.rows("SELECT * FROM places") == []
        self.tally.update(self.crowd.told.check_in_full(self.checker, log))

    def teardown(self):
        if self.world:
            try:
                self.everyone_walks_away()
                self.tally.update(self.checker.reached())
            finally:
                self.folder.close()
                self.world.close()
                self.checker.database.close()


@pytest.fixture
def ids(monkeypatch):
    """What new ids are drawn from. A tournament's seats depend on them, so it is seeded too."""
    rng = Random()
    seeded = SimpleNamespace(token_hex=lambda size: rng.randbytes(size).hex())
    monkeypatch.setattr("casino.core.ids.secrets", seeded)
    return rng


@pytest.mark.parametrize("database", DATABASES)
def test_coins_cards_and_seats_survive_whatever_happens(database, request, tmp_path, tally, ids):
    template, numbers = request.getfixturevalue(f"{database}_template"), count()

    def fresh_database():
        if database == "sqlite":
            return f"sqlite:///{shutil.copy(template, tmp_path / f'{next(numbers)}.db')}"
        cluster = request.getfixturevalue("cluster")
        name = cluster.create_database(template)
        request.addfinalizer(partial(cluster.drop_database, name))
        return cluster.url(name)

    enough = time.monotonic() + LEAST_SECONDS
    for round_ in count():  # Luck alone can leave something out of one.
        run_state_machine_as_test(
            lambda n=round_: Casino(fresh_database, tally, n, ids), settings=SETTINGS
        )
        missed = [name for name in MUST_REACH if not tally[name]]
        if not missed and time.monotonic() > enough:
            break
        assert not missed or round_ < ROUNDS_TO_REACH_ALL, f"Never reached: {missed}"

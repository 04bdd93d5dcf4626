"""A crowd does everything at once over HTTP, on two servers and PostgreSQL, while servers die.

No seed can repeat a race. So scenes and staff bring about all that a run must reach, while the
crowd adds what nobody thought of. Nothing is asserted about how long that takes.
"""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, nullcontext
from itertools import cycle

import pytest

from tests.simulation.checker import Checker
from tests.simulation.length import LEAST_SECONDS, LONG
from tests.simulation.race import scenes, staff, tournaments
from tests.simulation.race.fleet import PATIENCE, Fleet
from tests.simulation.race.floor import Floor
from tests.simulation.race.regular import Regular
from tests.simulation.stored import Database
from tests.simulation.tournament_checks import records
from tests.support.logs import AUDIT, bodies, download, export
from tests.support.server import eventually, run_casino

pytestmark = pytest.mark.timeout(LEAST_SECONDS + 5 * PATIENCE)

REGULARS, WELCOME = 24, 15_000
LEAST_REQUESTS = 3000
SHARED = {
    "workers": 2 if LONG else 1,
    "welcome_coins": WELCOME,
    "sign_up": "invited",
    "turn_seconds": 3,
    "bot_delay_seconds": 0.02,  # Above zero, so that callers race to play the overdue steps.
}
# With no wait, a ticket starts its match in the very transaction that takes it.
OPTIONS = [SHARED | {"quick_match_seconds": seconds} for seconds in (2, 0)]
MUST_REACH = {
    *("kills of a server", "kills of a worker", "requests cut off", "game switches"),
    *("repeated sign-ups", "repeated commands", "long polls", "reconciliations in play"),
    *("streams", "events streamed", "grants", "club changes made", "clubs renamed", "clubs closed"),
    "hands of scheduled tournaments",
    *(goal for goals in scenes.SCENES.values() for goal in goals),
    *(["kills of both servers", "seats covered: timeout"] if LONG else []),
}
ENTRANTS = 12
TOURNAMENTS_MUST_REACH = {
    *records(*(f"seats_drawn, occasion {each}" for each in ("start", "entry", "break", "final"))),
    *records("player_moved", "tournament_settled, early False"),
    *("kills of a server", "kills of a worker", "requests cut off", "repeated commands"),
    *(["kills of both servers", "re-entries", *records("tournament_paused")] if LONG else []),
}


def kill(floor, fleet, every=500):
    """After about so many requests."""
    for blow in cycle([fleet.kill_server, fleet.kill_worker] * 2 + [fleet.kill_both]):
        if not floor.wait_for(every * random.uniform(0.5, 1.5)):
            return
        blow()


def missed(floor, checker, must_reach):
    reached = floor.tally + checker.reached() + floor.events.reached()
    return {name for name in must_reach if not reached[name]}


def race(floor, checker, jobs, must_reach, least_requests=0):
    """Runs each job on a thread, and checks the rows all the while. A job ends only by failing."""
    enough = time.monotonic() + LEAST_SECONDS
    with ThreadPoolExecutor(len(jobs)) as pool:
        running = [pool.submit(*job) for job in jobs]
        try:
            while not any(each.done() for each in running):
                checker.check_everything(list(floor.withdrawn))
                floor.missing = missed(floor, checker, must_reach)
                floor.count("checks in play")
                long_enough = time.monotonic() > enough and floor.tally["requests"] > least_requests
                if long_enough and not floor.missing:
                    break
                assert time.monotonic() < enough + 3 * PATIENCE, f"It hung: {floor.missing}"
                time.sleep(0.2)
        finally:
            floor.closing.set()
    for each in running:
        each.result()


def see_the_matches_out(floor, checker):
    """Everyone has left, so cover plays on. Housekeeping would take half a minute to look in."""

    def all_settled():
        checker.check_everything()
        for room in checker.running.values():
            for member in room["members"][:1]:
                floor.ask(floor.players[member["id"]], "GET", "/v1/wallet")
        return not (checker.running or checker.tables)

    eventually(all_settled, PATIENCE)


def check_the_log(floor, checker, auditor, folder):
    assert auditor.get(f"{AUDIT}/reconciliation")["discrepancies"] == []
    heads = [*floor.heads, auditor.get(f"{AUDIT}/head")["hash"]]
    (folder / "log.ndjson").write_text(download(auditor))
    verified = run_casino("verify", folder / "log.ndjson", *(f"--head={each}" for each in heads))
    assert verified.returncode == 0, verified.stdout + verified.stderr
    log = export(auditor)
    finished = [hand.id for hand in checker.hands.values() if hand.status != "open"]
    assert sorted(body["id"] for body in bodies(log)) == sorted(finished)
    # A set, since a switch takes no key: one whose answer was lost is recorded again.
    assert {body["reason"] for body in bodies(log, "game_switched")} == set(floor.told.switches)
    floor.tally["log records verified"] = len(log)
    return log


@contextmanager
def racing(database_url, tally, folder):
    """Gives the floor, the fleet and the checker. Afterwards all play ends, and all is checked."""
    with closing(Database(database_url)) as database:
        floor, checker = Floor(database, tally), Checker(database, WELCOME, racing=True)
        fleet = Fleet(database_url, floor.count, OPTIONS)
        try:
            with fleet:
                floor.operator = fleet.staff("operator")
                yield floor, fleet, checker
                see_the_matches_out(floor, checker)
                floor.events.check_in_full()
                log = check_the_log(floor, checker, floor.operator, folder)
                tally.update(floor.told.check_in_full(checker, log))
        finally:
            tally.update(checker.reached() + floor.events.reached())
            print(*fleet.errors, sep="\n")  # They say where a 500 came from.
    assert fleet.errors == []


@contextmanager
def no_deadlock_in(cluster):
    """A deadlock is answered as 503 and retried, so only PostgreSQL's log tells of it."""
    logged_before = len(cluster.log)
    yield
    _, deadlock, details = cluster.log[logged_before:].partition("deadlock detected")
    assert not deadlock, details[:2000]


def test_a_racing_crowd_loses_nothing_while_servers_are_killed(
    cluster, postgres_url, tmp_path, tally
):
    with no_deadlock_in(cluster), racing(postgres_url, tally, tmp_path) as (floor, fleet, checker):
        operator = floor.operator
        jobs = [(Regular(floor, fleet).run,) for _ in range(REGULARS)]
        duties = (staff.void_hands, staff.switch_games, staff.grant_coins, staff.audit)
        jobs += [(duty, floor, operator) for duty in (*duties, staff.rename_and_close_clubs)]
        jobs += [(tournaments.organise, floor, Regular(floor, fleet)), (kill, floor, fleet)]
        jobs += [(scenes.play, floor, fleet, operator, each) for each in scenes.SCENES]
        race(floor, checker, jobs, MUST_REACH, LEAST_REQUESTS)


def test_tournaments_lose_nobody_while_servers_are_killed(database_url, request, tmp_path, tally):
    on_postgres = database_url.startswith("postgresql")
    watch = no_deadlock_in(request.getfixturevalue("cluster")) if on_postgres else nullcontext()
    with watch, racing(database_url, tally, tmp_path) as (floor, fleet, checker):
        jobs = [(tournaments.attend, floor, Regular(floor, fleet)) for _ in range(ENTRANTS)]
        jobs += [(tournaments.organise, floor, Regular(floor, fleet)), (kill, floor, fleet, 150)]
        jobs += [(duty, floor, floor.operator) for duty in (staff.grant_coins, staff.audit)]
        race(floor, checker, jobs, TOURNAMENTS_MUST_REACH)

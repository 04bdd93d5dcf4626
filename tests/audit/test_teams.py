"""The teams report, through the API."""

from random import Random

import pytest

from casino.audit.reports import selection
from casino.audit.reports.shared import QUESTIONS, unpack
from games.holdem import Holdem
from tests.support.client import refused
from tests.support.games import all_games
from tests.support.logs import AUDIT, void
from tests.support.nights import CASH, TOURNAMENT
from tests.support.results import assert_transfers_add_up
from tests.support.tables import Room, all_in_match
from tests.support.teams import TEAMS, calls, folds, mostly, pair_in, play_hands, team_of

MATCH = {"format": "match", "computers": False}
DEEP_TOURNAMENT = TOURNAMENT | {"chips": 10_000, "payouts": [100]}


def shared_hands(auditor, pair, **filters):
    players = ",".join(pair["players"])
    return auditor.every(f"{AUDIT}/hands", players=players, status="settled", **filters)


@pytest.mark.parametrize(
    ("terms", "seats", "others"),
    [
        (CASH, 3, "fold"),
        pytest.param(MATCH, 4, "mostly call", marks=pytest.mark.slow),
        pytest.param(DEEP_TOURNAMENT, 6, "computers", marks=pytest.mark.slow),
        pytest.param(CASH, 9, "mostly fold", marks=pytest.mark.slow),
    ],
    ids=lambda each: each["format"] if isinstance(each, dict) else None,
)
def test_two_who_raise_the_rest_out_and_check_down_are_flagged(quick_world, terms, seats, others):
    world, rng = quick_world(bot_delay_seconds=0), Random(1)
    ada, bob = world.player(name="Ada"), world.player(name="Bob")
    scripts = {
        "fold": folds,
        "mostly fold": mostly(folds, calls, rng),
        "mostly call": mostly(calls, folds, rng),
    }
    rest = dict.fromkeys(world.players(seats - 2), scripts[others]) if others in scripts else {}
    play_hands(world, team_of(ada, bob) | rest, 80, terms | {"computers": not rest}, seats)

    auditor = world.staff()
    page = auditor.get(TEAMS)
    team = pair_in(page, ada, bob)
    assert team["flagged"] and auditor.every(TEAMS, flagged="true") == [team] == page["items"][:1]
    assert page["flagged_pairs"] == 1 and not team["too_few_to_tell"]
    assert pair_in(auditor.get(TEAMS, player="bob"), ada, bob) == team
    hands = [each["id"] for each in shared_hands(auditor, team)]
    assert team["hands"] == len(hands)
    strongest = team["signs"][0]
    assert strongest["sign"] in ("soft_play", "checked_down") and strongest["flagged"]
    assert any("With only Bob left, Ada bet" in each for each in strongest["sentences"])
    assert len(set(strongest["example_hands"]).intersection(hands)) == 3


@pytest.mark.parametrize("terms", [CASH, MATCH, TOURNAMENT], ids=lambda terms: terms["format"])
def test_hands_and_winnings_agree_with_the_other_reports(world, terms, monkeypatch):
    monkeypatch.setattr(selection, "STRETCH", 3)
    players, operator, seen = world.players(3), world.staff("operator"), set()

    def shoves_late(hand, seat):
        offered = {each["type"] for each in hand["legal_actions"]}
        seen.add(hand["id"])
        is_time = len(seen) > 2 and "all_in" in offered
        return {"type": "all_in"} if is_time else calls(hand, seat)

    play_hands(world, dict.fromkeys(players, shoves_late), 3, terms, to_the_end=True)
    first = operator.every(f"{AUDIT}/hands")[-1]
    for is_voided in (False, True):
        nets = {each.id: assert_transfers_add_up(operator, each) for each in players}
        pairs = operator.every(TEAMS, limit=2)
        assert len(pairs) == 3 and any(each["won"] for each in pairs)
        for each in pairs:
            assert each["won"] == sum(nets[id_] for id_ in each["players"])
            assert each["hands"] == len(shared_hands(operator, each)) >= 3 - is_voided
            by_prizes = (1, each["won"]) if terms is TOURNAMENT else (0, 0)
            assert (each["tournaments"], each["won_in_tournaments"]) == by_prizes
        if not is_voided:
            void(operator, first["id"])


def test_a_running_tournaments_chips_are_no_winnings(quick_world):
    world = quick_world()
    play_hands(world, dict.fromkeys(world.players(3), calls), 2, TOURNAMENT)
    pairs = world.staff().every(TEAMS)
    assert [(each["hands"], each["won"], each["tournaments"]) for each in pairs] == [(2, 0, 0)] * 3


def test_it_takes_the_filters_and_says_when_it_cannot_tell(world):
    ada, bob, cy = (world.player(name=name) for name in ("Ada", "Bob", "Cy"))
    first, auditor = all_in_match(world, ada, bob), world.staff()
    world.clock.advance(86_400)
    all_in_match(world, ada, bob), all_in_match(world, cy, bob)

    def lines(**filters):
        return sorted((*sorted(e["names"]), e["hands"]) for e in auditor.every(TEAMS, **filters))

    assert lines() == lines(player="Bob") == [("Ada", "Bob", 2), ("Bob", "Cy", 1)]
    assert lines(player=cy.id) == [("Bob", "Cy", 1)]
    assert lines(day="2030-01-01") == lines(match=first["match"]["id"]) == [("Ada", "Bob", 1)]
    assert lines(flagged="true") == []
    page = auditor.get(TEAMS)
    assert (page["pairs"], page["pairs_too_few_to_tell"], page["warnings"]) == (2, 2, [])
    assert page["looked_for"] and page["would_miss"]
    for each in page["items"]:
        assert each["too_few_to_tell"] and each["summary"].startswith("Too few hands to tell")
    for nothing in ({"status": "voided"}, {"game": "caribbean-stud"}):
        page = auditor.get(TEAMS, **nothing)
        assert (page["items"], len(page["warnings"])) == ([], 1)
    with refused("invalid"):
        auditor.get(TEAMS, flagged="perhaps")
    with refused("forbidden"):
        ada.get(TEAMS)


def test_a_move_made_after_a_timeout_is_not_the_persons_choice(quick_world):
    world = quick_world()
    ada, bob, cy = world.players(3)

    def stalls_after_the_flop(hand, seat):
        return None if hand["table"]["board"] else calls(hand, seat)

    play_hands(world, {ada: stalls_after_the_flop, bob: calls, cy: calls}, 1)
    assert world.staff().get(TEAMS)["pairs"] == 3
    ((packed,),) = world.sql("SELECT packed FROM audit_shared")
    bets = {
        id_: sum(QUESTIONS[each.question].startswith("bet") for each in part.answers)
        for id_, part in unpack(packed).people.items()
    }
    assert bets == {ada.id: 0, bob.id: 3, cy.id: 3}


def test_a_game_that_gives_no_choices_is_listed_with_a_warning(quick_world):
    world = quick_world(games=all_games(), bot_delay_seconds=0)
    room = Room(*world.players(2), seats=3, game="/v1/games/last-in")
    world.shuffler.stack("As Kd 2c")
    room.start(), room.act("stay"), room.act("stay")
    page = world.staff().get(TEAMS, game="last-in")
    assert [(each["hands"], each["too_few_to_tell"]) for each in page["items"]] == [(1, True)]
    assert "cannot judge its choices" in page["warnings"][0]


@pytest.mark.parametrize("fault", [{"question": "why"}, {"action": 99}, {"rivals": [200]}], ids=str)
def test_choices_that_make_no_sense_are_set_aside(quick_world, caplog, fault):
    class Careless(Holdem):
        def choices(self, hand):
            return [each._replace(**fault) for each in super().choices(hand)]

    world = quick_world(games=[Careless()])
    play_hands(world, dict.fromkeys(world.players(3), calls), 1)
    assert [each["hands"] for each in world.staff().every(TEAMS)] == [1, 1, 1]
    assert "choices failed" in caplog.text


def test_reading_the_log_again_counts_nothing_twice(world):
    play_hands(world, dict.fromkeys(world.players(3), calls), 2)
    auditor = world.staff()
    before = auditor.get(TEAMS), auditor.get(f"{AUDIT}/transfers")
    for emptied in (["tallies"], ["tallies", "shared", "sharers"]):  # New rules, and an upgrade.
        for table in emptied:
            world.sql(f"DELETE FROM audit_{table}")
        assert (auditor.get(TEAMS), auditor.get(f"{AUDIT}/transfers")) == before

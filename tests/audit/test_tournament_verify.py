"""`casino verify` on scheduled tournaments: honest, forged, filtered and as large as they come."""

from copy import deepcopy
from hashlib import sha256

import pytest
from msgspec import convert, to_builtins

from casino.audit import tournament_follower
from casino.audit.verify.reader import VerificationFailure
from casino.core.shuffle import commitment_to
from casino.journal.records import RECORD_TYPES, TournamentRecord, types_of
from casino.matches.tournaments import decisions
from casino.matches.tournaments.state import MOST_ENTRANTS
from casino.matches.tournaments.tournament import Tournament
from tests.support import verifying
from tests.support.faults import FaultyHoldem
from tests.support.logs import GAMES, as_file, assert_sound, bodies, check, export, rechain
from tests.support.tournament_logs import FORGERIES, body_of, forged, place_of
from tests.support.tournaments import Night, check_or_fold


def failure_of(records):
    with pytest.raises(VerificationFailure) as failure:
        check(records)
    return str(failure.value)


def test_an_honest_tournament_verifies_and_is_counted(tournament_log):
    code, output = verifying.run(as_file(tournament_log))
    assert code == 0 and "Not checked" not in output
    assert "It has 1 scheduled tournament: 1 started, and 1 paid out or refunded." in output


def test_a_log_that_ends_during_one_says_so(tournament_log):
    code, output = verifying.run(
        as_file(tournament_log[: place_of(tournament_log, "level_started")])
    )
    assert code == 0 and "1,300 in running matches" in output
    assert "Not checked: tournaments that the file ends before the end of (1)." in output


@pytest.mark.parametrize("name", FORGERIES)
def test_a_forgery_is_named(tournament_log, name):
    records, words = forged(tournament_log, name)
    code, output = verifying.run(as_file(records))
    assert code == 1 and words in output, output


def test_no_record_of_a_tournament_can_be_left_out(tournament_log):
    first = place_of(tournament_log, "tournament_opened")
    places = {each["type"]: place for place, each in enumerate(tournament_log[first:-1], first)}
    for place in places.values():
        failure_of(rechain(deepcopy(tournament_log[:place] + tournament_log[place + 1 :])))


ODD_VALUES = [None, True, 0, -1, 2**53 - 1, -(2**53) + 1, "", "x", [], [0], {}, {"x": 0}]
ODD_TIMES = ["2030-02-30T00:00:00.000Z", "0001-01-01T00:00:00.000Z", "9999-12-31T23:59:59.999Z"]


def changed_copies(value):
    """With each part of it in turn set to something odd. Of a list, only the first."""
    is_a_time = isinstance(value, str) and value.endswith("Z")
    yield from ODD_TIMES if is_a_time else ODD_VALUES
    if isinstance(value, dict):
        for name, part in value.items():
            yield from ({**value, name: each} for each in changed_copies(part))
    elif isinstance(value, list) and value:
        yield from ([each, *value[1:]] for each in changed_copies(value[0]))


@pytest.mark.parametrize("kind", types_of(TournamentRecord))
def test_no_odd_value_crashes_it(tournament_log, kind):
    """Only a verdict may come of it. A few pass, such as another secret for a draw yet to come."""
    log = [each for each in tournament_log if each["type"] != "grant"]
    if found := bodies(log, kind):
        place, body = place_of(log, kind), found[0]
    else:
        place = place_of(log, "table_dealt")
        body = {name: log[place]["body"][name] for name in ("at", "tournament_id", "game")}
        body |= {"by": -1} if kind == "clock_moved" else {"cause": "fault"}
        log.insert(place, None)
    before = rechain(deepcopy(log[:place]))
    after, failed, tried = log[place + 1 : place + 4], 0, 0
    for changed in filter(lambda each: isinstance(each, dict), changed_copies(body)):
        record = {"type": kind, "version": 3, "body": changed}
        tried += 1
        try:
            check(rechain([*before, record, *deepcopy(after)]))
        except VerificationFailure:
            failed += 1
    assert failed > tried * 0.7


def test_a_match_cannot_have_a_tournaments_id(log, tournament_log):
    table = body_of(tournament_log, "table_dealt")["room_id"]
    for taken in table, table.partition("-")[0]:
        records = deepcopy(log)
        body_of(records, "match_started")["match_id"] = taken
        assert "the id of a scheduled tournament" in failure_of(rechain(records))


def test_only_a_cancelled_tournaments_hand_is_voided_as_cancelled(quick_world):
    world = quick_world()
    Night(world, 2).start().post("cancel")
    records = assert_sound(world)
    output = verifying.run(as_file(records))[1]
    assert "Not checked: the causes given for tournaments that were stopped (1)." in output

    other = deepcopy(records)
    body_of(other, "tournament_stopped")["cause"] = "abandoned"
    assert "but its tournament was not" in failure_of(rechain(other))

    hand = records[place_of(records, "hand")]
    hand["body"]["match_id"], hand["version"] = "a-room", 2
    assert "is of no scheduled tournament" in failure_of(rechain(records))


def test_dead_blinds_need_a_game_that_deals_them(tournament_log, monkeypatch):
    monkeypatch.setattr(GAMES["holdem"], "deals_dead_blinds", False)
    assert "which its game cannot deal" in failure_of(tournament_log)


def test_later_house_rules_call_for_a_newer_release(tournament_log):
    records = deepcopy(tournament_log)
    body_of(records, "tournament_started")["house_rules"] = 99
    assert "no version 99 of the house rules in this release" in failure_of(rechain(records))


def test_a_fault_may_stop_it_in_place_of_a_draw(tournament_log):
    """The draw's secret is in the state that was damaged."""
    records = deepcopy(
        tournament_log[: place_of(tournament_log, "seats_drawn", occasion="final") + 1]
    )
    heading = {name: records[-1]["body"][name] for name in ("at", "tournament_id", "game")}
    records[-1].update(type="tournament_stopped", body={**heading, "cause": "fault"})
    assert check(rechain(records)).stopped_in_doubt == 1


def test_a_log_verifies_when_faults_end_it_during_a_rounds_deals(quick_world):
    world = quick_world(games=[game := FaultyHoldem()])
    night = Night(world, 4, table_size=2, terms={"payouts": [50, 30, 20]})
    game.fault = "deal"
    night.start()
    world.clock.advance(120)
    assert night.get()["stopped_by"] == "fault"
    assert_sound(world)


def test_more_tournaments_than_memory_holds_are_all_followed(quick_world, monkeypatch):
    monkeypatch.setattr(tournament_follower, "MOST_IN_MEMORY", 2)
    world = quick_world()
    nights = [Night(world, 2).start() for _ in range(4)]
    for night in nights * 2:
        night.play_round(check_or_fold)
    nights[0].play_out()
    assert check(assert_sound(world)).records["tournament_started"] == 4


def test_the_largest_tournament_passes_the_readers_limits(tournament_log):
    opened = deepcopy(tournament_log[place_of(tournament_log, "tournament_opened")])
    opened["body"]["table_size"] = 2
    opened["body"]["commitment"] = commitment_to(secret := "cd" * 32)
    state = Tournament.open(convert(opened["body"], RECORD_TYPES["tournament_opened"]))
    heading, records = decisions.heading(state, at := 2 * 10**12), [opened]
    escrow = f"escrow:{state.id}"

    def add(kind, body, name=None, reason=None, paid=()):
        entries = [{"account": f"player:{who}", "amount": coins} for who, coins in paid]
        if entries:
            entries.append({"account": escrow, "amount": -sum(coins for _, coins in paid)})
            moved = {"id": f"{state.id}:{name}", "reason": reason, "at": heading["at"]}
            body["transactions"] = [moved | {"entries": entries}]
        state.apply(convert({**heading, **body}, RECORD_TYPES[kind]))
        records.append({"type": kind, "version": 3, "body": {**heading, **body}})

    def add_what_is_due():
        while due := decisions.due_at_once(state, at, lambda: (secret, "ef" * 32)):
            paid = [(each.player_id, each.prize) for each in getattr(due, "players", ())]
            add(due.TYPE, to_builtins(due), "cash_out", "prize", paid)

    for number in range(1, MOST_ENTRANTS + 1):
        who = sha256(bytes(number)).hexdigest()[:27]
        entry = {"player_id": who, "amount": 100, "number": number}
        name = "buy_in" if number == 1 else f"entry:{number}"
        add("tournament_entered", entry, name, "buy_in", [(who, -100)])
    started = body_of(tournament_log, "tournament_started")
    add("tournament_started", started | heading)
    add_what_is_due()
    add("tournament_stopped", {"cause": "cancelled"})
    add_what_is_due()
    assert len(records[-1]["body"]["transactions"][0]["entries"]) == MOST_ENTRANTS + 1
    assert check(rechain(records)).records["tournament_settled"] == 1


@pytest.fixture(scope="module")
def auditor(eventful_night):
    return eventful_night.world.staff()


def test_an_export_of_the_tournament_is_followed_to_its_end(
    eventful_night, auditor, tournament_log
):
    records = export(auditor, match=eventful_night.id)
    assert records == [each for each in tournament_log if each["type"] != "grant"]
    found = check(records)
    assert found.absent and not found.tournaments_not_followed


def test_any_filtered_export_verifies_and_says_what_it_did_not_follow(
    eventful_night, auditor, tournament_log
):
    own = [each for each in tournament_log if each["type"] not in ("grant", "hand")]
    tables = {each["match_id"] for each in bodies(tournament_log)}
    filters = [{"player": each.id} for each in eventful_night.players]
    for wanted in [*filters, *({"match": each} for each in tables), {"from": "2030-01-01T12:05"}]:
        records = export(auditor, **wanted)
        assert [each for each in records if each["type"] != "hand"] == own
        code, output = verifying.run(as_file(records))
        assert code == 0 and "prizes in tournaments that the file lacks hands of (1)" in output


@pytest.mark.parametrize(
    "name",
    [
        "missing_move",
        "chips_changed_in_a_move",
        "other_stakes",
        "hand_at_other_stakes",
        "places_swapped",
    ],
)
def test_gaps_excuse_nothing_unless_a_hand_is_missing(tournament_log, name):
    records, words = forged(tournament_log, name)
    assert words in failure_of([each for each in records if each["type"] != "grant"])


def test_a_fault_before_the_first_missing_hand_is_found(tournament_log):
    records, words = forged(tournament_log, "chips_changed_in_a_move")
    del records[place_of(records, "hand", -2)]
    assert words in failure_of([each for each in records if each["type"] != "grant"])

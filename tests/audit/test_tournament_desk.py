"""What auditors and players read of a scheduled tournament: hands, proofs, exports and coins."""

import csv
import json
import tomllib
from copy import deepcopy

import pytest

from casino.audit import export as exporting
from casino.audit import search
from tests.support import verifying
from tests.support.clubs import founder
from tests.support.disputes import dispute, file_of, rule
from tests.support.logs import AUDIT, as_file, assert_sound, bodies, check, download, export, void
from tests.support.statements import figures, figures_printed, statement, wait_until
from tests.support.tables import play_stud
from tests.support.tournaments import Night, check_or_fold

TERMS = {"buy_in": 100, "chips": 1000}


def ids(hands):
    return [each["id"] for each in hands]


def has(hand, player):
    return player.id in {each["player_id"] for each in hand["players"]}


def verify_evidence(world, evidence, tmp_path):
    (key := tmp_path / "key.txt").write_text(world.visitor.call("GET", "/v1/log/key").text)
    return verifying.run(json.dumps(evidence).encode(), "--key", key)


def evidence_of(auditor, hand_id):
    return json.loads(auditor.call("GET", f"{AUDIT}/hands/{hand_id}/evidence").text)


def test_a_tournaments_id_finds_the_hands_of_all_its_tables(world, monkeypatch):
    monkeypatch.setattr("casino.hands.history.STRETCH", 2)
    auditor = world.staff()
    night, other = (Night(world, 4, table_size=2, terms=TERMS) for _ in range(2))
    assert auditor.get(f"{AUDIT}/hands", match=night.id)["items"] == []
    assert len(export(auditor, match=night.id)) == 5
    for each in night.start(), other.start(), night, other:
        each.play_round(check_or_fold)
    so_far = auditor.every(f"{AUDIT}/hands", match=night.id)
    assert {each["match_id"] for each in so_far} == set(night.room_ids)
    winner = night.player(night.play_out()["standings"][0]["player"]["id"])
    for _ in range(4):
        play_stud(winner, ante=1)

    hands = [e for e in bodies(export(auditor)) if (e["match_id"] or "").startswith(night.id)][::-1]
    theirs = [each for each in hands if has(each, winner)]
    assert len({each["match_id"] for each in theirs}) == 2
    found = auditor.every(f"{AUDIT}/hands", match=night.id, limit=2)
    assert ids(found) == ids(hands) and {each["tournament_id"] for each in found} == {night.id}
    asked = {"match": night.id, "player": winner.id, "limit": 2}
    assert ids(auditor.every(f"{AUDIT}/hands", **asked)) == ids(theirs)
    own = winner.every("/v1/me/hands", match=night.id, limit=2)
    assert ids(own) == ids(theirs) and {each["tournament_id"] for each in own} == {night.id}
    assert winner.every("/v1/me/hands", match=other.id) == []

    table = theirs[0]["match_id"]
    at_it = [each for each in hands if each["match_id"] == table]
    assert ids(auditor.every(f"{AUDIT}/hands", match=table)) == ids(at_it)
    for asked, is_tournament in (night.id, True), (table, False):
        found = auditor.get(f"{AUDIT}/lookup", q=asked)
        assert (found["match_id"], found["is_tournament"]) == (asked, is_tournament)


def test_an_export_lists_a_tournaments_records_once(eventful_night, monkeypatch):
    asked, listing = [], search.tournament_records
    monkeypatch.setattr(exporting, "BATCH", 3)
    monkeypatch.setattr(search, "tournament_records", lambda *e: asked.append(e) or listing(*e))
    records = export(eventful_night.world.staff(), game="holdem")
    assert len(asked) == 1 and len(bodies(records)) > 3
    assert not check(records).tournaments_not_followed


def test_a_hand_shows_its_own_players_buy_ins_and_prizes(eventful_night, tournament_log):
    (settled,) = bodies(tournament_log, "tournament_settled")
    nets = {f"player:{e['player_id']}": e["prize"] - 100 * e["entries"] for e in settled["players"]}
    for hand in eventful_night.world.staff().every(f"{AUDIT}/hands", limit=200):
        shown = dict.fromkeys((f"player:{each['player_id']}" for each in hand["players"]), 0)
        for transaction in hand["match_transactions"]:
            *theirs, escrow = transaction["entries"]
            assert escrow["amount"] == -sum(each["amount"] for each in theirs)
            for entry in theirs:
                shown[entry["account"]] += entry["amount"]
        assert shown.items() <= nets.items() and hand["hand_transactions"] == []


def test_csv_and_phh_have_every_hand_in_chips(eventful_night, tournament_log):
    auditor, hands = eventful_night.world.staff(), bodies(tournament_log)
    rows = [*csv.DictReader(download(auditor, format="csv", match=eventful_night.id).splitlines())]
    assert [row["hand_id"] for row in rows] == [e["id"] for e in hands for _ in e["players"]]
    assert {(row["counted_in"], row["net_coins"]) for row in rows} == {("chips", "0")}
    written = tomllib.loads(download(auditor, format="phhs", match=eventful_night.id)).values()
    assert [(each["table"], sorted(each["finishing_stacks"])) for each in written] == [
        (each["match_id"], sorted(one["stack_after"] for one in each["players"])) for each in hands
    ]


def test_every_hand_can_be_proved(eventful_night, tournament_log, tmp_path):
    world = eventful_night.world
    auditor, shapes = world.staff(), set()
    for hand in bodies(tournament_log):
        evidence = evidence_of(auditor, hand["id"])
        shapes.add(" ".join(each["record"]["type"] for each in evidence["records"]))
        code, output = verify_evidence(world, evidence, tmp_path)
        assert code == 0 and f"a table of the tournament {eventful_night.id}" in output, output
    assert shapes == {
        "tournament_opened tournament_started table_dealt hand",
        "tournament_opened tournament_started level_started table_dealt hand",
    }


def test_evidence_needs_its_own_level_and_deal(eventful_night, tournament_log, tmp_path):
    world = eventful_night.world
    *_, before, last = (evidence_of(world.staff(), e["id"]) for e in bodies(tournament_log)[-2:])
    for place, words in enumerate(["is missing", "must come", "terms of its", "must come"]):
        changed = deepcopy(last)
        del changed["records"][place]
        code, output = verify_evidence(world, changed, tmp_path)
        assert code == 1 and words in output, output
    last["records"][3] = before["records"][3]
    assert "of another deal" in verify_evidence(world, last, tmp_path)[1]


def test_a_hand_is_disputed_and_voided_later_and_no_coin_moves(world, tmp_path):
    night, operator = Night(world, 4, table_size=2, terms=TERMS).start(), world.staff("operator")
    night.play_round(check_or_fold)
    player = night.players[0]
    hand_id = player.get("/v1/me/hands")["items"][0]["id"]
    disputed = dispute(player, hand_id)
    assert file_of(operator, disputed)["hand_id"] == hand_id
    night.play_out()
    rule(operator, disputed, upheld=True)
    coins = [each.coins for each in night.players]
    void(operator, hand_id)
    assert [each.coins for each in night.players] == coins
    assert_sound(world)

    evidence = evidence_of(operator, hand_id)
    code, output = verify_evidence(world, evidence, tmp_path)
    assert code == 0 and "settled, and voided later" in output
    assert evidence["records"].pop(-2)["record"]["type"] == "tournament_settled"
    assert "has not settled" in verify_evidence(world, evidence, tmp_path)[1]
    for wanted in {"status": "voided"}, {"status": "settled"}, {"player": player.id}:
        check(export(operator, **wanted))
    (stats,) = player.get("/v1/me/stats")["games"]
    assert (stats["voided_hands"], stats["best_win"]) == (1, 0)


def test_a_hand_that_was_cancelled_says_so_and_can_be_proved(world, tmp_path):
    night, auditor = Night(world, 2, terms=TERMS).start(), world.staff()
    night.post("cancel")
    (hand,) = auditor.every(f"{AUDIT}/hands", match=night.id, status="voided")
    assert (hand["void_story"]["cause"], hand["void_story"]["operator"]) == ("cancelled", None)
    code, output = verify_evidence(world, evidence_of(auditor, hand["id"]), tmp_path)
    assert code == 0 and "voided while open (cancelled)" in output


def test_statements_agree_with_the_log_while_buy_ins_are_committed_and_after(world):
    auditor = world.staff()
    wait_until(world, "2030-01-31T23:50:00Z")
    night, called_off = Night(world, 4, terms=TERMS), Night(world, 2, terms=TERMS)
    night.players.pop().delete(f"{night.url}/entries/mine")
    start = sum(night.players[0].coins)

    def assert_agreed():
        log = as_file(assert_sound(world))
        for month in "2030-01", "2030-02":
            for who in None, night.players[0], called_off.players[0]:
                asked = {"player": who.id} if who else {}
                printed = verifying.run(
                    log, "--month", month, *(["--player", who.id] if who else [])
                )
                assert figures_printed(printed[1]) == figures(
                    statement(auditor, month=month, **asked)
                )

    assert_agreed()
    wait_until(world, "2030-02-01T00:10:00Z")
    called_off.post("cancel")
    for each in night.start().play_out()["standings"]:
        player, net = night.player(each["player"]["id"]), each["prize"] - 100
        assert statement(auditor, month="2030-01", player=player.id)["closing"] == start
        assert figures(statement(auditor, month="2030-02", player=player.id)) == (
            start,
            {"play": net},
            start + net,
        )
        stats = player.get("/v1/me/stats")
        assert [game["net"] for game in stats["games"]] == [net]
        assert [(day["balance"], day["committed"]) for day in stats["days"]] == [
            (start - 100, 100),
            (start + net, 0),
        ]
    assert called_off.players[0].get("/v1/me/stats")["games"] == []
    assert_agreed()


def actions_on(auditor, player):
    return auditor.every(f"{AUDIT}/players/{player.id}/operator-actions")


def test_closing_a_table_is_an_action_on_every_entrant(world):
    night, operator = Night(world, 5, table_size=2, terms=TERMS), world.staff("operator", "Olive")
    (withdrew := night.players.pop()).delete(f"{night.url}/entries/mine")
    night.start()
    operator.post(f"/v1/operator/rooms/{night.room_ids[0]}/close", {"reason": "Bots."})
    for player in night.players:
        (stop,) = (e for e in actions_on(operator, player) if e["action"] == "tournament_stopped")
        assert (stop["tournament_id"], stop["reason"]) == (night.id, "Bots.")
        assert stop["operator"]["name"] == "Olive"
    assert actions_on(operator, withdrew) == []
    assert_sound(world)


def test_calling_one_off_is_an_action_too_and_its_reason_names_nobody(world):
    night, operator = Night(world, 2, terms=TERMS), world.staff("operator")
    reason = {"reason": f"{night.players[0].name} found a fault."}
    operator.patch("/v1/operator/games/holdem", {"enabled": False, "reason": "Maintenance."})
    operator.post("/v1/operator/games/holdem/close-rooms", reason)
    (stop,) = actions_on(operator, night.players[1])
    assert (stop["action"], stop["reason"]) == ("tournament_stopped", "[a player] found a fault.")
    assert_sound(world)


@pytest.mark.parametrize("batch", [1, 50])
def test_a_players_export_has_their_tournaments(quick_world, monkeypatch, batch):
    monkeypatch.setattr("casino.player_data.export.BATCH", batch)
    world = quick_world()
    played = Night(world, [founder(world), founder(world)], terms=TERMS).start()
    player = played.player(played.play_out()["standings"][0]["player"]["id"])
    club_id = player.post("/v1/clubs", {"name": "The Regulars"})["id"]
    for_a_club = Night(world, 0, organiser=player, club_id=club_id)
    Night(world, 2)
    lines = map(json.loads, player.call("GET", "/v1/me/export").text.splitlines())
    theirs = {each["id"]: each for each in bodies(lines, "tournament")}
    assert theirs.keys() == {played.id, for_a_club.id}
    assert (theirs[played.id]["your_place"], theirs[played.id]["your_prize"]) == (1, 200)

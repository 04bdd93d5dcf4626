"""A scheduled tournament in the transfers and teams reports."""

from collections import Counter
from itertools import combinations

from casino.audit.reports.flows import FIELD, rows_of_scheduled
from casino.audit.reports.pairs import pairs_of
from casino.audit.reports.shared import Part, Shared, shared_scheduled
from casino.journal.records import Finish, TournamentSettled
from casino.matches.tournaments.prizes import prizes_for
from tests.support.logs import AUDIT, bodies, export
from tests.support.tournaments import Night


def nets_in(log):
    (settled,) = bodies(log, "tournament_settled")
    return {
        e["player_id"]: e["prize"] - e["entries"] * settled["buy_in"] for e in settled["players"]
    }


def pairs_dealt_in(log):
    people = (sorted(each["player_id"] for each in hand["players"]) for hand in bodies(log))
    return Counter(pair for each in people for pair in combinations(each, 2))


def test_at_one_table_prizes_and_chips_weigh_as_in_a_room(world):
    night = Night(world, 3, terms={"buy_in": 1000, "chips": 500}).start()
    winner = night.play_out()["standings"][0]["player"]["id"]
    auditor = world.staff()
    report = auditor.get(f"{AUDIT}/transfers", match=night.id)
    assert [(e["to_player"], e["coins"], e["tournaments"]) for e in report["items"]] == [
        (winner, 1000, 1)
    ] * 2
    assert all(each["hands"] for each in report["items"])
    # All 1,000 of the others' chips, at two coins each.
    assert (
        world.sql("SELECT sum(pot) FROM audit_flows WHERE player_id = :id", id=winner)[0][0] == 2000
    )
    teams = auditor.get(f"{AUDIT}/teams", match=night.id)["items"]
    assert sorted((e["tournaments"], e["won_in_tournaments"]) for e in teams) == [
        (1, -2000),
        (1, 1000),
        (1, 1000),
    ]


def test_one_that_is_free_or_called_off_moves_nothing(quick_world):
    world = quick_world()
    Night(world, 2, terms={"buy_in": 0}).start().play_out()
    Night(world, 2).post("cancel")
    auditor = world.staff()
    assert len(bodies(export(auditor), "tournament_settled")) == 2
    assert auditor.get(f"{AUDIT}/transfers")["items"] == []
    assert [(e["tournaments"], e["won"]) for e in auditor.get(f"{AUDIT}/teams")["items"]] == [
        (1, 0)
    ]


def test_each_players_transfers_add_up_to_their_result(eventful_night, tournament_log):
    auditor, met = eventful_night.world.staff(), pairs_dealt_in(tournament_log)
    from_fields = []
    for player_id, net in nets_in(tournament_log).items():
        report = auditor.get(f"{AUDIT}/transfers", player=player_id, match=eventful_night.id)
        pairs = report["items"]
        won = sum(e["coins"] if e["to_player"] == player_id else -e["coins"] for e in pairs)
        assert won + report["from_field"] == net
        assert all(tuple(sorted((e["from_player"], e["to_player"]))) in met for e in pairs)
        from_fields.append(report["from_field"])
    assert any(from_fields) and auditor.get(f"{AUDIT}/transfers")["from_field"] == 0


def test_teams_are_those_who_shared_a_hand_with_their_joint_result(eventful_night, tournament_log):
    auditor, nets = eventful_night.world.staff(), nets_in(tournament_log)
    due = {
        pair: (hands, 1, nets[pair[0]] + nets[pair[1]])
        for pair, hands in pairs_dealt_in(tournament_log).items()
    }
    assert len(due) < len([*combinations(nets, 2)])
    for player in None, *eventful_night.players[:3]:
        asked = {"player": player.id} if player else {"match": eventful_night.id}
        teams = auditor.every(f"{AUDIT}/teams", **asked)
        found = {tuple(e["players"]): (e["hands"], e["tournaments"], e["won"]) for e in teams}
        assert found == {pair: e for pair, e in due.items() if not player or player.id in pair}


def test_five_hundred_entrants_make_rows_and_pairs_only_for_those_who_met():
    people, prizes = [f"p{n:03}" for n in range(500)], prizes_for(1000, 500, 500, None)
    prizes += [0] * (500 - len(prizes))
    finishes = [Finish(each, 1, 0, n + 1, prizes[n]) for n, each in enumerate(people)]
    heading = {"at": "", "tournament_id": "t", "game": "holdem"}
    settled = TournamentSettled(**heading, buy_in=1000, players=finishes, early=False)
    met = {each: people[n % 100 :: 100] for n, each in enumerate(people)}

    rows, nets = rows_of_scheduled(settled, met), Counter()
    for row in rows:
        assert row.other_id == FIELD or row.other_id in met[row.player_id]
        nets[row.player_id] += row.won
    assert nets == {each.player_id: each.prize - 1000 for each in finishes}

    hand = Shared({each: Part(seat, 0, []) for seat, each in enumerate(met["p000"])}, False)
    records = [(2, None, "holdem", shared_scheduled(settled)), (1, "h", "holdem", hand)]
    pairs = pairs_of("p000", records, only_later=False)
    assert {ids[1]: pair.tournaments for ids, pair in pairs.items()} == dict.fromkeys(
        met["p000"][1:], 1
    )

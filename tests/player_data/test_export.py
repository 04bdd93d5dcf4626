"""A player downloads what is theirs, and nothing else."""

import csv
import io
import json
import re
import tomllib

import pytest
from click.testing import CliRunner
from pokerkit import HandHistory

from casino.cli.replay import command as replay
from casino.player_data import export
from games.holdem import Holdem
from tests.support.client import refused
from tests.support.connections import count_held
from tests.support.replays import occasion_of
from tests.support.scenes import bust_the_third, started
from tests.support.tables import all_in_match, deal_stud, play_stud

EXPORT = "/v1/me/export"


def download(player, **query):
    answer = player.call("GET", EXPORT, **query)
    assert answer.status == 200, answer.text
    return answer.text


def data_of(player):
    found = {}
    for line in map(json.loads, download(player).splitlines()):
        found.setdefault(line["type"], []).append(line["body"])
    return found


def test_ndjson_has_every_list_whole(evening, monkeypatch):
    monkeypatch.setattr(export, "BATCH", 1)
    ada = evening.ada
    data = data_of(ada)
    assert data["entry"] == ada.every("/v1/wallet/entries")
    assert data["hand"] == ada.every("/v1/me/hands")
    assert data["match"] == ada.every("/v1/me/matches")
    assert (len(data["hand"]), len(data["match"])) == (9, 2)
    assert evening.open_in_room["id"] not in download(ada)


def test_ndjson_has_the_account_its_notes_and_blocks_and_no_secret(world):
    ada, ben, cy = world.players(3)
    operator = world.staff("operator", name="Night shift")
    ada.put(f"/v1/me/blocks/{ben.id}")
    cy.put(f"/v1/me/blocks/{ada.id}")
    ada.patch("/v1/me", {"password": "right horse"})
    code = ada.post("/v1/me/recovery-code", {"current_password": "right horse"}, key="k" * 32)[
        "code"
    ]
    lent = operator.post(f"/v1/operator/players/{ada.id}/recovery-code", {"reason": "Asked."})
    operator.patch(f"/v1/operator/players/{ada.id}", {"suspended": True, "reason": "Rude."})
    operator.patch(f"/v1/operator/players/{ben.id}", {"suspended": True, "reason": "Ruder."})

    data, text = data_of(ada), download(ada)
    [account] = data["account"]
    assert ada.get("/v1/me").items() <= account.items()
    assert (account["balance"], account["committed"]) == ada.coins
    notes = [(note["action"], note["reason"]) for note in data["note"]]
    assert notes == [("suspended", "Rude."), ("code_issued", "Asked.")]
    assert [block["id"] for block in data["block"]] == [ben.id]
    columns = "password_hash, code_hash, code_salt, lent_code_hash"
    [stored] = world.sql(f"SELECT {columns} FROM players WHERE id = :id", id=ada.id)
    tokens = [row.hash for row in world.sql("SELECT hash FROM tokens")]
    others = (cy.id, "Ruder.", "Night shift")
    assert [
        s for s in (*stored, *tokens, ada.token, code, lent["code"], *others) if s in text
    ] == []


def test_csv_is_the_statement(evening):
    text = download(evening.bob, format="csv")
    rows = list(csv.DictReader(io.StringIO(text)))
    entries = evening.bob.every("/v1/wallet/entries")
    assert rows == [{k: "" if v is None else str(v) for k, v in each.items()} for each in entries]
    assert ",-75," in text
    assert download(evening.bob, format="csv", excel="true") == "\ufeff" + text


def test_phh_has_only_the_cards_that_they_saw(three):
    bust_the_third(three)

    def dealt(player):
        [hand] = tomllib.loads(download(player, format="phhs")).values()
        return [each for each in hand["actions"] if re.search(" dh | sm ", each)]

    shown = ["p2 sm QhQd", "p3 sm AhAd"]
    winner, folder, _ = three.players
    assert dealt(winner) == ["d dh p1 ????", "d dh p2 ????", "d dh p3 AhAd", *shown]
    assert dealt(folder) == ["d dh p1 KhKd", "d dh p2 ????", "d dh p3 ????", *shown]


def test_phh_has_their_settled_hands_and_replays_here_and_in_pokerkit(evening):
    text = download(evening.bob, format="phhs")
    hands = [h for h in evening.bob.every("/v1/me/hands", game="holdem") if not h["void_reason"]]
    assert list(tomllib.loads(text)) == [hand["id"] for hand in hands]
    for hand, history in zip(hands, HandHistory.load_all(io.BytesIO(text.encode())), strict=True):
        *_, state = history
        mine = history.seats.index(hand["you"] + 1)
        assert history.players[mine] == evening.bob.name
        assert state.stacks[mine] - history.starting_stacks[mine] == hand["net"]
        assert occasion_of(history) == (
            hand["opened_at"][:19],
            hand["match_id"],
            hand["hand_number"],
        )
    ours = CliRunner().invoke(replay, ["-"], input=text)
    assert (ours.exit_code, ours.output) == (0, "6 hands: 6 ok\n")


def test_a_hand_won_unseen_replays_in_pokerkit(quick_world):
    table = started(quick_world(), 3)
    table.act("raise", to=200)
    table.act("fold")
    table.act("fold")
    text = download(table.players[1], format="phhs")
    assert re.findall(
        '[2-9TJQKA][cdhs](?=[2-9TJQKA"])', text.partition("actions")[2].partition("\n")[0]
    ) == ["Kh", "Kd"]
    [history] = HandHistory.load_all(io.BytesIO(text.encode()))
    *_, state = history
    assert state.stacks == [4975, 4950, 5075]
    assert CliRunner().invoke(replay, ["-"], input=text).exit_code == 0


def test_one_bad_hand_holds_up_no_other(quick_world, monkeypatch):
    world = quick_world()
    ada, ben = world.players(2)
    good, bad = (all_in_match(world, *pair)["hand"]["id"] for pair in ((ada, ben), (ben, ada)))
    export = Holdem.export_as_seen
    monkeypatch.setattr(
        Holdem, "export_as_seen", lambda game, name, *more: export(game, {good: good}[name], *more)
    )
    text = download(ada, format="phhs")
    assert list(tomllib.loads(text)) == [good] and f"# Hand {bad} is left out" in text
    assert [hand["id"] for hand in data_of(ada)["hand"]] == [bad, good]


@pytest.mark.parametrize("kind", ["ndjson", "csv", "phhs"])
def test_it_comes_in_parts_with_no_connection_held(quick_world, monkeypatch, kind):
    world = quick_world()
    monkeypatch.setattr(export, "BATCH", 1)
    ada, ben = world.players(2)
    for pair in ((ada, ben), (ben, ada)):
        all_in_match(world, *pair)
    headers = {"Authorization": f"Bearer {ada.token}"}
    count = count_held(world.casino)
    answer = world.app.test_client().get(f"{EXPORT}?format={kind}", headers=headers)
    held = [count() for _ in answer.iter_encoded()]
    assert len(held) >= 2
    assert not any(held)


def test_a_download_is_named_and_says_if_it_is_empty(quick_world):
    player = quick_world().player()
    play_stud(player)
    deal_stud(player)

    def told(kind):
        headers = player.call("GET", EXPORT, format=kind).headers
        return headers["Content-Disposition"].split('"')[1], headers["Casino-Empty"]

    assert told(None) == ("casino-data-2030-01-01.ndjson", "false")
    assert told("csv") == ("casino-statement-2030-01-01.csv", "false")
    assert told("phhs") == ("casino-hands-2030-01-01.phhs", "true")
    with refused("invalid"):
        player.get(EXPORT, format="xlsx")

"""The three formats, and how an export streams."""

import csv
import io
import json
import tomllib

import pytest
from click.testing import CliRunner
from pokerkit import HandHistory
from sqlalchemy.exc import ProgrammingError
from werkzeug.http import parse_options_header

from casino.audit import export as exports
from casino.audit.filters import Criteria
from casino.cli.replay import command as replay
from casino.journal.sealer import seal
from tests.support.client import Refused, refused
from tests.support.connections import count_held
from tests.support.logs import AUDIT, bodies, download, export, void
from tests.support.replays import occasion_of
from tests.support.tables import Room, play_stud

RELEASED_COLUMNS = (
    "sequence,hand_id,game,rules_version,match_id,hand_number,status,opened_at,finished_at,seat,"
    "kind,player_id,player_name,stack_before,stack_after,net,void_cause,commitment,hash"
)


def test_csv_has_a_row_for_each_player_in_each_hand(evening, whole_log):
    rows = list(csv.DictReader(io.StringIO(download(evening.operator, format="csv"))))
    seats = [(hand["id"], str(p["seat"])) for hand in bodies(whole_log) for p in hand["players"]]
    assert [(row["hand_id"], row["seat"]) for row in rows] == seats
    people = {row["player_name"] for row in rows if row["kind"] == "human"}
    assert people == {"Ada", "'=1+1", 'Cy "007"; Ñ'}
    by_hand = {row["hand_id"]: row for row in rows}
    assert by_hand[evening.fold["id"]]["net"] == "-25"
    assert all(row["net_coins"] == row["net"] for row in rows)
    reversed_ = by_hand[evening.reversed["id"]]
    assert (reversed_["status"], reversed_["net"]) == ("voided", "0")
    assert ",-25," in download(evening.operator, format="csv", player=evening.bob.id)


def test_no_name_can_be_taken_for_a_formula_or_a_number(quick_world):
    world = quick_world()
    names = ["+1", "-2", "@SUM(A1)", "007", "＝1+1", "'quoted"]
    for name in names:
        play_stud(world.player(name=name))
    rows = csv.DictReader(io.StringIO(download(world.staff(), format="csv")))
    assert [row["player_name"] for row in rows] == [f"'{name}" for name in names]


def test_phh_has_the_settled_hands_and_replays_to_their_stacks(evening, whole_log):
    text = download(evening.operator, format="phhs")
    tables = tomllib.loads(text)
    settled = bodies(whole_log, game="holdem", status="settled")
    hands = [hand for hand in settled if hand["id"] != evening.match_hands[2]]
    assert list(tables) == [hand["id"] for hand in hands]
    for hand, history in zip(hands, HandHistory.load_all(io.BytesIO(text.encode())), strict=True):
        after = {each["seat"] + 1: each["stack_after"] for each in hand["players"]}
        *_, state = history
        assert state.stacks == history.finishing_stacks == [after[n] for n in history.seats]
        assert occasion_of(history) == (
            hand["opened_at"][:19],
            hand["match_id"],
            hand["hand_number"],
        )
    ours = CliRunner().invoke(replay, ["-"], input=text)
    assert (ours.exit_code, ours.output) == (0, f"{len(hands)} hands: {len(hands)} ok\n")


def test_a_filtered_export_carries_the_records_that_belong_with_its_hands(evening):
    kinds = [r["type"] for r in export(evening.operator, match=evening.match, status="voided")]
    assert kinds == ["match_started", "hand", "match_settled", "void"]
    kinds = [r["type"] for r in export(evening.operator, player=evening.cy.id)]
    assert kinds == ["hand", "hand", "void"]


@pytest.mark.parametrize(
    ("kind", "filters"), [("ndjson", {}), ("ndjson", {"status": "settled"}), ("csv", {})]
)
def test_an_export_holds_no_connection_and_ignores_later_play(world, monkeypatch, kind, filters):
    monkeypatch.setattr(exports, "BATCH", 1)
    player, operator = world.player(), world.staff("operator")
    hands = [play_stud(player) for _ in range(3)]
    expected, sent = download(operator, format=kind, **filters), []
    held = count_held(world.casino)
    for chunk in exports.export(
        world.casino, kind, Criteria(**filters), seal(world.casino).sequence
    ):
        assert held() == 0
        if not sent:
            void(operator, hands[2]["id"])
        play_stud(player)
        seal(world.casino)
        sent.append(chunk)
    assert len(sent) >= 3
    assert b"".join(sent).decode() == expected


def test_a_database_failure_is_never_passed_off_as_the_end(quick_world, monkeypatch):
    monkeypatch.setattr(exports, "BATCH", 1)
    world = quick_world()
    player, auditor = world.player(), world.staff()
    play_stud(player), play_stud(player)
    headers = {"Authorization": f"Bearer {auditor.token}"}
    chunks = world.app.test_client().get(f"{AUDIT}/export", headers=headers).iter_encoded()
    assert json.loads(next(chunks))["sequence"] == 1
    world.sql("ALTER TABLE audit_log RENAME COLUMN body TO gone")
    with pytest.raises(ProgrammingError):
        next(chunks)
    assert world.send("GET", f"{AUDIT}/export", headers, None).status == 500


def test_excel_gets_a_byte_order_mark_and_nobody_else_does(evening):
    plain = download(evening.operator, format="csv")
    assert plain.startswith(f"{RELEASED_COLUMNS},")
    assert download(evening.operator, format="csv", excel="true") == "\ufeff" + plain
    assert download(evening.operator, format="csv", excel="false") == plain
    assert download(evening.operator, excel="true").startswith("{")
    with refused("invalid") as problem:
        download_answer(evening.operator, format="csv", excel="maybe")
    assert problem["errors"] == {"excel": ["Must be true or false."]}


def test_a_download_is_named_for_its_filters(quick_world):
    world = quick_world()
    auditor = world.staff()
    odd, kanji, signs = (world.player(name=name) for name in ('../a"; b=%41', "山田 太郎", "???"))

    def names(**query):
        header = download_answer(auditor, **query).headers["Content-Disposition"]
        assert header.isascii()
        return parse_options_header(header)[1]["filename"], header.split('"')[1]

    assert names(tz="Asia/Tokyo") == ("casino-log-3.ndjson",) * 2
    assert names(player=odd.id, format="csv") == ("casino-log-3-a-b-41.csv",) * 2
    assert names(player=signs.name) == (f"casino-log-3-{signs.id}.ndjson",) * 2
    rest = "holdem-voided-2030-01-01-Asia-Tokyo.phhs"
    filters = {"game": "holdem", "status": "voided", "day": "2030-01-01", "tz": "Asia/Tokyo"}
    assert names(player=kanji.name, format="phhs", **filters) == (
        f"casino-log-3-山田-太郎-{rest}",
        f"casino-log-3-{kanji.id}-{rest}",
    )
    match = Room(odd, kanji).start()["match"]["id"]
    assert names(from_="2030-01-01T00:00Z", match=match, tz="Asia/Tokyo")[0] == (
        f"casino-log-4-from-2030-01-01T090000-Asia-Tokyo-match-{match}.ndjson"
    )
    widest = {"from_": "0001-01-01T00:00+14:00", "to": "9999-12-31T23:59-12:00", "match": match}
    longest, _ = names(player=world.player(name="𠀀" * 24).id, **filters | widest | {"day": None})
    assert len(longest.encode()) < 240


@pytest.mark.parametrize("kind", ["ndjson", "csv", "phhs"])
def test_a_download_says_if_it_is_empty_and_why(evening, kind):
    def told(**query):
        headers = download_answer(evening.operator, format=kind, **query).headers
        return json.loads(headers["Casino-Empty"]), json.loads(headers["Casino-Warnings"])

    assert told() == (False, [])
    assert told(day="2001-01-01") == (True, [])
    assert told(status="voided") == told(game="caribbean-stud") == (kind == "phhs", [])
    why = "That match is of holdem, not of caribbean-stud."
    assert told(match=evening.match, game="caribbean-stud") == (True, [why])


def download_answer(auditor, **query):
    answer = auditor.call("GET", f"{AUDIT}/export", **query)
    if answer.status != 200:
        raise Refused(answer)
    return answer

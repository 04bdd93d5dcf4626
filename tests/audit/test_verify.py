"""What `casino verify` passes, and what it catches."""

import gzip
import subprocess
import sys
from copy import deepcopy
from dataclasses import replace
from itertools import permutations, product

import pytest
from click.testing import CliRunner

from casino.audit.verify.reader import VerificationFailure
from casino.audit.verify.report import report
from casino.cli.verify import command
from casino.core.registry import register
from casino.core.shuffle import Shuffler
from games.holdem import Holdem
from tests.support.logs import as_file, bodies, check, export, hash_of, rechain
from tests.support.verifying import run


def test_a_whole_log_passes_and_says_what_is_left_open(log):
    code, output = run(as_file(log), "--head", log[5]["hash"].upper())
    assert code == 0
    assert f"Verified {len(log)} records: 13 hands, 2 match settlements and 2 later voids" in output
    assert "complete up to the head that you gave, which is record 6" in output
    assert "settlements that the file ends before (1)" in output and "earlier_rooms" not in output
    assert "completeness was not checked" in run(as_file(log))[1]


def heads(*hashes):
    return [word for each in hashes for word in ("--head", each)]


def test_the_first_line_says_whether_the_log_was_proved_complete(log):
    def proof(*given):
        return run(as_file(log), *heads(*given))[1].splitlines()[0].partition("voids. ")[2]

    assert proof() == proof("0" * 64) == "Not proved complete."
    assert proof(log[5]["hash"]) == f"Proved complete only up to record 6 of {len(log)}."
    assert proof(log[-1]["hash"]) == f"Proved complete up to its last record, {len(log)}."


def test_a_head_that_the_log_lacks_fails_wherever_it_is_given(log):
    bogus, good = "b" * 64, log[-1]["hash"]
    for given in permutations([bogus, good, "0" * 64]):
        code, output = run(as_file(log), *heads(*given))
        assert code == 1 and output.startswith(f"FAILED. No record has the head {bogus};")
        assert f"Record {len(log)} has the head {good}." in output
    assert f"{bogus} or {'c' * 64};" in run(as_file(log), *heads(bogus, good, "c" * 64))[1]
    assert "64 hex digits" in run(as_file(log), *heads("abc", good))[1]


def test_the_report_places_every_head_and_claims_completeness_up_to_the_latest(log):
    old, new = log[1]["hash"], log[8]["hash"]
    for given in [(old, new), (new, old), (new, old, old.upper())]:
        code, output = run(as_file(log), *heads(*given))
        assert code == 0
        assert output.splitlines()[1:5] == [
            f"Record 2 has the head {old}.",
            f"Record 9 has the head {new}.",
            "The log is complete up to the latest head that you gave, which is record 9.",
            f"The chain goes on unbroken to record {len(log)}, hash {log[-1]['hash']}.",
        ]


def test_it_needs_no_flask_and_no_database(log, tmp_path):
    file = tmp_path / "log.gz"
    file.write_bytes(gzip.compress(as_file(log)))
    script = (
        "import sys; sys.modules.update(flask=None, sqlalchemy=None, psycopg=None)\n"
        "from casino.cli import main; main()"
    )
    arguments = [sys.executable, "-c", script, "verify", file, "--head", log[-1]["hash"]]
    done = subprocess.run(arguments, capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert list(tmp_path.iterdir()) == [file]


def test_any_edited_record_is_named(log):
    for place, record in enumerate(log):
        edited = {**record, "body": {**record["body"], "at": "2020-01-01T00:00:00.000Z"}}
        with pytest.raises(
            VerificationFailure, match=f"^Record {place + 1} .*changed after it was sealed"
        ):
            check([*log[:place], edited])


def test_a_record_with_a_fresh_hash_breaks_the_chain(log):
    log[3]["body"]["opened_at"] = "2020-01-01T00:00:00.000Z"
    log[3]["hash"] = hash_of(log[3])
    with pytest.raises(VerificationFailure, match=r"^Record 5 .*chain is broken"):
        check(log)


def test_any_dropped_record_is_caught_against_the_head(log):
    for place in range(len(log)):
        expected = "No record has the head" if place == len(log) - 1 else f"Record {place + 1} is"
        with pytest.raises(VerificationFailure, match=expected):
            check(log[:place] + log[place + 1 :], log[-1]["hash"])


def test_any_two_neighbours_swapped_or_one_repeated_are_caught_without_a_head(log):
    for place in range(len(log) - 1):
        with pytest.raises(VerificationFailure, match="out of order"):
            check([*log[:place], log[place + 1], log[place]])
    with pytest.raises(VerificationFailure, match="repeated"):
        check([log[0], log[0]])


def test_a_rewritten_log_has_lost_the_head(log):
    head = log[-1]["hash"]
    del log[3]
    check(rechain(log))
    with pytest.raises(VerificationFailure, match="No record has the head"):
        check(log, head)


def test_a_gap_in_a_file_that_only_a_whole_export_could_be_is_a_removal(log):
    log = rechain([record for record in log if record["type"] != "grant"])
    with pytest.raises(
        VerificationFailure, match=r"Record 2 is missing.*No filter explains.*game_switched"
    ):
        check([log[0], *log[2:]])


def test_a_record_dropped_from_a_filtered_match_is_caught_or_it_says_what_it_did_not_follow(
    evening,
):
    records = export(evening.operator, from_="2000-01-01")
    assert check(records).matches_not_followed == 0
    for place, record in enumerate(records):
        rest = records[:place] + records[place + 1 :]
        if record["body"]["match_id"] == evening.match and record["type"] == "hand":
            assert "matches that the file lacks hands of (1)." in "".join(report(check(rest)))
        elif record["body"]["match_id"] == evening.match and record["type"] != "void":
            with pytest.raises(VerificationFailure, match=r"missing|not before it"):
                check(rest)


def test_a_hand_of_a_match_that_is_not_followed_is_still_checked_alone(evening):
    records = export(evening.operator, match=evening.match)
    first, *_, last = (each for each in records if each["type"] == "hand")
    shift(last["body"]["players"], "stack_after")
    last["hash"] = hash_of(last)
    with pytest.raises(VerificationFailure, match="The payout is wrong"):
        check([each for each in records if each is not first])


def test_every_filtered_export_passes(evening, whole_log):
    times = sorted({hand["at"] for hand in bodies(whole_log, match_id=evening.match)})
    windows = [(None, None), (times[1], None), (None, times[3]), (times[2], times[4])]
    subjects = [{}, {"game": "holdem"}, {"player": evening.bob.id}, {"match": evening.cut_short}]
    in_part = 0
    for subject, status, (since, until) in product(subjects, [None, "settled", "voided"], windows):
        if records := export(evening.operator, **subject, status=status, from_=since, to=until):
            in_part += check(records).matches_not_followed
    assert in_part > 10
    code, output = run(as_file(export(evening.operator, player=evening.cy.id)))
    assert code == 0 and "completeness was not checked" in output


def test_the_export_of_a_player_who_went_out_early_passes(quick_world):
    world = quick_world()
    room = world.room(3)
    room.start()
    for kind in ("all_in", "all_in", "fold"):
        room.act(kind)
    out = room.play_out()["match"]["standings"][-1]
    assert out["stack"] == 0
    records = export(world.staff(), player=out["player"]["id"])
    assert check(records).matches_not_followed == 1


def pay_more(hand):
    """Consistently, in the stacks, the result and the ledger."""
    hand["players"][0]["stack_after"] += 10
    hand["result"]["net"] += 10
    entries = hand["transactions"][1]["entries"]
    entries[0]["amount"] += 10
    entries[1]["amount"] -= 10


def shift(players, field):
    players[0][field] += 10
    players[1][field] -= 10


def redeal(hand):
    drawn = Shuffler().draw()
    hand["deal"].update(drawn._asdict())


def renamed(hand):
    old = hand["id"]
    for transaction in hand["transactions"]:
        transaction["id"] = transaction["id"].replace(old, "copy")
        for entry in transaction["entries"]:
            entry["account"] = entry["account"].replace(old, "copy")
    hand["id"] = "copy"


def as_voided(hand):
    hand.update(status="voided", result=None)
    hand["void"] = {"cause": "rules_failed", "detail": "", "operator_id": None}
    for each in hand["players"]:
        each["stack_after"] = each["stack_before"]


STUD = ("hand", 0, {"game": "caribbean-stud"})
HOLDEM = ("hand", 1, {"game": "holdem"})
VOIDED = ("hand", 0, {"status": "voided"})
STARTED, SETTLED, VOID = ("match_started", 0, {}), ("match_settled", 0, {}), ("void", 0, {})
SEED = {"seat": 0, "seed": "0" * 32}

FORGERIES = [
    (STUD, pay_more, "payout is wrong"),
    (STUD, lambda b: b["result"].update(outcome="push"), "result is not"),
    (STUD, lambda b: b["deal"]["deck"].reverse(), "deck is not the one"),
    (STUD, lambda b: b["deal"].update(secret="0" * 64), "does not match its commitment"),
    (STUD, redeal, "deck is not the one"),
    (STUD, lambda b: b["deal"]["client_seeds"].append(SEED), "deck is not the one"),
    (STUD, lambda b: b["deal"].update(deck=[]), "no deck"),
    (STUD, lambda b: b["rules"]["pay_table"][0].update(pays=100), "rules are not version 1"),
    (STUD, lambda b: b["rules"].update(min_ante=True), "rules are not version 1"),
    (STUD, lambda b: b.update(rules_version=2), "newer than this release"),
    (STUD, lambda b: b["options"].update(ante=5000), "do not allow its options"),
    (STUD, lambda b: b["options"].update(ante=50), "options commit 150"),
    (STUD, lambda b: b["actions"].clear(), "do not finish it"),
    (STUD, lambda b: b["actions"][0].update(by="cover"), "by a cover"),
    (STUD, lambda b: b["transactions"].pop(), "transactions should be"),
    (STUD, lambda b: b["transactions"][1]["entries"][0].update(account="player:eve"), "moves"),
    (STUD, as_voided, "its actions finish it"),
    (STUD, lambda b: b.pop("deal"), '"deal" is a required property'),
    (STUD, lambda b: b.update(game="roulette"), "not installed"),
    (HOLDEM, lambda b: shift(b["players"], "stack_after"), "payout is wrong"),
    (HOLDEM, lambda b: b["deal"].update(lot=b["deal"]["lot"] + 1), "Its lot"),
    (HOLDEM, lambda b: b["actions"][0].update(action={"type": "raise", "to": 51}), "illegal"),
    (HOLDEM, lambda b: b["actions"][0].update(action={"type": "raise"}), "not an action"),
    (HOLDEM, lambda b: b["actions"].pop(0), "not that seat's turn"),
    (HOLDEM, lambda b: b["players"][0].update(player_id="eve"), "did not buy in"),
    (
        HOLDEM,
        lambda b: [
            p.update(stack_before=p["stack_before"] + 1, stack_after=p["stack_after"] + 1)
            for p in b["players"]
        ],
        "begins with stacks",
    ),
    (HOLDEM, lambda b: b.update(rules_version=1), "other rules than its match"),
    (HOLDEM, lambda b: b["carried_in"].pop("big_blind_seat"), "does not go on from"),
    (HOLDEM, lambda b: b.update(hand_number=1), "cannot have hand 1"),
    (HOLDEM, lambda b: b.update(hand_number=3), "Hand 2 of its match was never recorded"),
    (VOIDED, lambda b: b["players"][0].update(stack_after=0), "a stack changed"),
    (VOIDED, lambda b: b["void"].update(operator_id=None), "must name the operator"),
    (STARTED, lambda b: b["players"][0].update(stack=6000), "buy in for 5,000"),
    (STARTED, lambda b: b.update(hands=4), "has 5 hands"),
    (STARTED, lambda b: b.update(hands=10_000, rules_version=1), "has 5 hands"),
    (STARTED, lambda b: b.update(players=b["players"][:1], rules_version=1), "2 to 6 seats"),
    (STARTED, lambda b: shift(b["transactions"][0]["entries"], "amount"), "moves"),
    (SETTLED, lambda b: shift(b["players"], "stack"), "but the hands left"),
    (SETTLED, lambda b: shift(b["transactions"][0]["entries"], "amount"), "moves"),
    (SETTLED, lambda b: b.update(ended_by_void=True), "disagree"),
    (VOID, lambda b: b["players"][0].update(net=-500), "does not reverse"),
    (VOID, lambda b: b["players"][0].update(unpaid=5), "writes off"),
    (VOID, lambda b: shift(b["transactions"][0]["entries"], "amount"), "moves"),
    (VOID, lambda b: b.update(hand_id="nothing"), "hand that it voids is missing"),
]


@pytest.mark.parametrize(("target", "forge", "complaint"), FORGERIES)
def test_a_forgery_is_caught_though_the_chain_was_recomputed(log, target, forge, complaint):
    kind, place, traits = target
    forge(body := bodies(log, kind, **traits)[place])
    sequence = next(record["sequence"] for record in log if record["body"] is body)
    with pytest.raises(VerificationFailure, match=f"^Record {sequence} .*{complaint}"):
        check(rechain(log))


def test_a_button_that_was_moved_is_caught(log):
    hand = bodies(log, status="voided", game="holdem")[0]
    hand["actions"].clear()
    hand["carried_in"]["button"] = (hand["carried_in"]["button"] + 1) % 3
    with pytest.raises(VerificationFailure, match="button"):
        check(rechain(log))


def test_a_game_that_does_not_state_its_earlier_format_is_not_held_to_todays(log):
    class Silent(Holdem):
        spec = replace(Holdem.spec, earlier_rooms={})

    started = next(r for r in log if r["type"] == "match_started")
    started["body"].update(rules_version=1, hands=3)
    found = check(rechain([started]), games=register([Silent()]))
    assert found.records == {"match_started": 1}
    assert "omits its earlier_rooms (1)." in "".join(report(found))


def test_a_match_cannot_end_early(log, evening):
    started = next(r for r in log if r["type"] == "match_started")
    first = next(r for r in log if r["body"].get("hand_number") == 1)
    settled = next(r for r in log if r["type"] == "match_settled")
    settled["body"]["hands_dealt"] = 1
    for paid, played in zip(settled["body"]["players"], first["body"]["players"], strict=True):
        paid["stack"] = played["stack_after"]
    with pytest.raises(VerificationFailure, match="play should have gone on"):
        check(rechain([started, first, settled]))


@pytest.mark.parametrize(
    ("kind", "change", "complaint"),
    [
        ("hand", lambda body: None, "same hand"),
        ("hand", renamed, "same commitment"),
        ("match_started", lambda body: None, "already started"),
        ("match_settled", lambda body: None, "already settled"),
        ("void", lambda body: None, "already void"),
    ],
)
def test_nothing_counts_twice(log, kind, change, complaint):
    again = deepcopy(next(record for record in log if record["type"] == kind))
    change(again["body"])
    with pytest.raises(VerificationFailure, match=complaint):
        check(rechain([*log, again]))


def test_bad_arguments_get_a_message(tmp_path):
    assert "64 hex digits" in run(b"", "--head", "abc")[1]
    for path in (tmp_path, tmp_path / "nothing"):
        result = CliRunner().invoke(command, [str(path)], catch_exceptions=False)
        assert result.exit_code == 1 and "Cannot read" in result.output
    assert run(b"") == (1, "FAILED. The file holds no records, so there is nothing to verify.\n")
    assert run(b"", "--head", "0" * 64)[0] == 0

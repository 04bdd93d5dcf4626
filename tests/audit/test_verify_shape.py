"""A record whose fields are not those of its type gets a clear verdict."""

from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest

from casino.audit.verify.reader import RawRecord, VerificationFailure, parse
from casino.audit.verify.record import examine
from casino.core.canonical import to_json
from casino.journal.records import RECORD_TYPES
from tests.support.logs import GAMES, check, hash_of, rechain

VALUES = [None, True, -1, 0, 10, 10_001, "", "a b", "a\n", "a" * 65, "human", [], [1], {}]


def places(data):
    """Every holder and key, but only the first of a list, and not inside a game's own objects."""
    for key in list(data) if isinstance(data, dict) else range(len(data[:1])):
        yield data, key
        if isinstance(data[key], dict | list) and key not in ("rules", "result"):
            yield from places(data[key])


def samples(log):
    kinds = {(each["type"], each["body"].get("status")): each["body"] for each in log}
    hand = kinds["hand", "settled"]
    hand["deal"]["client_seeds"] = [{"seat": 0, "seed": "0" * 32}]
    whose, by = {"player_id": "ada", "at": hand["at"]}, {"operator_id": "ops"}
    moved = {**whose, "transactions": hand["transactions"]}
    closing = {"room_id": "r", "game": "holdem", "at": hand["at"], "reason": "Late.", **by}
    kinds["gift_brought_forward", None] = whose
    kinds["wallet_set", None] = {**moved, "amount": -5, "sandbox": True}
    kinds["operator_grant", None] = {**moved, **by, "amount": 5, "reason": "A prize."}
    kinds["account_changed", None] = {**whose, **by, "action": "renamed"}
    kinds["account_closed", None] = {**moved, **by, "balance": 5}
    kinds["room_closed", None] = closing
    kinds["club_changed", None] = {"club_id": "c", "at": hand["at"], "action": "closed", **by}
    disputed = {**whose, "dispute_id": "d", "hand_id": "h"}
    kinds["dispute_opened", None] = disputed
    kinds["dispute_ruled", None] = {**disputed, "upheld": True, "staff_id": "ops"}
    month = {"month": "2030-01", "tz": "UTC", "from": hand["at"], "to": hand["at"]}
    figures = {"figures": {"opening": 0, "movements": {"gift": 5}, "closing": 5}}
    signer = {"id": "s", "at": hand["at"], "staff_id": "ops", "checkpoint": "log"}
    kinds["month_signed_off", None] = month | figures | signer
    ended = [{"origin": "log", "checkpoint": None, "records_kept": 3}]
    kinds["restored", None] = {"id": "r", "at": hand["at"], "origin": "log/2", "ended": ended}
    of_match = {
        name: kinds["match_started", None][name] for name in ("match_id", "room_id", "game")
    }
    when = {"number": 1, "hands_dealt": 1, "in_hand": False}
    bought = {**of_match, **moved, **when, "seat": 0, "kind": "human", "amount": 5}
    kinds["chips_bought", None] = bought
    kinds["cashed_out", None] = {**bought, "owed": False, "kept": False}
    debt = {**moved, "hand_id": "h", "game": "holdem", "match_id": None, "amount": 5, "owed": 0}
    kinds["debt_repaid", None] = kinds["debt_written_off", None] = debt
    kinds["chips_taken", None] = {**bought, "stack": 5}
    heading = {name: kinds["break_started", None][name] for name in ("at", "tournament_id", "game")}
    kinds["clock_moved", None] = {**heading, "by": 5}
    kinds["tournament_stopped", None] = {**heading, **by, "cause": "operator", "reason": "Late."}
    assert {kind for kind, _ in kinds} == set(RECORD_TYPES)
    return [(kind, body) for (kind, _), body in kinds.items()]


def fault_in(kind, body):
    """In the oldest version that has such a record."""
    faults = []
    for version in (1, 2, 3):
        line = {"sequence": 1, "type": kind, "version": version, "previous": "0" * 64, "body": body}
        fault = examine(RawRecord(line=1, hash=hash_of(line), **line), GAMES).fault
        faults.append(fault[1] if fault else "")
    return next(each for each in faults if not each.startswith("Format version"))


def test_no_value_in_any_field_gets_anything_but_a_verdict(log, tournament_log):
    malformed = 0
    for kind, body in samples(deepcopy(tournament_log) + log):
        assert "malformed" not in fault_in(kind, body)
        for holder, key in places(body):
            before = holder[key]
            for holder[key] in VALUES:
                malformed += "malformed" in fault_in(kind, body)
            holder[key] = before
    assert malformed > 1000


@pytest.mark.parametrize(
    ("path", "value"),
    [
        *(("id", each) for each in ("", "a b", "a\n", "a" * 65, 1)),
        *(("players.0.seat", each) for each in (-1, 10, True, None)),
        ("players.0.stack_after", -1),
        ("at", "2026-01-31T18:00:00Z"),
        ("hand_number", 0),
        ("deal.client_seeds.0.seed", "A" * 32),
        ("transactions.0.entries.0.amount", "5"),
    ],
)
def test_a_value_beyond_its_limits_is_named(log, path, value):
    hand = next(each["body"] for each in log if each["body"].get("game") == "caribbean-stud")
    hand["deal"]["client_seeds"] = [{"seat": 0, "seed": "0" * 32}]
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    reduce(getitem, steps, hand)[last] = value
    assert fault_in("hand", hand).startswith(f"Its body.{path} is malformed")


def test_an_unknown_field_counts_for_nothing(log):
    switched = next(each["body"] for each in log if each["type"] == "game_switched")
    coins = check(log).coins
    switched["transactions"] = log[0]["body"]["transactions"]
    assert check(rechain(log)).coins == coins


def test_a_key_that_is_not_ascii_is_refused_and_such_text_is_not(log):
    log[0]["body"]["note"] = "é"
    check(rechain(log[:1]))
    log[0]["body"]["é"] = 1
    with pytest.raises(VerificationFailure, match="text or a number that no record can"):
        check(rechain(log[:1]))


@pytest.mark.parametrize(
    ("spoilt", "complaint"),
    [('"amount":1,"amount":20000', "'amount' twice"), ('"amount":20000.0', "whole numbers only")],
)
def test_a_line_in_the_casinos_own_form_is_held_to_the_same(log, spoilt, complaint):
    line = to_json(log[0])
    assert parse((1, line), None).body == log[0]["body"]
    with pytest.raises(VerificationFailure, match=complaint):
        parse((1, line.replace('"amount":20000', spoilt)), None)

"""One hand's evidence file, from the route to `casino verify`."""

import gzip
import io
import json
import re
from base64 import b64encode
from contextlib import closing
from copy import deepcopy
from pathlib import Path

import pytest
from click.testing import CliRunner

from casino.audit.verify.evidence import verify_evidence
from casino.audit.verify.evidence_file import read_evidence
from casino.audit.verify.reader import VerificationFailure
from casino.cli.verify import command
from casino.core.signed_note import PublicKey, SigningKey
from tests.releases.frozen import VERSIONS
from tests.support.client import refused
from tests.support.logs import AUDIT, GAMES, as_file, bodies, export, hash_of, rechain, void
from tests.support.nights import CASH, TOURNAMENT, Night
from tests.support.operators import Operator
from tests.support.tables import play_stud
from tests.support.verifying import _root, run, signed
from tests.support.world import World


def key_of(world):
    return world.visitor.call("GET", "/v1/log/key").text


def evidence_of(staff, hand_id):
    return staff.get(f"{AUDIT}/hands/{hand_id}/evidence")


def verify(evidence, key, *options):
    return run(json.dumps(evidence).encode(), "--key", key, *options)


def passed(outcome):
    code, output = outcome
    assert code == 0 and output.startswith("OK. Verified hand "), output
    return output


def failure(outcome):
    code, output = outcome
    assert code == 1 and output.startswith("FAILED. "), output
    return output


def types_in(evidence):
    return [each["record"]["type"] for each in evidence["records"]]


@pytest.fixture
def key(evening):
    return key_of(evening.world)


@pytest.fixture
def house_hand(evening):
    return evidence_of(evening.operator, evening.bet["id"])


@pytest.fixture
def in_debt(quick_sandbox):
    """The evidence of a cash game's hand whose void was part repaid and part written off."""
    operator = quick_sandbox.staff("operator")
    night = Night(quick_sandbox, 2, CASH, first_won_by=[1])
    night.act("all_in"), night.act("call")
    hand_id, (loser, winner) = night.get()["hand"]["id"], night.players
    winner.put("/v1/sandbox/wallet", {"balance": 0})
    night.post(loser, "buy-in", {"amount": 1000})
    for coins, order in ((1000, [0, 1]), (600, [1, 0])):
        night.stack(order, [0])
        night.deal()
        if coins == 600:
            void(operator, hand_id)
        night.act("raise", to=coins), night.act("call")
        night.finish("check")
    return evidence_of(operator, hand_id), key_of(quick_sandbox)


def test_every_hand_of_an_evening_verifies_and_holds_no_other_hand(evening, log, key):
    for hand in bodies(log):
        evidence = evidence_of(evening.operator, hand["id"])
        output = passed(verify(evidence, key))
        records = [each["record"] for each in evidence["records"]]
        assert bodies(records) == [hand] and all(each in log for each in records)
        assert ("voided while open" in output) == (hand["status"] == "voided")
        assert ("voided later" in output) == bool(bodies(log, "void", hand_id=hand["id"]))
        assert not re.search(r"Ada|=1\+1|Cy ", json.dumps(records))
        for each in hand["players"]:
            who = f"player {each['player_id']}" if each["player_id"] else "a computer"
            net = each["stack_after"] - each["stack_before"]
            assert re.search(rf"Seat {each['seat'] + 1}, {who}: .* net \{net:+,}\n", output)
    voided = evidence_of(evening.operator, evening.match_hands[2])
    assert types_in(voided) == ["match_started", "hand", "match_settled", "void"]
    assert types_in(evidence_of(evening.operator, evening.match_hands[1])) == types_in(voided)[:2]


def test_the_output_has_the_cards_that_were_never_shown(evening, key):
    folded = evidence_of(evening.operator, evening.fold["id"])
    table = evening.operator.get(f"{AUDIT}/hands/{evening.fold['id']}/replay")["steps"][-1]["table"]
    output = passed(verify(folded, key))
    assert f"Dealer cards: {' '.join(table['dealer_cards'])}\n" in output
    assert "Seat 1: fold\n" in output and "or left out" in output
    hand_id = evening.match_hands[0]
    table = evening.operator.get(f"{AUDIT}/hands/{hand_id}/replay")["steps"][-1]["table"]
    output = passed(verify(evidence_of(evening.operator, hand_id), key))
    assert f"Board: {' '.join(table['board'])}\n" in output and "Result:" in output
    for each in table["seats"]:
        assert f"Seat {each['seat'] + 1}, cards: {' '.join(each['cards'])}\n" in output


def test_it_is_a_named_download_for_staff_of_a_finished_hand(evening):
    url = f"{AUDIT}/hands/{evening.bet['id']}/evidence"
    answer = evening.operator.call("GET", url)
    name = f"casino-evidence-{evening.bet['id']}.json"
    assert answer.headers["Content-Disposition"] == f'attachment; filename="{name}"'
    assert answer.text.isascii()
    with refused("forbidden"):
        evening.ada.get(url)
    for hand in (evening.open, evening.open_in_room, {"id": evening.match}):
        with refused("not_found"):
            evidence_of(evening.operator, hand["id"])


def test_a_void_comes_with_its_debts_and_a_sandbox_must_be_expected(in_debt):
    evidence, key = in_debt
    assert types_in(evidence)[2:] == ["void", "debt_repaid", "debt_written_off"]
    assert "--sandbox" in failure(verify(evidence, key))
    output = passed(verify(evidence, key, "--sandbox"))
    assert "400 coins taken back, 600 written off" in output and "1,000 coins given back" in output
    assert "a sandbox's hand" in output and "it was stacked" in output
    evidence["records"].pop()
    output = passed(verify(evidence, key, "--sandbox"))
    assert "600 still owed" in output and "That the debt still stands" in output


def test_a_tournaments_later_hand_is_in_chips(quick_sandbox):
    night = Night(quick_sandbox, 3, TOURNAMENT)
    night.fold_round(), night.deal()
    evidence = evidence_of(quick_sandbox.staff(), night.fold_round()["hand"]["id"])
    output = passed(verify(evidence, key_of(quick_sandbox), "--sandbox"))
    assert "as hand 2 of match" in output and "tournament chips" in output


def changes_of(value):
    """Copies of it, each with one leaf changed, or one field added or dropped."""
    if isinstance(value, dict):
        yield {**value, "extra": 1}
        for name, each in value.items():
            yield {other: kept for other, kept in value.items() if other != name}
            yield from ({**value, name: changed} for changed in changes_of(each))
    elif isinstance(value, list):
        yield [*value, value[-1] if value else 0]
        for at, each in enumerate(value):
            yield from ([*value[:at], changed, *value[at + 1 :]] for changed in changes_of(each))
    elif isinstance(value, str):
        yield ("b" if value.startswith("a") else "a") + value[1:]
        yield f"{value} "
    elif isinstance(value, bool):
        yield from (not value, int(value))
    else:
        yield from (0,) if value is None else (value + 1, value - 1, float(value))


def is_refused(evidence, key):
    try:
        found = read_evidence(io.BytesIO(json.dumps(evidence).encode()))
        verify_evidence(found, [PublicKey.read(key)], GAMES, sandbox=True)
    except VerificationFailure:
        return True
    return False


def test_no_field_can_change(house_hand, key, in_debt):
    for evidence, its_key in ((house_hand, key), in_debt):
        changes = list(changes_of(evidence))
        assert len(changes) > 300 and not is_refused(evidence, its_key)
        assert [each for each in changes if not is_refused(each, its_key)] == []


def test_no_character_of_the_checkpoint_or_a_proof_can_change(house_hand, key):
    def changed(text):
        # The next character differs only in the bits that base64 leaves spare at its end.
        return (text[:at] + chr(ord(text[at]) + 1) + text[at + 1 :] for at in range(len(text)))

    note, (proved,) = house_hand["checkpoint"], house_hand["records"]
    cosigned = note + SigningKey.new("witness").sign("Text\n").partition("\n\n")[2]
    for each in (*changed(note), cosigned):
        assert is_refused({**house_hand, "checkpoint": each}, key), each
    for each in changed(proved["hashes"][0]):
        records = [{**proved, "hashes": [each, *proved["hashes"][1:]]}]
        assert is_refused({**house_hand, "records": records}, key), each


def test_a_record_that_was_hashed_again_is_not_the_one_that_was_signed(house_hand, key):
    record = house_hand["records"][0]["record"]
    record["body"]["players"][0]["stack_after"] += 1
    record["hash"] = hash_of(record)
    assert "proof does not lead to the checkpoint's root" in failure(verify(house_hand, key))


def test_proved_records_must_be_the_hands_own_and_in_order(evening, key, house_hand):
    own = evidence_of(evening.operator, evening.match_hands[2])
    start, hand, end, its_void = own["records"]
    other_void = evidence_of(evening.operator, evening.reversed["id"])["records"][-1]
    other_hand = evidence_of(evening.operator, evening.match_hands[3])["records"][1]
    for records, complaint in [
        ([], "does not hold the hand"),
        ([start], "does not hold the hand"),
        ([hand], "The start of its match"),
        ([start, hand, its_void], "whose settlement is not before it"),
        ([start, hand, its_void, end], "whose settlement is not before it"),
        ([start, hand, hand], "out of order or repeated"),
        ([start, hand, other_hand], "no part of the evidence"),
        ([start, hand, other_void], "no part of the evidence"),
    ]:
        assert complaint in failure(verify({**own, "records": records}, key))


def signed_evidence(records, wanted, key):
    """As a casino that signs anything would give it, with proofs straight from RFC 6962."""

    def path(at, within):
        if len(within) == 1:
            return []
        half = 1 << (len(within) - 1).bit_length() - 1
        left, right = within[:half], within[half:]
        return (
            [*path(at, left), _root(right)] if at < half else [*path(at - half, right), _root(left)]
        )

    proved = [
        {"record": each, "hashes": [b64encode(node).decode() for node in path(at, records)]}
        for at, each in enumerate(records)
        if each["sequence"] in {one["record"]["sequence"] for one in wanted["records"]}
    ]
    return {**wanted, "checkpoint": signed(records, key), "records": proved}


@pytest.mark.parametrize(
    ("kind", "forge", "complaint"),
    [
        ("hand", lambda body: body["deal"]["deck"].reverse(), "Its deck is not the one"),
        ("hand", lambda body: body["actions"].pop(), "do not finish it"),
        ("hand", lambda body: body["players"][0].update(stack_after=1), "The payout is wrong"),
        ("hand", lambda body: body["players"][0].update(player_id="other"), "did not buy in"),
        ("hand", lambda body: body.update(hand_number=6), "the terms of its match"),
        ("match_started", lambda body: body["transactions"].clear(), "ledger transactions"),
        ("void", lambda body: body.update(hand_number=2), "another game or match"),
    ],
)
def test_a_casino_that_signs_a_false_record_is_caught(evening, log, kind, forge, complaint):
    honest, key = evidence_of(evening.operator, evening.match_hands[2]), SigningKey.new("forger")
    passed(verify(signed_evidence(log, honest, key), key.public))
    forge(log[honest["records"][types_in(honest).index(kind)]["record"]["sequence"] - 1]["body"])
    assert complaint in failure(verify(signed_evidence(rechain(log), honest, key), key.public))


def test_only_the_key_that_is_given_counts(house_hand, key, log):
    name = PublicKey.read(key).name
    impostor = SigningKey.new(name)
    assert "is not signed by the key" in failure(
        verify(signed_evidence(log, house_hand, impostor), key)
    )
    renamed = PublicKey(f"{name}/sandbox", PublicKey.read(key).key)
    assert "is not signed by the key" in failure(verify(house_hand, renamed))
    passed(verify(house_hand, impostor.public, "--key", key))
    code, output = run(json.dumps(house_hand).encode())
    assert code == 2 and "needs --key" in output and "/v1/log/key" in output
    code, output = verify(house_hand, key, "--head", "a" * 64)
    assert code == 2 and "Give only --key" in output
    code, output = run(as_file(log), "--key", key)
    assert code == 2 and "--key needs --checkpoint" in output


def test_a_key_from_either_side_of_a_restore_will_do(world, tmp_path, new_url):
    hand_id, operator = play_stud(world.player())["id"], Operator(world, tmp_path, new_url)
    eras = [(evidence_of(world.staff(), hand_id), key_of(world))]
    for _ in range(2):
        operator.restore(operator.back_up())
        eras.append((evidence_of(world.staff(), hand_id), key_of(world)))
    assert len({key for _, key in eras}) == 3
    for evidence, own in eras:
        for _, key in eras:
            assert ("restored from a backup" in passed(verify(evidence, key))) == (key != own)


@pytest.mark.parametrize("release", VERSIONS)
def test_the_hands_of_earlier_releases(first_release, release):
    url, told = first_release("sqlite", release)
    with closing(World(url)) as world:
        world.clock.now = told["now"]
        auditor, key = world.staff(), key_of(world)
        hands = bodies(export(auditor))
        assert {bool(hand["match_id"]) for hand in hands} == {False, True}
        for hand in hands:
            passed(verify(evidence_of(auditor, hand["id"]), key))


def pretty(evidence, **more):
    return json.dumps(evidence, indent=4, ensure_ascii=False, **more) + "\n"


SAVED = {
    "pretty": lambda found: pretty(found).encode(),
    "sorted": lambda found: pretty(found, sort_keys=True).encode(),
    "reversed": lambda found: json.dumps(dict(reversed(found.items()))).encode(),
    "byte-order mark": lambda found: pretty(found).encode("utf-8-sig"),
    "CRLF and blank lines": lambda found: f"\n\n{pretty(found)}\n".replace("\n", "\r\n").encode(),
    "PowerShell": lambda found: pretty(found).replace("\n", "\r\n").encode("utf-16"),
    "gzip": lambda found: gzip.compress(pretty(found).encode()),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_it_reads_the_same_however_it_was_saved(house_hand, key, save, tmp_path):
    expected = passed(verify(house_hand, key))
    assert run(save(house_hand), "--key", key) == (0, expected)
    (file := tmp_path / "saved").write_bytes(save(house_hand))
    assert CliRunner().invoke(command, [str(file), "--key", key]).output == expected


def test_a_spoilt_file_is_told_by_its_cause(evening, house_hand, key):
    text = json.dumps(house_hand).encode()
    refusal = evening.operator.call("GET", f"{AUDIT}/hands/{evening.open['id']}/evidence").text
    for data, complaint in [
        (text[:-50], "cut or changed"),
        (gzip.compress(text)[:-50], "gzip file is cut off"),
        (text[:-1] + b', "hand_id": "other"}', "gives the key 'hand_id' twice"),
        (text.replace(b"evidence/1", b"evidence/2"), "a newer release"),
        (text.replace(b'"checkpoint": "', b'"checkpoint": "\\ud800'), "FAILED"),
        (refusal.encode(), "an error from the server"),
        (b"[]", "not a hand's evidence"),
        (b'{"format": "' + b"x" * 2**22, "over the limit"),
    ]:
        assert complaint in failure(run(data, "--key", key))


def test_the_documented_checker_agrees(house_hand, key, in_debt, eventful_night):
    pages = (
        Path(__file__).parents[2] / "docs/reference" / f"{name}.md"
        for name in ("signed-log", "evidence")
    )
    checker = {}
    for page in pages:
        exec(re.search(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.S)[1], checker)
    auditor = eventful_night.world.staff()
    hand_id = auditor.get("/v1/audit/hands")["items"][0]["id"]
    scheduled = auditor.get(f"/v1/audit/hands/{hand_id}/evidence")
    at_a_table = scheduled, auditor.call("GET", "/v1/log/key").text.strip()
    for evidence, its_key in ((house_hand, key), in_debt, at_a_table):
        assert checker["check_evidence"](evidence, its_key)["id"] == evidence["hand_id"]
        forged = deepcopy(evidence)
        forged["records"][-1]["record"]["body"]["at"] = "2020-01-01T00:00:00.000Z"
        with pytest.raises(AssertionError):
            checker["check_evidence"](forged, its_key)

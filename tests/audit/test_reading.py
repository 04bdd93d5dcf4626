"""Files as people pass them on, files that are not logs, and the form that is hashed."""

import gzip
import io
import json
import re
import subprocess
import sys
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st

from casino.audit.verify.log import verify
from casino.audit.verify.reader import LONGEST_LINE, MOST_PADDING, VerificationFailure, read_records
from casino.core.canonical import canonical, is_canonical
from tests.support.logs import GAMES, as_file, assert_sound, bodies, check, hash_of, rechain

SAFE = 2**53 - 1
data = st.recursive(
    st.none() | st.booleans() | st.integers(-SAFE, SAFE) | st.text(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.text(st.characters(max_codepoint=127)), inner, max_size=3)
    ),
    max_leaves=8,
)
unhurried = settings(deadline=None, max_examples=60, suppress_health_check=["too_slow"])


def read(content):
    return [tuple(record[1:]) for record in read_records(io.BytesIO(content))]


@unhurried
@given(data)
def test_canonical_json_is_rfc_8785(value):
    assert canonical(value) == rfc8785.dumps(value)


@pytest.mark.parametrize(
    "value", [1.0, [{"a": 0.5}], [float("nan")], (float("inf"),), SAFE + 1, {"é": 1}, "\ud800"]
)
def test_what_could_differ_from_the_rfc_is_refused(value):
    with pytest.raises(TypeError):
        canonical(value)
    assert not is_canonical(value)


def test_each_hash_is_as_the_format_says(whole_log):
    assert [hash_of(record) for record in whole_log] == [record["hash"] for record in whole_log]


@unhurried
@given(
    bodies=st.lists(st.dictionaries(st.text(), data, max_size=2), max_size=3),
    ending=st.sampled_from(["\n", "\r\n", "\r", "\n\n", " \r\n\t\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    escaped=st.booleans(),
    ended=st.booleans(),
    zipped=st.booleans(),
)
def test_the_packaging_changes_nothing(bodies, ending, encoding, escaped, ended, zipped):
    records = [(place, "hand", 1, "p", "h", body) for place, body in enumerate(bodies)]
    names = ("sequence", "type", "version", "previous", "hash", "body")
    lines = [json.dumps(dict(zip(names, r, strict=True)), ensure_ascii=escaped) for r in records]
    content = (ending.join(lines) + ending * ended).encode(encoding)
    assert read(gzip.compress(content) if zipped else content) == records


@unhurried
@given(start=st.sampled_from([b"", b"\x1f\x8b", b"\xff\xfe", b'{"']), rest=st.binary())
def test_any_other_bytes_get_a_message(start, rest):
    with pytest.raises(VerificationFailure):
        verify(read_records(io.BytesIO(start + rest)), GAMES)


@unhurried
@given(zipped=st.booleans(), choices=st.data())
def test_a_file_cut_anywhere_fails_against_its_head(whole_log, zipped, choices):
    content = as_file(whole_log[:4]).rstrip()
    content = gzip.compress(content) if zipped else content
    cut = content[: choices.draw(st.integers(0, len(content) - 1))]
    verify(read_records(io.BytesIO(content)), GAMES, whole_log[3]["hash"])
    with pytest.raises(VerificationFailure):
        verify(read_records(io.BytesIO(cut)), GAMES, whole_log[3]["hash"])


@settings(unhurried, max_examples=100)
@given(value=data | st.integers(-2, 10), choices=st.data())
def test_any_value_anywhere_in_a_sealed_body_is_a_verdict_not_a_crash(whole_log, value, choices):
    log = deepcopy(whole_log[: choices.draw(st.integers(1, len(whole_log)))])
    holder, key = log[-1], "body"
    while isinstance(holder[key], dict | list) and holder[key]:
        holder = holder[key]
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = choices.draw(st.sampled_from(keys))
        if choices.draw(st.booleans()):
            break
    holder[key] = value
    assert blamed(rechain(log)) in (None, len(log))


def blamed(log):
    """The number of the record that is refused, or None if the log passes."""
    try:
        check(log)
    except VerificationFailure as failure:
        return int(re.match(r"Record (\d+) ", str(failure))[1])
    return None


def fields_of(value, path=()):
    """Paths and values, at any depth. A list's first item stands for the rest."""
    inner = enumerate(value[:1]) if isinstance(value, list) else ()
    for key, each in value.items() if isinstance(value, dict) else inner:
        yield (*path, key), each
        yield from fields_of(each, (*path, key))


def forged(log, path, value):
    """With that field of its last record changed, and sealed again."""
    last = deepcopy(log[-1])
    reduce(getitem, path[:-1], last["body"])[path[-1]] = value
    return [*log[:-1], last | {"hash": hash_of(last)}]


def test_a_forged_field_is_refused_unless_nothing_else_in_the_log_implies_it(whole_log):
    assert blamed(whole_log) is None
    tried, believed = set(), set()
    for number, record in enumerate(whole_log, 1):
        log = whole_log[:number]
        for path, value in fields_of(record["body"]):
            if (kind := (record["type"], path, type(value))) in tried:
                continue
            tried.add(kind)
            assert blamed(forged(log, path, [{"of": "no type"}])) == number, kind
            if isinstance(value, str | int):
                other = not value if isinstance(value, bool) else value + type(value)(1)
                if (refused := blamed(forged(log, path, other))) is None:
                    believed.add(f"{record['type']} {path[-1]}")
                assert refused in (None, number), kind
    assert believed == {
        *("match_started room_id", "match_settled room_id"),
        *("void operator_id", "void reason", "hand operator_id", "hand detail"),
        *(f"game_switched {name}" for name in ("game", "enabled", "operator_id", "reason")),
    }


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda file: file[:-40], "Line 2, after record 1, is cut off"),
        (lambda file: gzip.compress(file)[:-20], "gzip file is cut off"),
        (lambda file: gzip.compress(file)[:-8] + bytes(8), "gzip file is damaged"),
        (lambda file: file.replace(b'"lot": ', b'"lot": 1, "lot": '), "key 'lot' twice"),
        (lambda file: file.replace(b'"ante": 100', b'"ante": 100.0'), "whole numbers only"),
        (lambda file: file.replace(b'"ante": 100', b'"ante": NaN'), "whole numbers only"),
        (lambda file: file.replace(b'"ante": 100', b'"ante": 1' + b"0" * 30), "was changed"),
        (lambda file: file.replace(b"settled", b"\xff"), "Record 1 .*was changed"),
        (lambda file: file.replace(b'"version": 1', b'"version": 99'), "version 99, newer"),
        (lambda file: file.replace(b'"sequence": 1', b'"sequence": true'), "not a log record"),
        (lambda file: b"sequence,hand_id\r\n1,a\r\n", "not a log"),
        (lambda file: b'{"code": "forbidden", "detail": "Use another."}', "error from the server"),
        (lambda file: b"[" * 100_000, "not a log"),
        (lambda file: file.replace(b'"lot":', b'"lot"'), "not valid JSON"),
        (lambda file: b'{"' + b"a" * LONGEST_LINE, "limit of 4,194,304 characters"),
        (lambda file: file + b'{"a": ' + b"[" * 20_000, "Line 3, .* nested too deeply"),
        (lambda file: file + b'{"a": ' + b"9" * 5_000 + b"}", "number that is too long"),
    ],
)
def test_a_spoilt_file_is_told_what_is_wrong(log, spoil, complaint):
    hands = rechain([record for record in log if record["type"] == "hand"][:2])
    with pytest.raises(VerificationFailure, match=complaint):
        verify(read_records(io.BytesIO(spoil(as_file(hands)))), GAMES)


EMPTY_MEMBER = gzip.compress(b"")
BLANK = "limit of 100,000 blank lines"
IDLE = "limit of 262,144 bytes of gzip that unpack to nothing"
COSTLY = {
    "blank lines": (lambda file: gzip.compress(b"\n" * 10**6) * 100, BLANK),
    "blank lines after records": (lambda file: file + b" \r\n" * 10**6, BLANK),
    "blank lines between records": (lambda file: file.replace(b"\n", b"\n" * 40_000), BLANK),
    "byte-order marks": (lambda file: "\ufeff\n".encode() * 10**6, BLANK),
    "UTF-16": (lambda file: ("\n" * 2 * 10**6).encode("utf-16"), BLANK),
    "one endless blank": (lambda file: b" " * 3 * LONGEST_LINE + file, "characters of blank space"),
    "padding inside records": (
        lambda file: gzip.compress(file.replace(b'"body":', b'"body":' + b" " * 10**6)),
        "limit of 100 times its size",
    ),
    "empty members": (lambda file: gzip.compress(file) + EMPTY_MEMBER * 10**5, IDLE),
    "trailing zeros": (lambda file: gzip.compress(file) + bytes(2 * 10**6), IDLE),
    "an endless file name": (lambda file: b"\x1f\x8b\x08\x08" + b"a" * 2 * 10**6, IDLE),
    "empty blocks": (lambda file: EMPTY_MEMBER[:10] + b"\0\0\0\xff\xff" * 10**6, IDLE),
    "values": (
        lambda file: file.replace(b'"actions": [', b'"actions": [' + b"{}," * 10**6, 1),
        "Line 4, after record 3, is over the limit of 25,000 values",
    ),
}


@pytest.mark.parametrize("case", COSTLY)
def test_a_costly_file_is_refused_with_the_limit_that_it_is_over(whole_log, case):
    spoil, limit = COSTLY[case]
    script = (
        "import resource; resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))\n"
        "from casino.cli import main; main()"
    )
    command = [sys.executable, "-c", script, "verify", "-"]
    done = subprocess.run(command, input=spoil(as_file(whole_log[:5])), capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")
    assert done.stdout.startswith(b"FAILED.") and limit in done.stdout.decode()


def test_a_transaction_stuffed_with_empty_entries_is_refused(log):
    bodies(log)[0]["transactions"][0]["entries"] += [{"account": "house", "amount": 0}] * 1000
    with pytest.raises(VerificationFailure, match="limit of 1000 entries"):
        check(rechain(log))


@pytest.mark.parametrize(
    "pack",
    [
        lambda lines: b"".join(line + b" " * 900 + b"\r\n" for line in lines),
        lambda lines: gzip.compress(b"".join(lines), compresslevel=0),
        lambda lines: gzip.compress(b"".join(lines).decode().encode("utf-16")),
        lambda lines: b"".join(gzip.compress(line) + EMPTY_MEMBER for line in lines),
        lambda lines: (b"\n" * 90).join(lines),
    ],
    ids=["padded", "stored", "utf-16", "a member each", "spaced out"],
)
def test_a_long_log_never_uses_up_an_allowance(whole_log, pack):
    lines = as_file(rechain([{**record} for record in whole_log * 100])).splitlines(keepends=True)
    assert len(lines) * 900 > MOST_PADDING
    assert len(read(pack(lines))) == len(lines)


def test_a_hand_of_nothing_but_least_raises_is_within_the_limits(quick_world):
    world = quick_world()
    table = world.room(2)
    room = table.start()
    while room["status"] == "playing":
        bet = max(seat["bet"] for seat in room["hand"]["table"]["seats"])
        room = table.act("raise", to=bet + 50) if bet < 5000 else table.act("call")
    log = assert_sound(world)
    assert len(bodies(log)[0]["actions"]) == 100
    assert len(read(gzip.compress(as_file(log).decode().encode("utf-16")))) == len(log)

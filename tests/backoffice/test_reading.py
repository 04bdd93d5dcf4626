"""Files as people pass them on, files that are not logs, and the form that is hashed."""

import gzip
import io
import json
from contextlib import suppress
from copy import deepcopy

import pytest
import rfc8785
from hypothesis import given, settings
from hypothesis import strategies as st

from casino.backoffice.verify.log import verify
from casino.backoffice.verify.reader import LONGEST_LINE, Failure, read_records
from casino.core.canonical import canonical
from tests.support.logs import GAMES, as_file, check, hash_of, rechain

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


@pytest.mark.parametrize("value", [1.0, [{"a": 0.5}], SAFE + 1, {"é": 1}, "\ud800"])
def test_what_could_differ_from_the_rfc_is_refused(value):
    with pytest.raises(TypeError):
        canonical(value)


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
    with pytest.raises(Failure):
        verify(read_records(io.BytesIO(start + rest)), GAMES)


@unhurried
@given(zipped=st.booleans(), choices=st.data())
def test_a_file_cut_anywhere_fails_against_its_head(whole_log, zipped, choices):
    content = as_file(whole_log[:3]).rstrip()
    content = gzip.compress(content) if zipped else content
    cut = content[: choices.draw(st.integers(0, len(content) - 1))]
    with pytest.raises(Failure):
        verify(read_records(io.BytesIO(cut)), GAMES, whole_log[2]["hash"])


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
    with suppress(Failure):
        check(rechain(log))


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
        (lambda file: file.replace(b'"version": 1', b'"version": 2'), "version 2, newer"),
        (lambda file: file.replace(b'"sequence": 1', b'"sequence": true'), "not a log record"),
        (lambda file: b"sequence,hand_id\r\n1,a\r\n", "not a log"),
        (lambda file: b'{"code": "forbidden", "detail": "Use another."}', "error from the server"),
        (lambda file: b"[" * 100_000, "not a log"),
        (lambda file: b'{"' + b"a" * LONGEST_LINE, "not valid JSON"),
    ],
)
def test_a_spoilt_file_is_told_what_is_wrong(whole_log, spoil, complaint):
    with pytest.raises(Failure, match=complaint):
        verify(read_records(io.BytesIO(spoil(as_file(whole_log[:2])))), GAMES)

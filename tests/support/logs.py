"""Exports as lists of records, and a forger's tools. Hashing here is by the `rfc8785` package."""

import io
import json
from hashlib import sha256

import rfc8785

from casino.audit.verify.log import verify
from casino.audit.verify.reader import read_records
from casino.core.registry import installed_games, register

AUDIT = "/v1/audit"
GAMES = register(installed_games())


def download(auditor, **query):
    answer = auditor.call("GET", f"{AUDIT}/export", **query)
    assert answer.status == 200, answer.text
    return answer.text


def export(auditor, **filters):
    return [json.loads(line) for line in download(auditor, **filters).split("\n") if line]


def as_file(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def check(records, head=None, games=GAMES, sandbox=False):
    heads = [] if head is None else [head]
    return verify(read_records(io.BytesIO(as_file(records))), games, *heads, sandbox=sandbox)


def hash_of(record):
    return sha256(rfc8785.dumps({k: v for k, v in record.items() if k != "hash"})).hexdigest()


def rechain(records):
    previous = "0" * 64
    for sequence, record in enumerate(records, 1):
        record.update(sequence=sequence, previous=previous)
        previous = record["hash"] = hash_of(record)
    return records


def bodies(records, kind="hand", **wanted):
    return [r["body"] for r in records if r["type"] == kind and wanted.items() <= r["body"].items()]


def void(operator, hand_id, reason="A misdeal."):
    return operator.post(f"/v1/operator/hands/{hand_id}/void", {"reason": reason})


def assert_sound(world):
    """The whole log verifies, its hands read as the spec says, and the books balance. Gives it."""
    auditor = world.staff()
    head = auditor.get(f"{AUDIT}/head")["hash"]
    records = export(auditor)
    check(records, head, world.casino.games, world.casino.is_sandbox)
    listed = [hand["id"] for hand in auditor.every(f"{AUDIT}/hands", limit=200)]
    assert listed[::-1] == [each["body"]["id"] for each in records if each["type"] == "hand"]
    books = auditor.get(f"{AUDIT}/reconciliation")
    assert books["discrepancies"] == []
    held = books["totals"]["in_wallets"] + books["totals"]["committed"]
    assert auditor.get(f"{AUDIT}/statement")["closing"] == held
    return records

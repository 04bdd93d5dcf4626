"""Each kind of record is defined once, and writing it gives the bytes that releases hashed."""

import json
from pathlib import Path

import pytest
import rfc8785
from msgspec import convert, to_builtins

from casino.core.canonical import canonical
from casino.journal.records import RECORD_TYPES

ROOT = Path(__file__).parents[2]
LOGS = sorted((ROOT / "tests/releases").rglob("log.ndjson"))


@pytest.mark.parametrize("log", LOGS, ids=lambda path: "-".join(path.parts[-3:-1]))
def test_a_released_record_is_written_again_byte_for_byte_and_in_its_own_version(log):
    lines = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]
    assert lines
    for sealed in lines:
        record = convert(sealed["body"], RECORD_TYPES[sealed["type"]])
        assert canonical(to_builtins(record)) == rfc8785.dumps(sealed["body"])
        assert record.version == sealed["version"]


def test_the_manual_describes_every_kind():
    manual = (ROOT / "docs/reference/log-format.md").read_text(encoding="utf-8")
    assert [kind for kind in RECORD_TYPES if f"`{kind}`" not in manual] == []

"""benchmarks/scale.py copies rows behind the casino's back, so a change of storage can break it."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from benchmarks import scale
from benchmarks.load import running


@pytest.mark.slow
def test_copied_hands_make_a_whole_log_with_its_tree(tmp_path, monkeypatch):
    monkeypatch.setattr(scale, "PLAYED", scale.PLAYERS)
    database = f"sqlite:///{tmp_path}/casino.db"
    with running(database) as server:
        asyncio.run(scale.play(server.url, []))

    scale.multiply(database, copies=2)

    with closing(sqlite3.connect(tmp_path / "casino.db")) as connection:
        hands, records, last, leaves = connection.execute(
            "SELECT (SELECT count(*) FROM hands), count(*), max(sequence),"
            " (SELECT count(*) FROM audit_tree) FROM audit_log"
        ).fetchone()
    assert hands == 3 * scale.PLAYERS
    assert records == last == leaves

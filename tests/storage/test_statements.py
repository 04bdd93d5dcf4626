"""Statements are compiled once, and kept no longer than they are."""

import gc
import weakref

from sqlalchemy import bindparam, exists, select

from casino.accounts.models import PlayerRow
from casino.storage import statements
from tests.support.tables import play_stud

NAMED = select(PlayerRow.name).where(PlayerRow.id.in_(bindparam("ids", expanding=True)))


def test_a_list_of_any_length_is_bound(world):
    players = world.players(3)
    with world.casino.read() as tx:
        for count in (3, 0, 1, 2, 1):
            ids = [each.id for each in players[:count]]
            for more in ([], ["nobody"] * 50):
                found = tx.run(NAMED, ids=ids + more).scalars()
                assert sorted(found) == sorted(each.name for each in players[:count])


def test_a_flag_is_a_flag_on_both_databases(world):
    with world.casino.read() as tx:
        assert tx.run(select(exists().select_from(PlayerRow))).scalar() is False


def test_a_statement_that_is_used_once_is_not_kept(world):
    statement = select(PlayerRow.id).where(PlayerRow.name == "a secret")
    with world.casino.read() as tx:
        tx.all(statement)
    gone, statement = weakref.ref(statement), None
    gc.collect()
    assert gone() is None


def test_play_compiles_nothing(world, monkeypatch):
    table = world.room(2, terms={"format": "cash", "watchers": True})
    table.start()

    def play():
        play_stud(table.players[0])
        table.act("fold")
        table.get(after=0)
        for player in table.players:
            table.post(player, "next-hand")
            player.get("/v1/wallet", after=1)

    play()
    compiled, real = [], statements.Compiled
    monkeypatch.setattr(statements, "Compiled", lambda *a: compiled.append(str(a[0])) or real(*a))
    play()
    assert compiled == []

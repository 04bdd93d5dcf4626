"""A statement that is held back acts as any other does, on both databases."""

import pytest
from sqlalchemy import exc, insert, select

from casino.audit.reports.models import DeckRow
from casino.hands.switches import SwitchedOffRow
from casino.journal.models import QueuedRow, TreeRow

ADD = insert(SwitchedOffRow)
READ = select(SwitchedOffRow.game).order_by(SwitchedOffRow.game)


def stored(world):
    with world.casino.read() as tx:
        return tx.run(READ).scalars()


def test_the_next_statement_sees_it_and_the_commit_sends_the_rest(world):
    with world.casino.write() as tx:
        tx.connection.execute(ADD, [{"game": "a"}, {"game": "b"}])
        assert tx.run(READ).scalars() == ["a", "b"]
        tx.run(ADD, game="c")
    assert stored(world) == ["a", "b", "c"]


def test_text_stays_text(world):
    texts = ["'); DELETE FROM wallets; --", "100% %s %(game)s $1", "\\' \\\\ \"", "李雷;\n"]
    with world.casino.write() as tx:
        for text in texts:
            tx.run(ADD, game=text)
        tx.connection.execute(ADD, [{"game": f"{text}."} for text in texts])
    assert sorted(stored(world)) == sorted([*texts, *(f"{text}." for text in texts)])


def test_rows_that_go_together_keep_their_order_and_their_types(world):
    entries = [
        {"type": "t", "version": version, "body": '{"a":"\\u0000"}', "checksum": checksum}
        for version, checksum in ((2**63 - 1, None), (-(2**63), "null"), (0, ""))
    ]
    decks = [
        {"sequence": n, "cards": bytes(range(256)), "fingerprint": n, "repeated": n == 1}
        for n in (1, 2)
    ]
    with world.casino.write() as tx:
        for model, rows in ((QueuedRow, entries), (DeckRow, decks)):
            tx.connection.execute(insert(model), rows)
            read = select(*(model.__table__.c[name] for name in rows[0]))
            found = tx.all(read.order_by(*model.__table__.primary_key))
            assert [row._asdict() for row in found] == rows


def test_its_failure_commits_nothing_and_spoils_no_later_transaction(world):
    def add(*games):
        with world.casino.write() as tx:
            for game in games:
                tx.run(ADD, game=game)

    with pytest.raises(exc.IntegrityError):
        add("a", "b", "a")
    add("c")
    assert stored(world) == ["c"]


def test_what_a_refused_request_held_back_is_dropped(world):
    def refuse():
        with world.casino.write() as tx:
            tx.run(ADD, game="a")
            raise LookupError

    with pytest.raises(LookupError):
        refuse()
    with world.casino.write():
        pass
    assert stored(world) == []


def test_every_byte_comes_back_as_it_was_stored(world):
    with world.casino.write() as tx:
        tx.run(insert(TreeRow), sequence=1, hashes=bytes(range(256)))
        assert tx.run(select(TreeRow.hashes)).scalar() == bytes(range(256))

"""A statement that is held back acts as any other does, on both databases."""

import pytest
from sqlalchemy import exc, insert, select

from casino.hands.switches import SwitchedOffRow
from casino.journal.models import TreeRow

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
    assert sorted(stored(world)) == sorted(texts)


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

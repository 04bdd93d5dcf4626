"""Checkpoints, consistency proofs and receipts (L3). Only what is committed is ever signed."""

from base64 import b64encode
from collections.abc import Sequence

from sqlalchemy import select

from casino.core.problems import Problem, invalid, not_found
from casino.journal import tree
from casino.journal.checkpoint import Checkpoint
from casino.journal.keys import signing_key
from casino.journal.lookup import body_of
from casino.journal.merkle import Span, consistency_path, inclusion_path
from casino.journal.models import IndexPlayerRow, IndexRow, LogRow, RestoreRow
from casino.journal.sealer import seal
from casino.storage.context import Casino, Tx
from games.contract import Json

_MOST_BATCHES = 30
"""That a request adds to the tree. A longer backlog is housekeeping's."""


def latest_checkpoint(casino: Casino) -> str:
    seal(casino)
    return _sign_all(casino)[1]


def consistency(casino: Casino, earlier: int, later: int) -> Json:
    if earlier > later:
        raise invalid({"from": ["Must not be above `to`."]})
    with casino.read() as tx:
        if later > (size := tree.size_of(tx)):
            raise invalid({"to": [f"Must be at most {size}, the size of the latest checkpoint."]})
        return {"hashes": _encoded(tx, consistency_path(earlier, later))}


def receipt(casino: Casino, player_id: str, hand_id: str) -> Json:
    seal(casino)
    theirs = (
        select(*tree.LEAF_COLUMNS)
        .join(IndexRow, IndexRow.sequence == LogRow.sequence)
        .join(IndexPlayerRow, IndexPlayerRow.sequence == LogRow.sequence)
        .where(IndexRow.hand_id == hand_id, IndexPlayerRow.player_id == player_id)
    )
    with casino.read() as tx:
        record = tx.first(theirs)
    if record is None:
        raise not_found("finished hand")
    size, checkpoint = _sign_all(casino)
    index = record.sequence - 1
    with casino.read() as tx:
        hashes = _encoded(tx, inclusion_path(index, size))
    leaf = tree.leaf_in(record)
    return {"checkpoint": checkpoint, "index": index, "leaf": leaf, "hashes": hashes}


def restores(casino: Casino) -> Json:
    """Each one's whole record, which holds nothing secret, and proof that it is in the log."""
    seal(casino)
    size, checkpoint = _sign_all(casino)
    with casino.read() as tx:
        times = tx.run(select(RestoreRow.at)).scalars()
        theirs = select(IndexRow.sequence).where(
            IndexRow.at.in_(times), IndexRow.type == "restored"
        )
        records = select(LogRow).where(LogRow.sequence.in_(tx.run(theirs).scalars()))
        proved = [
            {
                "record": {**row._asdict(), "body": body_of(row)},
                "hashes": _encoded(tx, inclusion_path(row.sequence - 1, size)),
            }
            for row in sorted(tx.all(records), key=lambda row: row.sequence)
        ]
    return {"checkpoint": checkpoint, "restores": proved}


def _sign_all(casino: Casino) -> tuple[int, str]:
    """The size and the signed checkpoint of a tree that has every sealed record."""
    if not tree.grow(casino, _MOST_BATCHES):
        detail = "Older records are still being added to the signed log. Try again soon."
        raise Problem("unavailable", detail, retry_after=5)
    key = signing_key(casino)
    with casino.read() as tx:
        size = tree.size_of(tx)
        [root] = tree.hashes_of(tx, [Span(0, size)])
    return size, Checkpoint(key.name, size, root).signed_by(key)


def _encoded(tx: Tx, spans: Sequence[Span]) -> list[str]:
    return [b64encode(each).decode() for each in tree.hashes_of(tx, spans)]

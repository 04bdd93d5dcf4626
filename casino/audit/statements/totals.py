"""Adds up each sealed record once, so that a statement costs the same however old the casino is.

A movement is counted in a stretch of each of several lengths. Any period is then a few long
stretches, with a few shorter ones at its ends.
"""

import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import count, pairwise
from typing import Any, NamedTuple, TypeVar

import msgspec
from sqlalchemy import bindparam, delete, func, insert, select

from casino.audit.statements.figures import CAUSES, Sums
from casino.audit.statements.models import BookkeeperRow, CoinSumRow
from casino.audit.statements.movements import Bookkeeper
from casino.core.canonical import to_json
from casino.core.clock import DAY
from casino.core.cooperation import cooperatively
from casino.core.periods import QUARTER_HOUR
from casino.core.problems import Problem
from casino.journal.chain import EMPTY, Head
from casino.journal.lookup import chained_rows, sealed_record
from casino.journal.models import LogRow
from casino.journal.records import Record
from casino.journal.sealer import BATCH, PAUSE, read_head
from casino.storage.checksums import checksum, is_sound
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow, Model
from games.contract import Json

log = logging.getLogger(__name__)

T = TypeVar("T")

_LOCK = "coin sums"
CASINO = ""
"""In place of a player's id, for everyone."""
END_OF_TIME = 2**49
BATCHES_A_CHORE = 20

_LENGTHS = (1, QUARTER_HOUR, DAY, 32 * DAY, 1024 * DAY)
"""Each divides the next."""
_STATE = select(BookkeeperRow).filter_by(id=1)
_HASH = select(LogRow.hash).filter_by(sequence=bindparam("sequence"))
_THEIRS = CoinSumRow.player_id == bindparam("player"), CoinSumRow.length == bindparam("length")
_SUMS = (
    select(
        CoinSumRow.cause, CoinSumRow.game, *map(func.sum, (CoinSumRow.came_in, CoinSumRow.went_out))
    )
    .where(*_THEIRS, CoinSumRow.start >= bindparam("since"), CoinSumRow.start < bindparam("until"))
    .group_by(CoinSumRow.cause, CoinSumRow.game)
)
_ANY = select(CoinSumRow.player_id).order_by(CoinSumRow.player_id).limit(1)
_FIRST = select(func.min(CoinSumRow.start)).where(*_THEIRS)


class _State(msgspec.Struct):
    through: Head = EMPTY
    bookkeeper: Bookkeeper = msgspec.field(default_factory=Bookkeeper)


class _Step(NamedTuple):
    stored: AnyRow | None
    """The state's row, as the step found it."""
    begins_again: bool
    after: _State
    rows: list[Json]


class DamagedSums(Problem):
    """The stored sums disagree with each other."""

    def __init__(self) -> None:
        detail = "The statements' sums are being worked out again. Try again soon."
        super().__init__("unavailable", detail, retry_after=5)


def add_up(casino: Casino, most_batches: int | None = None) -> None:
    """As far as the log is sealed by now. The reading is done outside the write lock."""
    head = None
    for batch in count(1):
        with casino.snapshot() as tx:
            head = read_head(tx).sequence if head is None else head
            step = _next_step(tx)
        if step is None:
            return
        with casino.write() as tx:
            tx.lock(_LOCK)
            if is_ours := tx.first(_STATE) == step.stored:  # Or another worker got there first.
                _take(tx, step)
        if batch == most_batches or (is_ours and step.after.through.sequence >= head):
            return
        time.sleep(PAUSE)


def add_up_some(casino: Casino) -> None:
    add_up(casino, BATCHES_A_CHORE)


def add_up_in(tx: Tx) -> None:
    """As `add_up`, for a transaction that holds the log still."""
    tx.lock(_LOCK)
    while step := _next_step(tx):
        _take(tx, step)


def read_sums(casino: Casino, read: Callable[[Tx], T]) -> T:
    """Once they are up to date. If they are damaged, they are worked out from the log again."""
    add_up(casino)
    with suppress(DamagedSums), casino.snapshot() as tx:
        return read(tx)
    log.error("coin sums damaged")
    with casino.write() as tx:
        tx.lock(_LOCK)
        tx.run(delete(BookkeeperRow))
    add_up(casino)
    with casino.snapshot() as tx:
        return read(tx)


def records_added(tx: Tx) -> int:
    if (state := _sound_state(tx, tx.first(_STATE))) is None:
        raise DamagedSums
    return state.through.sequence


def first_movement(tx: Tx, player_id: str) -> int | None:
    first = tx.run(_FIRST, player=player_id, length=1).scalar()
    return first if type(first) is int else None


def sums_between(tx: Tx, player_id: str, times: Sequence[int]) -> list[Sums]:
    """Before the first time, between each and the next, and from the last on.

    Together those are all of time, which has a row of its own. So damage to any row shows.
    """
    bounds = [0, *(max(each, 0) for each in times), END_OF_TIME]
    parts = [_sum(tx, player_id, _stretches(*each)) for each in cooperatively(pairwise(bounds))]
    if Sums.of(parts) != _sum(tx, player_id, [(END_OF_TIME, 0, END_OF_TIME)]):
        raise DamagedSums
    return parts


def _stretches(since: int, until: int) -> Iterator[tuple[int, int, int]]:
    """Each is a length, and the part of the period that rows of that length cover."""
    for length, longer in pairwise(_LENGTHS):
        first, last = since + -since % longer, until - until % longer
        if first >= last:
            yield length, since, until
            return
        yield from ((length, since, first), (length, last, until))
        since, until = first, last
    yield _LENGTHS[-1], since, until


def _sum(tx: Tx, player_id: str, stretches: Iterable[tuple[int, int, int]]) -> Sums:
    sums = Sums()
    for length, since, until in stretches:
        if since < until:
            rows = tx.all(_SUMS, player=player_id, length=length, since=since, until=until)
            for cause, game, came_in, went_out in rows:
                if cause not in CAUSES or not isinstance(game, str):
                    raise DamagedSums
                sums.add(cause, game, int(came_in), int(went_out))
    return sums


def _sound_state(tx: Tx, row: AnyRow | None) -> _State | None:
    """None unless it is of this very log, which may have lost its end."""
    if row is None:
        return None if read_head(tx).sequence else _State()
    if not is_sound(row.state, row.checksum):
        return None
    state = msgspec.json.decode(row.state, type=_State)
    logged = tx.run(_HASH, sequence=state.through.sequence).scalar()
    return state if (logged or EMPTY.hash) == state.through.hash else None


def _next_step(tx: Tx) -> _Step | None:
    stored = tx.first(_STATE)
    sound = _sound_state(tx, stored)
    state = sound or _State()
    last = min(state.through.sequence + BATCH, read_head(tx).sequence)
    if sound and last == state.through.sequence:
        return None
    sums: defaultdict[tuple[str, int, int], Sums] = defaultdict(Sums)
    for row in chained_rows(tx, state.through, last):
        state.through = Head(row.sequence, row.hash)
        for moved in state.bookkeeper.add(sealed_record(row, Record)):
            for length in (*_LENGTHS, END_OF_TIME):
                for whose in (CASINO, moved.player_id):
                    sums[whose, length, moved.at - moved.at % length].count(moved)
    rows = [
        {"player_id": whose, "length": length, "start": start, "cause": line.cause}
        | {"game": line.game or "", "came_in": line.came_in, "went_out": line.went_out}
        for (whose, length, start), each in cooperatively(sums.items())
        for line in each.lines()
    ]
    return _Step(stored, sound is None, state, rows)


def _take(tx: Tx, step: _Step) -> None:
    if step.begins_again and tx.first(_ANY):
        tx.run(delete(CoinSumRow))
    if step.rows:
        tx.connection.execute(_add_to_row(tx.database.insert), step.rows)
    state = to_json(step.after)
    tx.run(delete(BookkeeperRow))
    tx.run(insert(BookkeeperRow), id=1, state=state, checksum=checksum(state))


@cache
def _add_to_row(insert: Callable[[type[Model]], Any]) -> Any:
    new = insert(CoinSumRow)
    return new.on_conflict_do_update(
        index_elements=list(CoinSumRow.__table__.primary_key),
        set_={
            "came_in": CoinSumRow.came_in + new.excluded.came_in,
            "went_out": CoinSumRow.went_out + new.excluded.went_out,
        },
    )

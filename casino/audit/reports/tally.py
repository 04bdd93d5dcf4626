"""Reads each sealed record once, into the running totals and narrow rows that reports use."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, islice

from sqlalchemy import bindparam, insert, select, update

from casino.audit import search
from casino.audit.reports import decks, flows, wagers
from casino.audit.reports.models import DeckRow, Derived, FlowRow, TallyRow, WagerRow
from casino.core.cooperation import cooperatively
from casino.core.registry import HostedGame
from casino.journal.lookup import sealed_body, start_of_match
from casino.journal.models import IndexRow, LogRow
from casino.journal.sealer import BATCH, PAUSE, read_head
from casino.matches.format import Format
from casino.matches.recorded import format_in
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from games.contract import Json

BATCHES_A_CHORE = 20
"""For each game, so that a long log which is new to the tally keeps no other chore waiting."""

_TOTALS = select(TallyRow).filter_by(
    game=bindparam("game"), rules_version=bindparam("rules_version")
)
_UNREAD = (
    select(IndexRow.sequence)
    .where(IndexRow.game == bindparam("game"), IndexRow.sequence > bindparam("after"))
    .where(IndexRow.sequence <= bindparam("head"))
    .order_by(IndexRow.sequence)
    .limit(bindparam("most"))
)


def tally(
    casino: Casino, games: Iterable[HostedGame] | None = None, batches: int | None = None
) -> int:
    """Bring these games, or all, up to the head, and give its sequence."""
    with casino.read() as tx:
        head = read_head(tx).sequence
    for game in casino.games.values() if games is None else games:
        for _ in islice(count(), batches):
            if not _read_batch(casino, game, head):
                break
            time.sleep(PAUSE)
    return head


def tally_some(casino: Casino) -> None:
    tally(casino, batches=BATCHES_A_CHORE)


def totals_of(tx: Tx, game: HostedGame) -> Json:
    row = tx.first(_TOTALS, **_key(game))
    zeros = dict.fromkeys(("through", *wagers.SUMS), 0)
    return row._asdict() if row else {**_key(game), **zeros}


def _key(game: HostedGame) -> Json:
    # A game knows the odds of its current rules only, so each version starts its own tally.
    return {"game": game.spec.id, "rules_version": game.spec.rules_version}


def _read_batch(casino: Casino, game: HostedGame, head: int) -> bool:
    """False if there was nothing left. The thinking is done before the write lock is taken."""
    with casino.read() as tx:
        start = totals_of(tx, game)["through"]
        sequences = tx.run(_UNREAD, game=game.spec.id, after=start, head=head, most=BATCH).scalars()
        if not sequences:
            return False
        records = search.read_records(tx, sequences)
        hands = {each.sequence: sealed_body(each) for each in records if each.type == "hand"}
        voided = [_voided_by(tx, each) for each in records if each.type == "void"]
        ends = {
            each.sequence: sealed_body(each) for each in records if each.type == "match_settled"
        }
        for_chips = [hand for hand in hands.values() if hand.get("for_chips")]
        formats = _formats_of(tx, {each["match_id"] for each in (*for_chips, *ends.values())})
    rows = _rows_of(game, hands, formats)
    for sequence, settled in ends.items():
        prizes = flows.rows_of_prizes(settled, formats.get(settled["match_id"]))
        rows[FlowRow] += [{"sequence": sequence, **row} for row in prizes]
    with casino.write() as tx:
        tx.lock(f"tally {game.spec.id}")
        totals = totals_of(tx, game)
        if totals["through"] == start:  # Otherwise another worker got there first.
            tx.insert_new(TallyRow, **totals)
            for model, derived in rows.items():
                _add_rows(tx, model, derived)
            _add_to_totals(tx, game, totals, hands.values(), voided, sequences[-1])
    return True


def _formats_of(tx: Tx, matches: Iterable[str]) -> dict[str, Format]:
    return {each: format_in(started) for each in matches if (started := start_of_match(tx, each))}


def _voided_by(tx: Tx, void: AnyRow) -> Json:
    its_hand = IndexRow.hand_id == sealed_body(void)["hand_id"], IndexRow.type == "hand"
    query = select(LogRow).join(IndexRow, IndexRow.sequence == LogRow.sequence)
    return sealed_body(tx.run(query.where(*its_hand)).one())


def _rows_of(
    game: HostedGame, hands: dict[int, Json], formats: dict[str, Format]
) -> dict[type[Derived], list[Json]]:
    rows: dict[type[Derived], list[Json]] = {DeckRow: [], FlowRow: [], WagerRow: []}
    for sequence, hand in cooperatively(hands.items()):
        found: dict[type[Derived], list[Json]] = {DeckRow: decks.rows_of(hand)}
        if game.spec.room:
            found[FlowRow] = flows.rows_of(game, hand, formats.get(hand["match_id"]))
        else:
            found[WagerRow] = wagers.rows_of(game, hand)
        for model, derived in found.items():
            rows[model] += [{"sequence": sequence, **row} for row in derived]
    return rows


def _add_rows(tx: Tx, model: type[Derived], rows: Sequence[Json]) -> None:
    """Except for records that have theirs already, from the tally of another rules version."""
    if not rows:
        return
    sequences = {row["sequence"] for row in rows}
    stored = select(model.sequence).where(model.sequence.between(min(sequences), max(sequences)))
    if model is FlowRow:  # Its key begins with the player.
        stored = stored.where(FlowRow.player_id.in_({row["player_id"] for row in rows}))
    done = set(tx.run(stored).scalars())
    if new := [row for row in rows if row["sequence"] not in done]:
        tx.connection.execute(insert(model), decks.marked(tx, new) if model is DeckRow else new)


def _add_to_totals(
    tx: Tx, game: HostedGame, totals: Json, hands: Iterable[Json], voided: Iterable[Json], last: int
) -> None:
    sums = Counter({name: totals[name] for name in wagers.SUMS})
    for change, found in ((sums.update, hands), (sums.subtract, voided)):
        for hand in found:
            change(wagers.figures(game, hand))
    tx.run(update(TallyRow).filter_by(**_key(game)).values(through=last, **sums))

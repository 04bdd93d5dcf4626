"""Reads each sealed record once, into the running totals and narrow rows that reports use."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import count, islice
from typing import NamedTuple

from sqlalchemy import bindparam, insert, select, update

from casino.audit import search
from casino.audit.reports import flows
from casino.audit.reports.models import DeckRow, Derived, FlowRow, TotalsRow, WagerRow
from casino.core.cooperation import cooperatively
from casino.core.registry import HostedGame
from casino.journal.lookup import sealed_record, start_of_match
from casino.journal.models import IndexRow, LogRow
from casino.journal.records import HandRecord, MatchSettled, Record, VoidRecord
from casino.journal.sealer import BATCH, PAUSE, read_head
from casino.matches.formats.format import Format
from casino.matches.match import format_of
from casino.matches.results import nets_of
from casino.storage.context import Casino, Tx
from games.contract import DECK, Json

BATCHES_A_CHORE = 20
"""For each game, so that a long log which is new to the tally keeps no other chore waiting."""

_TOTALS = select(TotalsRow).filter_by(
    game=bindparam("game"), rules_version=bindparam("rules_version")
)
_UNREAD = (
    select(IndexRow.sequence)
    .where(IndexRow.game == bindparam("game"), IndexRow.sequence > bindparam("after"))
    .where(IndexRow.sequence <= bindparam("head"))
    .order_by(IndexRow.sequence)
    .limit(bindparam("most"))
)
SUMS = ("hands", "wagered", "paid", "stakes", "stakes_squared")
_SORTED_DECK, _CARD_NUMBERS = sorted(DECK), {card: number for number, card in enumerate(DECK)}


class _Deck(NamedTuple):
    cards: bytes
    fingerprint: int


class _Wager(NamedTuple):
    player_id: str
    rules_version: int
    stake: int
    wagered: int
    paid: int

    def sums(self) -> dict[str, int]:
        return dict(zip(SUMS, (1, self.wagered, self.paid, self.stake, self.stake**2), strict=True))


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
    zeros = dict.fromkeys(("through", *SUMS), 0)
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
        records = {
            row.sequence: sealed_record(row, Record) for row in search.read_records(tx, sequences)
        }
        voided = [
            _hand_voided_by(tx, each) for each in records.values() if isinstance(each, VoidRecord)
        ]
        formats = _formats_of(tx, records.values())
    hands = [each for each in records.values() if isinstance(each, HandRecord)]
    rows: dict[type[Derived], list[Json]] = {DeckRow: [], FlowRow: [], WagerRow: []}
    for sequence, record in cooperatively(records.items()):
        for model, row in _derived_from(game, record, formats):
            rows[model].append({"sequence": sequence, **row._asdict()})
    with casino.write() as tx:
        tx.lock(f"tally {game.spec.id}")
        totals = totals_of(tx, game)
        if totals["through"] == start:  # Otherwise another worker got there first.
            tx.insert_new(TotalsRow, **totals)
            for model, derived in rows.items():
                _add_rows(tx, model, derived)
            sums = Counter({name: totals[name] for name in SUMS})
            for change, counted in ((sums.update, hands), (sums.subtract, voided)):
                for wager in filter(None, (_wager_in(game, hand) for hand in counted)):
                    change(wager.sums())
            tx.run(update(TotalsRow).filter_by(**_key(game)).values(through=sequences[-1], **sums))
    return True


def _formats_of(tx: Tx, records: Iterable[Record]) -> dict[str | None, Format]:
    """By match id, where a hand's chips or a settlement's prizes need one."""
    wanted = {
        each.match_id
        for each in records
        if isinstance(each, MatchSettled) or (isinstance(each, HandRecord) and each.for_chips)
    }
    starts = (start_of_match(tx, each) for each in wanted if each)
    return {each.match_id: format_of(each) for each in starts if each}


def _hand_voided_by(tx: Tx, void: VoidRecord) -> HandRecord:
    its_hand = IndexRow.hand_id == void.hand_id, IndexRow.type == HandRecord.TYPE
    query = select(LogRow).join(IndexRow, IndexRow.sequence == LogRow.sequence)
    return sealed_record(tx.run(query.where(*its_hand)).one(), HandRecord)


def _derived_from(
    game: HostedGame, record: Record, formats: dict[str | None, Format]
) -> Iterator[tuple[type[Derived], _Deck | _Wager | flows.Flow]]:
    if isinstance(record, MatchSettled):
        yield from (
            (FlowRow, each) for each in flows.rows_of_prizes(record, formats.get(record.match_id))
        )
    elif isinstance(record, HandRecord):
        if sorted(record.deal.deck) == _SORTED_DECK:  # A void may have come before the deck.
            cards = bytes(map(_CARD_NUMBERS.__getitem__, record.deal.deck))
            yield DeckRow, _Deck(cards, int.from_bytes(sha256(cards).digest()[:8], signed=True))
        if game.spec.room:
            yield from (
                (FlowRow, each)
                for each in flows.rows_of(game, record, formats.get(record.match_id))
            )
        elif wager := _wager_in(game, record):
            yield WagerRow, wager


def _wager_in(game: HostedGame, hand: HandRecord) -> _Wager | None:
    """None unless it is a settled house hand, under the game's current rules."""
    if game.spec.room or hand.result is None or hand.rules_version != game.spec.rules_version:
        return None
    (player,) = hand.players
    stake = wagered = player.stack_before
    if game.known_odds:
        stake, wagered = game.known_odds.wagered(hand.result)
    paid = wagered + nets_of(hand.players)[player.seat]
    return _Wager(str(player.player_id), hand.rules_version, stake, wagered, paid)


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
        tx.connection.execute(insert(model), _mark_repeats(tx, new) if model is DeckRow else new)


def _mark_repeats(tx: Tx, decks: Sequence[Json]) -> list[Json]:
    tx.lock("tally decks")  # A deck may come again in another game.
    alike = DeckRow.fingerprint.in_([row["fingerprint"] for row in decks])
    seen = set(tx.run(select(DeckRow.cards).where(alike, ~DeckRow.repeated)).scalars())
    marked = []
    for row in decks:
        marked.append({**row, "repeated": row["cards"] in seen})
        seen.add(row["cards"])
    return marked

"""Reads each sealed record once, into the running totals and narrow rows that reports use."""

import time
from collections.abc import Iterable
from hashlib import sha256
from itertools import count, islice
from operator import add, sub
from typing import NamedTuple, TypeVar

from msgspec import Struct, structs
from sqlalchemy import ColumnElement, bindparam, insert, select, update

from casino.audit import search
from casino.audit.reports.flows import Flow, rows_of, rows_of_prizes, rows_of_scheduled
from casino.audit.reports.models import (
    DeckRow,
    Derived,
    FlowRow,
    SharedRow,
    SharerRow,
    TotalsRow,
    WagerRow,
)
from casino.audit.reports.shared import Shared, shared_hand, shared_prizes, shared_scheduled
from casino.audit.reports.tournaments import terms_of, who_met
from casino.core.cooperation import cooperatively
from casino.core.ids import tournament_of
from casino.core.registry import HostedGame
from casino.journal.lookup import sealed_record, start_of_match
from casino.journal.models import IndexRow, LogRow
from casino.journal.records import HandRecord, MatchSettled, Record, TournamentSettled, VoidRecord
from casino.journal.sealer import BATCH, PAUSE, read_head
from casino.matches.formats.format import Format
from casino.matches.match import format_of
from casino.matches.results import nets_of
from casino.storage.context import Casino, Tx
from games.contract import DECK

BATCHES_A_CHORE = 20
"""For each game, so that a long, unread log keeps no other chore waiting."""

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
_SET_TOTALS = update(TotalsRow).filter_by(game=bindparam("id"), rules_version=bindparam("version"))
_ALIKE = select(DeckRow.cards).where(
    DeckRow.fingerprint.in_(bindparam("fingerprints", expanding=True)), ~DeckRow.repeated
)
_DERIVED: tuple[type[Derived], ...] = (DeckRow, WagerRow, FlowRow, SharedRow, SharerRow)
_ADD = {model: insert(model) for model in _DERIVED}
_STORED = {
    model: select(model.sequence).where(
        model.sequence.between(bindparam("first"), bindparam("last"))
    )
    for model in _DERIVED
}
_SORTED_DECK, _CARD_NUMBERS = sorted(DECK), {card: number for number, card in enumerate(DECK)}


class WagerSums(Struct, frozen=True):
    hands: int = 0
    wagered: int = 0
    paid: int = 0
    stakes: int = 0
    stakes_squared: float = 0

    def __add__(self, other: "WagerSums") -> "WagerSums":
        return WagerSums(*map(add, structs.astuple(self), structs.astuple(other)))

    def __sub__(self, other: "WagerSums") -> "WagerSums":
        return WagerSums(*map(sub, structs.astuple(self), structs.astuple(other)))


class _Deck(NamedTuple):
    cards: bytes
    fingerprint: int
    repeated: bool = False


class _Wager(NamedTuple):
    player_id: str
    rules_version: int
    stake: int
    wagered: int
    paid: int

    def sums(self) -> WagerSums:
        return WagerSums(1, self.wagered, self.paid, self.stake, self.stake**2)


class _Packed(NamedTuple):
    packed: bytes


class _Sharer(NamedTuple):
    player_id: str


_Row = TypeVar("_Row", _Deck, _Wager, Flow, Shared, _Packed, _Sharer)
_BySequence = list[tuple[int, _Row]]


def precompute(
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


def precompute_some(casino: Casino) -> None:
    precompute(casino, batches=BATCHES_A_CHORE)


def totals_of(tx: Tx, game: HostedGame) -> tuple[int, WagerSums]:
    """The last of its records that was read, and the sums up to there."""
    if (row := tx.first(_TOTALS, **_key(game))) is None:
        return 0, WagerSums()
    return row.through, WagerSums(row.hands, row.wagered, row.paid, row.stakes, row.stakes_squared)


def _key(game: HostedGame) -> dict[str, str | int]:
    # A game knows the odds of its current rules only, so each version has totals of its own.
    return {"game": game.spec.id, "rules_version": game.spec.rules_version}


def _read_batch(casino: Casino, game: HostedGame, head: int) -> bool:
    """False if there was nothing left. The work is done before the write lock is taken."""
    with casino.read() as tx:
        start, sums = totals_of(tx, game)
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
        ended = {at: each for at, each in records.items() if isinstance(each, TournamentSettled)}
        met = {at: who_met(tx, each, at) for at, each in ended.items() if each.buy_in}
    decks: _BySequence[_Deck] = []
    wagers: _BySequence[_Wager] = []
    flows: _BySequence[Flow] = []
    shared: _BySequence[Shared] = []
    for sequence, record in cooperatively(records.items()):
        if isinstance(record, MatchSettled):
            flows += [(sequence, f) for f in rows_of_prizes(record, formats.get(record.match_id))]
            if prizes := shared_prizes(record, formats.get(record.match_id)):
                shared.append((sequence, prizes))
        elif isinstance(record, TournamentSettled):
            flows += [(sequence, f) for f in rows_of_scheduled(record, met.get(sequence, {}))]
            if prizes := shared_scheduled(record):
                shared.append((sequence, prizes))
        elif isinstance(record, HandRecord):
            if sorted(record.deal.deck) == _SORTED_DECK:  # A void may have come before the deck.
                cards = bytes(map(_CARD_NUMBERS.__getitem__, record.deal.deck))
                fingerprint = int.from_bytes(sha256(cards).digest()[:8], signed=True)
                decks.append((sequence, _Deck(cards, fingerprint)))
            if game.spec.room:
                flows += [
                    (sequence, f) for f in rows_of(game, record, formats.get(record.match_id))
                ]
                if hand := shared_hand(game, record):
                    shared.append((sequence, hand))
            elif wager := _wager_in(game, record):
                wagers.append((sequence, wager))
                sums += wager.sums()
    for wager in filter(None, (_wager_in(game, hand) for hand in voided)):
        sums -= wager.sums()
    with casino.write() as tx:
        tx.lock(f"tally {game.spec.id}")
        if totals_of(tx, game)[0] == start:  # Otherwise another worker got there first.
            totals = {"through": sequences[-1], **structs.asdict(sums)}
            if not tx.insert_new(TotalsRow, **_key(game), **totals):
                tx.run(_SET_TOTALS, id=game.spec.id, version=game.spec.rules_version, **totals)
            _insert(tx, DeckRow, _mark_repeats(tx, _not_stored(tx, DeckRow, decks)))
            _insert(tx, WagerRow, _not_stored(tx, WagerRow, wagers))
            # Its key begins with the player, so the search needs them.
            players = FlowRow.player_id.in_({flow.player_id for _, flow in flows})
            _insert(tx, FlowRow, _not_stored(tx, FlowRow, flows, players))
            _insert_shared(tx, _not_stored(tx, SharedRow, shared))
    return True


def _formats_of(tx: Tx, records: Iterable[Record]) -> dict[str | None, Format]:
    """By match id, where a hand's chips or a settlement's prizes need one."""
    wanted = {
        each.match_id
        for each in records
        if isinstance(each, MatchSettled) or (isinstance(each, HandRecord) and each.for_chips)
    }
    tables = {each: played_in for each in wanted if (played_in := tournament_of(each))}
    terms = {each: terms_of(tx, each) for each in set(tables.values())}
    starts = (start_of_match(tx, each) for each in wanted if each and each not in tables)
    formats: dict[str | None, Format] = {each.match_id: format_of(each) for each in starts if each}
    return formats | {table: its for table, each in tables.items() if (its := terms[each])}


def _hand_voided_by(tx: Tx, void: VoidRecord) -> HandRecord:
    its_hand = IndexRow.hand_id == void.hand_id, IndexRow.type == HandRecord.TYPE
    query = select(LogRow).join(IndexRow, IndexRow.sequence == LogRow.sequence)
    return sealed_record(tx.run(query.where(*its_hand)).one(), HandRecord)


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


def _not_stored(
    tx: Tx, model: type[Derived], rows: _BySequence[_Row], *where: ColumnElement[bool]
) -> _BySequence[_Row]:
    """A new rules version reads the log again, and finds that older records have their rows."""
    if not rows:
        return []
    query = _STORED[model].where(*where) if where else _STORED[model]
    stored = set(tx.run(query, first=rows[0][0], last=rows[-1][0]).scalars())
    return [(sequence, row) for sequence, row in rows if sequence not in stored]


def _insert(tx: Tx, model: type[Derived], rows: _BySequence[_Row]) -> None:
    if values := [{"sequence": sequence, **row._asdict()} for sequence, row in rows]:
        tx.connection.execute(_ADD[model], values)


def _insert_shared(tx: Tx, shared: _BySequence[Shared]) -> None:
    _insert(tx, SharedRow, [(sequence, _Packed(each.pack())) for sequence, each in shared])
    sharers = [(sequence, _Sharer(player)) for sequence, each in shared for player in each.people]
    _insert(tx, SharerRow, sharers)


def _mark_repeats(tx: Tx, decks: _BySequence[_Deck]) -> _BySequence[_Deck]:
    if not decks:
        return []
    tx.lock("tally decks")  # A deck may come again in another game.
    seen = set(tx.run(_ALIKE, fingerprints=[deck.fingerprint for _, deck in decks]).scalars())
    marked = []
    for sequence, deck in decks:
        marked.append((sequence, deck._replace(repeated=deck.cards in seen)))
        seen.add(deck.cards)
    return marked

"""Gathers one hand's records, with the proof of each, for someone who has no token."""

import orjson

from casino.audit import search
from casino.audit.verify.evidence_file import EVIDENCE_FORMAT, Evidence, LogRecord, ProvedRecord
from casino.core.ids import tournament_of
from casino.core.problems import not_found
from casino.journal.lookup import sealed_record
from casino.journal.proofs import inclusion_proof, sign_all
from casino.journal.records import (
    LevelStarted,
    MatchSettled,
    MatchStarted,
    TableDealt,
    TournamentOpened,
    TournamentSettled,
    TournamentStarted,
    VoidRecord,
)
from casino.journal.sealer import seal
from casino.matches.match import format_of
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow


def evidence_of(casino: Casino, hand_id: str) -> Evidence:
    """All of it is as of one checkpoint, so no void or debt that it covers is left out."""
    seal(casino)
    note, signed = sign_all(casino)
    with casino.read() as tx:
        rows = _records(tx, hand_id, signed.size)
    proved = []
    for row in rows:
        hashes = inclusion_proof(casino, signed, row)  # It refuses a damaged record.
        record = LogRecord(**{**row._asdict(), "body": orjson.loads(row.body)})
        proved.append(ProvedRecord(record, hashes))
    return Evidence(EVIDENCE_FORMAT, hand_id, note, proved)


def _records(tx: Tx, hand_id: str, head: int) -> list[AnyRow]:
    """No other hand's, since those hold other cards."""
    hand = search.find_indexed_hand(tx, hand_id)
    if hand is None or hand.sequence > head:
        raise not_found("finished hand")
    related = search.reversal_records(tx, [hand]) + search.match_records(tx, [hand], only_ends=True)
    if tournament_id := tournament_of(hand.match_id):
        related += _of_tournament(tx, tournament_id, hand, head)
    rows = search.read_records(tx, [hand.sequence, *(each for each in related if each <= head)])
    start = sealed_record(rows[0], MatchStarted) if hand.match_id and not tournament_id else None
    # Only a cash game's hand can be voided before its match has settled.
    needs_the_end = (
        start
        and not format_of(start).open_seats
        and any(row.type == VoidRecord.TYPE for row in rows)
    )
    return [row for row in rows if needs_the_end or row.type != MatchSettled.TYPE]


def _of_tournament(tx: Tx, tournament_id: str, hand: AnyRow, head: int) -> list[int]:
    """Its terms and its rules, the hand's level and deal, and the end that a void waited for."""

    def before(sequence: int, kind: type[LevelStarted | TableDealt]) -> list[int]:
        found = search.tournament_records(tx, tournament_id, kind)
        return [each for each in reversed(found) if each < sequence]

    is_voided_later = hand.sequence < (hand.voided_in or 0) <= head
    end = [TournamentSettled] if is_voided_later else []
    wanted = search.tournament_records(tx, tournament_id, TournamentOpened, TournamentStarted, *end)
    for row in search.each_record(tx, before(hand.sequence, TableDealt)):
        if sealed_record(row, TableDealt).room_id == hand.match_id:
            return [*wanted, *before(row.sequence, LevelStarted)[:1], row.sequence]
    return wanted

"""Gathers one hand's records, with the proof of each, for someone who has no token."""

import orjson

from casino.audit import search
from casino.audit.verify.evidence_file import EVIDENCE_FORMAT, Evidence, LogRecord, ProvedRecord
from casino.core.problems import not_found
from casino.journal.lookup import sealed_record
from casino.journal.proofs import inclusion_proof, sign_all
from casino.journal.records import MatchSettled, MatchStarted, VoidRecord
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
    rows = search.read_records(tx, [hand.sequence, *(each for each in related if each <= head)])
    start = sealed_record(rows[0], MatchStarted) if hand.match_id else None
    # Only a cash game's hand can be voided before its match has settled.
    needs_the_end = (
        start
        and not format_of(start).open_seats
        and any(row.type == VoidRecord.TYPE for row in rows)
    )
    return [row for row in rows if needs_the_end or row.type != MatchSettled.TYPE]

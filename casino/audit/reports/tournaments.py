"""What the reports need to know of a scheduled tournament, beyond the record in hand."""

from collections import defaultdict

from msgspec import convert
from sqlalchemy import select

from casino.audit import search
from casino.core.cooperation import cooperatively
from casino.journal.lookup import sealed_record
from casino.journal.models import IndexPlayerRow, IndexRow
from casino.journal.records import HandRecord, TournamentOpened, TournamentSettled
from casino.matches.formats.scheduled import ScheduledTournament
from casino.storage.context import Tx


def terms_of(tx: Tx, tournament_id: str) -> ScheduledTournament | None:
    first = select(IndexRow.sequence).filter_by(match_id=tournament_id).order_by(IndexRow.sequence)
    for row in search.read_records(tx, tx.run(first.limit(1)).scalars()):
        return convert(sealed_record(row, TournamentOpened).terms, ScheduledTournament)
    return None


def who_met(tx: Tx, settled: TournamentSettled, sequence: int) -> dict[str, set[str]]:
    """By player, those who were dealt into one of its hands with them."""
    its_hands = (
        select(IndexPlayerRow.sequence)
        .join(IndexRow, IndexRow.sequence == IndexPlayerRow.sequence + 0)
        .where(IndexRow.type == HandRecord.TYPE, search.is_in_match(settled.tournament_id))
        .where(
            IndexPlayerRow.sequence.between(
                *search.stretch_of_match(tx, settled.tournament_id, sequence)
            )
        )
    )
    dealt_in: dict[int, list[str]] = defaultdict(list)
    for each in cooperatively(settled.players):
        for hand in tx.run(its_hands.where(IndexPlayerRow.player_id == each.player_id)).scalars():
            dealt_in[hand].append(each.player_id)
    met: dict[str, set[str]] = defaultdict(set)
    for people in cooperatively(dealt_in.values()):
        for player_id in people:
            met[player_id].update(people)
    return met

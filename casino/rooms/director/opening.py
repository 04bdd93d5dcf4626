"""Opening a tournament for entries: a new one, or next week's (E1)."""

from datetime import datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from msgspec import to_builtins
from sqlalchemy import insert, select, update

from casino.accounts.clubs import organisers_of
from casino.accounts.models import PlayerRow
from casino.accounts.tournaments import TournamentRow
from casino.core.canonical import to_json
from casino.core.clock import DAY, SECOND, optional_timestamp, timestamp
from casino.core.ids import new_tournament_id
from casino.core.shuffle import commitment_to
from casino.journal.queue import queue_record
from casino.journal.records import TournamentOpened
from casino.matches.formats.scheduled import ScheduledTournament
from casino.matches.tournaments.tournament import Tournament
from casino.rooms.director import entries, notices, store
from casino.storage.context import Tx
from casino.storage.models import AnyRow

FURTHEST_AHEAD = 366 * DAY
MOST_WEEKS_UNPLAYED = 4
"""In a row. A weekly tournament then stops repeating."""


class Listing(NamedTuple):
    """What its row has, and its records do not."""

    game: str
    name: str
    organiser_id: str
    club_id: str | None
    invite_code: str
    table_size: int
    starts_at: int | None
    tz: str
    first_starts_at: int | None
    weeks_unplayed: int = 0


def open_tournament(tx: Tx, listing: Listing, terms: ScheduledTournament, at: int) -> str:
    """Gives its id."""
    secret, tournament_id = tx.casino.shuffler.new_secret(), new_tournament_id(tx.now)
    record = TournamentOpened(
        at=timestamp(at),
        tournament_id=tournament_id,
        game=listing.game,
        terms=to_builtins(terms),
        table_size=listing.table_size,
        starts_at=optional_timestamp(listing.starts_at),
        commitment=commitment_to(secret),
    )
    queue_record(tx, record)
    own = {"id": tournament_id, "terms": to_json(terms), "created_at": at}
    tx.run(insert(TournamentRow), **listing._asdict(), **own, status="", entrants=0)
    start_by = listing.starts_at or at + store.WAITS_TO_BE_STARTED
    stored = store.Stored(Tournament.open(record), secret, start_by, at)
    store.save(tx, stored, store.read_row(tx, tournament_id))
    return tournament_id


def open_next_week(tx: Tx, row: AnyRow, state: Tournament, at: int) -> None:
    """If it repeats, and still has an organiser. It keeps the invite."""
    unplayed = 0 if state.level else row.weeks_unplayed + 1
    if row.first_starts_at is None or unplayed >= MOST_WEEKS_UNPLAYED or not _is_run(tx, row):
        return
    starts_at = same_time_after(row.first_starts_at, ZoneInfo(row.tz), max(row.starts_at, at))
    if starts_at > at + FURTHEST_AHEAD:  # Each was started early, one after another.
        return
    listing = Listing(*(getattr(row, name) for name in Listing._fields))
    listing = listing._replace(starts_at=starts_at, weeks_unplayed=unplayed)
    next_id = open_tournament(tx, listing, state.terms, at)
    tx.run(update(TournamentRow).filter_by(id=row.id), next_id=next_id)
    if row.club_id is None:  # A club's members find it in their lobby.
        entries.invite(tx, next_id, state.entrants)
    notices.tell(tx, store.read_row(tx, next_id), [row.organiser_id], notices.REPEATED, at)


def same_time_after(first: int, zone: ZoneInfo, after: int) -> int:
    """On the weekday of the first, at its local time, even if clocks skipped that a week ago."""
    local = datetime.fromtimestamp(first // SECOND, zone)
    while (at := round(local.timestamp()) * SECOND + first % SECOND) <= after:
        local += timedelta(weeks=1)
    return at


def _is_run(tx: Tx, row: AnyRow) -> bool:
    if row.club_id:
        return bool(organisers_of(tx, row.club_id))
    able = select(PlayerRow.id).filter_by(id=row.organiser_id, erased_at=None, suspension=None)
    return tx.first(able) is not None

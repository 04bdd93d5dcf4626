"""The open tables as the lobby lists them (O3). It reads no room, and at most a page of tables."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, NamedTuple, cast

from msgspec import Struct, structs
from sqlalchemy import (
    BindParameter,
    Select,
    bindparam,
    exists,
    func,
    or_,
    select,
    true,
    tuple_,
    union,
)
from sqlalchemy.orm import InstrumentedAttribute, aliased

from casino.accounts.avatars import Avatar, avatars_at_table
from casino.accounts.clubs import ORGANISING, Role, require_role
from casino.accounts.models import BlockRow, PresenceRow
from casino.core.canonical import from_json
from casino.core.clock import MINUTE, SECOND
from casino.core.cooperation import cooperatively
from casino.core.ids import ID_PATTERN
from casino.core.registry import HostedGame
from casino.core.values import Player, PlayerName, Whole
from casino.matches.formats import AnyFormat
from casino.matches.formats.format import Format
from casino.matches.terms import usual_terms
from casino.rooms import presence
from casino.rooms.answers import show_terms
from casino.rooms.models import OpenTableRow
from casino.storage.context import Tx
from casino.storage.link import Result
from casino.storage.paging import PageOf

OFFERED_FOR = 5 * MINUTE
"""A listed room that is not in play is left out once all its members have been silent this long."""
SPARE = 5
"""Tables that are read beyond those wanted, to stand in for any that a block hides."""
CURSOR_PATTERN = f"[0-9]{{1,4}}-{ID_PATTERN}"

_ANY_FORMAT = cast(type[Format], AnyFormat)
_Query = Select[*tuple[Any, ...]]
_TABLES = select(OpenTableRow, presence.names_in(OpenTableRow.room_id)).order_by(
    OpenTableRow.rank.desc(), OpenTableRow.room_id.desc()
)
_AFTER_CURSOR = tuple_(OpenTableRow.rank, OpenTableRow.room_id) < tuple_(
    bindparam("after_rank"), bindparam("after_room")
)
_FIRST_CURSOR = {"after_rank": 10_000, "after_room": ""}
_PAGE = _TABLES.where(_AFTER_CURSOR).limit(bindparam("rows"))
# For an EXISTS, PostgreSQL would read the presence of every room.
_LAST_HEARD = select(func.max(PresenceRow.heard_at)).where(
    PresenceRow.room_id == OpenTableRow.room_id
)
_IS_ATTENDED = _LAST_HEARD.scalar_subquery() > bindparam("since")
_HAS_PEOPLE = OpenTableRow.people > 0
_LISTED = _PAGE.where(
    OpenTableRow.kind == "listed", _HAS_PEOPLE, or_(OpenTableRow.under_way, _IS_ATTENDED)
)
_OF_CLUB = _PAGE.where(OpenTableRow.club_id == bindparam("club"))
_OF_CLUBS = _TABLES.where(OpenTableRow.club_id.in_(bindparam("clubs", expanding=True)))
_OF_GAME = OpenTableRow.game == bindparam("of_game")
_OF_STAKES = OpenTableRow.house_table == bindparam("stakes")
_OF_HOUSE = _TABLES.where(_OF_STAKES, _OF_GAME, _HAS_PEOPLE).limit(1 + SPARE)
_PEOPLE = select(func.sum(OpenTableRow.people))
_PLAYING = _PEOPLE.where(OpenTableRow.under_way == true(), _OF_GAME)
_AT_STAKES = _PEOPLE.where(_OF_STAKES, _OF_GAME)
_READERS: BindParameter[str] = bindparam("readers", expanding=True)


def _rooms_with(reader: InstrumentedAttribute[str], other: InstrumentedAttribute[str]) -> _Query:
    """Not one that the reader is in, whose going would tell them of the block."""
    own = aliased(PresenceRow)
    is_in_it = exists().where(own.room_id == PresenceRow.room_id, own.player_id == reader)
    return (
        select(reader, PresenceRow.room_id)
        .join(PresenceRow, PresenceRow.player_id == other)
        .where(reader.in_(_READERS), ~is_in_it)
    )


_BLOCKED_ROOMS = union(
    _rooms_with(BlockRow.blocker_id, BlockRow.blocked_id),
    _rooms_with(BlockRow.blocked_id, BlockRow.blocker_id),
)


class LobbyPlayer(Player):
    avatar: Avatar


class LobbyTable(Struct, kw_only=True):
    """A listed room, or a table of one of your clubs."""

    id: Annotated[str, "The room's."]
    game: str
    terms: Format
    seats: Whole
    people: Whole
    free_seats: Annotated[Whole, "That you could take now. A computer gives up its seat."]
    club_id: Annotated[str | None, "Null in a listed room."]
    under_way: Annotated[bool, "A match is running."]
    host: Annotated[LobbyPlayer | None, "Null if it has none, and without a token."]
    players: Annotated[list[LobbyPlayer], "Longest-seated first. Empty without a token."]


class Listing(NamedTuple):
    """A table before it is fitted to a reader."""

    table: LobbyTable
    removed: Sequence[str]
    cursor: str


class Reader(NamedTuple):
    id: str | None
    """None for a stranger."""
    blocked_rooms: frozenset[str] = frozenset()
    """Those with someone whom they have blocked, or who has blocked them (M15)."""
    organises: frozenset[str] = frozenset()
    """Clubs whose tables they must find whoever blocks them, so that they can run them (G2)."""

    def fit(self, listing: Listing) -> LobbyTable:
        if self.id is None:
            return structs.replace(listing.table, host=None, players=[])
        if self.id in listing.removed or listing.table.id in self.blocked_rooms:
            return structs.replace(listing.table, free_seats=0)
        return listing.table

    def visible(self, listings: Iterable[Listing]) -> list[Listing]:
        return [
            each
            for each in listings
            if each.table.id not in self.blocked_rooms or each.table.club_id in self.organises
        ]

    def with_roles(self, roles: Mapping[str, Role]) -> "Reader":
        organises = frozenset(club_id for club_id, role in roles.items() if role in ORGANISING)
        return self._replace(organises=organises)


class Listings(NamedTuple):
    """Enough for any reader's page."""

    items: list[Listing]
    limit: int
    rest: str | None
    """The cursor of those that were not read, if there may be any."""

    def page_for(self, reader: Reader) -> PageOf[LobbyTable]:
        visible = reader.visible(self.items)
        given = visible[: self.limit]
        following = given[-1].cursor if len(visible) > self.limit else self.rest
        return PageOf([reader.fit(each) for each in given], following)


def list_listed(
    tx: Tx, player_id: str | None, cursor: str | None, limit: int
) -> PageOf[LobbyTable]:
    tx.connection.hold_statements()
    listed = ask_for_listed(tx, limit, cursor)
    reader = ask_for_readers(tx, [player_id])()[player_id] if player_id else Reader(None)
    return listed().page_for(reader)


def list_of_club(
    tx: Tx, club_id: str, player_id: str, cursor: str | None, limit: int
) -> PageOf[LobbyTable]:
    """In a snapshot, so that the tables are from a moment when they were a member."""
    role = require_role(tx, club_id, player_id)
    tables = _ask_for_page(tx, _OF_CLUB, limit, cursor, club=club_id)
    reader = ask_for_readers(tx, [player_id])()[player_id]
    return tables().page_for(reader.with_roles({club_id: role}))


def ask_for_listed(tx: Tx, limit: int, cursor: str | None = None) -> Callable[[], Listings]:
    """On PostgreSQL each `ask_…` may wait to travel with others, until its answer is called for."""
    return _ask_for_page(tx, _LISTED, limit, cursor, since=tx.now - OFFERED_FOR)


def tables_of_clubs(tx: Tx, club_ids: list[str]) -> dict[str, list[Listing]]:
    tables: dict[str, list[Listing]] = {each: [] for each in club_ids}
    for listing in _listings(tx, tx.run(_OF_CLUBS, clubs=club_ids)) if club_ids else ():
        tables[str(listing.table.club_id)].append(listing)
    return tables


def ask_for_house_tables(
    tx: Tx, game_id: str, stakes: str
) -> Callable[[], tuple[int, list[Listing]]]:
    """How many people are at those stakes, and the first tables that a newcomer would be given."""
    people, first = (tx.run(e, of_game=game_id, stakes=stakes) for e in (_AT_STAKES, _OF_HOUSE))
    return lambda: (int(people.scalar() or 0), list(_listings(tx, first)))


def ask_how_many_play(tx: Tx, game_id: str) -> Callable[[], int]:
    """In running games of every kind."""
    people = tx.run(_PLAYING, of_game=game_id)
    return lambda: int(people.scalar() or 0)


def ask_for_readers(tx: Tx, player_ids: list[str]) -> Callable[[], dict[str, Reader]]:
    asked = tx.run(_BLOCKED_ROOMS, readers=player_ids)

    def read() -> dict[str, Reader]:
        rooms = defaultdict(list)
        for player_id, room_id in asked:
            rooms[player_id].append(room_id)
        return {each: Reader(each, frozenset(rooms.get(each, ()))) for each in player_ids}

    return read


def _ask_for_page(
    tx: Tx, query: _Query, limit: int, cursor: str | None, **values: object
) -> Callable[[], Listings]:
    rank, _, room_id = (cursor or "").partition("-")
    after = {"after_rank": int(rank), "after_room": room_id} if cursor else _FIRST_CURSOR
    asked = tx.run(query, **after, rows=(most := limit + 1 + SPARE), **values)

    def read() -> Listings:
        rows = asked.all()
        rest = _cursor_of(rows[-1]) if len(rows) == most else None
        return Listings(list(_listings(tx, asked)), limit, rest)

    return read


def _cursor_of(row: Any) -> str:
    return f"{row.rank}-{row.room_id}"


def _listings(tx: Tx, rows: Result) -> Iterator[Listing]:
    """A table whose game is not installed, or whose terms are damaged, is left out."""
    for row in cooperatively(rows):
        game = tx.casino.games.get(row.game)
        if game and (terms := _terms_of(game, row.terms, tx.casino.settings.turn_time)):
            players = _players_at(tx, row)
            table = LobbyTable(
                id=row.room_id,
                game=row.game,
                terms=terms,
                seats=row.seats,
                people=row.people,
                free_seats=row.free_seats,
                club_id=row.club_id,
                under_way=row.under_way,
                host=next((each for each in players if each.id == row.host_id), None),
                players=players,
            )
            yield Listing(table, (row.removed_ids or "").split(), _cursor_of(row))


@lru_cache(maxsize=256)
def _terms_of(game: HostedGame, stored: str | None, usual_turn: int) -> Format | None:
    terms = usual_terms(game) if stored is None else from_json(stored, _ANY_FORMAT)
    return terms and show_terms(terms, (terms.turn_seconds or 0) * SECOND or usual_turn)


def _players_at(tx: Tx, row: Any) -> list[LobbyPlayer]:
    presence.learn_names(tx, row.names)
    named = [each for each in (row.player_ids or "").split() if each in tx.names]
    avatars = avatars_at_table(tx, named)
    return [LobbyPlayer(each, PlayerName(tx.names[each]), avatars[each]) for each in named]

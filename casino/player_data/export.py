"""All that is a player's, as a download. It is their own lists, a page at a time.

No connection is held while a page is on its way, so a slow reader costs the database nothing.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct, structs
from sqlalchemy import select

from casino.accounts.blocks import list_blocks
from casino.accounts.coins import statement
from casino.accounts.lookup import people_of
from casino.accounts.notices import list_notices
from casino.accounts.profile import Details, read_player, show_details
from casino.accounts.staff import notes_on
from casino.clubs.answers import list_memberships
from casino.clubs.roster import roles_of
from casino.clubs.season_answers import list_own_results, list_seasons_started
from casino.core.canonical import encode_answer
from casino.core.clock import optional_timestamp, timestamp
from casino.core.cooperation import yield_to_others
from casino.core.downloads import MEDIA_TYPES, as_csv, csv_headings
from casino.core.registry import Registry
from casino.core.values import Timestamp
from casino.disputes.answers import list_own_disputes
from casino.hands import history
from casino.hands.explanation import seat_names
from casino.hands.hand import Hand
from casino.hands.referee import ask
from casino.hands.store import read_hand
from casino.lobby.activity import Activity
from casino.lobby.wallet_status import show_wallet
from casino.rooms.history import list_matches
from casino.rooms.models import HouseReturnRow
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf
from casino.tournaments.listing import TournamentSummary, list_of_player

BATCH = 50
COLUMNS = (
    "id",
    "at",
    "reason",
    "game",
    "amount",
    "balance",
    "hand_id",
    "match_id",
    "net",
    "tournament_id",
)
"""None is anyone's free text, which a spreadsheet could take for a formula."""

T = TypeVar("T")
_Lister = Callable[[Tx, str, Page], PageOf[T]]
_HandAndNames = tuple[Hand, dict[int, str]]
_LISTS: dict[str, _Lister[Any]] = {
    "block": list_blocks,
    "club": list_memberships,
    "season": list_seasons_started,
    "season_result": list_own_results,
    "entry": statement,
    "hand": partial(history.list_hands, game=None),
    "match": list_matches,
    "dispute": list_own_disputes,
    "notice": list_notices,
    "seen_notice": partial(list_notices, seen=True),
}


class _Account(Details):
    balance: int
    committed: int
    next_gift_at: Timestamp
    active: list[Activity]
    created_at: Timestamp
    adult_at: Timestamp | None
    renamed_at: Timestamp | None
    now: Timestamp


class _LeftHouseTable(Struct):
    """What they must bring back, if they return within the hour (C8)."""

    game: str
    house_table: str
    left_with: int
    left_at: Timestamp


def game_formats(games: Registry) -> dict[str, list[str]]:
    """The games that write each format of their own."""
    formats: dict[str, list[str]] = {}
    for name, game in games.items():
        if (own := game.exporting_as_seen) and own.export_format not in MEDIA_TYPES:
            formats.setdefault(own.export_format, []).append(name)
    return formats


def export(casino: Casino, player_id: str, kind: str) -> Iterator[bytes]:
    """A failure midway is raised, never swallowed, so the server breaks the transfer off."""
    if kind == "ndjson":
        return _everything(casino, player_id)
    if kind == "csv":
        return _statement(casino, player_id)
    return _hands(casino, player_id, game_formats(casino.games)[kind])


def _pages(casino: Casino, read: Callable[[Tx, str | None], PageOf[T]]) -> Iterator[list[T]]:
    cursor = None
    while True:
        with casino.read() as tx:
            page = read(tx, cursor)
        yield page.items
        if (cursor := page.next) is None:
            return
        yield_to_others()


def _numbered(player_id: str, lister: _Lister[T], tx: Tx, cursor: str | None) -> PageOf[T]:
    return lister(tx, player_id, Page(None if cursor is None else int(cursor), BATCH))


def _tournaments(player_id: str, tx: Tx, cursor: str | None) -> PageOf[TournamentSummary]:
    """Their cursor is an id. Those that they scheduled for a club count, for they named them."""
    return list_of_player(tx, player_id, roles_of(tx, player_id), cursor, BATCH, for_clubs_too=True)


def _everything(casino: Casino, player_id: str) -> Iterator[bytes]:
    with casino.snapshot() as tx:
        account, notes = _account(tx, player_id), notes_on(tx, player_id)
        left = [
            _LeftHouseTable(row.game, row.house_table, row.left_with, timestamp(row.left_at))
            for row in tx.all(select(HouseReturnRow).filter_by(player_id=player_id))
        ]
    # Which operator wrote a note is the staff's data, not the player's.
    unsigned = ({"at": note.at, "action": note.action, "reason": note.reason} for note in notes)
    yield _lines("account", [account]) + _lines("note", unsigned) + _lines("left_house_table", left)
    for kind, lister in _LISTS.items():
        for items in _pages(casino, partial(_numbered, player_id, lister)):
            yield _lines(kind, items)
    for tournaments in _pages(casino, partial(_tournaments, player_id)):
        yield _lines("tournament", tournaments)


def _account(tx: Tx, player_id: str) -> _Account:
    player, coins = read_player(tx, player_id), show_wallet(tx, player_id)
    return _Account(
        **structs.asdict(show_details(player, tx.now)),
        balance=coins.balance,
        committed=coins.committed,
        next_gift_at=coins.next_gift_at,
        active=coins.active,
        created_at=timestamp(player.created_at),
        adult_at=optional_timestamp(player.adult_at),
        renamed_at=optional_timestamp(player.renamed_at),
        now=timestamp(tx.now),
    )


def _lines(kind: str, items: Iterable[object]) -> bytes:
    return b"".join(encode_answer({"type": kind, "body": item}) + b"\n" for item in items)


def _statement(casino: Casino, player_id: str) -> Iterator[bytes]:
    yield csv_headings(COLUMNS)
    for entries in _pages(casino, partial(_numbered, player_id, statement)):
        yield as_csv(map(structs.asdict, entries), COLUMNS)


def _hands(casino: Casino, player_id: str, games: list[str]) -> Iterator[bytes]:
    for game in games:
        read = partial(_numbered, player_id, partial(_read_hands, game=game))
        for items in _pages(casino, read):
            yield "".join(_as_seen(*each, player_id) for each in items).encode()


def _read_hands(tx: Tx, player_id: str, page: Page, game: str) -> PageOf[_HandAndNames]:
    def with_names(row: AnyRow) -> _HandAndNames:
        hand = read_hand(tx, row)
        return hand, seat_names(hand, people_of(tx, hand.humans.values()))

    return page.of(history.rows_of_hands(tx, player_id, page, game), with_names, "place")


def _as_seen(hand: Hand, names: dict[int, str], player_id: str) -> str:
    """Empty for a voided hand. One that cannot be replayed is left out, with a comment (V1)."""
    game, seat = hand.game.exporting_as_seen, hand.seat_of(player_id)
    if hand.status != "settled" or seat is None or game is None:
        return ""
    yield_to_others()  # Each is a replay, and a page of them would hold the worker up.
    text = ask(
        hand.game,
        "export",
        lambda: game.export_as_seen(hand.id, hand.played(), names, seat),
        hand.id,
    )
    if text is None and (mark := hand.game.export_comment):
        return f"{mark} Hand {hand.id} is left out, as it cannot be replayed.\n\n"
    return text or ""

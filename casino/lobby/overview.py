"""The lobby: who is playing what, the public tables, and the reader's clubs (O3)."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import chain
from typing import Annotated, NamedTuple

from msgspec import Struct
from sqlalchemy import bindparam, select

from casino.accounts.clubs import ClubMemberRow, ClubRow, Role
from casino.accounts.snapshots import follow_snapshots
from casino.accounts.tokens import ask_who_is_signed_in
from casino.core.canonical import encode_answer
from casino.core.cooperation import cooperatively
from casino.core.registry import HostedGame
from casino.core.values import Whole
from casino.hands.switches import SWITCHES_TOPIC, ask_which_are_off
from casino.house import next_deal
from casino.live.followers import Follower, News, SharedAnswer
from casino.lobby.house_tables import house_tables_of, seats_at
from casino.matches.formats.format import Format
from casino.rooms import table_list
from casino.rooms.answers import Range, show_terms
from casino.rooms.open_tables import LOBBY_TOPIC
from casino.rooms.returns import LeftWith, ask_what_they_left_with
from casino.rooms.table_list import Listing, LobbyPlayer, LobbyTable, Reader
from casino.storage.context import Casino, Tx
from casino.tournaments.listing import LobbyTournaments, TournamentSummary

LISTED_ROOMS = 20
READERS_AT_ONCE = 50
RECHECK_SECONDS = 15
"""Nothing notifies a house game's deal, a room that falls silent or the end of C8's hour."""

_MEMBERSHIPS = (
    select(ClubMemberRow.player_id, ClubRow.id, ClubRow.name, ClubMemberRow.role)
    .join(ClubRow, ClubRow.id == ClubMemberRow.club_id)
    .where(ClubMemberRow.player_id.in_(bindparam("readers", expanding=True)))
    .order_by(ClubMemberRow.id + 0)  # or the database might read everyone's, in that order
)


class GameSwitch(Struct):
    id: str
    enabled: Annotated[bool, "False while it takes no new hands or matches."]


class GameSwitches(Struct):
    games: list[GameSwitch]


class LobbyGame(GameSwitch):
    people: Annotated[
        Whole,
        "In running games, private ones too. In a house game, those dealt a hand in about the"
        " last five minutes.",
    ]


class HouseTable(Struct, kw_only=True):
    """The house's cash tables of one stakes. There is always a seat at them."""

    id: str
    game: str
    stakes: dict[str, Whole]
    terms: Format
    seats: Whole
    people: Annotated[Whole, "At all the tables of these stakes."]
    free_seats: Annotated[
        Whole, "At the table that you would get, which may be a new one. 0 while the game is off."
    ]
    players: Annotated[
        list[LobbyPlayer], "At that table, or else at a full one. Empty without a token."
    ]
    you_may_buy: Annotated[Range, "At least what you left these stakes with in the last hour."]


class LobbyClub(Struct, frozen=True):
    id: str
    name: Annotated[str, "Chosen by a player: render it as text, never as markup."]
    role: Role


class Lobby(Struct, kw_only=True):
    games: list[LobbyGame]
    house_tables: list[HouseTable]
    tables: list[LobbyTable]
    more_tables: Annotated[bool, "`GET /v1/lobby/tables` has more listed rooms."]
    tournaments: Annotated[
        list[TournamentSummary], "Yours and your clubs', to come or in play. Soonest first."
    ]
    clubs: Annotated[list[LobbyClub], "Yours, in the order that you joined them."]


class _Viewer(NamedTuple):
    """All that one reader's lobby depends on."""

    reader: Reader
    clubs: tuple[LobbyClub, ...]
    left_with: LeftWith
    tournaments: tuple[TournamentSummary, ...] = ()


def show_lobby(casino: Casino, player_id: str | None) -> Lobby:
    views = _LobbyViews(casino)
    if player_id is None:
        return views.show(_Viewer(Reader(None), (), {}))
    with casino.snapshot() as tx:
        viewer = views.ask_for_viewers(tx, [player_id])()[player_id]
    return views.show(viewer)


def follow_lobby(casino: Casino, player_id: str) -> Follower[SharedAnswer]:
    return Follower(
        LOBBY_TOPIC,
        lambda follower: _look(casino, [follower])[0],
        caller_id=player_id,
        look_for_all=partial(_look, casino),
        paced_by=(LOBBY_TOPIC, SWITCHES_TOPIC),
        recheck_seconds=RECHECK_SECONDS,
    )


def follow_games(casino: Casino) -> Follower[GameSwitches]:
    def ask(tx: Tx) -> Callable[[], GameSwitches]:
        off = ask_which_are_off(tx)
        return lambda: GameSwitches([GameSwitch(each, each not in off()) for each in casino.games])

    return follow_snapshots(casino, SWITCHES_TOPIC, ask)


def _look(casino: Casino, followers: Sequence[Follower[SharedAnswer]]) -> list[News[SharedAnswer]]:
    views, news = _LobbyViews(casino), []
    for start in cooperatively(range(0, len(followers), READERS_AT_ONCE)):
        batch = followers[start : start + READERS_AT_ONCE]
        with casino.snapshot() as tx:
            asked = views.ask_for_viewers(tx, [each.caller_id for each in batch])
            tokens = ask_who_is_signed_in(tx, [e.permit_key for e in batch if e.permit_key])
            viewers, signed_in = asked(), set(tokens())
        for follower in cooperatively(batch):
            lobby = views.encoded(viewers[follower.caller_id])
            answer = lobby if follower.must_answer or lobby != follower.state else None
            news.append(News(answer, state=lobby, is_permitted=follower.permit_key in signed_in))
    return news


class _LobbyViews:
    """One load of the lobby, for any number of readers."""

    def __init__(self, casino: Casino) -> None:
        self._casino = casino
        with casino.read() as tx:
            tx.connection.hold_statements()
            off, listed = ask_which_are_off(tx), table_list.ask_for_listed(tx, LISTED_ROOMS)
            people = {name: _ask_how_many_play(tx, game) for name, game in casino.games.items()}
            house = {
                (name, stakes): table_list.ask_for_house_tables(tx, name, stakes)
                for name, game in casino.games.items()
                for stakes in house_tables_of(game)
            }
            self._off, self._listed = off(), listed()
            self._games = [LobbyGame(e, e not in self._off, read()) for e, read in people.items()]
            self._house = {key: read() for key, read in house.items()}
        self._of_clubs: dict[str, list[Listing]] = {}
        self._removed = {player for each in self._listed.items for player in each.removed}
        self._encoded: dict[Hashable, SharedAnswer] = {}

    def ask_for_viewers(self, tx: Tx, player_ids: list[str]) -> Callable[[], dict[str, _Viewer]]:
        """In a snapshot, so that nobody gets a club's tables from after they left it."""
        tx.connection.hold_statements()
        memberships = tx.run(_MEMBERSHIPS, readers=player_ids)
        readers = table_list.ask_for_readers(tx, player_ids)
        returns = ask_what_they_left_with(tx, player_ids)
        tournaments = LobbyTournaments(tx, player_ids)

        def read() -> dict[str, _Viewer]:
            clubs = defaultdict(list)
            for player_id, *club in memberships:
                clubs[player_id].append(LobbyClub(*club))
            unread = {row.id for row in memberships}.difference(self._of_clubs)
            self._of_clubs |= (tables := table_list.tables_of_clubs(tx, list(unread)))
            self._removed.update(*(each.removed for each in chain(*tables.values())))
            left_with = returns()
            of_reader = tournaments.read(list({row.id for row in memberships}))
            return {
                each: _Viewer(
                    reader,
                    tuple(clubs[each]),
                    left_with[each],
                    tuple(of_reader(each, {club.id: club.role for club in clubs[each]})),
                )
                for each, reader in readers().items()
            }

        return read

    def encoded(self, viewer: _Viewer) -> SharedAnswer:
        """Built once for all whose lobbies are alike."""
        reader, clubs, left_with, tournaments = viewer
        removed = reader.id if reader.id in self._removed else None
        key = removed, reader.blocked_rooms, clubs, tournaments, *left_with.items()
        if key not in self._encoded:
            self._encoded[key] = SharedAnswer(encode_answer(self.show(viewer)))
        return self._encoded[key]

    def show(self, viewer: _Viewer) -> Lobby:
        reader = viewer.reader.with_roles({club.id: club.role for club in viewer.clubs})
        listed = self._listed.page_for(reader)
        of_clubs = reader.visible(chain(*(self._of_clubs[club.id] for club in viewer.clubs)))
        return Lobby(
            games=self._games,
            house_tables=[self._house_table(viewer, *key) for key in self._house],
            tables=[*map(reader.fit, of_clubs), *listed.items],
            more_tables=listed.next is not None,
            tournaments=list(viewer.tournaments),
            clubs=list(viewer.clubs),
        )

    def _house_table(self, viewer: _Viewer, game_id: str, stakes: str) -> HouseTable:
        game, (people, first) = self._casino.games[game_id], self._house[game_id, stakes]
        terms, visible = house_tables_of(game)[stakes], viewer.reader.visible(first)
        table = viewer.reader.fit(visible[0]) if visible else None
        # People whom it could not name would show that a block stands.
        hidden = sum(e.table.people for e in first) - sum(e.table.people for e in visible)
        may_buy = terms.buy_in_range(viewer.left_with.get((game_id, stakes), 0))
        free_seats = (table and table.free_seats) or seats_at(game)
        return HouseTable(
            id=stakes,
            game=game_id,
            stakes=terms.stakes,
            terms=show_terms(terms, self._casino.settings.turn_time),
            seats=seats_at(game),
            people=max(people - hidden, 0),
            free_seats=0 if game_id in self._off else free_seats,
            players=table.players if table else [],
            you_may_buy=Range(may_buy[0], may_buy[-1]),
        )


def _ask_how_many_play(tx: Tx, game: HostedGame) -> Callable[[], int]:
    ask = table_list.ask_how_many_play if game.spec.room else next_deal.ask_how_many_play
    return ask(tx, game.spec.id)

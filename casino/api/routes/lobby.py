from typing import Annotated

from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.game_catalog import GameCatalog, GameListing
from casino.api.schemas.lobby import LOBBY, TABLE, TablesQuery
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.typed import page_of
from casino.core.problems import not_found
from casino.core.registry import HostedGame
from casino.core.settings import WhoMaySignUp
from casino.lobby.overview import Lobby, show_lobby
from casino.rooms import table_list
from casino.rooms.table_list import LobbyTable
from casino.storage.paging import Page, PageOf


class GamePage(PageOf[GameListing]):
    sandbox: Annotated[
        bool, "This casino is for testing: anyone can stack its decks. Say so on each screen."
    ]
    sign_up: Annotated[WhoMaySignUp, "With `invited`, signing up needs a live invite."]


def lobby_endpoints(catalog: GameCatalog) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Lobby", "public")

    @route("GET /games", "listGames", query=PageQuery, answer=page_of(catalog.schema, GamePage))
    def list_games(call: Call) -> GamePage:
        """The games on offer, with how to play and their rules as data."""
        games, page = list(call.casino.games.values()), Page.asked(call.query)
        start = page.cursor or 0
        end = start + page.limit
        with call.casino.read() as tx:
            items = [catalog.show(tx, game) for game in games[start:end]]
        more = str(end) if end < len(games) else None
        return GamePage(items, more, call.casino.is_sandbox, call.casino.settings.sign_up)

    @route("GET /games/{game}", "getGame", answer=catalog.schema)
    def get_game(call: Call) -> GameListing:
        """One game's entry in the lobby."""
        with call.casino.read() as tx:
            return catalog.show(tx, named_game(call))

    @route("GET /lobby", "getLobby", answer=LOBBY, reads_token=True, rate_limited=True)
    def get_lobby(call: Call) -> Lobby:
        """Who is playing what, the house's tables, listed rooms, and your clubs' tables.

        A token is optional. Without a player's, nobody is named.
        """
        return show_lobby(call.casino, call.signed_in and call.signed_in.id)

    @route(
        "GET /lobby/tables",
        "listLobbyTables",
        query=TablesQuery,
        answer=page_of(TABLE),
        reads_token=True,
        rate_limited=True,
    )
    def list_tables(call: Call) -> PageOf[LobbyTable]:
        """All the listed rooms: those with a free seat first, and then those with the most people.

        A token is optional. Without a player's, nobody is named. A room moves in this order as
        people come and go, so it may be on two pages, or on none.
        """
        with call.casino.read() as tx:
            return table_list.list_listed(tx, call.signed_in and call.signed_in.id, *_page(call))

    of_clubs = Routes(endpoints, "Clubs")

    @of_clubs("GET /clubs/{id}/tables", "listClubTables", query=TablesQuery, answer=page_of(TABLE))
    def list_club_tables(call: Call) -> PageOf[LobbyTable]:
        """A club's open tables, in the lobby's order. Only its members can read them."""
        with call.casino.snapshot() as tx:
            return table_list.list_of_club(tx, call.path["id"], call.caller.id, *_page(call))

    return endpoints


def _page(call: Call) -> tuple[str | None, int]:
    return call.query.get("cursor"), call.query["limit"]


def named_game(call: Call) -> HostedGame:
    game = call.casino.games.get(call.path["game"])
    if game is None:
        raise not_found("game")
    return game

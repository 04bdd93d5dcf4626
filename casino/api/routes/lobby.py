from typing import Annotated

from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.game_catalog import GameCatalog, GameListing
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.typed import page_of
from casino.core.problems import not_found
from casino.core.registry import HostedGame
from casino.lobby.overview import Lobby, show_lobby
from casino.storage.paging import Page, PageOf


class GamePage(PageOf[GameListing]):
    sandbox: Annotated[
        bool, "This casino is for testing: anyone can stack its decks. Say so on each screen."
    ]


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
        return GamePage(items, more, call.casino.is_sandbox)

    @route("GET /games/{game}", "getGame", answer=catalog.schema)
    def get_game(call: Call) -> GameListing:
        """One game's entry in the lobby."""
        with call.casino.read() as tx:
            return catalog.show(tx, named_game(call))

    @route("GET /lobby", "getLobby")
    def get_lobby(call: Call) -> Lobby:
        """Which games are open. A token is optional."""
        with call.casino.read() as tx:
            return show_lobby(tx)

    return endpoints


def named_game(call: Call) -> HostedGame:
    game = call.casino.games.get(call.path["game"])
    if game is None:
        raise not_found("game")
    return game

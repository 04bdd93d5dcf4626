from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.queries import PageQuery
from casino.core.problems import not_found
from casino.core.shapes import Union, page_of
from casino.lobby.listing import show_game
from casino.storage.paging import Page
from games.contract import Game, Json


def lobby_endpoints(listing: Union) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Lobby", "public")

    @route("GET /games", "listGames", query=PageQuery, answer=page_of(listing))
    def list_games(call: Call) -> Json:
        """The games on offer, with how to play and their rules as data."""
        games, page = list(call.casino.games.values()), Page.asked(call.query)
        start = page.cursor or 0
        end = start + page.limit
        with call.casino.read() as tx:
            items = [show_game(tx, game) for game in games[start:end]]
        return {"items": items, "next": str(end) if end < len(games) else None}

    @route("GET /games/{game}", "getGame", answer=listing)
    def get_game(call: Call) -> Json:
        """One game's entry in the lobby."""
        with call.casino.read() as tx:
            return show_game(tx, named_game(call))

    return endpoints


def named_game(call: Call) -> Game:
    game = call.casino.games.get(call.path["game"])
    if game is None:
        raise not_found("game")
    return game

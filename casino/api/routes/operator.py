from casino.admin import accounts, reasons, rooms, voids
from casino.admin.overview import overview
from casino.admin.voids import preview_void
from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.game_catalog import GameCatalog
from casino.api.routes.lobby import named_game
from casino.api.schemas import operator as schemas
from casino.api.schemas.operator import GameSwitch, HandSummary, OpenHandsQuery, VoidRequest
from casino.api.schemas.typed import page_of
from casino.hands.switches import switch
from casino.lobby import activity
from casino.rooms.visits import retry_until_caught_up
from casino.storage.context import Tx
from games.contract import Json


def operator_endpoints(catalog: GameCatalog) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Operator", "operator", "/v1/operator")

    @route("GET /overview", "getOverview", answer=schemas.Overview)
    def get_overview(call: Call) -> object:
        """What is going on now: people, games, malfunctions and the log's health."""
        with call.casino.snapshot() as tx:
            return overview(tx)

    @route("GET /hands", "listOpenHands", query=OpenHandsQuery, answer=page_of(HandSummary))
    def list_open_hands(call: Call) -> object:
        """Open hands, oldest first, without cards."""
        with call.casino.snapshot() as tx:
            return voids.list_open_hands(tx, call.query.get("cursor"), call.query["limit"])

    @route(
        "GET /hands/{id}/void", "previewVoid", answer=schemas.VoidPreview, refusals=["hand_damaged"]
    )
    def get_void_preview(call: Call) -> object:
        """Who would gain and lose if this hand were voided now. It changes nothing."""
        asked = (call.casino, call.caller.id, call.path["id"])
        return retry_until_caught_up(call.casino, lambda: preview_void(*asked))

    @route(
        "POST /hands/{id}/void",
        "voidHand",
        body=VoidRequest,
        answer=HandSummary,
        refusals=["already_voided", "match_in_progress", "hand_damaged", "hand_finished"],
    )
    def void_hand(call: Call) -> bytes:
        """Void a hand, once.

        An open hand ends, and everyone gets back what they had before it. A match ends with it. A
        cash game or a tournament plays on, unless it is the second such void in a row. A settled
        hand is reversed by new ledger entries. What a wallet cannot repay comes out of its player's
        committed coins as those come back, and only the rest is written off.
        """
        asked = (call.caller.id, call.path["id"])
        return retry_until_caught_up(
            call.casino, lambda: call.once(lambda tx: voids.void_hand(tx, *asked, **call.body))
        )

    @route(
        "POST /games/{game}/close-rooms",
        "closeGameRooms",
        body=schemas.RoomClosing,
        answer=schemas.RoomsClosed,
        refusals=["game_enabled"],
    )
    def close_game_rooms(call: Call) -> bytes:
        """Close every open room of a game that is switched off, each as `closeRoom` would.

        If it fails midway, send it again to close the rest.
        """
        asked = (call.casino, call.caller.id, named_game(call).spec.id, call.body["reason"])
        return call.once_in_steps(lambda: {"closed": rooms.close_rooms_of(*asked)})

    @route("PATCH /games/{game}", "switchGame", body=GameSwitch, answer=catalog.schema, keyed=True)
    def switch_game(call: Call) -> bytes:
        """Switch a game on or off for new hands and matches. Running ones finish.

        A cash game ends after its open hand.
        """
        game = named_game(call)

        def command(tx: Tx) -> Json:
            reason = reasons.redact_for_game(tx, call.body["reason"], game.spec.id)
            switch(tx, game.spec.id, call.body["enabled"], reason, call.caller.id)
            return catalog.show(tx, game)

        answer = call.once(command)
        if not call.body["enabled"]:
            rooms.end_cash_games(call.casino, game.spec.id)
        return answer

    @route("GET /rooms", "listOpenRooms", query=OpenHandsQuery, answer=page_of(schemas.RoomSummary))
    def list_open_rooms(call: Call) -> object:
        """Open rooms, oldest first, without cards or invites."""
        with call.casino.snapshot() as tx:
            return rooms.list_open_rooms(tx, call.query.get("cursor"), call.query["limit"])

    @route("GET /rooms/{id}", "getRoomSummary", answer=schemas.RoomSummary)
    def get_room(call: Call) -> object:
        """One room, open or closed, without its cards or its invite."""
        with call.casino.snapshot() as tx:
            return rooms.get_room(tx, call.path["id"])

    @route(
        "POST /rooms/{id}/close", "closeRoom", body=schemas.RoomClosing, answer=schemas.RoomSummary
    )
    def close_room(call: Call) -> bytes:
        """Close a room. Its open hand, or else the next, is voided, and its match settles."""
        asked = (call.caller.id, call.path["id"], call.body["reason"])
        return call.once(lambda tx: rooms.close_room(tx, *asked))

    _add_account_routes(route)
    return endpoints


def _add_account_routes(route: Routes) -> None:
    @route("GET /players/{id}", "getAccount", answer=schemas.Account)
    def get_account(call: Call) -> object:
        """A player's account, with what operators have done about it and why."""
        with call.casino.snapshot() as tx:
            return accounts.show_account(tx, call.path["id"])

    @route(
        "PATCH /players/{id}",
        "changeAccount",
        body=schemas.AccountChange,
        answer=schemas.Account,
        refusals=["name_taken"],
    )
    def change_account(call: Call) -> object:
        """Rename, suspend or reinstate a player."""
        return accounts.change_account(call.casino, call.caller, call.path["id"], **call.body)

    @route(
        "POST /players/{id}/recovery-code",
        "issueRecoveryCode",
        body=schemas.AccountAction,
        answer=schemas.OperatorCode,
        status=201,
    )
    def issue_code(call: Call) -> object:
        """A recovery code that is good for a day, in place of any that an operator gave before.

        No answer with a code is remembered. While the code is unused, the same reason and the same
        random, secret `Idempotency-Key`, such as a UUID, get it again.
        """
        asked = (call.path["id"], call.body["reason"], call.key.key if call.key else "")
        return accounts.issue_code(call.casino, call.caller, *asked)

    @route(
        "POST /players/{id}/erasure",
        "erasePlayer",
        body=schemas.AccountAction,
        status=204,
        refusals=["coins_committed"],
    )
    def erase_player(call: Call) -> bytes:
        """Erase a player's account, for good, as they could themselves."""
        activity.rooms_up_to_date(call.casino, call.path["id"])
        asked = (call.caller.id, call.path["id"], call.body["reason"])
        return call.once(lambda tx: accounts.erase_account(tx, *asked))

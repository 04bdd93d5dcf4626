"""The operator's routes. No answer here holds a card or an invite."""

from typing import Any

from marshmallow import ValidationError, fields, validates_schema

from casino.admin import accounts, grants, reasons, rooms, voids
from casino.admin.overview import Overview, overview
from casino.api.call import Call, Encoded
from casino.api.endpoints import Endpoint, Routes
from casino.api.game_catalog import GameCatalog, GameListing
from casino.api.routes.lobby import named_game
from casino.api.schemas.fields import identifier, new_name, words
from casino.api.schemas.queries import PageQuery
from casino.hands.switches import switch
from casino.lobby import activity
from casino.rooms.visits import retry_until_caught_up
from casino.storage.context import Tx
from casino.storage.paging import PageOf
from games.contract import Json
from games.fields import Request, flag, whole

_IN_THE_LOG = (
    "Shown to the players and kept in the log, with the names of those concerned taken out."
)
_IN_A_NOTE = "Kept with the account until it is erased, and not in the log."


def reason_field(about: str, *, optional: bool = False) -> fields.String:
    return words(500, "a reason in words", about, optional=optional)


class VoidRequest(Request):
    reason = reason_field(_IN_THE_LOG)
    only_if_open = flag(
        "Refuse with `hand_finished` if it has settled since you looked.", optional=True
    )


class RoomClosing(Request):
    reason = reason_field(_IN_THE_LOG)


class GameSwitch(Request):
    enabled = flag()
    reason = reason_field(f"{_IN_THE_LOG} The lobby has it while the game is off.")


class AccountAction(Request):
    reason = reason_field(_IN_A_NOTE)


class GrantRequest(Request):
    amount = whole("Coins, from the house.", least=1, most=grants.MOST_GRANTED)
    reason = reason_field(_IN_THE_LOG)


class AccountChange(Request):
    """Give `name`, `suspended` or both."""

    name = new_name("It does not use up the player's own change of name.")
    suspended = flag("A computer covers their seat in any running match.", optional=True)
    reason = reason_field(f"{_IN_A_NOTE} A suspended player is shown it.")

    @validates_schema
    def _changes_something(self, data: Json, **_: Any) -> None:
        if data.keys() == {"reason"}:
            raise ValidationError("Give name, suspended or both.", "name")


class IdPageQuery(PageQuery):
    cursor = identifier("A page's `next`.", optional=True)


def operator_endpoints(catalog: GameCatalog) -> list[Endpoint]:
    endpoints: list[Endpoint] = []
    route = Routes(endpoints, "Operator", "operator", "/v1/operator")

    @route("GET /overview", "getOverview")
    def get_overview(call: Call) -> Overview:
        """What is going on now: people, games, malfunctions and the log's health."""
        with call.casino.snapshot() as tx:
            return overview(tx)

    @route("GET /hands", "listOpenHands", query=IdPageQuery)
    def list_open_hands(call: Call) -> PageOf[voids.HandSummary]:
        """Open hands, oldest first, without cards."""
        with call.casino.snapshot() as tx:
            return voids.list_open_hands(tx, call.query.get("cursor"), call.query["limit"])

    @route("GET /hands/{id}/void", "previewVoid", refusals=["hand_damaged"])
    def get_void_preview(call: Call) -> voids.VoidPreview:
        """Who would gain and lose if this hand were voided now. It changes nothing."""
        asked = (call.casino, call.caller.id, call.path["id"])
        return retry_until_caught_up(call.casino, lambda: voids.preview_void(*asked))

    @route(
        "POST /hands/{id}/void",
        "voidHand",
        body=VoidRequest,
        refusals=["already_voided", "match_in_progress", "hand_damaged", "hand_finished"],
    )
    def void_hand(call: Call) -> Encoded[voids.HandSummary]:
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
        body=RoomClosing,
        refusals=["game_enabled"],
    )
    def close_game_rooms(call: Call) -> Encoded[rooms.RoomsClosed]:
        """Close every open room of a game that is switched off, each as `closeRoom` would.

        If it fails midway, send it again to close the rest.
        """
        asked = (call.casino, call.caller.id, named_game(call).spec.id, call.body["reason"])
        return call.once_in_steps(lambda: rooms.close_rooms_of(*asked))

    @route("PATCH /games/{game}", "switchGame", body=GameSwitch, answer=catalog.schema, keyed=True)
    def switch_game(call: Call) -> Encoded[GameListing]:
        """Switch a game on or off for new hands and matches. Running ones finish.

        A cash game ends after its open hand.
        """
        game = named_game(call)

        def command(tx: Tx) -> GameListing:
            reason = reasons.redact_for_game(tx, call.body["reason"], game.spec.id)
            switch(tx, game.spec.id, call.body["enabled"], reason, call.caller.id)
            return catalog.show(tx, game)

        answer = call.once(command)
        if not call.body["enabled"]:
            rooms.end_cash_games(call.casino, game.spec.id)
        return answer

    @route("GET /rooms", "listOpenRooms", query=IdPageQuery)
    def list_open_rooms(call: Call) -> PageOf[rooms.RoomSummary]:
        """Open rooms, oldest first, without cards or invites."""
        with call.casino.snapshot() as tx:
            return rooms.list_open_rooms(tx, call.query.get("cursor"), call.query["limit"])

    @route("GET /rooms/{id}", "getRoomSummary")
    def get_room(call: Call) -> rooms.RoomSummary:
        """One room, open or closed, without its cards or its invite."""
        with call.casino.snapshot() as tx:
            return rooms.get_room(tx, call.path["id"])

    @route("POST /rooms/{id}/close", "closeRoom", body=RoomClosing)
    def close_room(call: Call) -> Encoded[rooms.RoomSummary]:
        """Close a room. Its open hand, or else the next, is voided, and its match settles."""
        asked = (call.caller.id, call.path["id"], call.body["reason"])
        return call.once(lambda tx: rooms.close_room(tx, *asked))

    _add_account_routes(route)
    return endpoints


def _add_account_routes(route: Routes) -> None:
    @route("GET /players/{id}", "getAccount")
    def get_account(call: Call) -> accounts.Account:
        """A player's account, with what operators have done about it and why."""
        with call.casino.snapshot() as tx:
            return accounts.show_account(tx, call.path["id"])

    @route("PATCH /players/{id}", "changeAccount", body=AccountChange, refusals=["name_taken"])
    def change_account(call: Call) -> accounts.Account:
        """Rename, suspend or reinstate a player."""
        return accounts.change_account(call.casino, call.caller, call.path["id"], **call.body)

    @route("POST /players/{id}/recovery-code", "issueRecoveryCode", body=AccountAction, status=201)
    def issue_code(call: Call) -> accounts.OperatorCode:
        """A recovery code that is good for a day, in place of any that an operator gave before.

        No answer with a code is remembered. While the code is unused, the same reason and the same
        random, secret `Idempotency-Key`, such as a UUID, get it again.
        """
        asked = (call.path["id"], call.body["reason"], call.key.key if call.key else "")
        return accounts.issue_code(call.casino, call.caller, *asked)

    @route("POST /players/{id}/grants", "grantCoins", body=GrantRequest, status=201)
    def grant_coins(call: Call) -> Encoded[grants.GrantMade]:
        """Give a player coins. It cannot be undone, so send an `Idempotency-Key`.

        What a void has left them owing comes out of it first. Their daily gift is not affected. An
        erased player is a 404.
        """
        asked = (call.caller.id, call.path["id"])
        return call.once(lambda tx: grants.grant_coins(tx, *asked, **call.body))

    @route(
        "POST /players/{id}/erasure",
        "erasePlayer",
        body=AccountAction,
        status=204,
        refusals=["coins_committed"],
    )
    def erase_player(call: Call) -> Encoded[None]:
        """Erase a player's account, for good, as they could themselves."""
        activity.catch_up_rooms(call.casino, call.path["id"])
        asked = (call.caller.id, call.path["id"], call.body["reason"])
        return call.once(lambda tx: accounts.erase_account(tx, *asked))

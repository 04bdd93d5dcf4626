from casino.accounts import coins
from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.wallet import Wallet, WalletEntry
from casino.core.shapes import page_of
from casino.lobby import whereabouts
from casino.storage.paging import Page
from games.contract import Json

endpoints: list[Endpoint] = []
route = Routes(endpoints, "Wallet")


@route("GET /wallet", "getWallet", answer=Wallet)
def get_wallet(call: Call) -> Json:
    """Your coins, for every game."""
    whereabouts.catch_up(call.casino, call.caller)
    return coins.look(call.casino, call.caller.id)


@route("GET /wallet/entries", "listWalletEntries", query=PageQuery, answer=page_of(WalletEntry))
def list_entries(call: Call) -> Json:
    """Your statement, newest first."""
    whereabouts.catch_up(call.casino, call.caller)
    with call.casino.read() as tx:
        return coins.statement(tx, call.caller.id, Page.asked(call.query))


@route("POST /wallet/gifts", "claimGift", answer=Wallet, status=201, refusals=["gift_not_due"])
def claim_gift(call: Call) -> bytes:
    """Claim the gift, at once and then every 24 hours."""
    whereabouts.catch_up(call.casino, call.caller)
    coins.look(call.casino, call.caller.id)  # so that a refusal quotes the right time
    return call.once(lambda tx: coins.claim_gift(tx, call.caller.id))

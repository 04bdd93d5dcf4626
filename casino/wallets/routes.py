from casino import whereabouts
from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.paging import Page, PageQuery
from casino.api.shapes import page_of
from casino.wallets import service
from casino.wallets.schemas import Wallet, WalletEntry
from games.contract import Json

endpoints: list[Endpoint] = []
route = Routes(endpoints, "Wallet")


@route("GET /wallet", "getWallet", answer=Wallet)
def get_wallet(call: Call) -> Json:
    """Your coins, for every game."""
    whereabouts.catch_up(call.casino, call.caller)
    with call.casino.read() as tx:
        return service.show_wallet(tx, call.caller.id)


@route("GET /wallet/entries", "listWalletEntries", query=PageQuery, answer=page_of(WalletEntry))
def list_entries(call: Call) -> Json:
    """Your statement, newest first."""
    whereabouts.catch_up(call.casino, call.caller)
    with call.casino.read() as tx:
        return service.statement(tx, call.caller.id, Page.asked(call.query))


@route("POST /wallet/gifts", "claimGift", answer=Wallet, status=201, refusals=["gift_not_due"])
def claim_gift(call: Call) -> bytes:
    """Claim the gift, at once and then every 24 hours."""
    whereabouts.catch_up(call.casino, call.caller)
    return call.once(lambda tx: service.claim_gift(tx, call.caller.id))

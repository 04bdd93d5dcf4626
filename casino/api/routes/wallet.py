from casino.accounts import coins
from casino.api.call import Call
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.wallet import Wallet, WalletQuery
from casino.lobby import activity, feed
from casino.storage.context import Tx
from casino.storage.paging import Page, PageOf
from games.contract import Json

endpoints: list[Endpoint] = []
route = Routes(endpoints, "Wallet")


@route("GET /wallet", "getWallet", query=WalletQuery, answer=Wallet)
def get_wallet(call: Call) -> object:
    """Your coins, for every game, with the entries after a cursor.

    With `wait` it answers as soon as there is one, the gift falls due or `active` changes.
    """
    after = int(call.query["after"]) if "after" in call.query else None
    wait, state = call.query.get("wait", 0), call.query.get("state")
    return feed.watch(call.casino, call.caller, after, wait, state)


@route("GET /wallet/entries", "listWalletEntries", query=PageQuery)
def list_entries(call: Call) -> PageOf[coins.WalletEntry]:
    """Your statement, newest first."""
    activity.catch_up(call.casino, call.caller)
    with call.casino.read() as tx:
        return coins.statement(tx, call.caller.id, Page.asked(call.query))


@route("POST /wallet/gifts", "claimGift", answer=Wallet, status=201, refusals=["gift_not_due"])
def claim_gift(call: Call) -> bytes:
    """Claim the gift, at once and then every 24 hours."""
    activity.catch_up(call.casino, call.caller)
    coins.repair_wallet(call.casino, call.caller.id)

    def claim(tx: Tx) -> Json:
        coins.claim_gift(tx, call.caller.id)
        return feed.show_affairs(tx, call.caller.id)

    return call.once(claim)

from casino.accounts import coins
from casino.api.call import Call, Encoded
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.fields import hexadecimal, matching
from casino.api.schemas.queries import PageQuery, wait_field
from casino.live.waiting import wait_for_news
from casino.lobby import activity, wallet_status
from casino.storage.context import Tx
from casino.storage.paging import Page, PageOf
from games.fields import Request


class WalletQuery(Request):
    after = matching("[0-9]{1,18}", "a wallet's `cursor`", "A wallet's `cursor`.", optional=True)
    state = hexadecimal(
        16, "A wallet's `state`. If it has changed since, do not wait.", optional=True
    )
    wait = wait_field("With `after`: seconds to wait for news before answering without any.")


endpoints: list[Endpoint] = []
route = Routes(endpoints, "Wallet")


@route("GET /wallet", "getWallet", query=WalletQuery)
def get_wallet(call: Call) -> wallet_status.Wallet:
    """Your coins, for every game, with the entries after a cursor.

    With `wait` it answers as soon as there is one, the gift falls due or `active` changes.
    """
    after = int(call.query["after"]) if "after" in call.query else None
    wait, state = call.query.get("wait", 0), call.query.get("state")
    follower = wallet_status.follow_wallet(call.casino, call.caller, after, state)
    return wait_for_news(call.casino.notifier, follower, 0 if after is None else wait)


@route("GET /wallet/entries", "listWalletEntries", query=PageQuery)
def list_entries(call: Call) -> PageOf[coins.WalletEntry]:
    """Your statement, newest first."""
    activity.catch_up(call.casino, call.caller)
    with call.casino.read() as tx:
        return coins.statement(tx, call.caller.id, Page.asked(call.query))


@route("POST /wallet/gifts", "claimGift", status=201, refusals=["gift_not_due"])
def claim_gift(call: Call) -> Encoded[wallet_status.Wallet]:
    """Claim the gift, at once and then every 24 hours."""
    activity.catch_up(call.casino, call.caller)
    coins.repair_wallet(call.casino, call.caller.id)

    def claim(tx: Tx) -> wallet_status.Wallet:
        coins.claim_gift(tx, call.caller.id)
        return wallet_status.show_wallet(tx, call.caller.id)

    return call.once(claim)

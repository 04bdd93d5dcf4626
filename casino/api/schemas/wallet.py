from casino.accounts.coins import WalletEntry
from casino.api.schemas.fields import hexadecimal, matching, moment
from casino.api.schemas.queries import wait_field
from casino.api.schemas.typed import schema_of
from casino.lobby.activity import Activity
from games.fields import Request, Shape, flag, many, text, whole

OWED = "Winnings from voided hands, to be repaid as committed coins come back."


class Wallet(Shape):
    balance = whole("Coins that can be spent.")
    committed = whole("Coins in an open hand or a running match, on top of `balance`.")
    owed = whole(OWED)
    next_gift_at = moment("The gift can be claimed from this time on.")
    gift_due = flag("Whether that time has come, by the server's clock.")
    gift_amount = whole()
    cursor = text("Pass as `after` to get only later entries.")
    entries = many(
        schema_of(WalletEntry), "Those after `after`, oldest first, 200 at most. Empty without it."
    )
    active = many(schema_of(Activity), "What you can resume, as in `/v1/me`.")
    state = text("Stands for the gift and `active`, which can change with no entry.")


class WalletQuery(Request):
    after = matching("[0-9]{1,18}", "a wallet's `cursor`", "A wallet's `cursor`.", optional=True)
    state = hexadecimal(
        16, "A wallet's `state`. If it has changed since, do not wait.", optional=True
    )
    wait = wait_field("With `after`: seconds to wait for news before answering without any.")

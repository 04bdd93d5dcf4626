from casino.api.schemas.fields import hexadecimal, matching, moment
from casino.api.schemas.players import Activity
from casino.api.schemas.queries import wait_field
from games.fields import Request, Shape, choice, flag, many, signed, text, whole

OWED = "Winnings from voided hands, to be repaid as committed coins come back."
REASONS = {
    "welcome": "the coins that a player starts with",
    "gift": "the daily gift",
    "stake": "what the deal of a house hand commits",
    "payout": "what that hand gives back",
    "buy_in": "for a match, a tournament or a cash table",
    "top_up": "more chips at a cash table",
    "cash_out": "a final stack",
    "prize": "a tournament's, unless it is 0",
    "void": "undoes a hand",
    "chips_taken": "part of a stack at a cash table, to repay a void",
    "repayment": "of what a void left the player owing",
    "erasure": "the balance of an erased account",
    "wallet_set": "in a sandbox",
}


class WalletEntry(Shape):
    id = text()
    amount = signed("0 when a hand or a match ended with nothing to return.")
    balance = whole("After this entry.")
    reason = choice(
        list(REASONS), " ".join(f"`{name}`: {meaning}." for name, meaning in REASONS.items())
    )
    at = moment()
    game = text(nullable=True)
    hand_id = text(nullable=True)
    match_id = text(nullable=True)


class Wallet(Shape):
    balance = whole("Coins that can be spent.")
    committed = whole("Coins in an open hand or a running match, on top of `balance`.")
    owed = whole(OWED)
    next_gift_at = moment("The gift can be claimed from this time on.")
    gift_due = flag("Whether that time has come, by the server's clock.")
    gift_amount = whole()
    cursor = text("Pass as `after` to get only later entries.")
    entries = many(WalletEntry, "Those after `after`, oldest first, 200 at most. Empty without it.")
    active = many(Activity, "What you can resume, as in `/v1/me`.")
    state = text("Stands for the gift and `active`, which can change with no entry.")


class WalletQuery(Request):
    after = matching("[0-9]{1,18}", "a wallet's `cursor`", "A wallet's `cursor`.", optional=True)
    state = hexadecimal(
        16, "A wallet's `state`. If it has changed since, do not wait.", optional=True
    )
    wait = wait_field("With `after`: seconds to wait for news before answering without any.")

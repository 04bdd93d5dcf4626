from casino.core.shapes import moment
from games.fields import Shape, choice, flag, signed, text, whole

REASONS = ("welcome", "gift", "stake", "payout", "buy_in", "cash_out", "void")


class Wallet(Shape):
    balance = whole("Coins that can be spent.")
    committed = whole("Coins in an open hand or a running match, on top of `balance`.")
    next_gift_at = moment("The gift can be claimed from this time on.")
    gift_due = flag("Whether that time has come, by the server's clock.")
    gift_amount = whole()


class WalletEntry(Shape):
    id = text()
    amount = signed("0 when a hand or a match ended with nothing to return.")
    balance = whole("After this entry.")
    reason = choice(
        REASONS,
        "`stake` and `payout` open and close a house hand, `buy_in` and `cash_out` a match;"
        " `void` undoes a hand.",
    )
    at = moment()
    game = text(nullable=True)
    hand_id = text(nullable=True)
    match_id = text(nullable=True)

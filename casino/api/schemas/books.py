"""What a reconciliation reports."""

from casino.api.schemas.fields import moment
from games.fields import Shape, choice, flag, many, nested, signed, text, whole

CHECKS = ("transactions", "balances", "escrows", "settlements", "log")


class Discrepancy(Shape):
    check = choice(CHECKS)
    detail = text()


class BookTotals(Shape):
    """In coins. Balanced books have `in_wallets + in_escrow + house + house_losses` at zero."""

    in_wallets = signed("Players' balances.")
    in_escrow = signed("By the ledger.")
    on_tables = signed("By the open hands and running matches.")
    committed = signed("The players' share of the escrows, by their wallets.")
    house = signed("What the house has won, less what it has lost, granted and is `owed`.")
    house_losses = signed("Less what was written off after voids.")
    owed = signed("What winners of voided hands have yet to repay.", optional=True)
    granted = signed("Welcome coins and gifts.")


class BookCounts(Shape):
    wallets = whole()
    transactions = whole()
    records = whole("Sealed or still queued.")
    finished_hands = whole()
    open_escrows = whole()


class RebuiltWallet(Shape):
    """A wallet that was found damaged, and was set to what the ledger says."""

    player_id = text()
    at = moment()
    detail = text("What was wrong with it.")


class Reconciliation(Shape):
    """The books at one moment."""

    balanced = flag()
    at = moment()
    totals = nested(BookTotals)
    counts = nested(BookCounts)
    discrepancy_count = whole()
    discrepancies = many(Discrepancy, "The first 100.")
    rebuilt_wallets = many(RebuiltWallet, "The latest 20.", optional=True)


class ReconciliationRun(Shape):
    id = text()
    status = choice(["running", "finished", "failed"])
    percent = whole("How far it has got.", most=100)
    started_at = moment()
    ended_at = moment(nullable=True)
    failure = text("A problem's code, if it stopped without a report.", nullable=True)
    report = nested(Reconciliation, "Once it has finished.", nullable=True)

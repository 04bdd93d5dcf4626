"""A tournament's one escrow: buy-ins go in, and withdrawals and prizes come out (E2, E5)."""

from collections import Counter
from itertools import count

import wallet
from casino.hands.hand import Malfunction
from casino.journal.records import EntryRecord, TournamentEntered, TournamentSettled
from casino.matches.tournaments.tournament import Tournament
from casino.rooms.chips import short_of_coins
from casino.rooms.recorded import transaction_of
from casino.storage.context import Tx


def move_coins(
    tx: Tx, state: Tournament, record: EntryRecord | TournamentSettled
) -> wallet.Transaction | None:
    """Before the record is applied. None if there is nothing to move, as in a free tournament."""
    if not (state.terms.buy_in and (state.entrants or isinstance(record, TournamentEntered))):
        return None
    held = checked_escrow(tx, state)

    def memo(name: str, reason: str) -> wallet.Memo:
        return wallet.Memo(f"{state.id}:{name}", reason, record.time(), state.game, None, state.id)

    if isinstance(record, TournamentSettled):
        paid = {each.player_id: each.prize for each in record.players}
        ending = memo("cash_out", "prize" if state.level else "refund")
        return wallet.empty_escrow(tx.connection, ending, held, state.committed, paid)
    enters = isinstance(record, TournamentEntered)
    note = memo(_name_of(record.number), "buy_in" if enters else "refund")
    coins = record.amount if enters else -record.amount
    try:
        return wallet.change_escrow(tx.connection, note, held, record.player_id, coins, coins)
    except wallet.InsufficientCoins as short:
        raise short_of_coins(coins, *short.balances.values()) from None


def checked_escrow(tx: Tx, state: Tournament) -> wallet.Entry:
    """Raises `Malfunction` unless it holds just the pool (V1)."""
    opening = transaction_of(tx, state.id, _name_of(1))
    held = wallet.Entry(wallet.escrow_account(state.id), 0)
    if (
        held := wallet.escrow_now(tx.connection, opening) if opening else held
    ).amount != state.pool:
        raise Malfunction(
            "bad_result", f"The pool is {state.pool}; the escrow holds {held.amount}."
        )
    return held


def paid_in(tx: Tx, tournament_id: str) -> Counter[str]:
    """By the ledger alone, what each player has in the pool."""
    paid: Counter[str] = Counter()
    for number in count(1):
        if (change := transaction_of(tx, tournament_id, _name_of(number))) is None:
            break
        paid.update(wallet.stakes_in(change))
    return +paid


def _name_of(number: int) -> str:
    """The first opens the escrow, as a match's buy-in does."""
    return "buy_in" if number == 1 else f"entry:{number}"

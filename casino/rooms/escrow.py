"""The coins behind a running match's chips."""

import wallet
from casino.hands.hand import Malfunction
from casino.matches.state import Progress
from casino.rooms.room import Match
from casino.rooms.session import Table


def memo(table: Table, match: Match, name: str, reason: str) -> wallet.Memo:
    room = table.room
    return wallet.Memo(f"{match.id}:{name}", reason, room.now, room.game, None, match.id)


def opening(table: Table, match: Match) -> wallet.Transaction:
    return wallet.get_transaction(table.tx.connection, f"{match.id}:buy_in")


def checked(table: Table, match: Match, progress: Progress | None = None) -> wallet.Entry:
    """The escrow. Raises `Malfunction` unless it holds just what the stacks stand for (V1)."""
    played_as, paid = table.room.format, opening(table, match)
    changes = played_as.open_seats
    held = wallet.escrow_now(table.tx.connection, paid) if changes else wallet.escrow_in(paid)
    if played_as.held(progress or match) != held.amount:
        chips = (progress or match).chips
        raise Malfunction(
            "bad_result", f"The stacks add up to {chips}; the escrow holds {held.amount}."
        )
    return held


def people_at(table: Table, match: Match) -> set[str]:
    """Everyone whom the table may charge or pay."""
    seated = [each["player"] for each in (*match.players, *match.departed)]
    return {player["id"] for player in seated if player} | {each.id for each in table.room.members}


def lock_wallets(table: Table, match: Match, *others: str) -> dict[str, wallet.Wallet]:
    """All at once, since one transaction may pay several people in turn, and in any order."""
    return wallet.lock_wallets(table.tx.connection, people_at(table, match).union(others))

"""The coins behind a running match's chips."""

import wallet
from casino.hands.hand import Malfunction
from casino.matches.state import MatchState
from casino.rooms.room import Match
from casino.rooms.session import RoomSession


def memo(session: RoomSession, match: Match, name: str, reason: str) -> wallet.Memo:
    room = session.room
    return wallet.Memo(f"{match.id}:{name}", reason, room.now, room.game, None, match.id)


def opening(session: RoomSession, match: Match) -> wallet.Transaction:
    return wallet.get_transaction(session.tx.connection, f"{match.id}:buy_in")


def checked(session: RoomSession, match: Match, state: MatchState | None = None) -> wallet.Entry:
    """The escrow. Raises `Malfunction` unless it holds just what the stacks stand for (V1)."""
    format, paid = session.room.format, opening(session, match)
    changes = format.open_seats
    held = wallet.escrow_now(session.tx.connection, paid) if changes else wallet.escrow_in(paid)
    if format.held(state or match) != held.amount:
        chips = (state or match).chips
        raise Malfunction(
            "bad_result", f"The stacks add up to {chips}; the escrow holds {held.amount}."
        )
    return held


def people_at(session: RoomSession, match: Match) -> set[str]:
    """Everyone whom the table may charge or pay."""
    seated = [each["player"] for each in (*match.players, *match.departed)]
    return {player["id"] for player in seated if player} | {
        each.id for each in session.room.members
    }


def lock_wallets(session: RoomSession, match: Match, *others: str) -> dict[str, wallet.Wallet]:
    """All at once, since one transaction may pay several people in turn, and in any order."""
    return wallet.lock_wallets(session.tx.connection, people_at(session, match).union(others))

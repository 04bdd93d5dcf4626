"""What a restore does to the backup's tournaments, once their tables have new decks (D4)."""

from sqlalchemy import true

from casino.accounts.restrictions import restricted_among
from casino.admin.carry_over.decisions import CarryOver
from casino.rooms.director.director import Director
from casino.storage.context import Tx
from casino.tournaments import removals


def clear_tournaments(tx: Tx, decisions: CarryOver, reason: str, restore_id: str) -> None:
    """Whoever has been erased, removed or barred since goes as they would have."""
    directors = [Director.lock(tx, each) for each in removals.unfinished(tx, true())]
    for director in directors:
        state = director.state
        barred = restricted_among(tx, state.entrants, tx.now)
        for player_id in sorted({*barred, *decisions.erased.intersection(state.entrants)}):
            removals.withdraw([director], player_id, barred.get(player_id, "erased"))
        if state.pool and not decisions.erased.isdisjoint(state.entrants):
            director.stop_for(restore_id, reason)  # Only its end can cash them out.
        director.save()
    for club_id in sorted({each.row.club_id for each in directors if each.row.club_id}):
        of_club = [each for each in directors if each.row.club_id == club_id]
        for player_id in sorted(decisions.removed_from(club_id)):
            removals.expel(tx, club_id, of_club, player_id)

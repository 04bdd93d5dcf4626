"""What people do to a tournament: schedule it, enter it, withdraw, and run it (E1 to E3, E7)."""

from datetime import UTC

from sqlalchemy import ColumnElement, func, or_, select, update

from casino.accounts.clubs import ORGANISING, lock_club, require_role
from casino.accounts.models import IS_UNDECIDED, BlockRow, EntryRow
from casino.accounts.restrictions import require_may_sit, require_not_suspended, restrictions_of
from casino.accounts.tournaments import IS_UNFINISHED, TournamentRow
from casino.core.clock import DAY, parse_timestamp
from casino.core.problems import Problem, invalid, slow_down
from casino.core.registry import HostedGame
from casino.hands.hand import Malfunction
from casino.hands.switches import require_enabled
from casino.journal.records import TournamentEntered, TournamentWithdrawn
from casino.matches.formats.format import InvalidTerm
from casino.matches.formats.scheduled import ScheduledTournament
from casino.matches.terms import complete_scheduled, table_sizes_of
from casino.matches.tournaments.state import MOST_ENTRANTS, EntryRefusal
from casino.rooms.director import notices
from casino.rooms.director.director import Director
from casino.rooms.director.opening import FURTHEST_AHEAD, Listing, open_next_week, open_tournament
from casino.rooms.open_tables import LOBBY_TOPIC
from casino.rooms.places import lock_seating
from casino.rooms.room import new_invite_code
from casino.storage.context import Tx
from casino.tournaments.access import require_reader
from casino.tournaments.visits import lock_up_to_date
from games.contract import Json

MOST_ORGANISED = 10
MOST_IN_A_CLUB = 20
MOST_ENTERED = 20
"""All three count those that have yet to finish."""
MOST_SCHEDULED_A_DAY = 30
CANCELLED = Malfunction(
    "cancelled", "The organiser cancelled the tournament during this hand, so it does not count."
)

_NO_ENTRY: dict[EntryRefusal, tuple[str, str]] = {
    "closed": ("entry_closed", "This tournament takes no more entries."),
    "full": (
        "tournament_full",
        f"This tournament has {MOST_ENTRANTS} entrants, which is the most.",
    ),
    "entered": ("already_entered", "You are in this tournament already."),
    "no_re_entries": ("no_re_entries", "You have no re-entry left in this tournament."),
}
ENTRY_CODES = [code for code, _ in _NO_ENTRY.values()]


def terms_asked(game: HostedGame, request: Json) -> ScheduledTournament:
    try:
        return complete_scheduled(game, request.get("terms", {}))
    except InvalidTerm as fault:
        raise invalid({f"terms.{fault.term}": [str(fault)]}) from None


def schedule(tx: Tx, game: HostedGame, player_id: str, request: Json) -> str:
    """Gives its id."""
    terms, club_id, zone = terms_asked(game, request), request.get("club_id"), request.get("tz")
    starts_at = None
    if request.get("starts_at") is not None:
        starts_at = parse_timestamp(request["starts_at"], zone or UTC)
        if not tx.now < starts_at <= tx.now + FURTHEST_AHEAD:
            raise invalid({"starts_at": ["Must be in the future, and a year away at most."]})
    elif request.get("repeats"):
        raise invalid({"repeats": ["Must be false, unless you give `starts_at`."]})
    lock_seating(tx, player_id)
    require_may_sit(tx, player_id)
    if club_id:
        lock_club(tx, club_id)
        if require_role(tx, club_id, player_id) not in ORGANISING:
            raise Problem("organiser_only", "Only an organiser can schedule a club's tournament.")
    require_enabled(tx, game.spec.id)
    _require_few_scheduled(tx, player_id, club_id)
    listing = Listing(
        game=game.spec.id,
        name=request["name"],
        organiser_id=player_id,
        club_id=club_id,
        invite_code=new_invite_code(),
        table_size=request.get("table_size", table_sizes_of(game)[-1]),
        starts_at=starts_at,
        tz=str(zone or UTC),
        first_starts_at=starts_at if request.get("repeats") else None,
    )
    return open_tournament(tx, listing, terms, tx.now)


def enter(tx: Tx, game_id: str, tournament_id: str, player_id: str, code: str | None) -> None:
    lock_seating(tx, player_id)
    director = lock_up_to_date(tx, tournament_id)
    state = director.state
    require_reader(tx, director.row, game_id, player_id, code)
    require_may_sit(tx, player_id)
    director.game.require_installed()
    if refusal := "closed" if state.settled else state.why_no_entry(player_id):
        raise Problem(*_NO_ENTRY[refusal])
    require_enabled(tx, game_id)
    if player_id not in state.entrants:
        _require_few_entered(tx, player_id)
        _tell_blockers(director, player_id)
    amount, number = state.terms.buy_in, state.changes + 1
    director.record(
        TournamentEntered(**director.heading, player_id=player_id, amount=amount, number=number)
    )
    tx.notify(LOBBY_TOPIC)
    _finish(director)


def withdraw(tx: Tx, game_id: str, tournament_id: str, player_id: str) -> None:
    """For someone who is not in it, that is all, so a retry is harmless."""
    director = lock_up_to_date(tx, tournament_id)
    require_reader(tx, director.row, game_id, player_id)
    if director.state.level:
        raise Problem("not_registering", "It has started, so its buy-ins are in play.")
    take_out(director, player_id)
    director.save()


def take_out(director: Director, player_id: str) -> bool:
    """False unless they had entered, and it has yet to start."""
    state = director.state
    if state.level or state.settled or player_id not in state.entrants:
        return False
    amount, number = state.terms.buy_in, state.changes + 1
    director.record(
        TournamentWithdrawn(**director.heading, player_id=player_id, amount=amount, number=number)
    )
    return True


def start(tx: Tx, game_id: str, tournament_id: str, player_id: str) -> None:
    director = _as_organiser(tx, game_id, tournament_id, player_id)
    if director.stored.status != "registering":
        raise Problem("not_registering", "It has started already, or has been called off.")
    require_enabled(tx, game_id)
    if len(director.state.entrants) < 2:
        raise Problem("too_few_players", "A tournament needs two entrants before it can start.")
    director.start()
    _finish(director)


def pause(tx: Tx, game_id: str, tournament_id: str, player_id: str) -> None:
    director = _running(_as_organiser(tx, game_id, tournament_id, player_id))
    director.pause()
    _finish(director)


def resume(tx: Tx, game_id: str, tournament_id: str, player_id: str) -> None:
    director = _running(_as_organiser(tx, game_id, tournament_id, player_id))
    director.resume()
    director.go_on_if_all_are_ready()
    _finish(director)


def cancel(
    tx: Tx, game_id: str, tournament_id: str, player_id: str, *, keep_repeating: bool = False
) -> None:
    director = _as_organiser(tx, game_id, tournament_id, player_id)
    state = director.state
    if director.stored.status == "cancelled":
        return
    if state.settled:
        raise Problem("tournament_over", "It has finished, so there is nothing to cancel.")
    if state.level and player_id in state.entrants:
        detail = "You have entered, so you cannot cancel it in play."
        raise Problem(
            "organiser_entered", detail + " Another organiser can." * bool(director.row.club_id)
        )
    director.stop("cancelled", CANCELLED if state.stopped is None else None)
    if keep_repeating and not state.level:
        open_next_week(tx, director.row, state, director.stored.now)
    elif not state.level:
        tx.run(update(TournamentRow).filter_by(id=state.id), first_starts_at=None)
    director.save()


def _as_organiser(tx: Tx, game_id: str, tournament_id: str, player_id: str) -> Director:
    director = lock_up_to_date(tx, tournament_id)
    if not require_reader(tx, director.row, game_id, player_id).organises:
        raise Problem("organiser_only", "Only the tournament's organiser can do that.")
    require_not_suspended(restrictions_of(tx, player_id))
    director.game.require_installed()
    return director


def _running(director: Director) -> Director:
    state = director.state
    if not state.level or state.stopped or state.settled:
        raise Problem("cannot_pause", "Only a tournament that is in play can be paused.")
    return director


def _finish(director: Director) -> None:
    director.catch_up()  # The command may have made a deal due at once.
    director.save()


def _tell_blockers(director: Director, player_id: str) -> None:
    """It names nobody, and whoever is blocked hears nothing (E6, M15)."""
    theirs = or_(BlockRow.blocker_id == player_id, BlockRow.blocked_id == player_id)
    both = {player_id, *director.state.entrants}
    pairs = director.tx.all(select(BlockRow.blocker_id, BlockRow.blocked_id).where(theirs))
    director.tell(sorted({pair[0] for pair in pairs if both.issuperset(pair)}), notices.BLOCKED)


def _require_few_entered(tx: Tx, player_id: str) -> None:
    theirs = select(func.count()).where(EntryRow.player_id == player_id, IS_UNDECIDED)
    if tx.run(theirs).scalar_one() >= MOST_ENTERED:
        detail = f"You are in {MOST_ENTERED} tournaments, which is the most. Withdraw from one."
        raise Problem("too_many_tournaments", detail)


def _require_few_scheduled(tx: Tx, player_id: str, club_id: str | None) -> None:
    def count(whose: ColumnElement[bool]) -> int:
        return int(tx.run(select(func.count()).where(whose, IS_UNFINISHED)).scalar_one())

    if club_id and count(TournamentRow.club_id == club_id) >= MOST_IN_A_CLUB:
        detail = f"The club has {MOST_IN_A_CLUB} tournaments to come, which is the most."
        raise Problem("too_many_tournaments", f"{detail} Cancel one first.")
    theirs = TournamentRow.organiser_id == player_id
    if not club_id and count(theirs & TournamentRow.club_id.is_(None)) >= MOST_ORGANISED:
        detail = f"You have {MOST_ORGANISED} tournaments to come, which is the most."
        raise Problem("too_many_tournaments", f"{detail} Cancel one first.")
    latest = select(TournamentRow.created_at).where(theirs).order_by(TournamentRow.id.desc())
    at = tx.run(latest.offset(MOST_SCHEDULED_A_DAY - 1).limit(1)).scalar()
    if at and abs(tx.now - at) < DAY:
        raise slow_down("tournaments scheduled in a day", at + DAY - tx.now)

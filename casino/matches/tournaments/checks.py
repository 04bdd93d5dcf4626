"""Whether a record is what its tournament allows next. Each check raises `InvalidRecord`."""

from msgspec import structs

from casino.core.canonical import same_json
from casino.core.clock import timestamp
from casino.core.shuffle import commitment_to
from casino.journal import records
from casino.journal.records import HandRecord, InvalidRecord, SeatsDrawn, TournamentRecord
from casino.matches.checks import Replay
from casino.matches.tournaments import decisions
from casino.matches.tournaments.state import EntryRefusal, TournamentState
from games.contract import BIG_BLIND_SEAT

_NO_ENTRY: dict[EntryRefusal, str] = {
    "closed": "entry has closed",
    "full": "it is full",
    "entered": "they are still in",
    "no_re_entries": "they have no re-entry left",
}
_NOT_DECIDED = ("transactions", "sandbox")


def check(
    state: TournamentState, record: TournamentRecord | HandRecord, replay: Replay | None
) -> None:
    if state.settled:
        raise InvalidRecord("Its tournament has already settled.")
    if record.game != state.game:
        raise InvalidRecord("It is of another game than its tournament.")
    if (
        isinstance(record, records.TournamentStopped)
        and record.cause == "fault"
        and not state.stopped
    ):
        return  # Damage may have lost the secret of a draw that is due.
    if due := decisions.due_at_once(state, record.time(), lambda: _revealed(state, record)):
        _require_same(record, due)
        return
    match record:
        case HandRecord():
            _check_hand(state, record, replay)
        case records.TableDealt():
            _check_deal(state, record)
        case records.TournamentEntered() | records.TournamentWithdrawn():
            _check_entry(state, record)
        case records.LevelStarted() | records.BreakStarted() | records.EntryClosed():
            _require_same(record, decisions.next_on_the_clock(state))
        case _:
            if not _is_possible(state, record):
                raise InvalidRecord(f"Its tournament cannot have a {record.TYPE} record here.")


def _is_possible(state: TournamentState, record: TournamentRecord) -> bool:
    is_running = state.level > 0 and not state.stopped
    match record:
        case records.TournamentStarted():
            return not (state.level or state.stopped) and len(state.entrants) > 1
        case records.TournamentPaused():
            _require_on_time(state, record)
            return is_running and state.paused_at is None
        case records.TournamentResumed():
            return is_running and state.paused_at is not None and state.reached <= record.time()
        case records.ClockMoved(by=by):
            # An outage gives back no more time than has passed.
            return state.level > 0 and -state.ends_at < by <= record.time() - state.reached
        case records.TournamentStopped(cause="too_few"):
            return not state.level and len(state.entrants) < 2
        case records.TournamentStopped(cause="not_started"):
            return not state.level
        case records.TournamentStopped(cause="abandoned"):
            return is_running
        case records.TournamentStopped():
            return not state.stopped
    return False


def _revealed(state: TournamentState, record: TournamentRecord | HandRecord) -> tuple[str, str]:
    if not isinstance(record, SeatsDrawn):
        raise InvalidRecord("Its tournament had to draw seats first.")
    if commitment_to(record.secret) != state.commitment:
        raise InvalidRecord("Its seat draw's secret does not match its commitment.")
    return record.secret, record.next_commitment


def _require_same(record: TournamentRecord | HandRecord, due: TournamentRecord | None) -> None:
    if due is None or type(due) is not type(record):
        instead = f": the rules call for {due.TYPE}" if due else ""
        raise InvalidRecord(f"Its tournament cannot have a {record.TYPE} record here{instead}.")
    for name, value in structs.asdict(due).items():
        if name not in _NOT_DECIDED and (stated := getattr(record, name)) != value:
            if isinstance(value, list):  # Only the first that differs, of hundreds.
                pairs = zip([*stated, None], [*value, None], strict=False)
                stated, value = next(pair for pair in pairs if pair[0] != pair[1])
            raise InvalidRecord(f"Its {name} has {stated}, where the rules give {value}.")


def _require_on_time(state: TournamentState, record: TournamentRecord) -> None:
    if state.level and record.time() < state.reached:
        raise InvalidRecord(
            f"It is dated before {timestamp(state.reached)}, which its tournament had reached."
        )
    if (due := decisions.next_on_the_clock(state)) and due.at <= record.at:
        raise InvalidRecord(f"Its tournament's {due.TYPE} was due before it, at {due.at}.")


def _check_entry(
    state: TournamentState, record: records.TournamentEntered | records.TournamentWithdrawn
) -> None:
    if record.number != state.changes + 1:
        raise InvalidRecord(f"Its tournament's entry or withdrawal {state.changes + 1} is missing.")
    if record.amount != state.terms.buy_in:
        raise InvalidRecord(f"Its tournament's buy-in is {state.terms.buy_in:,}.")
    if isinstance(record, records.TournamentWithdrawn):
        if state.level or record.player_id not in state.entrants:
            raise InvalidRecord("Only an entrant can withdraw, and only before the start.")
    elif refusal := state.why_no_entry(record.player_id):
        raise InvalidRecord(f"That player cannot enter its tournament: {_NO_ENTRY[refusal]}.")
    _require_on_time(state, record)


def _check_deal(state: TournamentState, record: records.TableDealt) -> None:
    table = state.tables.get(record.room_id)
    if table is None or table.deal:
        raise InvalidRecord("Its table is not open, or is still playing a hand.")
    if hold := state.holds().get(record.room_id):
        raise InvalidRecord(f"Its table had to wait ({hold}).")
    if state.paused_at is not None or state.on_break:  # A round's deals all come at once.
        raise InvalidRecord("Its round of hand for hand was not dealt before play stopped.")
    _require_on_time(state, record)
    _require_same(record, decisions.next_deal(state, record.room_id, record.time()))


def _check_hand(state: TournamentState, hand: HandRecord, replay: Replay | None) -> None:
    table = state.tables.get(room_id := hand.match_id or "")
    if table is None or table.deal is None:
        raise InvalidRecord("Its tournament had dealt no hand at that table.")
    state.match_at(room_id).check(hand, replay)
    dealt = [each.seat for each in hand.players], (hand.options or {}).get(BIG_BLIND_SEAT)
    if hand.deal.deck and not same_json(dealt, structs.astuple(table.deal)):
        raise InvalidRecord("It has other seats, or another big blind, than its tournament dealt.")
    if hand.void and hand.void.cause == "cancelled" and state.stopped != "cancelled":
        raise InvalidRecord("It was voided as cancelled, but its tournament was not.")

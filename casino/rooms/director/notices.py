"""The notices that a tournament leaves its players, in the words that they read (N1)."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from casino.accounts.notices import THE_TOURNAMENT, Cause, NoticeType, coins_in_words, leave_notice
from casino.core.ids import table_number
from casino.core.words import ordinal
from casino.journal.records import DrawOccasion, Finish, StopCause
from casino.matches.tournaments.prizes import Award
from casino.matches.tournaments.tournament import Tournament
from casino.storage.context import Tx
from casino.storage.models import AnyRow

Withdrawal = Literal["on_break", "suspended", "erased", "removed"]

_IT = THE_TOURNAMENT


class Telling(NamedTuple):
    type: NoticeType
    text: str
    by: Cause = "casino"
    about: str = "place"
    """It replaces their last notice about the same, so a long night floods no others out."""
    coins: int | None = None
    room_id: str | None = None
    reason: str | None = None


REPEATED = Telling("tournament_repeated", f"Next week's {_IT} is open for entries.", about="repeat")
PAUSED = Telling("tournament_paused", f"The organiser paused {_IT}.", "organiser", "pause")
RESUMING = Telling("tournament_resumed", f"Play in {_IT} goes on in a minute.", about="pause")
RESUMED = RESUMING._replace(text=f"Play in {_IT} has gone on.")
BLOCKED = Telling(
    "tournament_blocked",
    f"Someone whom you have blocked has also entered {_IT}. You may be drawn at the same table.",
    about="block",
)

_DRAWS: dict[DrawOccasion | None, str] = {
    "start": f"{_IT} has started.",
    "entry": f"You are in {_IT}.",
    "break": f"Your table in {_IT} has closed.",
    "final": f"You have reached the final table of {_IT}.",
    None: f"You were moved, to even out the tables in {_IT}.",
}
_WITHDRAWALS: dict[Withdrawal, tuple[Cause, str]] = {
    "on_break": ("casino", "you are taking a break"),
    "suspended": ("operator", "you were suspended"),
    "erased": ("casino", "your account is closing"),
    "removed": ("organiser", "you were removed from its club"),
}
_STOPS: dict[StopCause | None, tuple[Cause, str]] = {
    None: ("casino", f"{_IT} has ended."),
    "cancelled": ("organiser", f"The organiser cancelled {_IT}."),
    "too_few": ("casino", f"{_IT} was called off, as fewer than two had entered."),
    "not_started": ("casino", f"{_IT} was called off, as it could not be started in time."),
    "abandoned": ("casino", f"{_IT} ended early, as nobody was left playing it."),
    "fault": ("casino", f"{_IT} was stopped by a fault of the casino's."),
    "operator": ("operator", f"An operator stopped {_IT}."),
}


def seated(
    occasion: DrawOccasion | None, room_id: str, seat: int, *, is_elsewhere: bool
) -> Telling:
    """With no occasion, it is a move."""
    text = f"{_DRAWS[occasion]} You have seat {seat + 1} at table {table_number(room_id)}."
    if is_elsewhere:
        text += " You are at another table, so you check or fold there until you take your seat."
    kind: NoticeType = (
        "tournament_started" if occasion in ("start", "entry") else "tournament_moved"
    )
    return Telling(kind, text, room_id=room_id)


def knocked_out(state: Tournament, player_id: str, award: Award) -> Telling:
    text = f"You are out of {_IT}."
    if state.prizes is None or state.is_mid_round:  # Later entries or ties may change the place.
        text += " You can enter again." * (not state.why_no_entry(player_id))
    else:
        prize = f"{coins_in_words(award.prize)}, paid when it ends" if award.prize else "no prize"
        text += f" You came {ordinal(award.place)}, and won {prize}."
    return Telling("tournament_out", text)


def ended(state: Tournament, finish: Finish | None, reason: str | None) -> Telling:
    """With no `finish`, it is for an organiser who did not play."""
    was_cut_short = state.ends_early or not state.level
    by, text = _STOPS[state.stopped if was_cut_short else None]
    net = finish.prize - state.terms.buy_in * finish.entries if finish else None
    if finish and finish.place:
        prize = coins_in_words(finish.prize) if finish.prize else "no prize"
        text += f" You came {ordinal(finish.place)} of {len(state.entrants)}, and won {prize}."
    elif finish and finish.prize:
        text += f" You got back your buy-in of {finish.prize:,}."
    kind: NoticeType = "tournament_ended" if state.level else "tournament_cancelled"
    return Telling(kind, text, by, coins=net, reason=reason)


def withdrawn(why: Withdrawal, buy_in: int) -> Telling:
    by, because = _WITHDRAWALS[why]
    refund = f" You got back your buy-in of {buy_in:,}." if buy_in else ""
    return Telling("tournament_withdrawn", f"You are no longer in {_IT}, as {because}.{refund}", by)


def tell(tx: Tx, row: AnyRow, players: Iterable[str], telling: Telling, at: int) -> None:
    for player_id in players:
        leave_notice(
            tx,
            player_id,
            telling.type,
            telling.text,
            by=telling.by,
            at=at,
            reason=telling.reason,
            coins=telling.coins,
            game=row.game,
            room_id=telling.room_id,
            tournament_id=row.id,
            key=f"{telling.about} in {row.id}",
        )

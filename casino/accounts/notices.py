"""Notices: what happened to a player without their asking, kept until they have seen it (N1).

Rooms leave them under their own locks and in any order. So a notice has no foreign key and no
unique one, and a deletion passes over any row that is locked: leaving one never waits.
"""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import Struct
from sqlalchemy import (
    ColumnElement,
    Executable,
    and_,
    bindparam,
    delete,
    false,
    func,
    insert,
    or_,
    select,
    true,
    update,
)

from casino.accounts.clubs import ClubRow
from casino.accounts.dispute_words import DisputeWordsRow
from casino.accounts.models import NoteRow, NoticeRow, PlayerRow
from casino.accounts.names import FORMER_CLUB
from casino.accounts.restrictions import signed_out
from casino.accounts.snapshots import follow_snapshots
from casino.accounts.tournaments import TournamentRow
from casino.core.clock import DAY, timestamp
from casino.core.ids import new_id
from casino.core.problems import not_found
from casino.core.values import Signed, Timestamp
from casino.core.words import isolated, plural
from casino.live.followers import Follower
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page, PageOf

NOTICE_LIFE = 30 * DAY
MOST_NOTICES = 100
"""Of a player's unseen ones, and as many of those that they have seen. The oldest give way."""
THE_CLUB = "{club}"
"""In the text of a notice that has a `club_id`, it is read as that club's present name."""
THE_TOURNAMENT = "{tournament}"
"""Likewise, in one that has a `tournament_id`."""

NoticeType = Literal[
    "removed",
    "unseated",
    "made_host",
    "room_closed",
    "cashed_out",
    "played_for_you",
    "match_ended",
    "hand_voided",
    "granted",
    "debt_repaid",
    "debt_written_off",
    "ticket_dropped",
    "renamed",
    "suspended",
    "reinstated",
    "code_issued",
    "code_used",
    "restored",
    "club_role",
    "club_removed",
    "club_renamed",
    "club_closed",
    "dispute_opened",
    "dispute_ruled",
    "dispute_undone",
    "tournament_started",
    "tournament_moved",
    "tournament_out",
    "tournament_paused",
    "tournament_resumed",
    "tournament_ended",
    "tournament_cancelled",
    "tournament_withdrawn",
    "tournament_blocked",
    "tournament_repeated",
]
Cause = Literal["host", "member", "organiser", "operator", "auditor", "casino"]


class Notice(Struct):
    id: str
    at: Timestamp
    type: NoticeType
    text: Annotated[str, "Whole sentences, with the reason. Render it as text, never as markup."]
    by: Annotated[Cause, "Who did it. `casino` is a rule, a clock or a fault."]
    reason: Annotated[str | None, "Their words, if they gave any."]
    coins: Annotated[Signed | None, "What it paid you, or what it cost you if it is negative."]
    game: str | None
    room_id: str | None
    match_id: str | None
    hand_id: str | None
    club_id: Annotated[str | None, "You may no longer be in it, so `text` has its name."]
    dispute_id: str | None
    tournament_id: str | None


_THEIRS = NoticeRow.player_id == bindparam("player")
_SEEN, _UNSEEN = NoticeRow.seen == true(), NoticeRow.seen == false()
_IS_RECENT = NoticeRow.at > bindparam("since")


def _delete_theirs(*which: ColumnElement[bool]) -> Executable:
    free = select(NoticeRow.number).where(_THEIRS, *which).with_for_update(skip_locked=True)
    return delete(NoticeRow).where(NoticeRow.number.in_(free.correlate(None)))


def _is_beyond_the_most(kind: ColumnElement[bool]) -> ColumnElement[bool]:
    newest = select(NoticeRow.number).where(_THEIRS, kind).order_by(NoticeRow.number.desc())
    first_too_old = newest.offset(MOST_NOTICES).limit(1).correlate(None).scalar_subquery()
    return kind & (NoticeRow.number <= first_too_old)


_GIVEN = [each for each in NoticeRow.__table__.c if each.name != "number"]
_ADD = insert(NoticeRow).from_select(
    _GIVEN,
    select(*(bindparam(f"its_{each.name}", type_=each.type) for each in _GIVEN)).where(
        PlayerRow.id == bindparam("its_player_id"), PlayerRow.erased_at.is_(None)
    ),
)
_IS_REPLACED = (NoticeRow.key == bindparam("its_key")) & (NoticeRow.id != bindparam("its_id"))
_MAKE_WAY = _delete_theirs(or_(_IS_REPLACED, _is_beyond_the_most(_UNSEEN)))
_TRIM_SEEN = _delete_theirs(_is_beyond_the_most(_SEEN))
_DELETE_ALL = _delete_theirs()
_IS_ITS_RULING = and_(
    NoticeRow.type == "dispute_ruled",
    DisputeWordsRow.dispute_id == NoticeRow.dispute_id,
    DisputeWordsRow.kind == "told",
)
_WORDS = func.coalesce(NoteRow.reason, DisputeWordsRow.text, NoticeRow.reason)
_SHOWN = (
    select(NoticeRow, _WORDS.label("words"))
    .add_columns(ClubRow.name.label("club_name"), TournamentRow.name.label("tournament_name"))
    .outerjoin(TournamentRow, TournamentRow.id == NoticeRow.tournament_id)
    .outerjoin(ClubRow, ClubRow.id == NoticeRow.club_id)
    .outerjoin(NoteRow, NoteRow.id == NoticeRow.note_id)
    .outerjoin(DisputeWordsRow, _IS_ITS_RULING)
    .where(_THEIRS, _IS_RECENT, NoticeRow.seen == bindparam("is_seen"))
    .where(NoticeRow.number > bindparam("after"))
    .order_by(NoticeRow.number)
    .limit(bindparam("most"))
)
_ERASED_AT = (
    select(PlayerRow.erased_at)
    .where(PlayerRow.id == bindparam("player"))
    .with_for_update(read=True, key_share=True)
)
_MARK_SEEN = (
    update(NoticeRow).where(_THEIRS, NoticeRow.id == bindparam("notice")).values(seen=true())
)


def topic_of(player_id: str) -> str:
    return f"notices:{player_id}"


def coins_in_words(amount: int) -> str:
    """Without its sign."""
    return plural(abs(amount), "coin")


def leave_notice(
    tx: Tx,
    player_id: str,
    type: NoticeType,
    text: str,
    *,
    by: Cause,
    at: int | None = None,
    reason: str | None = None,
    coins: int | None = None,
    game: str | None = None,
    room_id: str | None = None,
    match_id: str | None = None,
    hand_id: str | None = None,
    club_id: str | None = None,
    dispute_id: str | None = None,
    tournament_id: str | None = None,
    key: str | None = None,
    note_id: int | None = None,
) -> None:
    """It replaces any notice of theirs with that `key`. An erased player gets none.

    Neither `text` nor `reason` may name a player. For a reason that might, give the operator's
    note that holds it, which an erasure corrects. A ruling's is read from its dispute's words.
    Nothing is read here, so it costs no round trip.
    """
    notice_id = new_id(tx.now)
    tx.run(
        _ADD,
        its_id=notice_id,
        its_player_id=player_id,
        its_seen=False,
        its_at=tx.now if at is None else at,
        its_type=type,
        its_text=text,
        its_caused_by=by,
        its_reason=reason,
        its_note_id=note_id,
        its_coins=coins,
        its_game=game,
        its_room_id=room_id,
        its_match_id=match_id,
        its_hand_id=hand_id,
        its_club_id=club_id,
        its_dispute_id=dispute_id,
        its_tournament_id=tournament_id,
        its_key=key,
    )
    tx.run(_MAKE_WAY, player=player_id, its_key=key, its_id=notice_id)
    tx.notify(topic_of(player_id))


def list_notices(tx: Tx, player_id: str, page: Page, *, seen: bool = False) -> PageOf[Notice]:
    """Oldest first."""
    return _ask_for_notices(tx, player_id, page, seen)()


def follow_notices(casino: Casino, player_id: str) -> Follower[PageOf[Notice]]:
    """Its news is all the unseen ones. A cursor would miss one that was committed out of turn."""
    # Two rooms that leave one at the same moment can each pass the bound.
    everything = Page(None, 2 * MOST_NOTICES)
    return follow_snapshots(
        casino, topic_of(player_id), lambda tx: _ask_for_notices(tx, player_id, everything, False)
    )


def mark_seen(tx: Tx, player_id: str, notice_id: str) -> None:
    """Only this waits for a notice's row, so it does that before it holds any other lock."""
    if not tx.run(_MARK_SEEN, player=player_id, notice=notice_id).rowcount:
        raise not_found("notice")
    # An erasure passes over the row while this holds it. So wait for one, and finish its work.
    if tx.run(_ERASED_AT, player=player_id).scalar() is not None:
        erase_notices(tx, player_id)
        tx.keep()
        raise signed_out()
    tx.run(_TRIM_SEEN, player=player_id)
    tx.notify(topic_of(player_id))


def erase_notices(tx: Tx, player_id: str) -> None:
    """The caller holds the player's lock, so whoever has a row locked will delete it."""
    tx.run(_DELETE_ALL, player=player_id)


def _ask_for_notices(
    tx: Tx, player_id: str, page: Page, seen: bool
) -> Callable[[], PageOf[Notice]]:
    rows = tx.run(
        _SHOWN,
        player=player_id,
        since=tx.now - NOTICE_LIFE,
        is_seen=seen,
        after=page.cursor or 0,
        most=page.rows_needed,
    )
    return lambda: page.of(rows.all(), _show, "number")


def _show(row: AnyRow) -> Notice:
    name = row.tournament_name or row.club_name or FORMER_CLUB
    text = row.text.replace(
        THE_TOURNAMENT if row.tournament_id else THE_CLUB, f"“{isolated(name)}”"
    )
    return Notice(
        id=row.id,
        at=timestamp(row.at),
        type=row.type,
        text=f"{text} The reason given: “{row.words}”" if row.words else text,
        by=row.caused_by,
        reason=row.words,
        coins=row.coins,
        game=row.game,
        room_id=row.room_id,
        match_id=row.match_id,
        hand_id=row.hand_id,
        club_id=row.club_id,
        dispute_id=row.dispute_id,
        tournament_id=row.tournament_id,
    )

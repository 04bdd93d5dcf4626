"""Reading a tournament, and following it. Hundreds may, so they are told at a pace."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from casino.accounts.tokens import ask_who_is_signed_in
from casino.core.canonical import encode_answer
from casino.core.cooperation import cooperatively
from casino.core.problems import not_found
from casino.live.followers import Follower, News, PartlyShared, SharedAnswer
from casino.rooms.director import store
from casino.rooms.visits import TryAgain
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from casino.tournaments import access
from casino.tournaments.access import Reader
from casino.tournaments.answers import Tournament, TournamentViews
from casino.tournaments.visits import bring_up_to_date

RECHECK_SECONDS = 15

T = TypeVar("T")
_Answer = SharedAnswer | PartlyShared
_Follower = Follower[_Answer]


def show(
    casino: Casino, game_id: str, tournament_id: str, player_id: str, code: str | None = None
) -> Tournament:
    return read(casino, game_id, tournament_id, player_id, TournamentViews.show, code)


def read(
    casino: Casino,
    game_id: str,
    tournament_id: str,
    player_id: str,
    part: Callable[[TournamentViews, Reader], T],
    code: str | None = None,
) -> T:
    bring_up_to_date(casino, tournament_id)
    with casino.read() as tx:
        row = store.read_row(tx, tournament_id)
        reader = access.require_reader(tx, row, game_id, player_id, code)
        return part(_views(tx, row), reader)


def show_by_invite(casino: Casino, game_id: str, code: str, player_id: str) -> Tournament:
    """Of a weekly one, this week's for as long as they can enter it or are in it."""

    def latest() -> list[AnyRow]:
        with casino.read() as tx:
            if not (found := access.with_invite(tx, code)) or found[0].game != game_id:
                raise not_found("invite")
            return found

    bring_up_to_date(casino, latest()[0].id)
    newest, *earlier = latest()
    for row in earlier:
        if row.status in ("running", "paused"):
            shown = show(casino, game_id, row.id, player_id, code)
            if shown.you_may_enter or shown.your_room_id:
                return shown
    return show(casino, game_id, newest.id, player_id, code)


def follow_tournament(
    casino: Casino, tournament_id: str, player_id: str, *, with_lists: bool
) -> _Follower:
    look_for_all = partial(_look, casino, tournament_id, with_lists)

    def look(follower: _Follower) -> News[_Answer]:
        (result,) = look_for_all([follower])
        if isinstance(result, Exception):
            raise result
        return result

    topic = store.topic_of(tournament_id)
    return Follower(
        f"{topic} {with_lists}",
        look,
        caller_id=player_id,
        look_for_all=look_for_all,
        paced_by=(topic,),
        recheck_seconds=RECHECK_SECONDS,
    )


def _look(
    casino: Casino, tournament_id: str, with_lists: bool, followers: Sequence[_Follower]
) -> list[News[_Answer] | Exception]:
    bring_up_to_date(casino, tournament_id)
    with casino.read() as tx:
        row = store.read_row(tx, tournament_id)
        views, readers = (
            _views(tx, row),
            access.readers_among(tx, row, {e.caller_id for e in followers}),
        )
        ending = views.lists.ending if with_lists else None
        keys = [each.permit_key for each in followers if each.permit_key]
        signed_in = set(ask_who_is_signed_in(tx, keys)())

    def for_one(follower: _Follower) -> News[_Answer] | Exception:
        if (reader := readers.get(follower.caller_id)) is None:
            return not_found("tournament")
        state = views.entry(reader), ending
        answer: _Answer | None = None
        if follower.must_answer or state != follower.state:
            own = encode_answer(views.show_entry(reader))
            answer = PartlyShared(own[:-1], ending) if ending else SharedAnswer(own)
        return News(answer, state=state, is_permitted=follower.permit_key in signed_in)

    return [for_one(follower) for follower in cooperatively(followers)]


def _views(tx: Tx, row: AnyRow) -> TournamentViews:
    if (stored := store.read_only(row)) is None:
        raise TryAgain("The tournament is being repaired. Try again.")
    return TournamentViews(tx, row, stored)

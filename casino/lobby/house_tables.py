"""The house's cash tables: which stakes a game has, and sitting down at them (O1)."""

from dataclasses import dataclass, field
from functools import lru_cache

from marshmallow import ValidationError
from sqlalchemy import BindParameter, and_, bindparam, exists, or_, select

from casino.accounts.models import BlockRow, PresenceRow
from casino.accounts.restrictions import require_adult, require_may_sit
from casino.core.problems import Problem, not_found
from casino.core.registry import HostedGame
from casino.core.schemas import load
from casino.hands.switches import require_enabled
from casino.matches.formats.cash import CashGame
from casino.matches.formats.format import InvalidTerm, Stakes, big_blind
from casino.matches.terms import complete_terms, defaults_of, seats_of, terms_request
from casino.rooms import chips, commands, entering, members, play, returns, visits
from casino.rooms.answers import RoomAnswer
from casino.rooms.models import OpenTableRow
from casino.rooms.open_tables import JOINABLE
from casino.rooms.places import lock_for_move, lock_seating, take_place
from casino.rooms.seating import seating_of
from casino.rooms.session import RoomSession
from casino.storage.context import Tx
from games.contract import Json

SEATS = 6
BIG_BLINDS = (10, 50, 200)
LEAST_BIG_BLINDS, MOST_BIG_BLINDS = 20, 100

_PLAYER: BindParameter[str] = bindparam("player")
_OF_THOSE_STAKES = (
    OpenTableRow.house_table == bindparam("stakes"),
    OpenTableRow.game == bindparam("of_game"),
)
_IS_THERE = PresenceRow.room_id == OpenTableRow.room_id
_IS_BLOCKED = exists().where(
    _IS_THERE,
    or_(
        and_(BlockRow.blocker_id == _PLAYER, BlockRow.blocked_id == PresenceRow.player_id),
        and_(BlockRow.blocked_id == _PLAYER, BlockRow.blocker_id == PresenceRow.player_id),
    ),
)
_FULLEST = (
    select(OpenTableRow.room_id)
    .where(*_OF_THOSE_STAKES, OpenTableRow.rank > JOINABLE, ~_IS_BLOCKED)
    .order_by(OpenTableRow.rank.desc(), OpenTableRow.room_id.desc())
    .limit(bindparam("most"))
)
_STILL_IN = select(PresenceRow.room_id).where(
    PresenceRow.player_id == _PLAYER, exists().where(_IS_THERE, *_OF_THOSE_STAKES)
)


def seats_at(game: HostedGame) -> int:
    allowed = seats_of(game)
    return max(allowed[0], min(SEATS, allowed[-1]))


@lru_cache(maxsize=64)
def house_tables_of(game: HostedGame) -> dict[str, CashGame]:
    """Their terms by id, lowest first. A game that offers no stakes has none."""
    if not (game.spec.room and game.staking):
        return {}
    usual = defaults_of(game)
    own, own_big = usual.ladder[0], big_blind(usual.ladder[0])
    offered = []
    for big in BIG_BLINDS:
        stakes = {name: each and max(1, each * big // own_big) for name, each in own.items()}
        offered.append(_cash_terms(game, stakes, LEAST_BIG_BLINDS * big, MOST_BIG_BLINDS * big))
    if not any(offered):  # Its stakes cannot be scaled, but its usual ones are always allowed (T7).
        offered = [_cash_terms(game, own, usual.buy_in, usual.buy_in)]
    return {_id_of(terms.stakes): terms for terms in offered if terms}


@dataclass
class SeatSearch:
    """One request for a seat. Each try is a transaction, since rooms are locked in one order."""

    game: HostedGame
    table_id: str
    player_id: str
    request: Json
    passed_over: set[str] = field(default_factory=set)

    def sit(self, tx: Tx) -> RoomAnswer:
        game, player_id = self.game, self.player_id
        if (terms := house_tables_of(game).get(self.table_id)) is None:
            raise not_found("house table")
        lock_seating(tx, player_id)
        require_may_sit(tx, player_id)
        require_adult(tx, player_id)
        # Or two who came to an empty casino together would each open a table.
        tx.lock(f"house {game.spec.id} {self.table_id}")
        session = self._fullest_table(tx) or self._new_table(tx, terms)
        require_enabled(tx, game.spec.id)
        take_place(tx, game.spec.id, player_id, session.room.id)
        left_with = self._left_with(tx)
        member = members.seat(session, player_id)
        if session.room.match is None:
            amount, is_returning = self.request["amount"], left_with >= terms.min_buy_in
            chips.require_within(terms.buy_in_range(left_with), amount, is_returning=is_returning)
            play.start(session, amount, left_with)
        else:
            with play.end_match_on_malfunction(session):
                seating_of(session).between_hands()
                # It looks again at the game's switch and at who may play, which no lock here holds.
                if not (session.room.running and session.room.member(player_id)):
                    raise self._pass_over(session)
                commands.buy_in(session, member, self.request, left_with)
        # With no dead blinds the match makes nobody wait, and the first big blind goes by lot.
        member.waits_for_blind = not game.deals_dead_blinds
        play.catch_up(session)
        return visits.answer(session, player_id, None)

    def _fullest_table(self, tx: Tx) -> RoomSession | None:
        found = tx.run(_FULLEST, **self._asked, most=len(self.passed_over) + 1).scalars()
        room_id = next((each for each in found if each not in self.passed_over), None)
        lock_for_move(tx, self.game.spec.id, self.player_id, room_id)
        if room_id is None:
            return None
        session = visits.lock_up_to_date(tx, room_id)
        has_people = any(member.cover != "left" for member in session.room.members)
        if not has_people or entering.why_no_seat(session, self.player_id):
            raise self._pass_over(session)
        return session

    def _pass_over(self, session: RoomSession) -> visits.TryAgain:
        self.passed_over.add(session.room.id)
        return visits.TryAgain("The house's tables are filling up quickly. Try again.")

    def _new_table(self, tx: Tx, terms: CashGame) -> RoomSession:
        session = members.open_room(tx, self.game, "public", seats_at(self.game), terms)
        session.room.house_table = self.table_id
        return session

    def _left_with(self, tx: Tx) -> int:
        """That is not known until the hand that they left has paid them."""
        if room_id := tx.run(_STILL_IN, **self._asked).scalar():
            detail = "The hand that you left is still being played. Sit down again once it ends."
            raise Problem("room_unavailable", detail, reason="finishing", room_id=room_id)
        left_with = returns.ask_what_they_left_with(tx, [self.player_id])()[self.player_id]
        return left_with.get((self.game.spec.id, self.table_id), 0)

    @property
    def _asked(self) -> dict[str, str]:
        return {"stakes": self.table_id, "of_game": self.game.spec.id, "player": self.player_id}


def _cash_terms(game: HostedGame, stakes: Stakes, least: int, most: int) -> CashGame | None:
    """None if the game refuses them, or the house would not pay for computers there."""
    asked = {"format": "cash", "stakes": stakes, "min_buy_in": least, "buy_in": most}
    try:
        asked = load(terms_request(game), asked | {"computers": True})
        terms = complete_terms(game, seats_at(game), asked)
    except (ValidationError, InvalidTerm):
        return None
    assert isinstance(terms, CashGame)
    return terms


def _id_of(stakes: Stakes) -> str:
    return "-".join(str(each) for each in sorted(stakes.values()) if each)

"""A player's results: by game, and their coins day by day.

Nets come from the statement, never from hands, whose chips need not be coins. No hand is read.
Both lists only grow, so a worker keeps its sums of a long one, and later reads just the rest.
"""

from collections import Counter
from copy import deepcopy
from datetime import datetime, time, timedelta, tzinfo
from typing import Annotated, Any

from msgspec import Struct, structs
from sqlalchemy import bindparam, func, literal_column, select

import wallet
from casino.core.clock import SECOND
from casino.core.cooperation import yield_to_others
from casino.core.memo import Memo
from casino.core.values import Signed, Whole, json_schema
from casino.hands.models import HandRow, HistoryRow
from casino.storage.context import Casino
from casino.storage.models import AnyRow

BATCH = 250
MOST_CACHED = 500

# Spelt out, not bound, or neither database would use the partial index.
_IS_VOIDED = HandRow.status == literal_column("'voided'")
_VOIDS = select(func.count()).select_from(HandRow).where(_IS_VOIDED)
WAS_VOIDED = HistoryRow.hand_id.in_(select(HandRow.id).where(_IS_VOIDED)).label("voided")
_HANDS_AFTER = (
    select(HistoryRow, WAS_VOIDED)
    .where(HistoryRow.player_id == bindparam("player"), HistoryRow.id > bindparam("after"))
    .order_by(HistoryRow.id)
    .limit(bindparam("most"))
)

_cached_sums: Memo[Any] = Memo(MOST_CACHED)


class GameStats(Struct):
    game: Annotated[str, "Its id. It may since have been removed."]
    hands: Annotated[Whole, "Finished hands that stand."] = 0
    voided_hands: Whole = 0
    net: Annotated[
        Signed, "Coins won or lost, after voids. A hand or a match counts once it has paid out."
    ] = 0
    best_win: Annotated[Whole, "The most coins won in one hand that stands; 0 if none was won."] = 0
    best_hand_id: str | None = None


class DayBalance(Struct):
    day: Annotated[str, json_schema(format="date")]
    balance: Annotated[Whole, "As the day ended."]
    committed: Annotated[
        Whole, "Coins that were then in an open hand or a running match, on top of that."
    ]


class Stats(Struct):
    games: Annotated[list[GameStats], "Those that you have played."]
    days: Annotated[list[DayBalance], "Oldest first. A day on which no coins moved is left out."]


def stats(casino: Casino, player_id: str, zone: tzinfo) -> Stats:
    coins, hands = _sum_coins(casino, player_id, zone), _sum_hands(casino, player_id).by_game
    nets = coins.nets.copy()
    with casino.read() as tx:
        for debt in wallet.debts_of(tx.connection, player_id):
            if debt.match_id not in coins.stakes.by_escrow:
                nets[debt.game] -= debt.coins
    games = [hands.get(game, GameStats(game)) for game in sorted({*hands, *nets})]
    return Stats(
        games=[structs.replace(each, net=nets[each.game]) for each in games],
        days=[DayBalance(day, *held) for day, held in coins.days.items()],
    )


def _sum_coins(casino: Casino, player_id: str, zone: tzinfo) -> "_CoinSums":
    key, now = (casino.database.instance_id, player_id, zone), casino.clock()
    coins: _CoinSums = deepcopy(_cached_sums.get(key)) or _CoinSums(zone)
    account, is_long = wallet.player_account(player_id), False
    while True:
        with casino.read() as tx:
            entries = wallet.history(tx.connection, account, coins.last, BATCH)
        for entry in entries:
            coins.add(entry, now)
        if len(entries) < BATCH:
            break
        is_long = True
        yield_to_others()
    if is_long and not coins.has_future_entry:
        _cached_sums.put(key, coins)
    return coins


def _sum_hands(casino: Casino, player_id: str) -> "_HandSums":
    with casino.read() as tx:
        # A void may be of any hand, however old.
        key = casino.database.instance_id, player_id, tx.run(_VOIDS).scalar()
    hands: _HandSums = deepcopy(_cached_sums.get(key)) or _HandSums()
    a_batch_ago = None
    while True:
        with casino.read() as tx:
            rows = tx.all(_HANDS_AFTER, player=player_id, after=hands.last, most=BATCH)
        # Never the latest: hands at two tables may commit out of the order of their rows.
        if a_batch_ago and len(rows) == BATCH:
            _cached_sums.put(key, a_batch_ago)
        for row in rows:
            hands.add(row)
        if len(rows) < BATCH:
            return hands
        a_batch_ago = deepcopy(hands)
        yield_to_others()


class _HandSums:
    """Follows a history from its first hand."""

    def __init__(self) -> None:
        self.last = 0
        self.by_game: dict[str, GameStats] = {}

    def add(self, row: AnyRow) -> None:
        self.last = row.id
        if row.game is not None:
            sums = self.by_game.setdefault(row.game, GameStats(row.game))
            if row.voided:
                sums.voided_hands += 1
            else:
                sums.hands += 1
                if (row.net or 0) > sums.best_win:
                    sums.best_win, sums.best_hand_id = row.net, row.hand_id


class _CoinSums:
    """Follows a statement from its first entry."""

    def __init__(self, zone: tzinfo) -> None:
        self.last = 0
        self.has_future_entry = False
        """Whether an entry is dated in the future, so that its day may yet change."""
        self.nets: Counter[str] = Counter()
        self.days: dict[str, tuple[int, int]] = {}
        self._zone = zone
        self._day, self._day_ends = "", 0
        self.stakes = wallet.Stakes()
        self._undecided: Counter[str] = Counter()
        """By hand or match. Coins are neither won nor lost while the player has any in it."""

    def add(self, entry: AnyRow, now: int) -> None:
        self.last, at = entry.id, entry.at
        self.has_future_entry |= at > now
        self.stakes.add(entry)
        if entry.game:
            escrow = entry.match_id or entry.hand_id
            self._undecided[escrow] += entry.amount
            if escrow not in self.stakes.by_escrow:
                net = self._undecided.pop(escrow)
                if entry.reason != "refund":  # Or a game that was never played would be listed.
                    self.nets[entry.game] += net
        # An entry that is dated back, or that a wrong clock dated ahead, stays in its place.
        if not self._day or self._day_ends <= at <= now:
            self._begin_day(min(at, now))
        self.days[self._day] = entry.balance, self.stakes.total

    def _begin_day(self, at: int) -> None:
        day = datetime.fromtimestamp(at // SECOND, self._zone).date()
        midnight = datetime.combine(day + timedelta(days=1), time(), self._zone)
        self._day, self._day_ends = day.isoformat(), round(midnight.timestamp()) * SECOND

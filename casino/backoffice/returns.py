"""What each house game has paid, beside what it should. Each record is counted in only once."""

import time
from collections import Counter
from math import sqrt

from sqlalchemy import Select, select, update

from casino.backoffice import search
from casino.backoffice.models import TallyRow
from casino.journal.lookup import body_of
from casino.journal.models import IndexRow, LogRow
from casino.journal.sealer import BATCH, PAUSE, read_head
from casino.storage.context import Casino, Tx
from casino.storage.models import AnyRow
from games.contract import Game, Json, KnownOdds

CONFIDENCE, _DEVIATIONS = 0.95, 1.959964
ENOUGH_HANDS = 10_000
"""Rare, large wins skew a small sample, while the interval assumes a bell curve."""

_SUMS = ("hands", "wagered", "paid", "stakes", "stakes_squared")


def tally(casino: Casino) -> None:
    """Bring each house game's totals up to the head."""
    with casino.read() as tx:
        head = read_head(tx).sequence
    for game in _house_games(casino):
        while _is_behind(casino, game, head):
            with casino.write() as tx:
                _count_batch(tx, game)
            time.sleep(PAUSE)


def list_returns(casino: Casino) -> Json:
    tally(casino)
    with casino.read() as tx:
        items = [_show(game, _totals(tx, game)) for game in _house_games(casino)]
    return {"items": items, "next": None}


def _house_games(casino: Casino) -> list[Game]:
    return [game for game in casino.games.values() if not game.spec.room]


def _key(game: Game) -> Json:
    # A game knows the odds of its current rules only, so each version starts its own tally.
    return {"game": game.spec.id, "rules_version": game.spec.rules_version}


def _totals(tx: Tx, game: Game) -> Json:
    row = tx.first(select(TallyRow).filter_by(**_key(game)))
    return row._asdict() if row else {**_key(game), "through": 0, **dict.fromkeys(_SUMS, 0)}


def _uncounted(game: Game, totals: Json) -> Select[int]:
    later = IndexRow.game == game.spec.id, IndexRow.sequence > totals["through"]
    return select(IndexRow.sequence).where(*later).order_by(IndexRow.sequence)


def _is_behind(casino: Casino, game: Game, head: int) -> bool:
    with casino.read() as tx:
        following = tx.run(_uncounted(game, _totals(tx, game)).limit(1)).scalar()
    return following is not None and following <= head


def _count_batch(tx: Tx, game: Game) -> None:
    tx.lock(f"tally {game.spec.id}")
    totals = _totals(tx, game)
    tx.insert_new(TallyRow, **totals)
    sequences = tx.run(_uncounted(game, totals).limit(BATCH)).scalars().all()
    sums = Counter({name: totals[name] for name in _SUMS})
    for record in search.read_records(tx, sequences):
        if record.type == "hand":
            sums.update(_figures(game, body_of(record)))
        elif record.type == "void":
            sums.subtract(_figures(game, body_of(_voided_by(tx, record))))
    through = max(sequences, default=totals["through"])
    tx.run(update(TallyRow).filter_by(**_key(game)).values(through=through, **sums))


def _voided_by(tx: Tx, void: AnyRow) -> AnyRow:
    its_hand = IndexRow.hand_id == body_of(void)["hand_id"], IndexRow.type == "hand"
    query = select(LogRow).join(IndexRow, IndexRow.sequence == LogRow.sequence)
    return tx.run(query.where(*its_hand)).one()


def _figures(game: Game, hand: Json) -> dict[str, int]:
    if hand["status"] != "settled" or hand["rules_version"] != game.spec.rules_version:
        return {}
    (player,) = hand["players"]
    stake = wagered = player["stack_before"]
    if hasattr(game, "wagered"):  # As `isinstance(game, KnownOdds)`, which is slow.
        stake, wagered = game.wagered(hand["result"])
    paid = wagered + player["stack_after"] - player["stack_before"]
    return dict(zip(_SUMS, (1, wagered, paid, stake, stake**2), strict=True))


def _show(game: Game, totals: Json) -> Json:
    wagered, squares = totals["wagered"], totals["stakes_squared"]
    odds = game.odds if isinstance(game, KnownOdds) else None
    observed = totals["paid"] / wagered if wagered else None
    effective = totals["stakes"] ** 2 / squares if squares > 0 else 0.0
    interval = within = None
    if odds and observed is not None:
        # Hands are independent, and each one's spread grows with its own stake.
        margin = _DEVIATIONS * odds.deviation * sqrt(squares) / wagered
        low, high = max(0.0, odds.theoretical_return - margin), odds.theoretical_return + margin
        interval = {"confidence": CONFIDENCE, "low": low, "high": high}
        within = low <= observed <= high
    return {
        **{name: totals[name] for name in ("game", "rules_version", "hands", "wagered", "paid")},
        "effective_hands": effective,
        "observed_return": observed,
        "theoretical_return": odds.theoretical_return if odds else None,
        "strategy": odds.strategy if odds else None,
        "interval": interval,
        "within_interval": within,
        "note": _note(odds is not None, effective),
    }


def _note(knows_odds: bool, effective_hands: float) -> str:
    if not knows_odds:
        return "This game publishes no odds, and all that a deal commits counts as wagered."
    if effective_hands < ENOUGH_HANDS:
        return (
            f"Under {ENOUGH_HANDS:,} effective hands the interval is only a rough guide: one rare "
            "win can carry the return far above it. Play worse than the strategy lowers the return."
        )
    return (
        "One reading in twenty falls outside the interval by luck, and one top prize can do it. "
        "Play worse than the strategy lowers the return."
    )

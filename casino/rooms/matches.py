"""A match's money, from the buy-in to the settlement (M3, M6), and players' past matches."""

from itertools import cycle
from random import Random

import orjson
from sqlalchemy import insert, select

import wallet
from casino.core.canonical import to_json
from casino.core.clock import timestamp
from casino.core.ids import new_id
from casino.core.problems import Problem
from casino.hands.finish import finish_hand
from casino.hands.hand import Hand, Seated
from casino.rooms import records, seating
from casino.rooms.models import MatchHistoryRow, MatchRow
from casino.rooms.room import Match
from casino.rooms.table import Table
from casino.storage.context import Tx
from casino.storage.models import AnyRow
from casino.storage.paging import Page
from games.contract import ComputerPlayer, Game, Json


def buy_in_of(game: Game) -> int:
    return game.stakes(game.spec.setup()).commit


def buy_in(table: Table) -> Match:
    """Charge everyone or nobody, and put computers in the empty seats."""
    room, game, tx = table.room, table.game, table.tx
    assert game.spec.room  # only room games have tables
    coins = buy_in_of(game)
    players, styles = _line_up(table, coins)
    match_id = new_id(room.now)
    match = Match(
        match_id, game.spec.rules_version, game.spec.room.hands, coins, room.now, players, styles
    )
    stakes = {member.id: coins for member in room.members}
    memo = _memo(table, match, "buy_in")
    try:
        paid = wallet.commit_stakes(
            tx.connection, memo, match.id, stakes, house=coins * (room.size - len(stakes))
        )
    except wallet.InsufficientCoins as short:
        seats = sorted(member.seat for member in room.members if member.id in short.balances)
        detail = f"Everyone needs {coins} coins, and some seats are short. Nobody was charged."
        raise Problem("insufficient_coins", detail, seats=seats) from None
    records.match_started(tx, room, match, paid)
    room.match, room.hand_id = match, None
    table.emit("match_started", match_id=match.id, players=standings(match))
    return match


def settle(table: Table, match: Match, last: Hand) -> None:
    """Record the last hand, pay the stacks out, and return to the lobby or close."""
    room, tx = table.room, table.tx
    payouts = {each["player"]["id"]: each["stack"] for each in match.players if each["player"]}
    paid = wallet.get_transaction(tx.connection, f"{match.id}:buy_in")
    cash_out = wallet.release_stakes(tx.connection, _memo(table, match, "cash_out"), paid, payouts)
    finish_hand(tx, last)  # It may lock the game's switch, which comes after the wallets.
    records.match_settled(tx, room, match, cash_out, last)
    _add_to_history(table, match, payouts)
    table.emit("match_ended", match_id=match.id, standings=standings(match))
    if room.visibility == "private":
        for member in [member for member in room.members if member.cover == "left"]:
            seating.unseat(table, member)
    match.settled = True
    for member in room.members:
        member.ready, member.cover = False, None
    if room.visibility == "public" or not room.members:
        seating.close(table)
        return
    room.status, room.since = "lobby", room.now
    room.readers = {member.id: room.readers[member.id] for member in room.members}
    seating.part_blocked(table)


def standings(match: Match) -> list[Json]:
    """Largest stack first."""
    return [dict(each) for each in sorted(match.players, key=lambda each: -each["stack"])]


def is_settled(tx: Tx, match_id: str) -> bool:
    return tx.first(select(MatchRow.id).where(MatchRow.id == match_id)) is not None


def list_matches(tx: Tx, player_id: str, page: Page) -> Json:
    query = (
        select(MatchHistoryRow.id.label("place"), MatchHistoryRow.net, MatchRow)
        .join(MatchRow, MatchRow.id == MatchHistoryRow.match_id)
        .where(MatchHistoryRow.player_id == player_id)
    )
    return page.of(tx.all(page.newest_first(query, MatchHistoryRow.id)), _show_match, "place")


def _line_up(table: Table, coins: int) -> tuple[list[Seated], list[str]]:
    room, computer = table.room, table.game
    assert isinstance(computer, ComputerPlayer)
    # From the commitment, so that the opponents vary yet the same decks meet the same ones.
    mixed = Random(room.commitment).sample(list(computer.styles), len(computer.styles))
    spare = cycle(mixed)
    players, styles = [], []
    for seat in range(room.size):
        member = room.member_at(seat)
        styles.append(computer.cover_style if member else next(spare))
        players.append(
            Seated(
                seat=seat,
                kind="human" if member else "computer",
                player=member.public if member else None,
                name=member.name if member else computer.styles[styles[-1]],
                stack=coins,
            )
        )
    return players, styles


def _memo(table: Table, match: Match, reason: str) -> wallet.Memo:
    room = table.room
    return wallet.Memo(f"{match.id}:{reason}", reason, room.now, room.game, None, match.id)


def _add_to_history(table: Table, match: Match, payouts: dict[str, int]) -> None:
    room, tx = table.room, table.tx
    tx.run(
        insert(MatchRow),
        id=match.id,
        game=room.game,
        room_id=room.id,
        visibility=room.visibility,
        buy_in=match.buy_in,
        hands_dealt=match.hand_number,
        started_at=match.started_at,
        finished_at=room.now,
        standings=to_json(standings(match)),
    )
    nets = [
        {"player_id": player_id, "match_id": match.id, "net": stack - match.buy_in}
        for player_id, stack in payouts.items()
    ]
    tx.connection.execute(insert(MatchHistoryRow).inline(), nets)


def _show_match(row: AnyRow) -> Json:
    return {
        "id": row.id,
        "game": row.game,
        "room_id": row.room_id,
        "visibility": row.visibility,
        "buy_in": row.buy_in,
        "hands_dealt": row.hands_dealt,
        "started_at": timestamp(row.started_at),
        "finished_at": timestamp(row.finished_at),
        "standings": orjson.loads(row.standings),
        "net": row.net,
    }

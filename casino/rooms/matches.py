"""A match's money, from the buy-in to the settlement (M3, M6)."""

from collections.abc import Iterable
from itertools import cycle
from random import Random

from sqlalchemy import insert, select

import wallet
from casino.accounts.coins import announce
from casino.core.canonical import to_json
from casino.core.ids import new_id
from casino.core.problems import Problem
from casino.hands.finish import finish_hand
from casino.hands.hand import Hand, Malfunction, Seated
from casino.rooms import records, seating
from casino.rooms.models import MatchHistoryRow, MatchRow
from casino.rooms.room import Match
from casino.rooms.standings import standings
from casino.rooms.table import Table
from casino.storage.context import Tx
from games.contract import ComputerPlayer, Game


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
        detail = f"Everyone needs {coins:,} coins, and some seats are short. Nobody was charged."
        raise Problem("insufficient_coins", detail, seats=seats) from None
    announce(tx, *stakes)
    records.match_started(tx, room, match, paid)
    room.match, room.hand_id = match, None
    table.emit("match_started", match_id=match.id, players=standings(match.players))
    return match


def check_stacks(table: Table, match: Match, hand: Hand) -> None:
    """Raises `Malfunction` unless a hand that was played out leaves just the chips in escrow."""
    _require_sum(_buy_in(table, match), hand.stacks_after.values())


def return_to_recorded_stacks(table: Table, match: Match) -> None:
    """After a fault, only the log is believed (V1)."""
    if recorded := records.recorded_match(table.tx, match.id):
        for each, as_recorded in zip(match.players, recorded.players, strict=True):
            each["stack"] = as_recorded["stack"]


def settle(table: Table, match: Match, last: Hand) -> None:
    """Record the last hand, pay the stacks out, and return to the lobby or close."""
    room, tx = table.room, table.tx
    payouts = {each["player"]["id"]: each["stack"] for each in match.players if each["player"]}
    paid = _buy_in(table, match)
    _require_sum(paid, [each["stack"] for each in match.players])
    # The statement shows the void too, though nothing had been won or lost in an open hand (V4).
    voided = wallet.Mark("void", last.id, list(last.humans.values())) if last.void else None
    memo = _memo(table, match, "cash_out")
    cash_out = wallet.release_stakes(tx.connection, memo, paid, payouts, voided)
    announce(tx, *payouts)
    finish_hand(tx, last)  # It may lock the game's switch, which comes after the wallets.
    records.match_settled(tx, room, match, cash_out, last)
    _add_to_history(table, match, payouts)
    table.emit("match_ended", match_id=match.id, standings=standings(match.players))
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


def is_settled(tx: Tx, match_id: str) -> bool:
    return tx.first(select(MatchRow.id).where(MatchRow.id == match_id)) is not None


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


def _buy_in(table: Table, match: Match) -> wallet.Transaction:
    return wallet.get_transaction(table.tx.connection, f"{match.id}:buy_in")


def _require_sum(buy_in: wallet.Transaction, stacks: Iterable[int]) -> None:
    if (chips := sum(stacks)) != (held := wallet.escrow_in(buy_in).amount):
        raise Malfunction("bad_result", f"The stacks add up to {chips}; the escrow holds {held}.")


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
        standings=to_json(standings(match.players)),
    )
    nets = [
        {"player_id": player_id, "match_id": match.id, "net": stack - match.buy_in}
        for player_id, stack in payouts.items()
    ]
    tx.connection.execute(insert(MatchHistoryRow).inline(), nets)

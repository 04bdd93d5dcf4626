"""Ends a match that neither its room nor its records can account for any more (V1).

The ledger says what each person put in and took out, and the stored hands what they won and lost.
A tournament's chips are not coins, so there each buy-in goes back.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import count

import wallet
from casino.accounts.coins import notify_wallets
from casino.accounts.restrictions import erased_among
from casino.hands import referee
from casino.hands.hand import Hand, Malfunction
from casino.hands.records import record_of
from casino.hands.store import finish_hand, hands_of_match, update_hand
from casino.matches.results import Placing
from casino.matches.state import Seated
from casino.rooms import chips, history, settlement
from casino.rooms.recorded import transaction_of
from casino.rooms.room import RoomMatch
from casino.rooms.session import RoomSession
from casino.storage.context import Tx


def refund(session: RoomSession, opening: wallet.Transaction, fault: Malfunction) -> None:
    """`opening` is its buy-in. The room has no match of its own, and is about to close."""
    tx, room, match_id = session.tx, session.room, str(opening.memo.match_id)
    hands = hands_of_match(tx, match_id)
    held = wallet.escrow_now(tx.connection, opening)
    paid_in, committed = _by_the_ledger([opening, *_changes(tx, match_id)])
    wallet.lock_wallets(tx.connection, paid_in)
    payouts = _payouts(tx, paid_in, hands, held.amount)
    for hand in hands:
        if hand.is_open:
            hand.owner_id = room.id
            referee.void(hand, hand.players, fault, tx.now)
            update_hand(tx, hand)
            finish_hand(tx, hand, record_of(hand))
    match = room.match = RoomMatch(
        id=match_id,
        rules_version=0,
        hands=len(hands),
        buy_in=max(wallet.stakes_in(opening).values()),
        started_at=opening.memo.at,
        hand_number=len(hands),
        players=[Seated.of((n, each), coins) for n, (each, coins) in enumerate(payouts.items())],
    )
    memo = chips.memo(session, match_id, "cash_out", "cash_out")
    stakes = {player: committed[player] for player in payouts}
    paid = wallet.empty_escrow(tx.connection, memo, held, stakes, payouts)
    notify_wallets(tx, *payouts)
    settlement.record_settlement(session, match, paid)
    standings = [
        Placing(each.seat, each.player, each.stack, bought_in=paid_in[player])
        for player, each in zip(payouts, match.players, strict=True)
    ]
    history.add_match(tx, room, match, standings)
    room.match = None


def _changes(tx: Tx, match_id: str) -> Iterator[wallet.Transaction]:
    for number in count(1):
        if (change := transaction_of(tx, match_id, f"chips:{number}")) is None:
            return
        yield change


def _by_the_ledger(transactions: list[wallet.Transaction]) -> tuple[Counter[str], Counter[str]]:
    """What each person has put in, less what they took out; and what they still have committed."""
    paid_in: Counter[str] = Counter()
    committed: Counter[str] = Counter()
    for each in transactions:
        for player, coins in wallet.stakes_in(each).items():
            paid_in[player] += coins
            if coins > 0:
                committed[player] += coins
            elif each.memo.reason == "cash_out" and each.memo.hand_id is None:
                committed[player] = 0
    return paid_in, committed


def _payouts(tx: Tx, paid_in: Counter[str], hands: list[Hand], held: int) -> dict[str, int]:
    """If a hand is lost too, they may come to more than is held. Each then gets a share."""
    stacks = paid_in.copy()
    for hand in hands:
        stacks.update({player: hand.coin_nets[seat] for seat, player in hand.humans.items()})
    erased = erased_among(tx, paid_in)
    due = {player: max(0, stacks[player]) for player in paid_in if player not in erased}
    total = max(held, sum(due.values()), 1)
    return {player: coins * held // total for player, coins in due.items()}

"""All that is written when a hand ends, in the transaction that ends it."""

from collections.abc import Sequence

from sqlalchemy import insert

from casino.hands import records
from casino.hands.hand import Hand
from casino.hands.models import HistoryRow
from casino.hands.switches import count_malfunction
from casino.storage.context import Tx
from wallet import Transaction

_ADD_TO_HISTORY = insert(HistoryRow)


def finish_hand(tx: Tx, hand: Hand, transactions: Sequence[Transaction] = ()) -> None:
    records.hand_finished(tx, hand, transactions)
    players = list(hand.humans.values())
    if players:
        # A player's best win is their largest `net` here.
        shared, nets = {"hand_id": hand.id, "game": hand.game.spec.id}, hand.coin_nets
        rows = [{**shared, "player_id": each, "net": nets[s]} for s, each in hand.humans.items()]
        tx.connection.execute(_ADD_TO_HISTORY, rows)
    if hand.void and hand.void["operator_id"] is None:
        # A hand among computers alone counts against its room.
        count_malfunction(tx, hand.game.spec.id, hand.id, players or [hand.owner_id])

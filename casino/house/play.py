"""Dealing, playing and settling a hand against the house."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import structs
from sqlalchemy import bindparam, select

import wallet
from casino.accounts.coins import collect_debts, notify_wallets
from casino.accounts.notices import coins_in_words, leave_notice
from casino.accounts.restrictions import require_may_start, require_not_suspended
from casino.accounts.tokens import Caller
from casino.core.ids import new_id
from casino.core.problems import Problem, not_found
from casino.core.registry import HostedGame, game_named
from casino.core.values import Hex64
from casino.hands import referee
from casino.hands.answers import HandAnswer, show_hand
from casino.hands.hand import Hand, Malfunction, Void
from casino.hands.models import HandRow
from casino.hands.records import record_of
from casino.hands.store import finish_hand, insert_hand, read_hand, update_hand, update_status
from casino.hands.switches import game_disabled
from casino.house.next_deal import NEXT_COMMITMENT, draw_next_deal, lock_next_deal
from casino.matches.state import Seated
from casino.storage.context import Casino, Tx
from games.contract import Json, Setup

SEAT = 0

_FIND = select(HandRow, NEXT_COMMITMENT).where(HandRow.id == bindparam("hand"))
_LOCK = _FIND.with_for_update(of=HandRow)


class HouseHand(HandAnswer, kw_only=True):
    next_commitment: Annotated[Hex64 | None, "For your next deal. Null while this hand is open."]


def deal(tx: Tx, game: HostedGame, player: Caller, request: Json) -> HouseHand:
    spec = game.spec
    require_may_start(player.restrictions, tx.now)
    drawn, unfinished, switched_off = lock_next_deal(tx, spec.id, player.id)
    if unfinished and _is_really_open(tx, game, player, unfinished):
        raise Problem("hand_in_progress", "Finish your open hand first.", hand_id=unfinished)
    if switched_off:
        raise game_disabled()
    seeds = referee.offered_seeds(request, drawn, SEAT)
    options = referee.whole_numbers(
        {k: v for k, v in request.items() if k not in referee.SEED_FIELDS}
    )
    hand = Hand(game, new_id(tx.now), spec.rules_version, player.id, tx.now, drawn)
    stake = _commit_stake(tx, hand, spec.setup(options))
    notify_wallets(tx, player.id)
    upcoming = draw_next_deal(tx, spec.id, player.id, after_a_deal=True)
    players = [_seated(stake)]
    try:
        referee.deal(tx, hand, players, seeds, options=options)
    except Malfunction as fault:
        referee.void(hand, players, fault, tx.now)
    insert_hand(tx, hand)
    if not hand.is_open:
        _settle(tx, hand, stake)
    return _show(hand, upcoming, player)


def act(tx: Tx, game: HostedGame, player: Caller, hand_id: str, request: Json) -> HouseHand:
    require_not_suspended(player.restrictions)
    stake = wallet.ask_for_transaction(tx.connection, _stake_id(hand_id))
    hand, upcoming = _own_hand(tx, game, player, hand_id, lock=True)
    try:
        if hand.is_open:
            hand.intact()
        _, action = referee.check_turn(hand, request)
        referee.act(hand, SEAT, action, "person", tx.now)
    except Malfunction as fault:
        void_open_hand(tx, hand, fault)
    else:
        update_hand(tx, hand)
        if not hand.is_open:
            _settle(tx, hand, stake())
    return _show(hand, upcoming, player)


def look(casino: Casino, game: HostedGame, player: Caller, hand_id: str) -> HouseHand:
    return _show(*_sound_hand(casino, game, player, hand_id), player)


def advise(casino: Casino, game: HostedGame, player: Caller, hand_id: str) -> Json:
    hand, _ = _sound_hand(casino, game, player, hand_id)
    if not hand.is_open:
        raise Problem("hand_finished", "There is nothing left to decide. Deal another hand.")
    adviser, setup = game.advising, hand.setup(hand.intact()[0])
    assert adviser
    advice = referee.ask(game, "advice", lambda: adviser.advise(setup, hand.view(SEAT)), hand.id)
    if advice is None:
        raise Problem("advice_unavailable", "Your hand is unharmed. Play on without it.")
    return advice


def void_open_hand(tx: Tx, hand: Hand, fault: Malfunction, operator_id: str | None = None) -> None:
    """The caller holds the hand's lock."""

    # The ledger says whose hand it is, and what it holds, whatever has happened to the hand.
    stake = wallet.get_transaction(tx.connection, _stake_id(hand.id))
    (hand.owner_id,) = wallet.stakes_in(stake)
    hand.game = game_named(tx.casino.games, str(stake.memo.game))
    players = [_seated(stake)]
    referee.void(hand, players, fault, tx.now, operator_id)
    update_hand(tx, hand)
    _settle(tx, hand, stake)


def _own_hand(
    tx: Tx, game: HostedGame, player: Caller, hand_id: str, *, lock: bool = False
) -> tuple[Hand, str]:
    """The hand, and the commitment to its player's next deck."""
    row = tx.first(_LOCK if lock else _FIND, hand=hand_id)
    if row is None or (row.owner_id, row.game) != (player.id, game.spec.id):
        raise not_found("hand")
    hand = read_hand(tx, row)
    if hand.is_open:
        hand.game.require_installed()
    return hand, row.next_commitment


def _is_really_open(tx: Tx, game: HostedGame, player: Caller, hand_id: str) -> bool:
    """Damage can mark a finished hand as open, which would bar every later deal."""
    hand, _ = _own_hand(tx, game, player, hand_id, lock=True)
    if not hand.is_open:
        update_status(tx, hand)
    return hand.is_open


def _sound_hand(casino: Casino, game: HostedGame, player: Caller, hand_id: str) -> tuple[Hand, str]:
    """As `_own_hand`, but voided first if it is open and cannot be shown."""
    with casino.read() as tx:
        hand, upcoming = _own_hand(tx, game, player, hand_id)
    try:
        hand.last_view(SEAT)
    except Malfunction as fault:
        with casino.write() as tx:
            hand, upcoming = _own_hand(tx, game, player, hand_id, lock=True)
            if hand.is_open:
                void_open_hand(tx, hand, fault)
    return hand, upcoming


def _seated(stake: wallet.Transaction) -> Seated:
    ((player_id, stack),) = wallet.stakes_in(stake).items()
    return Seated.of((SEAT, player_id), stack)


def _memo(tx: Tx, hand: Hand, step: str, reason: str) -> wallet.Memo:
    return wallet.Memo(f"{hand.id}:{step}", reason, tx.now, hand.game.spec.id, hand.id)


def _commit_stake(tx: Tx, hand: Hand, setup: Setup) -> wallet.Transaction:
    coins = hand.game.plugin.stakes(setup).commit
    memo = _memo(tx, hand, "stake", "stake")
    try:
        return wallet.commit_stakes(tx.connection, memo, hand.id, {hand.owner_id: coins})
    except wallet.InsufficientCoins as short:
        raise _cannot_afford(hand.game, setup, coins, short.balances[hand.owner_id]) from None


def _cannot_afford(game: HostedGame, setup: Setup, coins: int, balance: int) -> Problem:
    largest: Mapping[str, int] = {}
    if game.budgeting:
        largest = game.budgeting.largest_affordable(setup, balance)
    detail = f"This deal commits {coins:,} coins, and you have {balance:,}."
    for option, most in largest.items():
        if most:
            detail += f" The largest {option} that you can afford is {most:,}."
    return Problem("insufficient_coins", detail, largest_affordable=dict(largest))


def _stake_id(hand_id: str) -> str:
    return f"{hand_id}:stake"


def _settle(tx: Tx, hand: Hand, stake: wallet.Transaction) -> None:
    memo = _memo(tx, hand, "payout", "void" if hand.void else "payout")
    payouts = {hand.owner_id: hand.stacks_after[SEAT]}
    notify_wallets(tx, hand.owner_id)
    paid = wallet.release_stakes(tx.connection, memo, stake, payouts)
    finish_hand(tx, hand, record_of(hand, [stake, paid]))
    if hand.void:
        _tell_of_void(tx, hand, hand.void)
    collect_debts(tx, paid)


def _tell_of_void(tx: Tx, hand: Hand, void: Void) -> None:
    who = "An operator" if void.operator_id else "A fault of the casino's"
    returned = hand.stacks_after[SEAT]
    leave_notice(
        tx,
        hand.owner_id,
        "hand_voided",
        f"{who} voided your open hand of {hand.game.spec.name}."
        f" You got back the {coins_in_words(returned)} that you had on the table.",
        by="operator" if void.operator_id else "casino",
        reason=void.detail if void.operator_id else None,  # A fault's may name cards.
        coins=returned,
        game=hand.game.spec.id,
        hand_id=hand.id,
    )


def _show(hand: Hand, next_commitment: str, player: Caller) -> HouseHand:
    shown = structs.asdict(show_hand(hand, SEAT, {player.id: player.public}))
    return HouseHand(**shown, next_commitment=None if hand.is_open else next_commitment)

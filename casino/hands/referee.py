"""Runs a game's rules on a hand, and trusts nothing that they return.

A step is checked in full before the hand takes it, so one that fails leaves no trace (V2).
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from types import NoneType
from typing import TYPE_CHECKING, TypeVar

import orjson

from casino.core.canonical import is_canonical, without_point_zero
from casino.core.problems import Problem, invalid
from casino.core.registry import HostedGame
from casino.core.schemas import load
from casino.core.shuffle import ClientSeed, NextDeal, Occasion, computer_rng
from casino.hands.hand import DealInputs, Hand, Malfunction, Play, PlayedMove, checked_view
from casino.journal.records import Chooser, HandRecord
from casino.matches.checks import Replay
from casino.matches.state import Seated
from games.contract import Event, IllegalAction, Json, Outcome, Step
from games.fields import MAX_COINS

if TYPE_CHECKING:  # `casino verify` runs without SQLAlchemy.
    from casino.storage.context import Tx

log = logging.getLogger(__name__)

MOST_MOVES_UNAIDED = 2000
"""By computers in a row. A hand that never ends would hold its worker and its coins for ever."""


SEED_FIELDS = ("client_seed", "commitment")
T = TypeVar("T")


def ask(
    game: HostedGame, what: str, question: Callable[[], T], hand_id: str | None = None
) -> T | None:
    """For a call to a game that play can do without. A failure is logged, and gives None."""
    try:
        return question()
    except Exception:
        log.exception(
            f"{what} failed", extra={"fields": {"game": game.spec.id, "hand_id": hand_id}}
        )
        return None


def replay_of(game: HostedGame, hand: HandRecord, carry: Json | None) -> Replay:
    """What a room hand means for its match. `carry` is what the rules gave as it ended."""
    assert game.spec.room
    seat = None
    if (staking := game.staking) and not hand.void:
        seat = ask(game, "big blind", lambda: staking.big_blind_seat(carry), hand.id)
    covered = {each.action.get("type") for each in hand.actions if each.by == "cover"}
    cover_played = not covered.issubset(game.spec.room.fallback_actions)
    return Replay(carry, seat if type(seat) is int else None, cover_played)


def stack_after_folding(hand: Hand, seat: int) -> int | None:
    """None unless the seat has folded, and the game says soundly what it keeps."""
    staking, play = hand.game.staking, hand.play
    if staking and play:

        def kept() -> int | None:
            return hand.view(None).stacks[seat] if staking.has_folded(play.state, seat) else None

        stack = ask(hand.game, "fold", kept, hand.id)
        if type(stack) is int and 0 <= stack <= hand.stacks_before[seat]:
            return stack
    return None


def cards_turned_up(hand: Hand, before: Play | None) -> int:
    """How many more are public now than in an earlier state, or than before the deal."""

    def count() -> int:
        earlier = checked_view(hand.game, before.state, None).cards if before else ()
        return len({*hand.view(None).cards}.difference(earlier))

    return ask(hand.game, "cards shown", count, hand.id) or 0


def offered_seeds(request: Json, drawn: NextDeal, seat: int) -> list[ClientSeed]:
    """The seed in a request, if it has one. It is taken only against the next commitment."""
    if request.get("commitment", drawn.commitment).lower() != drawn.commitment:
        raise Problem(
            "stale_commitment",
            "That commitment is not the next one. Take `next_commitment`, then draw a new seed.",
            next_commitment=drawn.commitment,
        )
    return [ClientSeed(seat, request["client_seed"].lower())] if "client_seed" in request else []


def deal(
    tx: "Tx",
    hand: Hand,
    players: list[Seated],
    seeds: list[ClientSeed],
    *,
    options: Json,
    previous: Json | None = None,
    for_chips: bool = False,
) -> Sequence[Event]:
    rules = hand.game.spec.rulebook.get(hand.rules_version)
    if rules is None or not is_canonical(rules):
        detail = f"Version {hand.rules_version} of the rules is missing, or not in whole numbers."
        raise Malfunction("damaged", detail)
    inputs = hand.inputs = DealInputs(
        players, rules, options, 0, previous, seeds, [], for_chips=for_chips
    )
    try:
        honest = tx.casino.shuffler.deal(hand.drawn, seeds)
    except ValueError as fault:
        raise Malfunction("deck_mismatch", fault) from fault
    inputs.deck, inputs.lot = list(honest.deck), honest.lot
    stacks = hand.stacks_before
    occasion = Occasion(
        tx.connection, hand.game, hand.owner_id, hand.humans, hand.setup(inputs), stacks, previous
    )
    if stacked := tx.casino.shuffler.stacked(honest, occasion):
        inputs.deck, inputs.lot, inputs.stacked = list(stacked.deck), stacked.lot, True
    try:
        step = hand.game.plugin.deal(hand.setup(inputs), stacks, tuple(inputs.deck), previous)
    except Exception as fault:
        raise Malfunction("rules_failed", fault) from fault
    return _take(hand, inputs, step, [], hand.opened_at)


def check_turn(hand: Hand | None, request: Json) -> tuple[Hand, Json]:
    """The hand that is at the request's `turn`, and the request's action."""
    if hand is None or request["turn"] != hand.turn:
        raise Problem(
            "stale_turn", "That turn is over. Read the table again and act on what is there."
        )
    return hand, {name: value for name, value in request.items() if name != "turn"}


def act(hand: Hand, seat: int, action: Json, by: Chooser, at: int) -> Sequence[Event]:
    inputs, play = hand.intact()
    action = whole_numbers(action)
    try:
        # On a copy, so that rules which fail halfway cannot spoil the last good state.
        step = hand.game.plugin.act(orjson.loads(orjson.dumps(play.state)), seat, dict(action))
    except IllegalAction as refusal:
        raise Problem("illegal_action", str(refusal)) from None
    except Exception as fault:
        # However badly the rules take an action that they never offered, it is only a bad request.
        if action["type"] not in _offered(hand, seat):
            raise Problem("illegal_action", "Choose one of the legal actions.") from None
        raise Malfunction("rules_failed", fault) from fault
    move = PlayedMove(seat=seat, at=at, by=by, action=action)
    return _take(hand, inputs, step, [*play.moves, move], at)


def act_for(
    hand: Hand, seat: int, style: str, prizes: Sequence[int] | None, by: Chooser, at: int
) -> Sequence[Event]:
    """Let the computer play a turn. If it fails, the seat checks or folds; nothing is voided."""
    game, view = hand.game, replace(hand.view(seat), prizes=prizes)
    _require_an_end(hand)
    computer = game.computer
    assert computer
    try:
        chosen = dict(
            computer.choose(view, style, computer_rng(hand.drawn.secret, len(hand.moves)))
        )
        kind = chosen.pop("type")
        return act(
            hand, seat, {"type": kind, **load(game.spec.schemas.actions[kind], chosen)}, by, at
        )
    except Malfunction:
        raise
    except Exception:
        log.exception("computer failed", extra={"fields": {"hand_id": hand.id}})
    hand.views.clear()  # The computer may have spoilt the one that it was given.
    return check_or_fold(hand, seat, by, at)


def check_or_fold(hand: Hand, seat: int, by: Chooser, at: int) -> Sequence[Event]:
    """Or whatever the game falls back on."""
    assert hand.game.spec.room
    _require_an_end(hand)
    offered = _offered(hand, seat)
    try:
        kind = next(kind for kind in hand.game.spec.room.fallback_actions if kind in offered)
        return act(hand, seat, {"type": kind}, by, at)
    except (Problem, StopIteration) as fault:
        raise Malfunction("rules_failed", fault) from fault


def void(
    hand: Hand,
    players: list[Seated],
    fault: Malfunction,
    at: int,
    operator_id: str | None = None,
) -> None:
    """End an open hand with nothing won or lost. `players` are as the books have them."""
    cause = fault.cause
    is_as_dealt = [each.recorded() for each in hand.players] == [e.recorded() for e in players]
    if not is_as_dealt or not _fits_the_log(hand.inputs, hand.moves):
        hand.inputs = hand.play = None
    if hand.inputs is None and operator_id is None:
        cause = "damaged"  # The one automatic cause that the log allows a hand without inputs.
    hand.mark_void(cause, fault.detail, operator_id, hand.players or players)
    hand.finished_at = at
    if hand.void and hand.void.is_a_fault:
        fields = {"hand_id": hand.id, "game": hand.game.spec.id, "cause": fault.cause}
        log.error("hand voided", exc_info=fault.__cause__, extra={"fields": fields})


def whole_numbers(given: Json) -> Json:
    """A player's options or action as the log will hold them, or a refusal if it could not."""
    plain = {}
    for name, value in given.items():
        plain[name] = without_point_zero(value)
        if not is_canonical({name: plain[name]}):
            raise invalid({name[:64]: ["Must use whole numbers below 2^53, and ASCII names."]})
    return plain


def _require_an_end(hand: Hand) -> None:
    latest = hand.moves[-MOST_MOVES_UNAIDED:]
    if len(latest) == MOST_MOVES_UNAIDED and all(move.by != "person" for move in latest):
        raise Malfunction("rules_failed", "The computers cannot bring this hand to an end.")


def _fits_the_log(inputs: DealInputs | None, moves: list[PlayedMove]) -> bool:
    return inputs is None or is_canonical(
        [inputs.rules, inputs.options, [move.action for move in moves]]
    )


def _offered(hand: Hand, seat: int) -> list[str]:
    return [offer["type"] for offer in hand.view(seat).legal_actions]


def _take(
    hand: Hand, inputs: DealInputs, step: Step, moves: list[PlayedMove], at: int
) -> Sequence[Event]:
    seats = [each.seat for each in inputs.players]
    try:
        outcome, events = step.outcome, list(step.events)
        orjson.dumps([step.state, [{**event.data, "type": event.type} for event in events]])
        if any(type(event.audience) not in (int, NoneType) for event in events):
            raise ValueError("An event's audience must be a seat, or None.")
        if outcome is None and (type(step.to_act) is not int or step.to_act not in seats):
            raise ValueError("The hand is not over, yet nobody at the table is to act.")
        if outcome is not None:
            are_objects = isinstance(outcome.result, dict) and isinstance(
                outcome.carry, dict | None
            )
            if not (are_objects and is_canonical([outcome.result, outcome.carry])):
                raise TypeError("A result and a carry must be objects, with whole numbers only.")
            if not _fits_the_log(inputs, moves):
                raise Malfunction("damaged", "Its options or actions are not in whole numbers.")
            _check_sums(hand, inputs, outcome)
    except Malfunction:
        raise
    except Exception as fault:
        raise Malfunction("rules_failed", fault) from fault
    hand.views = {seat: checked_view(hand.game, step.state, seat) for seat in hand.humans}
    hand.play = Play(
        state=step.state,
        moves=moves,
        to_act=None if outcome else step.to_act,
        result=outcome.result if outcome else None,
        stacks=[outcome.stacks[seat] for seat in seats] if outcome else None,
        carry=outcome.carry if outcome else None,
    )
    if outcome:
        hand.status, hand.finished_at = "settled", at
    return events


def _check_sums(hand: Hand, inputs: DealInputs, outcome: Outcome) -> None:
    before, after = hand.stacks_before, dict(outcome.stacks)
    in_coins = all(type(n) is int and 0 <= n <= MAX_COINS for n in after.values())
    if after.keys() == before.keys() and in_coins:
        gain = sum(after.values()) - sum(before.values())
        game, setup = hand.game.plugin, hand.setup(inputs)
        if gain == 0 if game.spec.room else gain <= game.stakes(setup).max_win:
            return
    raise Malfunction("bad_result", f"Stacks went from {before} to {after!a}."[:500])

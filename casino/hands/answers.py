"""A hand as one viewer gets it. All but the game's own parts is the same in every game."""

from copy import deepcopy
from typing import Annotated

from msgspec import Struct

from casino.accounts.lookup import People
from casino.core.clock import optional_timestamp, timestamp
from casino.core.registry import HostedGame
from casino.core.values import Player, SeatKind, SeatNumber, Timestamp
from casino.hands.explanation import Explanation, explain
from casino.hands.hand import Hand, HandStatus
from casino.hands.referee import ask
from casino.journal.records import Chooser
from casino.matches.state import Seated
from games.contract import Json, Layout, Stacks
from games.layouts import as_json, plain_layout


class DealtPlayer(Struct, omit_defaults=True):
    seat: SeatNumber
    kind: SeatKind
    player: Annotated[Player | None, "Null for a computer."]
    name: Annotated[str, "The player's or the computer's."]


class Move(Struct):
    """Who made a move. What it was is in the game's `table`."""

    seat: SeatNumber
    by: Annotated[Chooser, "`cover` is a computer playing a person's seat."]


class HandAnswer(Struct, kw_only=True, omit_defaults=True):
    id: str
    game: str
    status: HandStatus
    turn: Annotated[str | None, "Quote it with an action. Null once the hand is over."]
    to_act: SeatNumber | None
    legal_actions: list[Json]
    table: Json | None
    result: Json | None
    layout: Json | None = None
    explanation: Annotated[Explanation | None, "Null while the hand is open."]
    void_reason: Annotated[str | None, "Why the hand was voided, for the player."]
    commitment: Annotated[str, "What this hand's deck was committed to."]
    players: Annotated[list[DealtPlayer], "As dealt: seats change hands."]
    moves: list[Move]
    opened_at: Timestamp
    finished_at: Timestamp | None


def show_hand(hand: Hand, seat: int | None, people: People, *, may_act: bool = True) -> HandAnswer:
    """Raises `Malfunction` if an open hand cannot be shown."""
    view, counted = hand.last_view(seat), None if hand.void else hand.result
    is_their_turn = may_act and seat is not None and seat == hand.to_act
    return HandAnswer(
        id=hand.id,
        game=hand.game.spec.id,
        status=hand.status,
        turn=hand.turn,
        to_act=hand.to_act,
        legal_actions=view.legal_actions if view and is_their_turn else [],
        table=view.table if view else None,
        result=hand.result,
        layout=show_layout(hand.game, view.table, counted, view.stacks) if view else None,
        explanation=explain(hand, seat, people),
        void_reason=hand.void.reason if hand.void else None,
        commitment=hand.drawn.commitment,
        players=[show_seated(each, people) for each in hand.players],
        moves=[Move(move.seat, move.by) for move in hand.moves],
        opened_at=timestamp(hand.opened_at),
        finished_at=optional_timestamp(hand.finished_at),
    )


def show_seated(each: Seated, people: People) -> DealtPlayer:
    player = people[each.player.id] if each.player else None
    return DealtPlayer(each.seat, each.kind, player, player.name if player else each.name)


def show_layout(game: HostedGame, table: Json, result: Json | None, stacks: Stacks) -> Json | None:
    """Rows of cards and facts, for a client that does not know the game. A fault voids nothing."""
    if not game.has_layout:
        return None
    own, schemas = game.arranging, game.spec.schemas
    arranged = own and ask(game, "layout", lambda: as_json(own.arrange(*deepcopy((table, result)))))
    drawn = arranged or ask(game, "layout", lambda: as_json(plain_layout(schemas, table, result)))
    chips = [{"seat": seat, "stack": stack} for seat, stack in sorted(stacks.items())]
    return {**(drawn or as_json(Layout())), "stacks": chips, "arranged": bool(arranged)}

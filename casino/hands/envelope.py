"""A hand as one viewer gets it. The envelope is the same in every game."""

from casino.core.clock import optional_timestamp, timestamp
from casino.hands.explanation import explain
from casino.hands.hand import Hand
from casino.hands.layout import show_layout
from casino.matches.state import Seated
from games.contract import Json


def show_hand(hand: Hand, seat: int | None, *, may_act: bool = True) -> Json:
    """Raises `Malfunction` if an open hand cannot be shown."""
    view = hand.last_view(seat)
    to_act = hand.to_act
    offered = view.legal_actions if view and may_act and seat is not None and seat == to_act else []
    result = hand.play["result"] if hand.play else None
    shown = {
        "id": hand.id,
        "game": hand.game.spec.id,
        "status": hand.status,
        "turn": hand.turn,
        "to_act": to_act,
        "legal_actions": offered,
        "table": view.table if view else None,
        "result": result,
        "explanation": explain(hand, seat),
        "void_reason": hand.void["reason"] if hand.void else None,
        "commitment": hand.drawn.commitment,
        "players": [show_player(each) for each in hand.players],
        "moves": [{"seat": move["seat"], "by": move["by"]} for move in hand.moves],
        "opened_at": timestamp(hand.opened_at),
        "finished_at": optional_timestamp(hand.finished_at),
    }
    if view and hand.game.has_layout:
        counted = None if hand.void else result
        shown["layout"] = show_layout(hand.game, view.table, counted, view.stacks)
    return shown


def show_player(each: Seated) -> Json:
    return {
        "seat": each["seat"],
        "kind": each["kind"],
        "player": each["player"],
        "name": each["name"],
    }

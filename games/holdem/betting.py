"""A betting round: who acts, what they may do, and what it costs (H5 to H9)."""

from games.contract import IllegalAction, Json
from games.holdem.state import CALL, CHECK, FOLD, RAISE, Hand, Move, Player


def legal_actions(hand: Hand, player: Player) -> list[Json]:
    """What `player` may do on their turn. The view offers this list and `take` enforces it."""
    stack = player["stack"]
    owed = hand["bet"] - player["bet"]
    actions: list[Json] = [
        {"type": "fold"},
        {"type": "call", "amount": min(owed, stack)} if owed else {"type": "check"},
    ]
    if stack > owed:
        if _why_raising_is_closed(hand, player):
            return actions
        least, most = hand["bet"] + hand["full_raise"], player["bet"] + stack
        if least <= most:
            actions.append({"type": "raise", "min_to": least, "max_to": most})
    actions.append({"type": "all_in", "amount": stack})
    return actions


def take(hand: Hand, player: Player, action: Json) -> Move:
    """Play one action in place, or raise `IllegalAction` having changed nothing."""
    amount = _cost(hand, player, action)
    put_in(player, amount)
    growth = player["bet"] - hand["bet"]
    if action["type"] == "fold":
        player["folded"] = True
        kind = FOLD
    elif growth > 0:
        hand["bet"] = player["bet"]
        # A short all-in raises the bet, but not the size of a full raise (H6).
        hand["full_raise"] = max(hand["full_raise"], growth)
        kind = RAISE
    else:
        kind = CALL if amount else CHECK
    player["matched"] = hand["bet"]
    return Move(hand["street"], player["seat"], kind, amount, player["bet"], player["stack"])


def put_in(player: Player, amount: int) -> None:
    player["stack"] -= amount
    player["bet"] += amount


def next_turn(hand: Hand, after: int) -> int | None:
    """The first player clockwise of index `after` who has to act; None if the round is over."""
    players = hand["players"]
    able = [player for player in players if player["stack"] and not player["folded"]]
    if len(able) == 1:
        # Real bets decide here, not `hand["bet"]`, which a short big blind overstates (H9).
        largest = max(player["bet"] for player in players if not player["folded"])
        if able[0]["bet"] == largest:
            return None
    for offset in range(1, len(players) + 1):
        index = (after + offset) % len(players)
        player = players[index]
        if player["stack"] and not player["folded"] and player["matched"] != hand["bet"]:
            return index
    return None


def _why_raising_is_closed(hand: Hand, player: Player) -> str | None:
    bet, matched = hand["bet"], player["matched"]
    if matched is not None and bet - matched < hand["full_raise"]:
        return "the bet has not grown by a full raise since you acted"  # H7
    for other in hand["players"]:
        if other is not player and not other["folded"] and other["bet"] + other["stack"] > bet:
            return None
    return "no opponent has the chips to call more"  # H8


def _cost(hand: Hand, player: Player, action: Json) -> int:
    """The chips that a legal action takes from the player's stack."""
    kind = action["type"]
    for offer in legal_actions(hand, player):
        if offer["type"] == kind:
            break
    else:
        raise IllegalAction(_why_not_offered(hand, player, kind))
    if kind == "raise":
        to: int = action["to"]
        if not offer["min_to"] <= to <= offer["max_to"]:
            raise IllegalAction(
                f"Raise to between {offer['min_to']} and {offer['max_to']}, not to {to}."
            )
        return to - player["bet"]
    amount: int = offer.get("amount", 0)
    if action.get("amount", amount) != amount:
        raise IllegalAction(f"That action puts in {amount}, not {action['amount']}.")
    return amount


def _why_not_offered(hand: Hand, player: Player, kind: str) -> str:
    owed = hand["bet"] - player["bet"]
    if kind == "check":
        return f"You cannot check: it is {min(owed, player['stack'])} to call."
    if kind == "call":
        return "There is nothing to call: check instead."
    if kind not in ("raise", "all_in"):
        return "The actions are fold, check, call, raise and all_in."
    if player["stack"] <= owed:
        return "You cannot raise: calling already takes your whole stack."
    if reason := _why_raising_is_closed(hand, player):
        return f"You cannot raise: {reason}."
    return (
        f"You are short of the least raise, to {hand['bet'] + hand['full_raise']}: "
        f"you may go all-in to {player['bet'] + player['stack']}."
    )

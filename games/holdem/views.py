"""What a seat may know of a hand (H12). A card appears only when it is added here by name."""

from collections.abc import Container

from games.contract import Json, View
from games.holdem.betting import legal_actions
from games.holdem.pots import pots
from games.holdem.state import (
    KINDS,
    STREETS,
    Hand,
    face_up_board,
    is_showdown,
    live_players,
    positions_of,
)
from games.poker import hand_so_far


def view(hand: Hand, seat: int | None) -> View:
    face_up = [player["seat"] for player in live_players(hand)] if is_showdown(hand) else []
    seen = table(hand, [*face_up, seat], viewer=seat)
    cards = [card for player in seen["seats"] for card in player["cards"] or ()]
    actor = None if hand["turn"] is None else hand["players"][hand["turn"]]
    offered = legal_actions(hand, actor) if actor and actor["seat"] == seat else []
    return View(seat, seen, offered, stacks(hand), cards + seen["board"])


def table(hand: Hand, face_up: Container[int | None], viewer: int | None = None) -> Json:
    """The table, with the private cards of the seats in `face_up` and no others."""
    button, small, big = positions_of(hand)
    players = sorted(hand["players"], key=lambda player: player["seat"])
    is_open = hand["turn"] is not None
    board = face_up_board(hand)
    own = next((player["cards"] for player in players if player["seat"] == viewer), None)
    return {
        "button": button,
        "small_blind_seat": small,
        "big_blind_seat": big,
        "small_blind": hand["small_blind"],
        "big_blind": hand["big_blind"],
        "ante": hand.get("ante", 0),
        "street": STREETS[hand["street"]],
        "board": board,
        "your_hand": hand_so_far(own + board) if own else None,
        "pot": sum(player["paid"] + player["bet"] for player in players) if is_open else 0,
        "pots": gathered_pots(hand) if is_open else [],
        "seats": [
            {
                "seat": player["seat"],
                "cards": [*player["cards"]] if player["seat"] in face_up else None,
                "stack": player["stack"] + player["won"],
                "bet": player["bet"],
                "folded": player["folded"],
                "all_in": not player["stack"],
            }
            for player in players
        ],
        "actions": [
            {
                "street": STREETS[street],
                "seat": seat,
                "type": KINDS[kind],
                "amount": amount,
                "to": to,
                "all_in": not stack,
            }
            for street, seat, kind, amount, to, stack in hand["actions"]
        ],
    }


def gathered_pots(hand: Hand) -> list[Json]:
    return [{"amount": pot.amount, "seats": sorted(pot.seats)} for pot in pots(hand)]


def stacks(hand: Hand) -> dict[int, int]:
    return dict(sorted((p["seat"], p["stack"] + p["won"]) for p in hand["players"]))

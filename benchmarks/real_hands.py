"""The hands of `pluribus.phhs`, as the house rules would have dealt and played them."""

from random import Random

from games.contract import DECK, Json, Played
from games.holdem.betting import legal_actions
from games.holdem.dealer import BOARD_POSITIONS
from games.holdem.phh.notation import parse
from games.holdem.rules import SPEC, Rules

STAKES = {"small_blind": 50, "big_blind": 100}


def as_played(history: Json) -> Played:
    """One whose cards are all known, and whose last player has the button.

    Any of the board that was never dealt is drawn from the rest of the deck.
    """
    entries = [parse(text) for text in history["actions"]]
    holes = [each.cards for each in entries if each.verb == "dh"]
    placed = dict(enumerate(cards[n] for n in (0, 1) for cards in holes))
    board = (card for each in entries if each.verb == "db" for card in each.cards)
    placed |= zip((2 * len(holes) + place for place in BOARD_POSITIONS), board, strict=False)
    spare = [card for card in DECK if card not in placed.values()]
    Random("".join(placed.values())).shuffle(spare)
    deck = [placed.get(place) or spare.pop() for place in range(len(DECK))]

    rules, stacks = Rules(), dict(enumerate(history["starting_stacks"]))
    setup, actions = SPEC.setup(STAKES, len(stacks) - 1), []
    hand = rules.deal(setup, stacks, deck, None).state
    for move in (each for each in entries if each.verb in ("f", "cc", "cbr")):
        player = hand["players"][move.seat]
        if move.verb != "cbr":
            action = legal_actions(hand, player)[move.verb == "cc"]
        elif move.amount == player["bet"] + player["stack"]:
            action = {"type": "all_in"}
        else:
            action = {"type": "raise", "to": move.amount}
        actions.append((move.seat, action))
        hand = rules.act(hand, move.seat, action).state
    return Played(setup, stacks, deck, None, actions)

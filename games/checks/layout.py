"""A game that arranges its own table: what it draws, and what a player's browser will check."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from games.checks.fault import require
from games.checks.play import Hand, stored
from games.contract import Draw, Json, View
from games.layouts import as_json


def shows_the_view(game: Any, hand: Hand) -> None:
    for view, layout in _layouts(game, hand):
        drawn = {card for row in layout["rows"] for card in row["cards"] if card}
        differ = " ".join(sorted(drawn.symmetric_difference(view.cards)))
        require(not differ, f"The layout and the view of seat {view.seat} differ in {differ}.")
        strangers = layout["actions"].keys() - game.spec.schemas.actions.keys()
        require(not strangers, f"The layout labels {sorted(strangers)}, which is not an action.")


def order_is_true(game: Any, hand: Hand) -> None:
    deck = hand.played.deck
    for view, layout in _layouts(game, hand) if game.dealing_order else ():
        placed = dict(_places(game.dealing_order, layout["rows"]))
        for card in view.cards:
            stated = f"card {placed[card] + 1}" if card in placed else "no card"
            wrong = f"By `dealing_order`, {card} is {stated}. It is card {deck.index(card) + 1}."
            require(placed.get(card) == deck.index(card), wrong)


def _layouts(game: Any, hand: Hand) -> Iterator[tuple[View, Json]]:
    for step in hand.steps:
        for viewer in hand.viewers:
            view = game.view(step.state, viewer)
            result = stored(step.outcome.result) if step.outcome else None
            yield view, as_json(game.arrange(stored(view.table), result))
    # A hand that is voided later is drawn without its result.
    yield view, as_json(game.arrange(stored(view.table), None))


def _places(order: Sequence[Draw], rows: list[Json]) -> Iterator[tuple[str, int]]:
    """Each card that shows, with its index in the deck."""
    index, taken = 0, Counter[int]()
    for name, count in order:
        drawing = [number for number, row in enumerate(rows) if row["name"] == name]
        if not drawing:
            index += count or 0
        for number in drawing:
            rest = rows[number]["cards"][taken[number] :]
            drawn = len(rest) if count is None else count
            yield from ((card, index + at) for at, card in enumerate(rest[:drawn]) if card)
            index += drawn
            taken[number] += drawn

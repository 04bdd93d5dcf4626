"""A room game with a review whose figures a test can foretell, and steps for reading reviews."""

from dataclasses import replace

from playwright.sync_api import expect

from games.contract import DECK, Habit, Lesson, Option, Shown, Summary
from tests.plugin.last_in import LastIn
from tests.support.tables import Room

MARKUP = "<img src=x onerror=go()>"
GAME = "/v1/games/coached"


class Coached(LastIn):
    """Staying is right with a card from the top half of the deck."""

    spec = replace(LastIn.spec, id="coached", name="Coached")
    coach_version = 1
    habits = {"stay": Habit(f"Stays {MARKUP}", "How often you stay.")}

    def coach(self, setup, view, action):
        ante = setup.rules["ante"]
        chances = DECK.index(view.cards[0]) / len(DECK)
        best, other = ("stay", "drop") if chances >= 0.5 else ("drop", "stay")
        options = [Option({"type": best}, best.title(), 0.996)]
        options.append(Option({"type": other}, other.title(), 0.004))
        is_good = action["type"] == best
        return Lesson(
            stage="One card",
            chose=action["type"].title(),
            verdict="good" if is_good else "mistake",
            text=f"With that card it is best to {best}. {MARKUP}",
            options=options,
            exact=False,
            cost=0 if is_good else ante * 0.64,
            price=ante / (view.table["pot"] + ante),
            chances=chances,
        )

    def summarise(self, setup, last, result):
        return Summary({"stay": Shown(len(last.cards) > 1, 0.5)})


def coached_room(casino):
    """Seat 0 is to act, with the second-lowest card. Seat 1 has the highest."""
    casino.shuffler.stack(f"{DECK[1]} {DECK[-1]}")
    room = Room(*casino.players(2), game=GAME)
    room.start()
    return room


def lesson(visitor):
    return visitor.page.locator(".lesson")


def shares(place, title):
    """Each row of a list of shares, as its label and then its figure."""
    return place.get_by_role("figure").filter(has_text=title).locator("dl > div")


def felt_is_in_sight(visitor):
    """Nothing covers its middle or its foot, where the player's cards are."""
    stage = visitor.page.locator(".replay .stage")
    expect(stage).to_be_in_viewport(ratio=0.99)
    assert stage.evaluate(
        """stage => {
            const { left, width, top, height } = stage.getBoundingClientRect();
            const at = part => document.elementFromPoint(left + width / 2, top + height * part);
            return [0.5, 0.95].every(part => stage.contains(at(part)));
        }"""
    )

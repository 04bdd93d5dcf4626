"""Steps that the page tests of scheduled tournaments share."""

import re

from playwright.sync_api import expect

from tests.support.tables import holdem_deck
from tests.support.tournaments import Night, check_or_fold, shove
from tests.web.visitor import PHONE

BOARD = "3c 8d 9h Js 4d"
LOSING_HOLES = ["7s 2h", "6s 2d", "5s 2c", "7h 2s", "6h 3d", "5h 3h", "7c 3s", "6c 4h"]


class PageNight(Night):
    """With its addresses in the page."""

    @property
    def path(self):
        return f"/tournament/{self.game.rpartition('/')[2]}/{self.id}"

    @property
    def link(self):
        return f"/tournament-invite/{self.game.rpartition('/')[2]}/{self.code}"

    def table_path(self, room_id):
        return f"/room/{self.game.rpartition('/')[2]}/{room_id}"

    def room_of(self, player):
        return self.get(player)["your_room_id"]

    def opens(self, visit, player, path=None, screen=PHONE):
        """Their table, unless a path is given."""
        visitor = visit(self.world, player, screen=screen)
        # The test may deal on before the page has sent its seed, or has left its old table.
        visitor.excuse("status of 409", "status of 404")
        visitor.go(path or self.table_path(self.room_of(player)))
        return visitor

    def is_at(self, visitor, room_id):
        expect(visitor.page).to_have_url(re.compile(f"{self.table_path(room_id)}$"))
        expect(visitor.page.locator("main:not([inert]) .dock")).to_be_visible()

    def stack_first_hands(self, *sizes):
        """At tables of these sizes, the first to be dealt a card has aces and the rest nothing."""
        for size in sizes:
            self.world.shuffler.stack(holdem_deck("As Ah", *LOSING_HOLES[: size - 1], board=BOARD))

    def by_cards(self, room_id):
        """Gives the player who has the aces, and the others."""
        players = list(self.seated_at(room_id).values())

        def has_aces(player):
            room = self.table(room_id, player)
            seats = room["hand"]["table"]["seats"]
            return any(each["seat"] == room["you"] and "As" in each["cards"] for each in seats)

        (winner,) = filter(has_aces, players)
        return winner, [each for each in players if each is not winner]

    def all_in(self, room_id, *players):
        """Everyone else checks or folds."""
        self.play_hand(room_id, dict.fromkeys(players, shove) if players else check_or_fold)


def strip(visitor):
    return visitor.page.locator(".standing-strip")


def bar(visitor):
    return visitor.page.get_by_role("button", name="Levels and prizes")

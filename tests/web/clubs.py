"""Steps that the clubs' page tests share."""

from tests.support import clubs
from tests.support.client import HOLDEM
from tests.web.visitor import PHONE


class Club(clubs.Club):
    """With its addresses in the page. A new player founds it, unless an owner is given."""

    def __init__(self, casino, *members, name="Friday Night", owner=None):
        super().__init__(owner or clubs.founder(casino), *members, name=name)
        self.path = f"/club/{self.id}"

    @property
    def code(self):
        return self.owner.get(self.url)["invite_code"]

    @property
    def link(self):
        return f"/club-invite/{self.code}"

    def empty_table(self, seats):
        """For a cash game. Gives its address in the API."""
        asked = {"club_id": self.id, "sit": False, "seats": seats, "terms": {"format": "cash"}}
        return f"{HOLDEM}/rooms/{self.owner.post(f'{HOLDEM}/rooms', asked)['id']}"


def opens(visit, player, path):
    """On a phone. A club that the player is not in answers 404, which Chromium logs."""
    visitor = visit(player.host, player, screen=PHONE)
    visitor.excuse("status of 404")
    visitor.go(path)
    return visitor


def shown_link(visitor):
    return visitor.page.get_by_label("Invite link", exact=True)

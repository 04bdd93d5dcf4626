"""People in the lobby, and the tables that they find there."""

import re

from playwright.sync_api import expect

from tests.support.client import HOLDEM
from tests.support.tables import Room
from tests.web.visitor import PHONE

CASH = {"format": "cash", "watchers": True}


def adult(casino, **traits):
    return casino.player(adult=True, **traits)


def arrives(visit, casino, player, screen=PHONE):
    visitor = visit(casino, player, screen=screen)
    visitor.excuse("status of 409")  # A table may deal on before the page has sent its seed.
    visitor.go("/")
    expect(visitor.heading("Choose your table")).to_be_visible()
    return visitor


def stakes(visitor, blinds):
    """The button for the house's tables at such as `5/10`."""
    return visitor.button(re.compile(f"^Blinds {blinds} ".replace("/", r"\/")))


def sit_at_the_house(player, table="5-10", amount=1000):
    room = player.post(f"{HOLDEM}/house-tables/{table}/seat", {"amount": amount})
    return Room.at(f"{HOLDEM}/rooms/{room['id']}", player)


def open_room(host, *others, seats=6, terms=CASH, **place):
    """Listed, unless it is a club's."""
    asked = {"seats": seats, "terms": terms, **(place or {"listed": True})}
    url = f"{HOLDEM}/rooms/{host.post(f'{HOLDEM}/rooms', asked)['id']}"
    for other in others:
        other.post(f"{url}/join")
    return Room.at(url, host, *others)


def balance(player):
    return player.get("/v1/wallet")["balance"]

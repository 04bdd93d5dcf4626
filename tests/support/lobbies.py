"""Public tables for the lobby to show, and ways to read it."""

from tests.support.client import HOLDEM
from tests.support.tables import Room

LOBBY = "/v1/lobby"
CASH = {"format": "cash"}


def open_table(host, *guests, seats=6, terms=None):
    """A listed room."""
    created = host.post(f"{HOLDEM}/rooms", {"seats": seats, "terms": terms or {}, "listed": True})
    table = Room.at(f"{HOLDEM}/rooms/{created['id']}", host, *guests)
    table.id = created["id"]
    for guest in guests:
        table.post(guest, "join")
    return table


def sit_with_the_house(player, amount=1000):
    room = player.post(f"{HOLDEM}/house-tables/5-10/seat", {"amount": amount})
    return Room.at(f"{HOLDEM}/rooms/{room['id']}", player)


def ids_of(items):
    return [each["id"] for each in items]


def table_ids(reader):
    return ids_of(reader.get(LOBBY)["tables"])


def lowest_stakes(reader):
    return reader.get(LOBBY)["house_tables"][0]

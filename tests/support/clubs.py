"""Clubs, made through the API."""

from itertools import count

from casino.accounts.names import name_columns
from casino.clubs import roster
from casino.core.ids import new_id
from casino.rooms.season_points import Finisher, score_night
from tests.support.client import HOLDEM
from tests.support.tables import Room

PASSWORD = "a long passphrase"
_numbers = count()


def founder(host):
    return host.player(password=PASSWORD)


def pack(world, club, members):
    """With players who are only rows, since signing hundreds up is slow."""
    for number in range(members):
        row = {"id": f"extra{number}", **name_columns(f"Extra {number}"), "created_at": 0}
        world.sql(f"INSERT INTO players ({', '.join(row)}) VALUES (:{', :'.join(row)})", **row)
    with world.casino.write() as tx:
        for number in range(members):
            roster.add_member(tx, club.id, f"extra{number}", "member")


def shove_to_the_end(table):
    """Each person goes all in whenever they can, and the computers' time passes."""
    for _ in range(2000):
        for player in filter(None, table.players):
            room = table.get(player)
            if room["status"] == "lobby":
                return
            if offered := {each["type"] for each in room["hand"]["legal_actions"]}:
                table.act_as(player, "all_in" if "all_in" in offered else "call")
        table.host.host.clock.advance(10)
    raise AssertionError("The tournament did not end.")


class Club:
    """Its members join in the order given, after its owner, who needs a password."""

    def __init__(self, owner, *members, name=None):
        founded = owner.post("/v1/clubs", {"name": name or f"Club {next(_numbers)}"})
        self.owner, self.id, self.name = owner, founded["id"], founded["name"]
        self.url, self.operated = f"/v1/clubs/{self.id}", f"/v1/operator/clubs/{self.id}"
        self.first_invite = f"/v1/club-invites/{founded['invite_code']}"
        for member in members:
            member.post(self.first_invite)

    def invite(self, reader=None):
        """The present one's path."""
        return f"/v1/club-invites/{(reader or self.owner).get(self.url)['invite_code']}"

    def roles(self, reader=None):
        """(player's id, role), in the order of the list."""
        members = (reader or self.owner).every(f"{self.url}/members")
        return [(each["player"]["id"], each["role"]) for each in members]

    def has(self, player):
        return player.call("GET", self.url).status == 200

    def appoint(self, player, role, by=None):
        return (by or self.owner).put(f"{self.url}/members/{player.id}/role", {"role": role})

    def remove(self, player, by=None):
        return (by or self.owner).delete(f"{self.url}/members/{player.id}")

    def leave(self, player):
        player.post(f"{self.url}/leave")

    def start_season(self, name="Spring", by=None):
        return (by or self.owner).post(f"{self.url}/seasons", {"name": name})

    def score(self, *players, places=None, night_id=None, at=None):
        """A night that nobody has to play, with the best first unless `places` says otherwise."""
        places = places or range(1, len(players) + 1)
        finishers = [Finisher(e.id, place, 0) for e, place in zip(players, places, strict=True)]
        with self.owner.host.casino.write() as tx:
            score_night(tx, self.id, night_id or new_id(tx.now), "holdem", at or tx.now, finishers)

    def table(self, *players, terms=None, seats=2):
        """The first opens it, and the others join with no invite."""
        asked = {"seats": max(seats, len(players)), "club_id": self.id}
        opened = players[0].post(f"{HOLDEM}/rooms", asked | ({"terms": terms} if terms else {}))
        table = Room.at(f"{HOLDEM}/rooms/{opened['id']}", *players)
        table.id, table.invite = opened["id"], f"{HOLDEM}/invites/{opened['invite_code']}"
        for player in players[1:]:
            table.post(player, "join")
        return table

"""Shortcuts for playing through the API."""

from tests.support.client import HOLDEM, STUD


def deal_stud(player, ante=100, **more):
    return player.post(f"{STUD}/hands", {"ante": ante, **more})


def act_stud(player, hand, kind="bet", **more):
    return player.post(
        f"{STUD}/hands/{hand['id']}/actions", {"turn": hand["turn"], "type": kind}, **more
    )


def play_stud(player, ante=100, kind="bet"):
    return act_stud(player, deal_stud(player, ante), kind)


def holdem_deck(*holes, board=""):
    """The top of a deck that deals `holes` clockwise from the seat after the button."""
    pairs = [hole.split() for hole in holes]
    cards = [pair[0] for pair in pairs] + [pair[1] for pair in pairs]
    shared = board.split()
    burns = (rank + suit for rank in "2345" for suit in "cdhs" if rank + suit not in cards + shared)
    for street in (shared[:3], shared[3:4], shared[4:]):
        cards += [next(burns), *street] if street else []
    return " ".join(cards)


def all_in_match(world, loser, winner, cards="7s 2h"):
    """A match of one hand, in which `cards` lose everything to aces. Gives the room."""
    room = Room(loser, winner)
    world.shuffler.stack(holdem_deck("As Ah", cards, board="3c 8d 9h Js 4d"))
    room.start()
    room.act("all_in")
    ended = room.act("call")
    for player in room.players:
        room.post(player, "leave")
    return ended


class Room:
    """A private room whose players sit in the order given, the first as its creator."""

    def __init__(self, *players, seats=None, game=HOLDEM, terms=None):
        self.players, self.host = list(players), players[0]
        asked = {"seats": seats or max(2, len(players))} | ({"terms": terms} if terms else {})
        created = players[0].post(f"{game}/rooms", asked)
        self.id = created["id"]
        self.url = f"{game}/rooms/{self.id}"
        self.invite = f"{game}/invites/{created['invite_code']}"
        for player in players[1:]:
            player.post(self.invite)

    @classmethod
    def at(cls, url, *players):
        """A room that already exists."""
        room = cls.__new__(cls)
        room.url, room.players, room.host = url, list(players), players[0]
        return room

    def get(self, player=None, **query):
        return (player or next(filter(None, self.players))).get(self.url, **query)

    def post(self, player, command, body=None, **more):
        return player.post(f"{self.url}/{command}", body, **more)

    def start(self):
        """A tournament's seats are drawn, so `players` is then put in their new order."""
        for player in filter(None, self.players):
            self.post(player, "ready")
        room = self.post(self.host if self.host in self.players else self.players[0], "start")
        if room["match"]["seat_draw"]:
            by_id = {player.id: player for player in self.players if player}
            self.players = [by_id.get((seat["player"] or {}).get("id")) for seat in room["seats"]]
            while self.players[-1] is None:
                self.players.pop()
        return room

    def act(self, kind, **more):
        """Play for whichever person is to act."""
        hand = self.get()["hand"]
        action = {"turn": hand["turn"], "type": kind, **more}
        return self.post(self.players[hand["to_act"]], "actions", action)

    def act_as(self, player, kind, **more):
        """As `act`, but the room hears from this player only."""
        action = {"turn": self.get(player)["hand"]["turn"], "type": kind, **more}
        return self.post(player, "actions", action)

    def events(self, player, *kinds):
        """All that a player has been told, or just that of some types."""
        events = self.get(player, after=0)["events"]
        return [event for event in events if not kinds or event["type"] in kinds]

    def step(self):
        """Have each player check, call or choose Next hand, if they can. Gives the room."""
        for player in filter(None, self.players):
            room = self.get(player)
            offers = {offer["type"]: offer for offer in room["hand"]["legal_actions"]}
            if offers:
                action = offers.get("check") or offers.get("call") or offers["all_in"]
                room = self.post(player, "actions", {**action, "turn": room["hand"]["turn"]})
            elif room["status"] == "review":
                room = self.post(player, "next-hand", {"hand_id": room["hand"]["id"]})
        return room

    def play_out(self, wait=lambda: None):
        """Check and call to the end of the match. `wait` lets the computers' time pass."""
        for _ in range(2000):
            room = self.step()
            if room["status"] in ("lobby", "closed"):
                return room
            wait()
        raise AssertionError("The match did not end.")

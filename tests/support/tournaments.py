"""Shortcuts for scheduling a tournament and playing it through the API."""

from casino.core.clock import SECOND, timestamp
from tests.support.client import HOLDEM


def shove(offers):
    return offers.get("all_in") or offers.get("call") or offers["check"]


def check_or_call(offers):
    return offers.get("check") or offers.get("call") or offers["all_in"]


def check_or_fold(offers):
    return offers.get("check") or offers["fold"]


def fold(offers):
    return offers.get("fold") or offers["check"]


def in_seconds(world, seconds):
    return timestamp(world.casino.clock() + seconds * SECOND)


class Night:
    """`players` have entered, unless `enter` is false. The organiser has not."""

    def __init__(self, world, players, *, organiser=None, game=HOLDEM, enter=True, **asked):
        self.world, self.game = world, game
        self.organiser = organiser or world.player()
        self.players = world.players(players) if isinstance(players, int) else list(players)
        made = self.organiser.post(f"{game}/tournaments", {"name": "Friday night", **asked})
        self.id, self.code = made["id"], made["invite_code"]
        self.url = f"{game}/tournaments/{self.id}"
        for player in self.players if enter else ():
            self.enter(player)

    def get(self, player=None):
        return (player or self.organiser).get(self.url)

    def post(self, command, body=None, player=None):
        return (player or self.organiser).post(f"{self.url}/{command}", body)

    def start(self):
        self.post("start")
        return self

    def enter(self, player):
        entered = self.post("entries", {"invite_code": self.code}, player)
        self.players += [player] * (player not in self.players)
        return entered

    def player(self, player_id):
        return next(each for each in self.players if each.id == player_id)

    def room_url(self, room_id):
        return f"{self.game}/rooms/{room_id}"

    def table(self, room_id, player=None):
        return (player or self.organiser).get(self.room_url(room_id))

    @property
    def room_ids(self):
        return [table["room_id"] for table in self.get()["tables"]]

    @property
    def sizes(self):
        return [table["people"] for table in self.get()["tables"]]

    def seated_at(self, room_id):
        """By seat."""
        seats = self.table(room_id)["seats"]
        return {each["seat"]: self.player(each["player"]["id"]) for each in seats if each["player"]}

    def play_hand(self, room_id, choose=check_or_call):
        """To its end. `choose` takes the offers by type, or is a dict of such by player."""
        room = self.table(room_id)
        first = room["hand"] and room["hand"]["id"]
        while room["status"] == "playing" and room["hand"]["id"] == first:
            player = self.player(room["seats"][room["hand"]["to_act"]]["player"]["id"])
            if room["seats"][room["hand"]["to_act"]]["covered"]:
                player.post(f"{self.room_url(room_id)}/reclaim")
            hand = self.table(room_id, player)["hand"]
            offers = {offer["type"]: offer for offer in hand["legal_actions"]}
            how = choose.get(player, check_or_fold) if isinstance(choose, dict) else choose
            action = {**how(offers), "turn": hand["turn"]}
            room = player.post(f"{self.room_url(room_id)}/actions", action)
        return room

    def next_hand(self, room_id):
        room = self.table(room_id)
        seen = {"hand_id": room["hand"]["id"]} if room["hand"] else {}
        for player in self.seated_at(room_id).values() if room["status"] == "review" else ():
            player.call("POST", f"{self.room_url(room_id)}/next-hand", seen)

    def play_round(self, choose=shove):
        """A hand at each table that has one open, and then the time that its result stays up."""
        for room_id in self.room_ids:
            for seat in self.table(room_id)["seats"]:
                if seat["covered"]:
                    self.player(seat["player"]["id"]).post(f"{self.room_url(room_id)}/reclaim")
            self.play_hand(room_id, choose)
        self.world.clock.advance(30)
        return self.get()

    def play_until(self, is_done, choose=shove):
        for _ in range(500):
            if is_done(shown := self.get()):
                return shown
            self.play_round(choose)
        raise AssertionError("The tournament stalled.")

    def play_out(self, choose=shove):
        return self.play_until(lambda shown: shown["finished_at"], choose)

    def fold_everywhere(self):
        """Finish each open hand with the least chips moving."""
        for room_id in self.room_ids:
            self.play_hand(room_id, fold)

    def doom(self, *losers):
        """In a sandbox, between hands. Gives the choices that lose all their chips in the next."""
        room_id = self.get(losers[0])["your_room_id"]
        stacks = {each["player"]["id"]: each["stack"] for each in self.get()["standings"]}
        others = (each for each in self.seated_at(room_id).values() if each not in losers)
        winner = max(others, key=lambda player: stacks[player.id])
        assert all(stacks[each.id] <= stacks[winner.id] for each in losers)
        winner.put("/v1/sandbox/next-deal", {"game": "holdem", "scenario": "royal-flush"})
        return dict.fromkeys([winner, *losers], shove)

    def shortest_at(self, room_id, count=1):
        seated = [each for each in self.get()["standings"] if each["room_id"] == room_id]
        return [self.player(each["player"]["id"]) for each in seated[-count:]]

    def bust_at(self, room_id, count=1):
        """In a sandbox: the shortest stacks there, in its next hand. Gives them, largest first."""
        self.play_hand(room_id, fold)
        choices = self.doom(*(losers := self.shortest_at(room_id, count)))
        self.next_hand(room_id)
        self.play_hand(room_id, choices)
        assert all(self.get(each)["your_room_id"] is None for each in losers)
        return losers

"""Rooms with terms. In a sandbox, so that a stacked deck still verifies."""

from casino.core.shuffle import SeatDraw, commitment_to, drawn_order, seat_secret
from casino.rooms.store import load_room
from tests.support.tables import Room, holdem_deck

STAKES = {"small_blind": 5, "big_blind": 10}
CASH = {"format": "cash", "stakes": STAKES, "buy_in": 1000, "computers": False}
TOURNAMENT = {"format": "tournament", "buy_in": 500, "chips": 1500, "computers": False}
_BEST_FIRST = ("Ah Ad", "Kh Kd", "Qh Qd", "Th Td", "8h 8d", "6h 6d", "5h 5d", "4h 4d", "Kc 2d")


class Night(Room):
    """Started, with seat 0 on the first button. `people` is how many, or who.

    Someone alone with computers at a cash table is in seat 0, and so has the big blind instead.
    """

    def __init__(self, world, people, terms, seats=None, *, first_won_by=()):
        players = world.players(people) if isinstance(people, int) else people
        super().__init__(*players, seats=seats, terms=terms)
        self.world = world
        dealt_in = (seats or len(players)) if terms.get("computers", True) else len(players)
        order = [*range(1, dealt_in), 0]
        if len(players) == 1 and terms.get("format") == "cash":
            order = [0, 1] if dealt_in == 2 else [dealt_in - 1, *range(dealt_in - 1)]
        self.stack(order, first_won_by)
        self.start()

    def stack(self, order_of_dealing, best_first):
        ranked = [*best_first, *(seat for seat in order_of_dealing if seat not in best_first)]
        holes = [_BEST_FIRST[ranked.index(seat)] for seat in order_of_dealing]
        cards = holdem_deck(*holes, board="2c 7d 9h Js 3s").split()
        reader = next(player for player in self.players if player)
        reader.put("/v1/sandbox/next-deal", {"game": "holdem", "cards": cards, "lot": 0})

    def join(self, amount=None, player=None, **more):
        player = player or self.world.player()
        seat = player.post(self.invite)["you"]
        self.players += [None] * (seat + 1 - len(self.players))
        self.players[seat] = player
        if amount:
            self.post(player, "buy-in", {"amount": amount, **more})
        return player

    def leave(self, seat):
        player, self.players[seat] = self.players[seat], None
        self.post(player, "leave")
        return player

    def wait(self, seconds):
        """With everyone looking on, so that nobody falls silent."""
        for step in (*[20] * int(seconds // 20), seconds % 20):
            self.world.clock.advance(step)
            rooms = [player.call("GET", self.url) for player in self.players if player]
        return next(room.json for room in rooms if room.status == 200)

    def finish(self, *kinds):
        """Each person plays the first of `kinds` on offer, until the hand is over."""
        room = self.get()
        hand_id = room["hand"]["id"]
        while room["status"] == "playing" and room["hand"]["id"] == hand_id:
            seat = room["hand"]["to_act"]
            player = self.players[seat] if seat < len(self.players) else None
            offered = [o["type"] for o in self.get(player)["hand"]["legal_actions"] if player]
            kind = next((kind for kind in kinds if kind in offered), None)
            room = self.act_as(player, kind) if kind else self.wait(1)
        return room

    def fold_round(self):
        return self.finish("fold")

    def all_in(self):
        return self.finish("all_in", "call")

    def deal(self):
        """A result has eight seconds, and one more for each card that was turned up."""
        room = self.wait(8)
        while (
            room["status"] == "review" and room["deadline"] and room["terms"]["format"] != "match"
        ):
            if room["paused"] or room["resuming"]:
                break
            room = self.wait(1)
        return room


def seats_to_be_drawn(world, room):
    """The people of a tournament with no computers or seeds, as its start will seat them."""
    with world.casino.read() as tx:
        secret = seat_secret(load_room(tx, room.id).room.drawn)
    by_id = {player.id: player for player in room.players}
    return [
        by_id[each] for each in drawn_order(SeatDraw(commitment_to(secret), secret, [], [*by_id]))
    ]


def dealt_in(room):
    return [each["seat"] for each in room["hand"]["players"]]


def blinds(room):
    """The button, the small blind and the big."""
    table = room["hand"]["table"]
    return table["button"], table["small_blind_seat"], table["big_blind_seat"]


def stacks(room):
    return [seat["stack"] for seat in room["seats"]]


def ledger(room):
    """(bought in, cashed out, stack, net), by id."""
    rows = room["match"]["ledger"] if "match" in room else room["ledger"]
    return {
        r["player"]["id"]: (r["bought_in"], r["cashed_out"], r["stack"], r["net"]) for r in rows
    }


def statement(player):
    """Since their welcome, oldest first."""
    entries = player.every("/v1/wallet/entries")[-2::-1]
    return [(each["reason"], each["amount"]) for each in entries]

"""What callers were told had been done. All of it is stored exactly once, and nothing else is."""

from collections import Counter

from tests.support.client import HOLDEM, STUD


class Told:
    def __init__(self):
        self.players, self.gifts, self.stud_hands, self.moves = [], [], [], []
        self.rooms, self.starts, self.tickets, self.voids = [], [], [], []
        self.switches = []
        self.blocks = set()
        """(blocker, blocked)"""

    def note(self, caller_id, method, path, body, answer):
        """For every request that succeeded."""
        last = path.rpartition("/")[2]
        if path.startswith("/v1/me/blocks/"):
            (self.blocks.add if method == "PUT" else self.blocks.discard)((caller_id, last))
        elif path.startswith("/v1/operator/games/"):
            self.switches.append(body["reason"])
        elif method != "POST":
            return
        elif path == "/v1/players":
            self.players.append(answer["player"]["id"])
        elif path == f"{STUD}/hands":
            self.stud_hands.append((caller_id, answer["id"]))
        elif path == f"{HOLDEM}/rooms":
            self.rooms.append(answer["id"])
        elif last == "gifts":
            self.gifts.append(caller_id)
        elif last == "actions":
            self.moves.append((caller_id, body["turn"], body["type"], body.get("to")))
        elif last == "start":
            self.starts.append(answer["match"]["id"])
        elif last == "quick-match":
            self.tickets.append(caller_id)
        elif last == "void":
            self.voids.append((answer["id"], body["reason"]))

    def check_so_far(self, checker):
        """With no request under way, and the checker up to date."""
        _same("gifts", self.gifts, checker.gifts.elements())
        _same("blocks", self.blocks, checker.blocks.keys())
        voided = (hand for hand in checker.hands.values() if hand.void)
        _same("voids", self.voids, ((hand.id, hand.void["detail"]) for hand in voided))

    def check_in_full(self, checker):
        """As `check_so_far`, once every match has ended."""
        self.check_so_far(checker)
        rows, hands = checker.database.rows, checker.hands.values()
        _same("players", self.players, (row.id for row in rows("SELECT id FROM players")))
        studs = ((*hand.people, hand.id) for hand in hands if hand.match_id is None)
        _same("Stud hands", self.stud_hands, studs)
        _same("moves", self.moves, (move for hand in hands for move in _moves_by_people(hand)))
        invited = rows("SELECT id FROM rooms WHERE invite_code IS NOT NULL")
        _same("rooms", self.rooms, (row.id for row in invited))
        matches = dict(rows("SELECT id, visibility FROM matches"))
        _same("starts", self.starts, (id_ for id_ in matches if matches[id_] == "private"))
        public = (id_ for id_ in matches if matches[id_] == "public")
        matched = Counter(player for id_ in public for player in checker.people_in(id_))
        assert matched <= Counter(self.tickets), "Somebody was matched without asking."


def _moves_by_people(hand):
    people = {seat: player for player, seat in hand.people.items()}
    for number, move in enumerate(hand.play["moves"]):
        if move["by"] == "person":
            action = move["action"]
            yield people[move["seat"]], f"{hand.id}-{number}", action["type"], action.get("to")


def _same(what, told, stored):
    told, stored = Counter(told), Counter(stored)
    assert told == stored, f"Of the {what}, lost: {told - stored}; never told: {stored - told}"

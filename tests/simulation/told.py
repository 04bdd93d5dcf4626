"""What callers were told had been done. All of it is stored exactly once, and nothing else is."""

from collections import Counter

from tests.simulation.house_checks import HouseLog
from tests.simulation.tournament_checks import tournament_of
from tests.support.client import HOLDEM, STUD
from tests.support.logs import bodies


class Told:
    def __init__(self):
        self.players, self.gifts, self.stud_hands, self.moves = [], [], [], []
        self.rooms, self.starts, self.tickets, self.voids = [], [], [], []
        self.switches, self.grants, self.house_purchases = [], [], []
        self.tournaments, self.entries = [], []
        self.closed_clubs, self.blocks = set(), set()
        """Ids, and (blocker, blocked)."""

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
        elif path == f"{HOLDEM}/tournaments":
            self.tournaments.append(answer["id"])
        elif path.startswith(f"{HOLDEM}/tournaments/"):
            self.entries += [(caller_id, answer["id"])] * (last == "entries")
        elif last == "gifts":
            self.gifts.append(caller_id)
        elif last == "close" and path.startswith("/v1/operator/clubs/"):
            self.closed_clubs.add(answer["id"])
        elif last == "grants":
            self.grants.append((path.split("/")[-2], body["amount"]))
        elif last in ("seat", "buy-in") and answer["house_table"]:
            self.house_purchases.append((caller_id, answer["id"], body["amount"]))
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
        _same("grants", self.grants, checker.grants)
        _same("blocks", self.blocks, checker.blocks.keys())
        _same("tournaments", self.tournaments, checker.tournaments.keys())
        voided = [hand for hand in checker.hands.values() if hand.void and hand.void["operator_id"]]
        clubs = dict(checker.database.rows("SELECT id, club_id FROM matches") if voided else ())
        clubs |= {id_: each.club_id for id_, each in checker.tournaments.items()}
        # Closing a club voids the hands that are open at its tables.
        closings = [
            (hand.id, "Its club was closed.")
            for hand in voided
            if clubs.get(tournament_of(hand.match_id) or hand.match_id) in self.closed_clubs
            and not hand.played_out
            and hand.id not in dict(self.voids)
        ]
        _same("voids", self.voids + closings, ((hand.id, hand.void["detail"]) for hand in voided))

    def check_in_full(self, checker, log):
        """As `check_so_far`, once every match has ended. Gives what the log shows was reached."""
        self.check_so_far(checker)
        rows, hands = checker.database.rows, checker.hands.values()
        _same("players", self.players, (row.id for row in rows("SELECT id FROM players")))
        studs = ((*hand.people, hand.id) for hand in hands if hand.match_id is None)
        _same("Stud hands", self.stud_hands, studs)
        _same("moves", self.moves, (move for hand in hands for move in _moves_by_people(hand)))
        rooms = checker.database.rooms()
        _same("rooms", self.rooms, (id_ for id_, room in rooms.items() if room["invite_code"]))
        matches = {row.id: rooms[row.room_id] for row in rows("SELECT id, room_id FROM matches")}
        _same("starts", self.starts, (id_ for id_, room in matches.items() if room["invite_code"]))
        quick = (id_ for id_, at in matches.items() if not (at["invite_code"] or at["house_table"]))
        matched = Counter(player for id_ in quick for player in checker.people_in(id_))
        assert matched <= Counter(self.tickets), "Somebody was matched without asking."
        _same("logged grants", self.grants, map(_grant, bodies(log, "operator_grant")))
        entered = bodies(log, "tournament_entered")
        _same("entries", self.entries, ((e["player_id"], e["tournament_id"]) for e in entered))
        house = HouseLog(checker, log)
        _same("purchases from the house", self.house_purchases, house.purchases)
        return house.reached


def _grant(record):
    return record["player_id"], record["amount"]


def _moves_by_people(hand):
    people = {seat: player for player, seat in hand.people.items()}
    for number, move in enumerate(hand.play["moves"]):
        if move["by"] == "person":
            action = move["action"]
            yield people[move["seat"]], f"{hand.id}-{number}", action["type"], action.get("to")


def _same(what, told, stored):
    told, stored = Counter(told), Counter(stored)
    assert told == stored, f"Of the {what}, lost: {told - stored}; never told: {stored - told}"

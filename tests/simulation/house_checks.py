"""The house's tables: which one a player gets (O1), what they bring (C8) and their blind (C2)."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta

from tests.simulation.stored import people_at

BIG_BLINDS = {"5-10": 10, "25-50": 50, "100-200": 200}
SEATS = 6
RETURN_WITHIN = timedelta(hours=1)


def buy_in_range(stakes, left_with=0):
    least, most = 20 * BIG_BLINDS[stakes], 100 * BIG_BLINDS[stakes]
    return {"least": max(least, left_with), "most": max(most, left_with)}


def tables_for(checker, player_id, stakes):
    """How many people are at each table of those stakes that has room and no block, by its id."""
    apart = {each for pair in checker.blocks if player_id in pair for each in pair} - {player_id}
    return {
        id_: len(people_at(room))
        for id_, room in checker.rooms.items()
        if room["house_table"] == stakes
        and len(room["members"]) < SEATS
        and people_at(room)  # One that everyone has left closes when its hand ends (C5).
        and apart.isdisjoint(member["id"] for member in room["members"])
    }


class HouseLog:
    """Follows everyone from table to table through the log, which it is given whole.

    Whoever is paid because the casino ended their table has not left it, so C8 does not bind them.
    """

    def __init__(self, checker, log):
        self.purchases, self.reached = [], Counter()
        """(player id, room id, amount) for each buy-in and top-up; and what has happened."""
        self._hands, rooms = checker.hands, checker.database.rooms()
        self._stakes = {id_: room["house_table"] for id_, room in rooms.items()}
        self._seated = defaultdict(set)
        """By match."""
        self._new = defaultdict(dict)
        """By match, the first hand that each newcomer's chips could play in."""
        self._last = {}
        """By match, the last hand that stood."""
        self._left = {}
        """(chips, when, room id), by player and stakes."""
        matches = set()
        for record in log:
            body = record["body"]
            if record["type"] == "match_started" and self._stakes[body["room_id"]]:
                matches.add(body["match_id"])
            if body.get("match_id") in matches:
                self._take(record["type"], body)

    def _take(self, kind, body):
        if kind == "match_started":
            (person,) = (each for each in body["players"] if each["player_id"])
            self._buy(body, person["player_id"], person["stack"], 1)
        elif kind == "chips_bought" and body["player_id"]:
            self._buy(body, body["player_id"], body["amount"], body["hands_dealt"] + 1)
        elif kind == "cashed_out" and body["player_id"]:
            self._cash_out(body, body["player_id"], body["amount"], late=body["owed"])
        elif kind == "hand" and not body["void"]:
            self._check_blinds(self._hands[body["id"]])

    def _buy(self, body, player, amount, first_hand):
        self.purchases.append((player, body["room_id"], amount))
        if player in self._seated[body["match_id"]]:
            return
        self._seated[body["match_id"]].add(player)
        self._new[body["match_id"]][player] = first_hand
        stakes, now = self._stakes[body["room_id"]], datetime.fromisoformat(body["at"])
        chips, when, room_id = self._left.pop((player, stakes), (0, now, None))
        chips *= now - when < RETURN_WITHIN
        allowed = buy_in_range(stakes, chips)
        assert allowed["least"] <= amount <= allowed["most"], f"They left with {chips}: {body}"
        if allowed != buy_in_range(stakes) and room_id != body["room_id"]:
            self.reached["chips brought to another house table"] += 1

    def _cash_out(self, body, player, amount, late):
        """A `late` payment is what a hand gave someone who had already gone."""
        whose = player, self._stakes[body["room_id"]]
        if not late:
            self._seated[body["match_id"]].discard(player)
            self._left[whose] = amount, datetime.fromisoformat(body["at"]), body["room_id"]
        elif whose in self._left:
            chips, *rest = self._left[whose]
            self._left[whose] = chips + amount, *rest

    def _check_blinds(self, hand):
        new, last = self._new[hand.match_id], self._last.get(hand.match_id)
        self._last[hand.match_id] = hand
        newcomers = {id_ for id_ in hand.people if id_ in new and new[id_] <= hand.number}
        for player in newcomers:
            del new[player]
            how = _way_in(player, hand, last, newcomers)
            assert how, f"{player} came into hand {hand.id} without paying a big blind."
            self.reached[f"into a house table: {how}"] += 1


def _way_in(player, hand, last, newcomers):
    """A newcomer's first hand costs them a big blind, with just three exceptions."""
    blinds = hand.blinds
    paid = blinds.paid.get(hand.people[player])
    if paid in ("big", "posted"):
        return paid
    if last is None:
        # No blind has been paid yet, so those who are there begin as a new game's players do (C1).
        return "after a void of the first hand" if hand.number > 1 < len(hand.people) else None
    if paid == "small" and last.blinds.players[last.blinds.big] == player:
        return "small, having had the last big blind"  # Nobody posts that twice running (T6).
    other = blinds.players[blinds.big]
    also_waited = other in newcomers or (other and other not in last.people)
    if paid == "small" and len(blinds.players) == 2 and also_waited:
        return "small, as one of two who waited"  # Only one of them can have the big blind.
    return None

"""What must always hold. It reads the stored rows itself, and uses none of the host's code."""

import json
from collections import Counter
from itertools import combinations
from typing import NamedTuple

from sqlalchemy import text

from games.contract import DECK

BUY_IN, GIFT = 5000, 5000
LONGEST_WAIT = 45_000
CARDS = set(DECK)


class StoredHand(NamedTuple):
    game: str
    match_id: str | None
    status: str
    players: list
    play: dict

    def seat_of(self, player_id):
        return next((each["seat"] for each in self.players if id_of(each) == player_id), None)

    @property
    def shown_down(self):
        folded = {move["seat"] for move in self.play["moves"] if move["action"]["type"] == "fold"}
        live = {each["seat"] for each in self.players} - folded
        return live if self.status == "settled" and len(live) > 1 else set()

    def visible_to(self, player_id):
        state, seat = self.play["state"], self.seat_of(player_id)
        if self.game == "caribbean-stud":
            dealers = state["dealer_cards"][: 5 if state["decision"] == "bet" else 1]
            return set() if seat is None else {*state["player_cards"], *dealers}
        open_seats = {seat, *self.shown_down}
        holes = [each["cards"] for each in state["players"] if each["seat"] in open_seats]
        return set(state["board"][: (0, 3, 4, 5)[state["street"]]]).union(*holes)

    @property
    def nets(self):
        pairs = zip(self.players, self.play["stacks"], strict=True)
        return Counter({id_of(each): after - each["stack"] for each, after in pairs})


def id_of(seated):
    return seated["player"] and seated["player"]["id"]


class Checker:
    def __init__(self, world):
        self.world = world
        self.welcome = int(world.environ["CASINO_WELCOME_COINS"])
        self.gifts = Counter()
        self.blocks = set()
        """(blocker, blocked), as the players were told."""
        self.hands, self.rooms = {}, {}
        self._vetted_matches = set()

    def rows(self, query):
        with self.world.casino.read() as tx:
            return tx.all(text(query))

    def read_hands(self):
        for row in self.rows("SELECT id, game, match_id, status, terms, play FROM hands"):
            assert row.status != "voided", f"Hand {row.id} was voided."
            if row.id not in self.hands or self.hands[row.id].status == "open":
                players, play = json.loads(row.terms)["players"], json.loads(row.play)
                self.hands[row.id] = StoredHand(row.game, row.match_id, row.status, players, play)

    def check_answer(self, player_id, answer):
        """Each card in an answer belongs to a hand, and is one that this player may see there."""
        self.read_hands()
        for hand_id, card in self._cards(answer, None):
            assert hand_id, f"{card} is outside any hand."
            assert card in self.hands[hand_id].visible_to(player_id), f"{card} leaked: {answer}"

    def _cards(self, data, hand_id):
        if isinstance(data, dict):
            named = data.get("hand_id") or data.get("id")
            hand_id = named if named in self.hands else hand_id
            data = list(data.values())
        if isinstance(data, list):
            for item in data:
                yield from self._cards(item, hand_id)
        elif data in CARDS:
            yield hand_id, data

    def check_everything(self):
        self.read_hands()
        rows = self.rows("SELECT id, state, due_at FROM rooms")
        self.rooms = {row.id: json.loads(row.state) | {"due_at": row.due_at} for row in rows}
        self.check_coins()
        self.check_chips()
        self.check_places()
        self.check_nothing_stalls()

    @property
    def running(self):
        """Rooms by the id of their unsettled match."""
        busy = (room for room in self.rooms.values() if room["status"] in ("playing", "review"))
        return {room["match"]["id"]: room for room in busy}

    def check_coins(self):
        """Each wallet follows from the hands that were played, and the ledger agrees."""
        won, committed, escrow, running = Counter(), Counter(), 0, self.running
        for hand in self.hands.values():
            if hand.status == "settled" and hand.match_id not in running:
                won.update(hand.nets)
            elif hand.match_id is None:
                committed[id_of(hand.players[0])] += 3 * hand.play["state"]["ante"]
                escrow += 3 * hand.play["state"]["ante"]
        for room in running.values():
            committed.update({id_of(each): BUY_IN for each in room["match"]["players"]})
            escrow += BUY_IN * room["size"]
        sums = self.rows("SELECT account, SUM(amount) FROM ledger_entries GROUP BY account")
        ledger = {account: int(total) for account, total in sums}
        assert sum(ledger.values()) == 0
        assert sum(n for account, n in ledger.items() if account.startswith("escrow:")) == escrow
        for player, balance, held in self.rows("SELECT player_id, balance, committed FROM wallets"):
            assert 0 <= balance == ledger[f"player:{player}"]
            assert held == committed[player]
            assert balance + held == self.welcome + GIFT * self.gifts[player] + won[player]

    def check_chips(self):
        for room in self.running.values():
            players = self.hands[room["hand_id"]].play["state"]["players"]
            over = room["status"] == "review"
            parts = ("stack", "won") if over else ("stack", "bet", "paid")
            assert sum(each[part] for each in players for part in parts) == BUY_IN * room["size"]

    def check_places(self):
        """One seat or ticket each, and never beside someone blocked."""
        places, company = [], {}
        for room in self.rooms.values():
            members = [member["id"] for member in room["members"]]
            if room["status"] != "closed":
                places += [(player, room["id"]) for player in members]
            if room["status"] == "lobby":
                company[room["id"]] = members
        for match_id in self.running.keys() - self._vetted_matches:
            company[match_id] = [id_of(each) for each in self.running[match_id]["match"]["players"]]
            self._vetted_matches.add(match_id)
        searching = "SELECT player_id, group_number FROM tickets WHERE status = 'searching'"
        for player, group in self.rows(searching):
            places.append((player, None))
            company.setdefault(group, []).append(player)
        assert len(dict(places)) == len(places), "Somebody is in two places."
        assert dict(places) == dict(self.rows("SELECT player_id, room_id FROM places"))
        for players in company.values():
            for one, other in combinations(players, 2):
                assert not {(one, other), (other, one)} & self.blocks

    def check_nothing_stalls(self):
        """Every match has a next step that needs nobody, and only so many hands to go."""
        for room in self.running.values():
            assert room["now"] <= room["due_at"] <= room["since"] + LONGEST_WAIT
            assert room["match"]["hand_number"] <= 5
        open_hands = {
            id_ for id_, hand in self.hands.items() if hand.status == "open" and hand.match_id
        }
        playing = (room for room in self.rooms.values() if room["status"] == "playing")
        assert open_hands == {room["hand_id"] for room in playing}

    def snapshot(self):
        tables = ("rooms", "hands", "wallets", "places", "tickets")
        return [sorted(map(repr, self.rows(f"SELECT * FROM {table}"))) for table in tables]

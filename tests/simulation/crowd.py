"""Players who do things at random through the API. Every answer goes past the checker."""

from itertools import count

from games.holdem import Holdem
from tests.games.random_play import take
from tests.support.client import HOLDEM, STUD

QUICK_MATCH = f"{HOLDEM}/quick-match"
TASTES = {"fold": 3, "check": 5, "call": 6, "raise": 3, "all_in": 2}
COMMANDS = ("ready", "start", "next-hand", "away", "reclaim", "reclaim", "leave")


class Crowd:
    def __init__(self, world, checker, rng, size, tally):
        self.world, self.checker, self.rng, self.tally = world, checker, rng, tally
        self.players = world.players(size, adult=True)
        self.silent = set()
        self.done = []
        """Successful POSTs: (when, player, path, body, key, answer)."""
        self._keys = count()
        self._cursors = {}

    def ask(self, player, method, path, body=None, **query):
        """The answer, or None for a refusal."""
        key = f"key-{next(self._keys)}" if method == "POST" else None
        answer = player.call(method, path, body, key=key, **query)
        assert answer.status < 500 and answer.status not in (400, 401, 422), answer.text
        self.checker.check_answer(player.id, answer.json)
        self.tally["requests"] += 1
        if answer.status >= 400:
            self.tally[f"refused: {answer.json['code']}"] += 1
            return None
        if key:
            self.done.append((self.world.clock.now, player, path, body, key, answer.text))
        return answer.json or {}

    def awake(self):
        players = [player for player in self.players if player not in self.silent]
        return self.rng.sample(players, len(players))

    def rooms(self, *statuses):
        """Each stored room in one of these states that has someone awake, with those members."""
        places = dict(self.checker.rows("SELECT player_id, room_id FROM places"))
        states, rooms = dict(self.checker.rows("SELECT id, status FROM rooms")), {}
        for player in self.awake():
            if (room_id := places.get(player.id)) and states[room_id] in statuses:
                rooms.setdefault(f"{HOLDEM}/rooms/{room_id}", []).append(player)
        return list(rooms.items())

    def free(self):
        placed = {row.player_id for row in self.checker.rows("SELECT player_id FROM places")}
        return [player for player in self.awake() if player.id not in placed]

    def look(self, player, url):
        """Read a room as a client would: from the last cursor, checking that nothing repeats."""
        after = self._cursors.get((player, url), 0)
        if room := self.ask(player, "GET", url, after=after):
            cursors = [after, *(event["cursor"] for event in room["events"])]
            assert cursors == sorted(set(cursors)) and cursors[-1] <= room["cursor"]
            if after == 0 and not room["resync"]:
                assert room["events"][0]["player"]["id"] == player.id
            self._cursors[player, url] = room["cursor"]
        return room

    def open_room(self):
        for host in self.free()[:1]:
            seats = {"seats": self.rng.randint(2, 6)}
            if room := self.ask(host, "POST", f"{HOLDEM}/rooms", seats):
                self.invite(host, f"{HOLDEM}/rooms/{room['id']}")

    def invite(self, host, url):
        if not (room := self.look(host, url)):
            return
        for guest in self.free()[: self.rng.randint(1, 3)] + self.awake()[:1]:
            joined = self.ask(guest, "POST", f"{HOLDEM}/invites/{room['invite_code']}")
            if joined and joined["hand"] and guest.id not in str(room["seats"]):
                was = {each["seat"]: each["player"] for each in joined["hand"]["players"]}
                other = was.get(joined["you"])
                self.tally["seat changes"] += bool(other and other["id"] != guest.id)
                self.look(guest, url)

    def start(self):
        for url, members in self.rooms("lobby")[:1]:
            for player in members:
                room = self.look(player, url) or {"next_commitment": "0" * 64}
                seed = self.rng.randbytes(16).hex()
                ready = {"commitment": room["next_commitment"], "client_seed": seed}
                self.ask(player, "POST", f"{url}/ready", ready)
            for player in members:
                self.ask(player, "POST", f"{url}/start")

    def change_seats(self):
        for url, members in self.rooms("lobby"):
            if self.rng.random() < 0.7:
                self.ask(members[0], "POST", f"{url}/leave")
            else:
                self.ask(members[-1], "DELETE", f"{url}/members/{members[0].id}")
            self.invite(members[-1], url)

    def play(self):
        for url, members in self.rooms("playing", "review"):
            for player in members * 2:
                if not (room := self.look(player, url)):
                    continue
                hand = room["hand"]
                if offers := hand["legal_actions"]:
                    (offer,) = self.rng.choices(offers, [TASTES[each["type"]] for each in offers])
                    action = {**take(Holdem(), offer, self.rng), "turn": hand["turn"]}
                    assert self.ask(player, "POST", f"{url}/actions", action, after=0), action
                elif room["status"] == "review":
                    self.ask(player, "POST", f"{url}/next-hand", {"hand_id": hand["id"]})
                elif hand["turn"] and self.rng.random() < 0.1:
                    pushy = {"type": "fold", "turn": hand["turn"]}
                    assert self.ask(player, "POST", f"{url}/actions", pushy) is None

    def press_a_button(self):
        for url, members in self.rooms("lobby", "playing", "review"):
            player = self.rng.choice([*members, *members, self.rng.choice(self.players)])
            self.ask(player, "POST", f"{url}/{self.rng.choice(COMMANDS)}")
            self.ask(player, "POST", f"{url}/reactions", {"reaction": "wow"})

    def queue(self):
        for player in self.free()[: self.rng.randint(1, 7)] + self.awake()[:1]:
            self.ask(player, "POST", QUICK_MATCH)
        if self.rng.random() < 0.3:
            self.ask(self.rng.choice(self.players), "DELETE", QUICK_MATCH)

    def ask_about_tickets(self):
        searching = self.checker.rows("SELECT player_id FROM tickets WHERE status = 'searching'")
        for player in self.awake():
            if (player.id,) in searching:
                self.ask(player, "GET", QUICK_MATCH)

    def block_or_unblock(self):
        together = [members for _, members in self.rooms("lobby", "playing") if len(members) > 1]
        one, other = self.rng.sample(self.rng.choice([*together, self.players]), 2)
        pair, path = (one.id, other.id), f"/v1/me/blocks/{other.id}"
        self.ask(one, "GET", "/v1/me")
        self.checker.check_everything()  # A match that began just now began before the block.
        assert self.ask(one, "DELETE" if pair in self.checker.blocks else "PUT", path) == {}
        self.checker.blocks ^= {pair}
        self.tally["blocks"] += 1

    def play_stud(self):
        player = self.rng.choice(self.players)
        self.ask(player, "POST", f"{STUD}/hands", {"ante": self.rng.choice([1, 100, 1000])})
        for each in self.ask(player, "GET", "/v1/me")["active"]:
            hand = self.ask(player, "GET", each["url"])
            if each["kind"] == "hand" and self.rng.random() < 0.7:
                action = {"turn": hand["turn"], "type": self.rng.choice(["bet", "fold"])}
                assert self.ask(player, "POST", f"{each['url']}/actions", action)

    def look_back(self):
        player = self.rng.choice(self.players)
        if self.ask(player, "POST", "/v1/wallet/gifts"):
            self.checker.gifts[player.id] += 1
        for hand in self.ask(player, "GET", "/v1/me/hands", limit=3)["items"][:1]:
            self.ask(player, "GET", f"/v1/me/hands/{hand['id']}/replay")
            self.ask(self.rng.choice(self.players), "GET", f"/v1/me/hands/{hand['id']}")

    def retry(self):
        """With its key a request gets its first answer; without, an action is stale."""
        recent = [each for each in self.done[-30:] if self.world.clock.now - each[0] < 86_400_000]
        for _, player, path, body, key, text in self.rng.sample(recent, min(3, len(recent))):
            self.ask(player, "GET", "/v1/me")  # What was overdue anyway is not the retry's doing.
            before = self.checker.snapshot()
            assert player.call("POST", path, body, key=key).text == text
            # Taking a ticket first advances other people's groups too.
            assert path == QUICK_MATCH or self.checker.snapshot() == before
            if path.endswith("/actions"):
                assert player.call("POST", path, body).json["code"] in ("stale_turn", "not_found")
            self.tally["retries"] += 1

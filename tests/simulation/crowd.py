"""Players who do things at random through the API. Every answer goes past the checker."""

from contextlib import contextmanager
from itertools import count

from casino.rooms.visits import bring_up_to_date
from casino.tournaments.visits import due_times, step
from games.checks.requests import take
from games.holdem import Holdem
from tests.simulation.cards import CardWatch
from tests.simulation.club_checks import check_as_told
from tests.simulation.terms import any_room
from tests.simulation.told import Told
from tests.simulation.tournament_checks import tournament_of
from tests.support.client import HOLDEM, STUD
from tests.support.streams import read_message

QUICK_MATCH = f"{HOLDEM}/quick-match"
TASTES = {"fold": 3, "check": 5, "call": 6, "raise": 3, "all_in": 2}
RECKLESS = TASTES | {"fold": 0, "all_in": 100}
COMMANDS = ("ready", "start", "next-hand", "away", "reclaim", "reclaim", "leave")
SILENCE = 60


def any_action(hand, rng, tastes=TASTES):
    offers = hand["legal_actions"]
    (offer,) = rng.choices(offers, [tastes[each["type"]] for each in offers])
    return {**take(Holdem(), offer, rng), "turn": hand["turn"]}


def shows_a_tournament(path):
    """A retry then gets the tournament as it now is."""
    return path.startswith(f"{HOLDEM}/tournaments")


def shows_a_club(path):
    """A retry then gets the club as it now is, or 404 if the caller is no longer in it."""
    return path.startswith(("/v1/club", "/v1/operator/clubs"))


class Crowd:
    def __init__(self, world, checker, rng, size, tally):
        self.world, self.checker, self.rng, self.tally = world, checker, rng, tally
        self.founders = world.players(size // 2, adult=True, password="a long passphrase")
        """Only a player who has a password may found a club (G1)."""
        self.players = [*self.founders, *world.players(size - size // 2, adult=True)]
        self.operator = world.staff("operator")
        self.rows, self.cards = checker.database.rows, CardWatch(checker.database)
        self.told = Told()
        self.told.players += [player.id for player in self.players]
        self.silent = set()
        self.clubs, self.invites = [], []
        """Each club and each of the operator's invites, as the answers say that it stands."""
        self.refusal = None
        """Of the latest request."""
        self.done = []
        """Successful POSTs: (when, player, path, body, key, answer)."""
        self._keys = count()
        self._cursors = {}

    def ask(self, player, method, path, body=None, **query):
        """The answer, or None for a refusal."""
        key = f"key-{next(self._keys)}" if method == "POST" and player.token else None
        answer = player.call(method, path, body, key=key, **query)
        assert answer.status < 500 and answer.status not in (400, 401, 422), answer.text
        self.cards.check_player(player.id, answer.json)
        self.tally["requests"] += 1
        self.refusal = answer.json if answer.status >= 400 else None
        if self.refusal:
            self.tally[f"refused: {answer.json['code']}"] += 1
            return None
        self.told.note(player.id, method, path, body, answer.json)
        if key:
            self.done.append((self.world.clock.now, player, path, body, key, answer.text))
        return answer.json or {}

    def expect(self, refusal, player, method, path, body=None):
        """As `ask`, when the outcome is known: the code of its refusal, or None for success."""
        answer = self.ask(player, method, path, body)
        assert (self.refusal and self.refusal["code"]) == refusal, (method, path, self.refusal)
        return answer

    def stream(self, player, subject):
        """The first message of a stream."""
        answer = player.call("GET", "/v1/stream", follow=subject)
        assert answer.status == 200, answer.text
        data = read_message(self.world.spec, answer.text.strip().encode()).data
        self.cards.check_player(player.id, data)
        return data

    def check(self):
        self.checker.check_everything()
        self.told.check_so_far(self.checker)
        check_as_told(self.checker.clubs, self.clubs)

    def catch_up(self):
        """Play every overdue step, so that the stored rooms say what a request will find."""
        self._step_tournaments()
        due = f"SELECT id FROM rooms WHERE due_at <= {self.world.clock.now} ORDER BY due_at"
        for (room_id,) in self.rows(due):
            self.visit(room_id)
        self.check()

    def visit(self, room_id):
        """As any request to it would, but nobody is heard."""
        bring_up_to_date(self.world.casino, room_id)

    def _step_tournaments(self):
        while due := due_times(self.world.casino, self.world.clock.now):
            step(self.world.casino, due[0][1])

    @contextmanager
    def telling(self, kind, players):
        """What is done within must leave such a notice for each of these players (N1)."""
        theirs = f"SELECT id, player_id FROM notices WHERE type = '{kind}'"
        before = set(self.rows(theirs))
        yield
        told = sorted(row.player_id for row in self.rows(theirs) if row not in before)
        assert told == sorted(player.id for player in players), f"Who was told of {kind}"
        self.tally[f"notices checked: {kind}"] += len(told)

    def awake(self):
        players = [player for player in self.players if player not in self.silent]
        return self.rng.sample(players, len(players))

    def rooms(self, *statuses):
        """Each stored room in one of these states that has someone awake, with those members."""
        places = dict(self.rows("SELECT player_id, room_id FROM places"))
        states, rooms = dict(self.rows("SELECT id, status FROM rooms")), {}
        for player in self.awake():
            if (room_id := places.get(player.id)) and states[room_id] in statuses:
                rooms.setdefault(f"{HOLDEM}/rooms/{room_id}", []).append(player)
        return list(rooms.items())

    def free(self):
        held = self.rows("SELECT player_id FROM places WHERE left_at IS NULL")
        placed = {row.player_id for row in held}
        return [player for player in self.awake() if player.id not in placed]

    def look(self, player, url):
        """Read a room as a client would: from the last cursor, checking that nothing repeats."""
        after = self._cursors.get((player, url), 0)
        if room := self.ask(player, "GET", url, after=after):
            cursors = [after, *(event["cursor"] for event in room["events"])]
            assert cursors == sorted(set(cursors)) and cursors[-1] <= room["cursor"]
            if after == 0 and not room["resync"] and not room["you_are_watching"]:
                assert room["events"][0]["player"]["id"] == player.id
            self._cursors[player, url] = room["cursor"]
        return room

    def open_room(self, kind=None):
        for host in self.free()[:1]:
            if room := self.ask(host, "POST", f"{HOLDEM}/rooms", any_room(self.rng, kind=kind)):
                self.invite(host, url := f"{HOLDEM}/rooms/{room['id']}")
                return url
        return None

    def hosted_games(self):
        """Running rooms that have a host. If there is none, a cash game is started first."""
        if not any(room["creator"] is not None for room in self.checker.running.values()):
            self.start(self.open_room("cash"))
        return self.rooms("playing", "review")

    def invite(self, host, url):
        if not ((room := self.look(host, url)) and room["invite_code"]):
            return
        for guest in self.free()[: self.rng.randint(1, 3)] + self.awake()[:1]:
            joined = self.ask(guest, "POST", f"{HOLDEM}/invites/{room['invite_code']}")
            if joined and joined["you_may_buy"] and self.rng.random() < 0.8:
                self.buy(guest, url, joined)
            if joined and joined["hand"] and guest.id not in str(room["seats"]):
                was = {each["seat"]: each["player"] for each in joined["hand"]["players"]}
                other = was.get(joined["you"])
                self.tally["seat changes"] += bool(other and other["id"] != guest.id)
                self.look(guest, url)

    def buy(self, player, url, room):
        amount = self.rng.choice([*room["you_may_buy"].values()])
        self.ask(player, "POST", f"{url}/buy-in", {"amount": amount, "post_blind": True})

    def come_and_go(self):
        """At cash tables, mostly: elsewhere much of this is refused."""
        for url, members in self.hosted_games():
            if not (room := self.look(members[0], url)) or room["terms"]["format"] != "cash":
                continue
            for player in members:
                if (room := self.look(player, url)) and room["you_may_buy"]:
                    self.buy(player, url, room)
            if self.rng.random() < 0.6:
                self.ask(members[-1], "POST", f"{url}/{self.rng.choice(['leave', 'leave', 'end'])}")
            self.invite(members[0], url)
            room = self.look(members[0], url) if len(members) > 1 else None
            if room and room["status"] in ("playing", "review") and self.rng.random() < 0.6:
                self.remove_from_play(url, members)

    def remove_from_play(self, url, members):
        for player, other in zip(members, members[1:] + members[:1], strict=True):
            if self.ask(player, "DELETE", f"{url}/members/{other.id}") is not None:
                self.tally["removals in play"] += 1

    def pause_or_resume(self):
        """Whoever is not the host is refused."""
        for url, members in self.hosted_games():
            command = self.rng.choice(["pause", "resume", "resume"])
            if self.rng.random() < 0.2:
                self.ask(members[0], "POST", f"{url}/away", {"after_hand": True})
            for player in members:
                if room := self.ask(player, "POST", f"{url}/{command}"):
                    self.tally["pauses"] += room["paused"]

    def watch(self):
        for url, members in self.rooms("lobby", "playing", "review"):
            watcher = self.rng.choice(self.players)
            if (room := self.look(members[0], url)) and room["invite_code"]:
                seen = self.ask(watcher, "POST", f"{HOLDEM}/invites/{room['invite_code']}/watch")
                if seen and seen["you_are_watching"]:
                    self.play()
                    seen = self.ask(watcher, "GET", url, after=0)
                    if seen and seen["you_are_watching"] and not seen["you_are_organiser"]:
                        assert seen["invite_code"] is None
                    self.tally["watchers"] += 1
                    self.ask(watcher, "POST", f"{url}/leave")

    def start(self, only=None):
        for url, members in [each for each in self.rooms("lobby") if only in (None, each[0])][:1]:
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

    def do_without_the_creator(self):
        """Others may start, or remove the creator, once that one is silent and not before (M2)."""
        opened = self.open_room()
        for url, members in self.rooms("lobby"):
            if url != opened or len(members) < 2:
                continue
            if not (room := self.look(members[0], url)) or room["status"] != "lobby":
                return
            creator_id = room["seats"][room["creator"]]["player"]["id"]
            creator = next(player for player in self.players if player.id == creator_id)
            others = [player for player in members if player is not creator]
            ways = {
                "starts": ("POST", f"{url}/start"),
                "removals": ("DELETE", f"{url}/members/{creator.id}"),
            }
            self.ask(creator, "POST", f"{url}/ready")
            for pause in (SILENCE - 1, 1):
                assert all(self.ask(others[0], *way) is None for way in ways.values())
                self.world.clock.advance(pause)
                for player in others:
                    self.ask(player, "POST", f"{url}/ready")
            blockers = self.look(others[0], url)["start_blockers"]
            rarer = min(ways, key=lambda way: self.tally[f"{way} without the creator"])
            name = "removals" if blockers else rarer
            assert self.ask(others[0], *ways[name]) is not None
            assert self.look(others[0], url)["invite_code"] == room["invite_code"]
            assert self.look(creator, url) is None
            self.tally[f"{name} without the creator"] += 1

    def move_on(self):
        """Leave a match and sit elsewhere at once, which gives up resuming (M8)."""
        for url, (player, *_) in self.rooms("playing", "review")[:1]:
            self.ask(player, "POST", f"{url}/leave")
            places = self.ask(player, "GET", "/v1/me")["active"]
            rooms = (each for each in places if each["kind"] in ("room", "ticket"))
            assert all(each["left"] or each["tournament_id"] for each in rooms)
            room = self.ask(player, "POST", f"{HOLDEM}/rooms", {"seats": self.rng.randint(2, 3)})
            for old in (self.ask(player, "POST", f"{url}/reclaim"), self.ask(player, "GET", url)):
                # Its last players may read a closed room, and an organiser any of their club's.
                assert old is None or old["status"] == "closed" or old["you_are_organiser"]
            self.invite(player, f"{HOLDEM}/rooms/{room['id']}")

    def play(self):
        for url, members in self.rooms("playing", "review"):
            # A side pot needs three in the hand, with stacks that an earlier one made unequal.
            reckless = len(members) > 2 and self.rng.random() < 0.5
            for player in members * 2:
                if not (room := self.look(player, url)):
                    continue
                hand = room["hand"]
                if hand["legal_actions"]:
                    tastes = RECKLESS if reckless and room["match"]["hand_number"] > 1 else TASTES
                    action = any_action(hand, self.rng, tastes)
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
        searching = self.rows("SELECT player_id FROM tickets WHERE status = 'searching'")
        for player in self.awake():
            if (player.id,) in searching:
                self.ask(player, "GET", QUICK_MATCH)

    def block_or_unblock(self):
        together = [members for _, members in self.rooms("lobby", "playing") if len(members) > 1]
        one, other = self.rng.sample(self.rng.choice([*together, self.players]), 2)
        pair, path = (one.id, other.id), f"/v1/me/blocks/{other.id}"
        self.ask(one, "GET", "/v1/me")
        self.check()  # A match that began just now began before the block.
        assert self.ask(one, "DELETE" if pair in self.told.blocks else "PUT", path) == {}
        self.tally["blocks"] += 1

    def play_stud(self):
        player = self.rng.choice(self.players)
        self.ask(player, "POST", f"{STUD}/hands", {"ante": self.rng.choice([1, 100, 1000])})
        for each in self.ask(player, "GET", "/v1/me")["active"]:
            hand = self.ask(player, "GET", each["url"])
            if each["kind"] == "hand" and self.rng.random() < 0.5:
                action = {"turn": hand["turn"], "type": self.rng.choice(["bet", "fold"])}
                assert self.ask(player, "POST", f"{each['url']}/actions", action)

    def look_back(self):
        player = self.rng.choice(self.players)
        self.ask(player, "POST", "/v1/wallet/gifts")
        matches = self.ask(player, "GET", "/v1/me/matches")["items"]
        self.check()
        for match in matches:
            self.checker.check_past_match(player.id, match)
            self.tally["voids seen in past matches"] += match["voided_hands"]
        for hand in self.ask(player, "GET", "/v1/me/hands", limit=3)["items"][:1]:
            self.ask(player, "GET", f"/v1/me/hands/{hand['id']}/replay")
            self.ask(self.rng.choice(self.players), "GET", f"/v1/me/hands/{hand['id']}")
        for notice in self.ask(player, "GET", "/v1/me/notices")["items"]:
            self.tally[f"notices: {notice['type']}"] += 1
            self.ask(player, "POST", f"/v1/me/notices/{notice['id']}/seen")

    def void(self):
        """Any kind of hand is as likely as any other, though few are open at a time."""
        kinds = {}
        for hand in self.checker.hands.values():
            kinds.setdefault((hand.game, hand.status), []).append(hand)
        if kinds:
            self._void(self.rng.choice(kinds[self.rng.choice(sorted(kinds))]))

    def void_a_spent_win(self):
        """Its winner first takes all that they have to a table, so that they are left owing."""
        settled = [hand for hand in self.checker.hands.values() if hand.status == "settled"]
        for player in self.free():
            coins = min(20_000, self.ask(player, "GET", "/v1/wallet")["balance"])
            wins = [hand for hand in settled if hand.nets.get(player.id, 0) > 0]
            if wins and coins >= 1000:
                stakes = {"small_blind": coins // 100, "big_blind": coins // 100 * 2}
                terms = self.rng.choice([{"format": "cash"}, {"format": "match", "hands": 1}])
                asked = {"seats": 2, "terms": terms | {"buy_in": coins, "stakes": stakes}}
                if room := self.ask(player, "POST", f"{HOLDEM}/rooms", asked):
                    for command in ("ready", "start"):
                        self.ask(player, "POST", f"{HOLDEM}/rooms/{room['id']}/{command}")
                self._void(self.rng.choice(wins))
                return

    def _void(self, hand):
        path = f"/v1/operator/hands/{hand.id}/void"
        done = self.ask(self.operator, "POST", path, {"reason": "A misdeal."})
        self.check()
        tournament = self.checker.tournaments.get(tournament_of(hand.match_id))
        is_in_play = hand.match_id in self.checker.running or (tournament and tournament.is_in_play)
        assert done or hand.void or is_in_play

    def retry(self):
        """With its key a request gets its first answer; without, an action is stale."""
        recent = [each for each in self.done[-30:] if self.world.clock.now - each[0] < 86_400_000]
        for _, player, path, body, key, text in self.rng.sample(recent, min(3, len(recent))):
            # What was overdue is not the retry's doing, even in a room that they have left.
            self._step_tournaments()
            if player is not self.operator:
                self.ask(player, "GET", "/v1/me")
            for (room_id,) in self.rows("SELECT id FROM rooms"):
                if room_id in path + text or path.endswith("/seat"):
                    self.visit(room_id)
            before = self.checker.snapshot()
            again = player.call("POST", path, body, key=key)
            is_afresh = shows_a_club(path) or shows_a_tournament(path)
            assert again.status in (200, 201, 204, 404) if is_afresh else again.text == text
            # Taking a ticket first advances other people's groups too.
            assert path == QUICK_MATCH or self.checker.snapshot() == before
            if path.endswith("/actions"):
                assert player.call("POST", path, body).json["code"] in ("stale_turn", "not_found")
            self.tally["retries"] += 1

"""A player on a thread of their own, who knows only what the API has told them."""

import random
import time
from functools import partial
from uuid import uuid4

from tests.simulation.crowd import QUICK_MATCH, SILENCE, any_action
from tests.simulation.race import tournaments
from tests.simulation.race.streams import Following, read_the_lobby
from tests.simulation.terms import any_room
from tests.support.client import HOLDEM, STUD, Client
from tests.support.server import together

BUY_IN = 5000


def chance(odds):
    return random.random() < odds


class Regular:
    def __init__(self, floor, fleet):
        self.floor, self.fleet = floor, fleet
        self.url = self.room = self.following = None
        """Their latest room, and how they last saw it."""

    def run(self):
        self.sign_up()
        while not self.floor.closing.is_set():
            if self.play_tournaments(everything := self.ask("GET", "/v1/me")["active"]):
                continue
            active = {each["kind"]: each for each in everything if not each["tournament_id"]}
            if "ticket" in active:
                self.wait_for_a_match()
            elif "room" in active and not active["room"]["left"]:
                self.stay(active["room"]["url"])
            elif "room" in active:
                # Resuming and sitting elsewhere exclude each other (M8), so try both at once.
                resume = partial(self.ask, "POST", f"{active['room']['url']}/reclaim")
                together(resume, self.find_a_place) if chance(0.6) else self.find_a_place()
            else:
                self.between_rooms()
        self.go_home()

    def ask(self, method, path, body=None, **query):
        blocked = set(self.blocked)
        answer = self.floor.ask(self.client, method, path, body, **query)
        if answer and answer.get("status") == "lobby" and answer["you"] is not None:
            company = {each["player"]["id"] for each in answer["seats"] if each["player"]}
            assert not blocked & company, "Seated despite a block."
        return answer

    def sign_up(self):
        """By a friend's invite, which may have died, or else by one from the operator."""
        knock = partial(self.floor.ask, Client(self.fleet), "POST", "/v1/players")
        body, session = {"name": uuid4().hex[:20]}, None
        if codes := [*self.floor.invites, *self.floor.club_invites]:
            session = knock(body | {"invite": random.choice(codes)})
        if session is None:
            made = self.floor.operator.post("/v1/operator/invites", {"reason": "A newcomer"})
            session = knock(body | {"invite": made["code"]})
            assert knock({"name": uuid4().hex[:20], "invite": made["code"]}) is None
        self.client = Client(self.fleet, session["token"], session["player"])
        self.floor.players[self.client.id], self.blocked = self.client, set()
        self.is_adult = self.ask("PATCH", "/v1/me", {"adult": True})["adult"]

    def play_tournaments(self, active):
        """False if they have no seat in one."""
        tables = [each["url"] for each in active if each["tournament_id"]]
        for url in tables:
            tournaments.play_at(self, url)
        return bool(tables)

    def go_home(self):
        self.ask("DELETE", QUICK_MATCH)
        for each in self.ask("GET", "/v1/me")["active"]:
            if each["kind"] == "room":
                self.ask("POST", f"{each['url']}/leave")

    def between_rooms(self):
        if chance(0.3):
            self.claim_the_gift()
        if chance(0.3):
            self.play_stud()
        if chance(0.15):
            self.look_back()
        if chance(0.4):
            self.see_to_clubs()
        if chance(0.4):
            tournaments.enter(self)
        if self.blocked and chance(0.25):
            self.unblock()
        is_poor = self.ask("GET", "/v1/wallet")["balance"] < BUY_IN / 2
        if is_poor or chance(0.03 if self.is_adult else 0.3):
            self.sign_up()
        elif chance(0.3):
            together(self.find_a_place, random.choice([self.find_a_place, self.play_stud]))
        else:
            self.find_a_place()

    def claim_the_gift(self):
        claim = partial(self.ask, "POST", "/v1/wallet/gifts")
        together(claim, claim)
        assert self.floor.told.gifts.count(self.client.id) == 1

    def play_stud(self):
        hand = self.ask("POST", f"{STUD}/hands", {"ante": random.choice([1, 100, 1000])})
        if hand is None:
            active = self.ask("GET", "/v1/me")["active"]
            hand = next((self.ask("GET", e["url"]) for e in active if e["kind"] == "hand"), None)
        if hand and hand["turn"] and chance(0.7):
            act = partial(self.ask, "POST", f"{STUD}/hands/{hand['id']}/actions")
            choices = [{"turn": hand["turn"], "type": each} for each in ("bet", "fold")]
            together(*(partial(act, each) for each in random.sample(choices, random.randint(1, 2))))

    def look_back(self):
        self.ask("GET", "/v1/me/matches", limit=3)
        self.ask("GET", "/v1/wallet/entries", limit=5)
        for hand in self.ask("GET", "/v1/me/hands", limit=2)["items"][:1]:
            assert self.ask("GET", f"/v1/me/hands/{hand['id']}/replay")

    def found_a_club(self):
        self.ask("PATCH", "/v1/me", {"password": "a long passphrase"})
        if club := self.ask("POST", "/v1/clubs", {"name": uuid4().hex[:20]}):
            self.floor.count("clubs founded")
        return club

    def see_to_clubs(self):
        """They try anything, whatever their role, and much of it is refused."""
        if codes := list(self.floor.club_invites):
            self.ask("POST", f"/v1/club-invites/{random.choice(codes)}")
        clubs = self.ask("GET", "/v1/me/clubs")["items"]
        if not clubs and not self.ask("GET", "/v1/me")["protected"] and chance(0.3):
            clubs = list(filter(None, [self.found_a_club()]))
        for club in random.sample(clubs, min(1, len(clubs))):
            url = f"/v1/clubs/{club['id']}"
            members = (self.ask("GET", f"{url}/members") or {}).get("items", ())
            if others := list({each["player"]["id"] for each in members} - {self.client.id}):
                other = f"{url}/members/{random.choice(others)}"
                role = {"role": random.choice(["owner", "organiser", "organiser", "member"])}
                ways = [
                    ("PUT", f"{other}/role", role),
                    ("DELETE", other),
                    ("POST", f"{url}/invite"),
                ]
                (way,) = random.choices([*ways, ("POST", f"{url}/leave")], [6, 3, 1, 1])
                self.floor.count(f"club changes {'tried' if self.ask(*way) is None else 'made'}")
            if (now := self.ask("GET", url)) and now["invite_code"]:
                self.floor.club_invites.append(now["invite_code"])

    def sit_with_the_house(self, stakes="5-10"):
        """With the least that the lobby says that they may bring."""
        (table,) = (e for e in self.ask("GET", "/v1/lobby")["house_tables"] if e["id"] == stakes)
        body = {"amount": table["you_may_buy"]["least"], "post_blind": chance(0.5)}
        return self.ask("POST", f"{HOLDEM}/house-tables/{stakes}/seat", body)

    def choose_from_the_lobby(self):
        reader = self.client if chance(0.8) else Client(self.fleet)
        lobby = read_the_lobby(self.floor, self.fleet, reader)
        tables = [each for each in lobby["tables"] if each["free_seats"]]
        if tables and chance(0.7):
            url = f"{HOLDEM}/rooms/{random.choice(tables)['id']}"
            if chance(0.3):  # An organiser may use a host's powers from there.
                self.ask("POST", f"{url}/watch")
                self.ask("POST", f"{url}/{random.choice(['start', 'end', 'close'])}")
            self.ask("POST", f"{url}/join")
        elif lobby["clubs"]:
            where = {"club_id": random.choice(lobby["clubs"])["id"], "sit": chance(0.7)}
            self.ask("POST", f"{HOLDEM}/rooms", any_room(random, 5) | where)
        else:
            self.ask("POST", f"{HOLDEM}/rooms", any_room(random, 5) | {"listed": True})

    def find_a_place(self):
        if chance(0.5):
            self.sit_with_the_house() if chance(0.4) else self.choose_from_the_lobby()
            return
        if chance(0.3):
            if self.ask("POST", QUICK_MATCH) and chance(0.4):
                self.ask("DELETE", QUICK_MATCH)
                self.note_ticket(self.ask("GET", QUICK_MATCH))
            return
        for code in random.sample(codes := list(self.floor.invites), min(2, len(codes))):
            if self.join(f"{HOLDEM}/invites/{code}"):
                return
        if chance(0.6):
            self.ask("POST", f"{HOLDEM}/rooms", any_room(random, 5))

    def join(self, invite):
        if chance(0.15) and (room := self.ask("POST", f"{invite}/watch")) and room["you"] is None:
            url = f"{HOLDEM}/rooms/{room['id']}"
            self.ask("GET", url, after=room["cursor"], wait=0.3)
            self.floor.count("watchers")
        if chance(0.25) and (preview := self.ask("GET", invite)) and preview["players"]:
            self.join_while_blocking(invite, random.choice(preview["players"])["id"])
        return self.ask("POST", invite)

    def join_while_blocking(self, invite, player_id):
        """Whichever comes first, the two do not stay together, and a second try fails (M15)."""
        together(partial(self.ask, "POST", invite), partial(self.block, player_id))
        self.floor.count("joins raced with a block")

    def wait_for_a_match(self):
        wait = partial(self.ask, "GET", QUICK_MATCH, wait=1)
        if chance(0.3):
            time.sleep(random.random())  # so that some cancels meet their group's start
            ticket, _ = together(wait, partial(self.ask, "DELETE", QUICK_MATCH))
        elif chance(0.2):
            ticket, _ = together(wait, self.block_a_stranger)
        else:
            ticket = wait()
        self.note_ticket(ticket)

    def note_ticket(self, ticket):
        if ticket["status"] != "searching":
            self.floor.count(f"tickets {ticket['status']}")

    def block(self, player_id):
        if player_id != self.client.id and player_id not in self.blocked:
            assert self.ask("PUT", f"/v1/me/blocks/{player_id}") == {}
            self.blocked.add(player_id)
            self.floor.count("blocks")

    def block_a_stranger(self):
        self.block(random.choice(self.floor.told.tickets[-4:]))

    def unblock(self):
        assert self.ask("DELETE", f"/v1/me/blocks/{self.blocked.pop()}") == {}

    def stay(self, url):
        """Until they leave, or the room is no longer theirs."""
        self.following = None
        self.url, self.room = url, self.ask("GET", url, after=0)
        if self.room and chance(0.5):
            self.following = Following(self.floor, self.fleet, self.client, self.room)
        while self.room and self.room["status"] != "closed" and not self.floor.closing.is_set():
            if self.room["you"] is None or self.seat["leaving"]:
                return
            if chance(0.1):
                self.fidget()
            elif self.room["status"] == "lobby":
                self.in_the_lobby()
            else:
                self.in_the_match()

    @property
    def seat(self):
        return self.room["seats"][self.room["you"]]

    @property
    def others(self):
        return [each for each in self.room["seats"] if each["player"] and each is not self.seat]

    def look(self, wait=None):
        if wait and self.following and (room := self.following.read(random.randint(1, 4))):
            self.room = room
            return
        after = self.room["cursor"]
        if room := self.ask("GET", self.url, after=after, wait=wait):
            assert all(after < event["cursor"] <= room["cursor"] for event in room["events"])
            assert room["cursor"] >= after, "The room went back in time."
        if wait:
            self.floor.count("long polls")
        self.room = room

    def do(self, command, body=None):
        if room := self.ask("POST", f"{self.url}/{command}", body, after=self.room["cursor"]):
            self.room = room
        else:
            self.look(wait=0.3)

    def leave(self):
        self.ask("POST", f"{self.url}/leave")
        self.room = None

    def remove(self, seat):
        self.ask("DELETE", f"{self.url}/members/{seat['player']['id']}")
        self.look()

    def fidget(self):
        if chance(0.25) and self.others:
            self.block(random.choice(self.others)["player"]["id"])
            self.look()
        elif chance(0.3):
            self.play_stud()
        elif chance(0.3):
            self.leave()
        elif chance(0.4):
            self.do("away")
        elif chance(0.15):
            self.fall_silent()
        elif chance(0.15):
            self.withdraw_adulthood()
        elif chance(0.5):
            self.see_to_clubs()
        else:
            self.do("reactions", {"reaction": "wow"})

    def withdraw_adulthood(self):
        """For good, or the checker could not tell which hands were dealt meanwhile."""
        self.is_adult = self.ask("PATCH", "/v1/me", {"adult": False})["adult"]
        self.floor.withdrawn.append(self.client.id)
        self.floor.count("adulthood withdrawn")

    def in_the_lobby(self):
        room = self.room
        creator = self.seat if room["creator"] is None else room["seats"][room["creator"]]
        if creator is self.seat and room["invite_code"] not in list(self.floor.invites):
            self.floor.invites.append(room["invite_code"])
        if not self.seat["ready"]:
            self.do("ready", {"commitment": room["next_commitment"], "client_seed": uuid4().hex})
        elif any(each["code"] == "insufficient_coins" for each in room["start_blockers"]):
            self.leave()
        elif creator["silent"]:
            self.remove(creator) if chance(0.4) else self.do("start")
        elif creator is not self.seat or not self.others:
            self.leave() if chance(0.1) else self.look(wait=1)
        elif chance(0.2):
            self.fall_silent()
        elif chance(0.15):
            self.remove(random.choice(self.others))
        else:
            self.do("start")

    def in_the_match(self):
        hand = self.room["hand"]
        if self.room["terms"]["format"] == "cash" and chance(0.1):
            self.floor.invites.extend(filter(None, [self.room["invite_code"]]))
            self.do("end") if chance(0.3) else self.leave()
        elif (self.seat["covered"] or self.seat["sitting_out"]) and chance(0.5):
            self.do("reclaim")
        elif (allowed := self.room["you_may_buy"]) and chance(0.3 if self.seat["stack"] else 0.8):
            buy = partial(self.ask, "POST", f"{self.url}/buy-in", {"amount": allowed["most"]})
            together(buy, buy)  # Both would take them past the most.
            self.look()
        elif hand["legal_actions"]:
            self.do("actions", any_action(hand, random))
        elif self.room["status"] == "review" and not self.seat["ready"]:
            self.do("next-hand", {"hand_id": hand["id"]})
        else:
            self.look(wait=1)

    def fall_silent(self):
        """A real minute would outlast the short run, so their last request is dated back."""
        for _ in range(8):  # again and again, since a note of that request may still be on its way
            if not self.floor.database.date_back(self.room["id"], self.client.id, SILENCE):
                break
            self.floor.wait_for(40, at_most=5)
        self.look()

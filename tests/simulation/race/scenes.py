"""Scripts that bring about what the crowd would reach only by luck. They are played in its midst.

A void, a switch or a kill may spoil a scene, which is then played again by new people.
"""

from contextlib import suppress
from uuid import uuid4

from tests.simulation.crowd import QUICK_MATCH, SILENCE
from tests.simulation.race.regular import Regular
from tests.simulation.race.streams import read_the_lobby
from tests.support.client import HOLDEM, STUD

SCENES = {}
"""What each reaches."""
_TERMS = {"stakes": {"small_blind": 10, "big_blind": 20}, "computers": False, "turn_seconds": 30}


class Spoilt(Exception):
    pass


def play(floor, fleet, operator, scene):
    """Once, and again for as long as the checker misses anything that it reaches."""
    wanted = True
    while not floor.closing.is_set():
        if wanted:
            stage = Stage(floor, fleet, operator)
            with suppress(Spoilt):
                scene(stage)
                floor.count("scenes played through")
            for person in stage.people:
                person.go_home()
        floor.wait_for_a_check()
        wanted = floor.missing.intersection(SCENES[scene])


class Stage:
    def __init__(self, floor, fleet, operator):
        self.floor, self._fleet, self._operator = floor, fleet, operator
        self.people = []
        self.url = self.invite = None

    def person(self):
        self.people.append(Regular(self.floor, self._fleet))
        self.people[-1].sign_up()
        return self.people[-1]

    def must(self, answer):
        if answer is None or self.floor.closing.is_set():
            raise Spoilt
        return answer

    def look(self, person, **query):
        return self.must(person.ask("GET", self.url, **query))

    def do(self, person, command, body=None):
        return self.must(person.ask("POST", f"{self.url}/{command}", body))

    def void(self, hand):
        path, why = f"/v1/operator/hands/{hand['id']}/void", {"reason": uuid4().hex}
        self.must(self.floor.ask(self._operator, "POST", path, why))

    def lobby(self, people, **terms):
        """Gives the people, who are all ready, in the order of their seats."""
        creator, *guests = seated = [self.person() for _ in range(people)]
        asked = {"seats": 4, "terms": _TERMS | terms}
        room = self.must(creator.ask("POST", f"{HOLDEM}/rooms", asked))
        self.url = f"{HOLDEM}/rooms/{room['id']}"
        self.invite = f"{HOLDEM}/invites/{room['invite_code']}"
        for guest in guests:
            self.must(guest.ask("POST", self.invite))
        for person in seated:
            self.do(person, "ready")
        return seated

    def start(self, **terms):
        creator, guest = self.lobby(2, **terms)
        self.do(creator, "start")
        return [creator, guest]

    def play_out(self, people, *kinds):
        """Each takes the first of `kinds` on offer, until the match is over. Gives the room."""
        while True:
            for person in people:
                room = self.look(person)
                if room["status"] in ("lobby", "closed"):
                    return room
                hand = room["hand"]
                offered = [each["type"] for each in hand["legal_actions"]]
                if kind := next((each for each in kinds if each in offered), None):
                    self.do(person, "actions", {"turn": hand["turn"], "type": kind})
                elif room["status"] == "review":
                    person.ask("POST", f"{self.url}/next-hand", {"hand_id": hand["id"]})

    def silence(self, person, seen_by):
        """Again and again, since a note of their last request may still be on its way."""
        room = self.look(seen_by)
        while not any(
            seat["silent"] and seat["player"]["id"] == person.client.id for seat in room["seats"]
        ):
            if not self.floor.database.date_back(room["id"], person.client.id, SILENCE):
                raise Spoilt
            room = self.look(seen_by)


def reaches(*goals):
    def add(scene):
        SCENES[scene] = goals
        return scene

    return add


@reaches("matches with terms: cash", "chips: buy_in", "chips: top_up", "chips: cash_out")
def a_latecomer_buys_chips(stage):
    creator, _ = stage.start(format="cash", buy_in=400)
    late = stage.person()
    stage.must(late.ask("POST", stage.invite))
    for amount in (200, 100):
        stage.do(late, "buy-in", {"amount": amount})
    stage.do(late, "leave")
    stage.do(creator, "end")


@reaches("matches with terms: tournament", "watchers")
def a_tournament_is_watched(stage):
    people = stage.start(format="tournament", buy_in=333, chips=40, watchers=True)
    stage.must(stage.person().ask("POST", f"{stage.invite}/watch"))
    stage.floor.count("watchers")
    stage.play_out(people, "all_in", "call")


@reaches(
    *("private matches", "matches with terms: match", "moves by person", "showdowns"),
    *("reactions", "voids of settled holdem hands"),
)
def a_showdown_is_voided(stage):
    people = stage.start(hands=1)
    stage.do(people[0], "reactions", {"reaction": "wow"})
    stage.void(stage.play_out(people, "check", "call")["hand"])


@reaches(
    *("seats covered: away", "seats reclaimed", "seats covered: left", "moves by cover"),
    *("leavers seated elsewhere", "voids of open holdem hands"),
)
def a_player_comes_and_goes(stage):
    people = stage.start(hands=3)
    leaver = people.pop(stage.must(stage.look(people[0])["hand"]["to_act"]))
    for command in ("away", "reclaim", "leave"):
        stage.do(leaver, command)
    stage.must(leaver.ask("POST", f"{HOLDEM}/rooms", {"seats": 2}))
    stage.floor.wait_for_a_check()
    stage.void(stage.look(people[0])["hand"])


@reaches("removals", "starts without the creator")
def the_creator_removes_one_and_falls_silent(stage):
    creator, guest, _, unwanted = stage.lobby(4, hands=1)
    stage.must(creator.ask("DELETE", f"{stage.url}/members/{unwanted.client.id}"))
    for person in stage.people[:3]:
        stage.do(person, "ready")
    stage.silence(creator, guest)
    stage.do(guest, "start")


@reaches("removals without the creator", "joins raced with a block", "blocks")
def a_silent_creator_is_removed(stage):
    creator, guest = stage.lobby(2)
    stage.person().join_while_blocking(stage.invite, guest.client.id)
    stage.silence(creator, guest)
    stage.must(guest.ask("DELETE", f"{stage.url}/members/{creator.client.id}"))


@reaches("tickets cancelled", "public matches", "moves by computer")
def tickets_are_taken(stage):
    """The server that makes nobody wait starts a match. At the other, there is time to cancel."""
    person = stage.person()
    stage.must(person.ask("POST", QUICK_MATCH))
    person.ask("DELETE", QUICK_MATCH)
    person.note_ticket(person.ask("GET", QUICK_MATCH))


@reaches("hops", "adulthood withdrawn")
def a_player_hops_between_house_tables(stage):
    """At stakes that the crowd leaves alone. The block sends them to another table."""
    stayer, hopper = stage.person(), stage.person()
    stage.must(stayer.sit_with_the_house("25-50"))
    first = stage.must(hopper.sit_with_the_house("25-50"))
    stage.must(hopper.ask("POST", f"{HOLDEM}/rooms/{first['id']}/leave"))
    hopper.block(stayer.client.id)
    if stage.must(hopper.sit_with_the_house("25-50"))["id"] != first["id"]:
        stage.floor.count("hops")
    hopper.withdraw_adulthood()


@reaches("listed rooms started", "lobbies streamed")
def a_listed_room_is_found_in_the_lobby(stage):
    host, guest = stage.person(), stage.person()
    asked = {"seats": 2, "terms": _TERMS | {"hands": 1}, "listed": True}
    stage.url = f"{HOLDEM}/rooms/{stage.must(host.ask('POST', f'{HOLDEM}/rooms', asked))['id']}"
    read_the_lobby(stage.floor, guest.fleet, guest.client)
    for person, command in ((guest, "join"), (guest, "ready"), (host, "ready"), (host, "start")):
        stage.do(person, command)
    stage.floor.count("listed rooms started")


@reaches("clubs founded", "club tables run from no seat")
def an_organiser_runs_a_table_and_removes_a_member(stage):
    owner, *members = (stage.person() for _ in range(3))
    club = stage.must(owner.found_a_club())
    asked = {"seats": 3, "terms": _TERMS | {"format": "cash"}, "club_id": club["id"], "sit": False}
    stage.url = f"{HOLDEM}/rooms/{stage.must(owner.ask('POST', f'{HOLDEM}/rooms', asked))['id']}"
    for person in members:
        stage.must(person.ask("POST", f"/v1/club-invites/{club['invite_code']}"))
        stage.do(person, "join")
    for person in members:
        stage.do(person, "ready")
    for command in ("start", "pause", "resume"):
        stage.do(owner, command)
    stage.must(owner.ask("DELETE", f"/v1/clubs/{club['id']}/members/{members[0].client.id}"))
    stage.do(owner, "end")
    stage.floor.count("club tables run from no seat")
    stage.floor.club_invites.append(
        stage.must(owner.ask("GET", f"/v1/clubs/{club['id']}"))["invite_code"]
    )


@reaches("stud hands", "voids of open stud hands", "voids of settled stud hands")
def stud_hands_are_voided(stage):
    person = stage.person()
    stage.void(stage.must(person.ask("POST", f"{STUD}/hands", {"ante": 100})))
    hand = stage.must(person.ask("POST", f"{STUD}/hands", {"ante": 100}))
    bet = {"turn": hand["turn"], "type": "bet"}
    stage.void(stage.must(person.ask("POST", f"{STUD}/hands/{hand['id']}/actions", bet)))

"""People race for the last seat, table or invite, through two real servers on one database."""

from collections import Counter
from contextlib import ExitStack, closing
from functools import partial
from itertools import cycle
from shutil import copy
from uuid import uuid4

import pytest

from tests.simulation.checker import Checker
from tests.simulation.club_checks import MOST_TABLES
from tests.simulation.house_checks import SEATS, buy_in_range
from tests.simulation.race.fleet import errors_in
from tests.simulation.stored import Database, people_at
from tests.support.client import HOLDEM, Client
from tests.support.logs import AUDIT
from tests.support.server import Server, together

WELCOME, ROUNDS = 50_000, 3
CASH = {"format": "cash", "buy_in": 2000, "computers": False, "watchers": True}
ROOMS = f"{HOLDEM}/rooms"


class Casino:
    """It is closed to strangers. Each newcomer talks to the other server than the last did."""

    def __init__(self, url, cleanup):
        self.servers = []
        for _ in range(2):
            self.servers.append(Server(url, sign_up="invited", welcome_coins=WELCOME))
            cleanup.callback(self.servers[-1].stop)
        self._next_server = cycle(self.servers)
        self.operator = self.servers[0].staff("operator")
        self.checker = Checker(cleanup.enter_context(closing(Database(url))), WELCOME, racing=True)
        self._code = self.invite(uses=500)

    def invite(self, uses):
        return self.operator.post("/v1/operator/invites", {"reason": "A race", "uses": uses})[
            "code"
        ]

    def visitor(self):
        return Client(next(self._next_server))

    def people(self, count, **more):
        people = []
        for visitor in (self.visitor() for _ in range(count)):
            body = {"name": uuid4().hex[:20], "invite": self._code, **more}
            session = visitor.post("/v1/players", body)
            people.append(Client(visitor.host, session["token"], session["player"]))
            people[-1].patch("/v1/me", {"adult": True})
        return people

    def club(self, members):
        """Gives its id, and its people with the owner first."""
        (owner,) = self.people(1, password="a long passphrase")
        club, people = owner.post("/v1/clubs", {"name": uuid4().hex[:20]}), self.people(members)
        for each in people:
            each.post(f"/v1/club-invites/{club['invite_code']}")
        return club["id"], [owner, *people]

    def people_at(self, room_id):
        return people_at(self.checker.database.rooms()[room_id])

    def charges(self, player):
        rows = self.checker.database.rows(
            f"SELECT amount FROM ledger_entries WHERE account = 'player:{player.id}'"
        )
        return [-row.amount for row in rows if row.amount < 0]


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def servers(request, tmp_path_factory):
    """Gives the casino, and a way to read what its database has logged."""
    template = request.getfixturevalue(f"{request.param}_template")
    with ExitStack() as cleanup:
        if request.param == "sqlite":
            path = copy(template, tmp_path_factory.mktemp("race") / "casino.db")
            yield Casino(f"sqlite:///{path}", cleanup), str
        else:
            cluster = request.getfixturevalue("cluster")
            name, logged_before = cluster.create_database(template), len(cluster.log)
            cleanup.callback(cluster.drop_database, name)
            yield Casino(cluster.url(name), cleanup), lambda: cluster.log[logged_before:]


@pytest.fixture
def casino(servers):
    """After each race the coins add up, and nothing has failed or deadlocked on the way."""
    casino, database_log = servers
    yield casino
    casino.checker.check_everything()
    assert casino.operator.get(f"{AUDIT}/reconciliation")["discrepancies"] == []
    assert [line for server in casino.servers for line in errors_in(server.log)] == []
    assert "deadlock detected" not in database_log()


def race(*requests):
    """Each is (client, method, path) and perhaps a body. Gives the answers."""
    answers = together(*(partial(client.call, *rest) for client, *rest in requests))
    assert all(each.status < 500 for each in answers), [each.text for each in answers]
    return answers


def outcomes(answers):
    return Counter("done" if each.status < 300 else each.json["code"] for each in answers)


def sitting_at(stakes):
    return "POST", f"{HOLDEM}/house-tables/{stakes}/seat", {"amount": buy_in_range(stakes)["least"]}


def test_whoever_loses_a_house_tables_last_seat_gets_another_and_pays_once(casino):
    for _ in range(ROUNDS):  # The losers of one round are at the table that the next fills.
        first = casino.people(1)[0].call(*sitting_at("5-10")).json["id"]
        for each in casino.people(SEATS - 1 - len(casino.people_at(first))):
            assert each.call(*sitting_at("5-10")).json["id"] == first
        racers = casino.people(4)
        answers = race(*((each, *sitting_at("5-10")) for each in racers))

        assert outcomes(answers) == {"done": 4}
        tables = Counter(each.json["id"] for each in answers)
        assert tables.pop(first) == 1 and list(tables.values()) == [3]
        assert len(casino.people_at(first)) == SEATS
        assert [casino.charges(each) for each in racers] == [[200]] * 4


def test_a_crowd_at_an_empty_casino_fills_tables(casino):
    crowd = casino.people(2 * SEATS + 2)
    answers = race(*((each, *sitting_at("25-50")) for each in crowd))

    assert outcomes(answers) == {"done": len(crowd)}
    tables = {each.json["id"] for each in answers}
    assert sorted(len(casino.people_at(each)) for each in tables) == [2, SEATS, SEATS]
    assert [casino.charges(each) for each in crowd] == [[1000]] * len(crowd)


def test_someone_who_sits_down_twice_at_once_has_one_seat_and_pays_once(casino):
    for player in casino.people(ROUNDS):
        twice = [(player.on(server), *sitting_at("100-200")) for server in casino.servers]
        assert outcomes(race(*twice)) == {"done": 1, "already_seated": 1}
        assert casino.charges(player) == [4000]


@pytest.mark.parametrize("kind", ["listed", "club"])
def test_a_rooms_last_seat_takes_one_person_and_charges_one(casino, kind):
    for _ in range(ROUNDS):
        club_id, (host, guest, *racers) = casino.club(5)
        where = {"listed": True} if kind == "listed" else {"club_id": club_id}
        room_id = host.post(ROOMS, {"seats": 3, "terms": CASH, **where})["id"]
        url = f"{ROOMS}/{room_id}"
        guest.post(f"{url}/join")
        for player, command in ((host, "ready"), (guest, "ready"), (host, "start")):
            player.post(f"{url}/{command}")

        joins = race(*((each, "POST", f"{url}/join") for each in racers))
        buys = race(*((each, "POST", f"{url}/buy-in", {"amount": 1500}) for each in racers))

        assert outcomes(joins) == {"done": 1, "room_unavailable": 3}
        assert outcomes(buys) == {"done": 1, "not_found": 3}
        (winner,) = (each for each, join in zip(racers, joins, strict=True) if join.status == 200)
        assert casino.people_at(room_id) == [host.id, guest.id, winner.id]
        assert {each: casino.charges(each) for each in racers} == {
            each: [1500] if each is winner else [] for each in racers
        }


def test_one_of_those_who_race_opens_a_clubs_twentieth_table(casino):
    club_id, (owner, *members) = casino.club(4)
    table = {"seats": 2, "club_id": club_id}
    for _ in range(MOST_TABLES - 1):
        owner.post(ROOMS, table | {"sit": False})
    for _ in range(ROUNDS):
        requests = [(each, "POST", ROOMS, table) for each in members]
        requests += [(owner.on(at), "POST", ROOMS, table | {"sit": False}) for at in casino.servers]
        answers = race(*requests)

        assert outcomes(answers) == {"done": 1, "too_many_tables": 5}
        assert len(owner.every(f"/v1/clubs/{club_id}/tables")) == MOST_TABLES
        (opened,) = (each.json for each in answers if each.status < 300)
        owner.post(f"{ROOMS}/{opened['id']}/close")


@pytest.mark.parametrize(
    "way_in", ["join", "watch", "table's invite", "own table", "club's invite"]
)
def test_a_member_who_is_removed_as_they_come_in_is_left_outside(casino, way_in):
    club_id, (owner, *members) = casino.club(2 * ROUNDS)
    club, table = f"/v1/clubs/{club_id}", {"seats": 6, "terms": CASH, "club_id": club_id}
    url = f"{ROOMS}/{owner.post(ROOMS, table)['id']}"
    for member in members:
        request = {
            "join": (f"{url}/join",),
            "watch": (f"{url}/watch",),
            "table's invite": (f"{HOLDEM}/invites/{owner.get(url)['invite_code']}",),
            "own table": (ROOMS, table),
            "club's invite": (f"/v1/club-invites/{owner.get(club)['invite_code']}",),
        }[way_in]
        removal, entry = race(
            (owner, "DELETE", f"{club}/members/{member.id}"), (member, "POST", *request)
        )

        assert removal.status < 300 and entry.status in (200, 201, 404), entry.text
        assert member.get("/v1/me")["active"] == member.every("/v1/me/clubs") == []
        assert member.call("GET", url).status == member.call("GET", club).status == 404


@pytest.mark.parametrize("uses", [1, 2])
def test_an_operators_invite_lets_in_no_more_people_than_it_is_for(casino, uses):
    count_players = partial(casino.checker.database.rows, "SELECT count(*) FROM players")
    for _ in range(ROUNDS):
        code, [(before,)] = casino.invite(uses), count_players()
        bodies = ({"name": uuid4().hex[:20], "invite": code} for _ in range(6))
        answers = race(*((casino.visitor(), "POST", "/v1/players", each) for each in bodies))

        assert outcomes(answers) == {"done": uses, "invite_required": 6 - uses}
        assert count_players() == [(before + uses,)]

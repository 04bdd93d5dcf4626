"""A private room, a club, its tables and their invites never appear to anyone else, by any route.

The routes are the app's own, so a new one is tried here without being listed.
"""

import json
import re
import secrets
import sqlite3
from contextlib import closing
from typing import NamedTuple

import pytest

from casino.api.spec_components import resolve
from tests.api.staging import PASSWORD, operations
from tests.support.client import HOLDEM
from tests.support.streams import Stream
from tests.support.tables import Room
from tests.support.world import World

CASH = {"format": "cash", "watchers": True, "computers": False}
OWN_PAST = re.compile(r"/v1/(me|wallet)\b|/v1/stream (wallet|notices)")
NAMES_SOMETHING = re.compile(r"(.*_)?(id|code|invite)")


class Request(NamedTuple):
    method: str
    template: str
    ids: dict
    query: dict
    body: dict | None

    def __str__(self):
        return f"{self.template} {self.query.get('follow', '')} ({self!r})"

    def send(self, client):
        return client.call(self.method, self.template.format(**self.ids), self.body, **self.query)

    def with_another(self, old, new):
        return Request(*json.loads(json.dumps(self).replace(old, new)))


class Secrets:
    """A closed casino, with a private room and a club's tables in play, and their pasts."""

    def __init__(self, url):
        self.world = world = World(url)
        names = ("Hidden owner", "Hidden member", "Hidden host", "Hidden guest")
        self.owner, member, self.host, guest = people = [
            world.player(name=name, password=PASSWORD, adult=True) for name in names
        ]
        self.stranger, self.removed = world.players(2, password=PASSWORD, adult=True)
        self.club = self.owner.post("/v1/clubs", {"name": "Hidden club"})
        club_url = f"/v1/clubs/{self.club['id']}"
        for each in (member, self.removed):
            each.post(f"/v1/club-invites/{self.club['invite_code']}")

        table = self._club_table(member, self.removed)
        before = table.start()
        table.act("fold")
        self.owner.delete(f"{club_url}/members/{self.removed.id}")
        self.owner.post(f"{club_url}/invite")
        table.post(self.owner, "end")
        table.players[1] = self.owner
        table.post(self.owner, "join")

        room = Room(self.host, guest, seats=3, terms=CASH)
        empty = self.owner.post(
            f"{HOLDEM}/rooms", {"seats": 2, "club_id": self.club["id"], "sit": False}
        )
        since = _play_two_games(table) | _play_two_games(room) | {empty["id"]}
        self.remembered = {self.club["id"], self.club["name"], member.id, member.name}
        self.remembered |= _ids_in(before)
        """What the member who was removed has in their own history and notices."""
        self.ids = {self.club["id"], *_ids_in(before), *since}
        self.dead_codes = {self.club["invite_code"], before["invite_code"]}
        self.club_code = self.owner.get(club_url)["invite_code"]
        self.room_codes = {each["invite_code"] for each in (table.get(), room.get(), empty)}
        self.member, self.room_url = member, room.url
        self.everything = {
            *(self.club["name"], self.club_code, *self.room_codes, *self.dead_codes, *self.ids),
            *(value for each in people for value in (each.id, each.name)),
        }

        self._show_something_public()
        world.environ["CASINO_SIGN_UP"] = "invited"
        world.restart()
        self._file, self._copy = (sqlite3.connect(each) for each in (url[10:], ":memory:"))
        self._file.backup(self._copy)

    def close(self):
        self._file.close()
        self._copy.close()
        self.world.close()

    def _club_table(self, creator, other):
        asked = {"seats": 3, "terms": CASH, "club_id": self.club["id"]}
        room_id = creator.post(f"{HOLDEM}/rooms", asked)["id"]
        table = Room.at(f"{HOLDEM}/rooms/{room_id}", creator, other)
        table.post(other, "join")
        return table

    def _show_something_public(self):
        """So that the lists which might leak are not merely empty."""
        lister, sitter = self.world.players(2, adult=True)
        lister.post(f"{HOLDEM}/rooms", {"seats": 2, "listed": True})
        sitter.post(f"{HOLDEM}/house-tables/5-10/seat", {"amount": 200})
        for each in (self.stranger, self.removed):
            each.post("/v1/clubs", {"name": f"Club of {each.name}"})

    def ask(self, client, request):
        """Whatever it changes is undone, since it may sign the caller out or erase them."""
        answer = request.send(client)
        if request.method != "GET" and answer.status < 300:
            self._copy.backup(self._file)
        return answer

    def secrets_in(self, seen):
        text = str(seen)
        return {each for each in self.everything if each in text}

    def no_way_in(self, request):
        """Each id and code that is no invitation there. A live invite is one, in its own place."""
        where = request.template
        codes = set(self.dead_codes)
        if where not in ("/v1/players", "/v1/sign-up-invites/{code}"):
            codes |= set() if "/club-invites/" in where else {self.club_code}
            codes |= set() if where.startswith(f"{HOLDEM}/invites/") else self.room_codes
        return sorted(self.ids | codes)


def _play_two_games(room):
    """One is over, and the other is in its first hand. Gives the ids of it all."""
    first = room.start()
    room.act("fold")
    room.post(room.host, "end")
    return _ids_in(first) | _ids_in(room.start())


def _ids_in(room):
    return {room["id"], room["match"]["id"], room["hand"]["id"]}


@pytest.fixture(scope="module")
def hidden(tmp_path_factory):
    with closing(Secrets(f"sqlite:///{tmp_path_factory.mktemp('hidden')}/casino.db")) as made:
        yield made


@pytest.fixture(params=["nobody", "stranger", "removed"])
def outsider(request, hidden):
    return hidden.world.visitor if request.param == "nobody" else getattr(hidden, request.param)


SLOT = "the-id-goes-here"


def requests_of(hidden):
    """Each route's example, and again with `SLOT` in each place that could take an id or a code."""
    document = hidden.world.spec.document
    for method, path, operation in operations(document):
        if path == "/v1/stream":
            subjects = _stream_subjects(operation)
            yield from (Request(method, path, {}, {"follow": each}, None) for each in subjects)
            continue
        parameters = {"path": [], "query": [], "header": []}
        for each in operation["parameters"]:
            parameters[each["in"]].append(each)
        usual = {"game": "holdem", "player_id": hidden.member.id}
        ids = {each["name"]: usual.get(each["name"], SLOT) for each in parameters["path"]}
        query = {
            each["name"]: each.get("example", 0) for each in parameters["query"] if each["required"]
        }
        body, fields = _example_body(operation, document)
        example = Request(method, path, ids, query, body)
        yield example
        if SLOT in ids.values():
            continue
        for name in ids:
            yield example._replace(ids=ids | {name: SLOT})
        for each in parameters["query"]:
            if each["schema"].get("type") == "string" and "enum" not in each["schema"]:
                yield example._replace(query=query | {each["name"]: SLOT})
        for name in filter(NAMES_SOMETHING.fullmatch, fields):
            yield example._replace(body=body | {name: SLOT})


def _stream_subjects(operation):
    (follow,) = (each for each in operation["parameters"] if each["name"] == "follow")
    subjects = re.findall("`(.+?)`", follow["description"])
    assert {"room:ID", "lobby"} <= set(subjects)
    return [each.replace("ID", SLOT) for each in subjects]


def _example_body(operation, document):
    """With the names of all the fields that it may have."""
    if "requestBody" not in operation:
        return None, ()
    content = operation["requestBody"]["content"]["application/json"]
    body = {
        name: PASSWORD if "password" in name else value
        for name, value in content["example"].items()
    }
    return body, resolve(content["schema"], document["components"]).get("properties", ())


def filled_in(hidden):
    """(request, the id or code in it) for every route and every id."""
    for request in requests_of(hidden):
        if SLOT not in json.dumps(request):
            yield request, None
            continue
        for value in hidden.no_way_in(request):
            yield request.with_another(SLOT, value), value


def as_seen(answer, sent):
    """All that its caller could tell from it. It may repeat what they sent."""
    headers = {name: value for name, value in answer.headers if name != "X-Request-Id"}
    text = answer.text.replace(answer.headers["X-Request-Id"], "")
    return answer.status, headers, text.replace(sent, SLOT) if sent else text


def test_no_route_tells_an_outsider_anything(hidden, outsider):
    for request, sent in filled_in(hidden):
        answer = hidden.ask(outsider, request)
        leaked = hidden.secrets_in(seen := as_seen(answer, sent))
        if request.template.startswith("/v1/me/blocks/"):  # Anyone may block an id that they hold.
            leaked -= {hidden.member.id}
        is_own_past = outsider is hidden.removed and OWN_PAST.match(str(request))
        assert leaked <= (hidden.remembered if is_own_past else set()), f"{request}: {seen}"
        if sent and not (is_own_past and sent in hidden.remembered):
            unknown = secrets.token_hex(len(sent))[: len(sent)]
            other = hidden.ask(outsider, request.with_another(sent, unknown))
            assert seen == as_seen(other, unknown), request


def test_the_same_requests_show_it_all_to_those_who_belong(hidden):
    """Or the test above could pass by asking nothing that the casino understands."""
    seen, refused_unread = set(), set()
    for request, sent in filled_in(hidden):
        for insider in (hidden.owner,) if sent else (hidden.owner, hidden.member, hidden.host):
            answer = hidden.ask(insider, request)
            seen |= hidden.secrets_in(as_seen(answer, sent))
            if answer.status in (400, 422) and sent in request.ids.values():
                refused_unread.add((request.method, request.template, answer.text))
    seen |= hidden.secrets_in(hidden.host.get(hidden.room_url))
    assert seen == hidden.everything - hidden.dead_codes
    assert not refused_unread


def test_the_app_has_no_route_that_was_not_tried(hidden, outsider):
    tried = {(each.method, re.sub("{.+?}", "*", each.template)) for each in requests_of(hidden)}
    for rule in hidden.world.app.url_map.iter_rules():
        path = re.sub("<.+?>", "*", rule.rule)
        if path.startswith("/v1/"):
            assert {(method, path) for method in rule.methods - {"HEAD", "OPTIONS"}} <= tried
        elif not rule.arguments:
            assert not hidden.secrets_in(outsider.call("GET", path).text), path


def test_a_stream_of_the_lobby_carries_no_private_news(quick_world):
    world = quick_world()
    owner, removed, stranger, lister = world.players(4, password=PASSWORD, adult=True)
    club = owner.post("/v1/clubs", {"name": "Hidden club"})
    removed.post(f"/v1/club-invites/{club['invite_code']}")
    with Stream(stranger, "lobby") as of_stranger, Stream(removed, "lobby") as of_removed:
        streams = (of_stranger, of_removed)
        assert [len(next(each).data["clubs"]) for each in streams] == [0, 1]
        owner.delete(f"/v1/clubs/{club['id']}/members/{removed.id}")
        table = owner.post(f"{HOLDEM}/rooms", {"seats": 2, "club_id": club["id"]})
        private = world.player().post(f"{HOLDEM}/rooms", {"seats": 2})
        listed = lister.post(f"{HOLDEM}/rooms", {"seats": 2, "listed": True})
        hidden = {club["id"], club["name"], owner.name}
        hidden |= {room[each] for room in (table, private) for each in ("id", "invite_code")}
        for stream in streams:
            told = ""
            while listed["id"] not in told:
                told += json.dumps(next(stream).data)
            assert not [each for each in {*hidden, listed["invite_code"]} if each in told]


def test_a_removal_ends_a_members_stream_of_a_table(quick_world):
    world = quick_world()
    owner, member = world.players(2, password=PASSWORD)
    club = owner.post("/v1/clubs", {"name": "Hidden club"})
    member.post(f"/v1/club-invites/{club['invite_code']}")
    table = owner.post(f"{HOLDEM}/rooms", {"seats": 3, "terms": CASH, "club_id": club["id"]})
    member.post(f"{HOLDEM}/rooms/{table['id']}/watch")
    with Stream(member, f"room:{table['id']}", heartbeat=2) as stream:
        assert next(stream).data["you_are_watching"]
        owner.delete(f"/v1/clubs/{club['id']}/members/{member.id}")
        code = owner.get(f"{HOLDEM}/rooms/{table['id']}")["invite_code"]
        world.player(name="Hidden guest").post(f"{HOLDEM}/invites/{code}")
        assert list(stream.until_quiet()) == [] and not stream.heartbeats

"""A club's tables, and its organisers' powers at them (G2)."""

from itertools import product

import pytest

from casino.clubs.tables import MOST_TABLES
from casino.server.housekeeping import run_housekeeping
from tests.support.client import HOLDEM, refused
from tests.support.clubs import Club, founder
from tests.support.house import between_hands, play_until, url_of
from tests.support.lobbies import LOBBY, open_table
from tests.support.logs import assert_sound
from tests.support.nights import CASH, TOURNAMENT
from tests.support.notices import notices_of
from tests.support.scenes import active, cards_in, on_both_databases
from tests.support.streams import Stream
from tests.support.tables import Room


class Evening(Club):
    def __init__(self, world):
        self.members = world.players(3)
        super().__init__(founder(world), *self.members)

    def open(self, by=None, terms=CASH, **more):
        asked = {"seats": 4, "club_id": self.id, "terms": terms, "sit": by is not None, **more}
        return (by or self.owner).post(f"{HOLDEM}/rooms", asked)

    def started(self, terms=CASH):
        url = url_of(self.open(terms=terms))
        for each in self.members:
            each.post(f"{url}/join")
        table = Room.at(url, *self.members)
        table.start()
        return table


@pytest.fixture
def evening(world):
    yield Evening(world)
    assert_sound(world)


@on_both_databases
def test_an_organiser_opens_tables_without_sitting_and_any_member_starts_one(evening):
    ada, ben, _ = evening.members
    room, other = evening.open(), evening.open()
    assert (room["you"], room["creator"], room["visibility"]) == (None, None, "private")
    assert room["you_are_host"] and room["you_are_organiser"] and room["invite_code"]
    assert active(evening.owner) == [] and other["id"] != room["id"]
    for each in (ada, ben):
        joined = each.post(f"{url_of(room)}/join")
        each.post(f"{url_of(room)}/ready")
    assert joined["you_may_start"] and not joined["you_are_host"] and joined["creator"] is None
    assert ben.post(f"{url_of(room)}/start")["status"] == "playing"
    with refused("creator_only"):
        ada.post(f"{url_of(room)}/end")


def test_a_member_opens_one_only_by_sitting_and_is_its_host(evening):
    ada, ben, _ = evening.members
    with refused("organiser_only"):
        evening.open(ada, sit=False)
    room = evening.open(ada)
    assert (room["you"], room["creator"], room["club_id"]) == (0, 0, evening.id)
    assert not ben.post(f"{url_of(room)}/join")["you_may_start"]
    evening.owner.post(f"{url_of(room)}/join")
    with refused("organiser_only"):
        ada.delete(f"{url_of(room)}/members/{evening.owner.id}")
    with refused("organiser_only"):
        ada.post(f"{url_of(room)}/close")
    evening.owner.delete(f"{url_of(room)}/members/{ada.id}")
    with refused("room_unavailable"):
        ada.post(f"{url_of(room)}/join")


def test_a_stranger_needs_the_tables_own_invite(world, evening):
    stranger, room = world.player(adult=True), evening.open(terms=CASH | {"watchers": True})
    with refused("not_found"):
        evening.open(stranger)
    for command in ("join", "watch", "close", "start"):
        with refused("not_found"):
            stranger.post(f"{url_of(room)}/{command}")
    assert stranger.post(f"{HOLDEM}/invites/{room['invite_code']}")["you"] == 0
    assert stranger.every("/v1/me/clubs") == []


def test_an_empty_table_cannot_start(evening):
    room = evening.open(terms={})
    assert room["people_needed"] == 1
    with refused("too_few_players"):
        evening.owner.post(f"{url_of(room)}/start")


def test_it_waits_a_day_even_after_someone_has_looked_in(world, evening):
    url, ada = url_of(evening.open()), evening.members[0]
    ada.post(f"{url}/join"), ada.post(f"{url}/leave")
    world.clock.advance(24 * 3600 - 1)
    assert evening.owner.get(url)["status"] == "lobby"
    world.clock.advance(60)
    run_housekeeping(world.casino)
    assert world.sql("SELECT * FROM open_tables") == []
    assert evening.owner.get(url)["status"] == "closed"


def test_a_silent_member_cannot_hold_up_a_table_with_no_creator(world, evening):
    url, (ada, ben, _) = url_of(evening.open(terms={})), evening.members
    ada.post(f"{url}/join"), ben.post(f"{url}/join")
    with refused("creator_only"):
        ben.delete(f"{url}/members/{ada.id}")
    world.clock.advance(61)
    ben.delete(f"{url}/members/{ada.id}")
    assert ada.post(f"{url}/join")["you"] == 0


def test_twenty_can_be_open_and_closing_one_makes_room(evening):
    rooms, ada = [evening.open() for _ in range(MOST_TABLES)], evening.members[0]
    for by in (None, ada):
        with refused("too_many_tables"):
            evening.open(by)
    ada.post(f"{url_of(rooms[0])}/join")
    assert evening.owner.post(f"{url_of(rooms[0])}/close")["status"] == "closed"
    assert "organisers" in notices_of(ada, "room_closed")[0]["text"]
    evening.open(ada)


@on_both_databases
def test_an_organiser_runs_a_cash_game_from_no_seat(world, evening):
    table, owner, (ada, ben, cy) = evening.started(), evening.owner, evening.members
    with refused("not_in_lobby"):
        table.post(owner, "close")
    with refused("not_found"):
        table.post(owner, "buy-in", {"amount": 500})
    assert table.post(owner, "pause")["paused"] and not table.post(owner, "resume")["paused"]
    owner.delete(f"{table.url}/members/{cy.id}")
    room = table.post(owner, "end")
    play_until(world, room, [owner], lambda room: room["status"] != "playing")
    assert [each.coins[1] for each in (ada, ben, cy)] == [0, 0, 0]
    assert len(notices_of(cy, "removed")) == len(notices_of(ada, "cashed_out")) == 1
    assert world.sql("SELECT club_id FROM matches") == [(evening.id,)]


def test_an_organiser_sees_no_hidden_card_and_is_no_watcher(evening):
    table, ada = evening.started(), evening.members[0]
    seen = table.get(evening.owner, after=0)
    assert seen["events"] and not cards_in(seen) and cards_in(table.get(ada))
    assert seen["you_are_watching"] and table.get(ada)["watchers"] == 0
    with Stream(evening.owner, f"room:{seen['id']}") as stream:
        assert not cards_in(next(stream).data)
        table.act("call")
        moved = next(stream).data
    assert moved["events"] and not cards_in(moved)


@pytest.mark.parametrize("organiser_blocks", [False, True])
def test_a_block_hides_no_table_from_its_organiser_but_leaves_them_no_seat(
    world, evening, organiser_blocks
):
    (ada, ben, cy), listed = evening.members, open_table(stranger := world.player(adult=True))
    room = evening.open(ada)
    evening.appoint(ben, "organiser")
    for reader, other in product((ben, cy), (ada, stranger)):
        blocker, blocked = (reader, other) if organiser_blocks else (other, reader)
        blocker.put(f"/v1/me/blocks/{blocked.id}")

    def free_seats(reader):
        with Stream(reader, "lobby") as stream:
            streamed = next(stream).data["tables"]
        assert reader.get(LOBBY)["tables"] == streamed
        assert reader.every(f"{evening.url}/tables") == [e for e in streamed if e["club_id"]]
        return {each["id"]: each["free_seats"] for each in streamed}

    assert free_seats(evening.owner) == {room["id"]: 3, listed.id: 5}
    assert (free_seats(ben), free_seats(cy)) == ({room["id"]: 0}, {})
    with refused("room_unavailable"):
        ben.post(f"{url_of(room)}/join")
    assert ben.post(f"{url_of(room)}/close")["status"] == "closed"


def test_the_powers_go_with_the_role_and_with_a_suspension(world, evening):
    table, di = evening.started(), world.player()
    di.post(evening.invite())
    evening.appoint(di, "organiser")
    table.post(di, "pause")
    suspend = {"suspended": True, "reason": "Rude."}
    world.staff("operator").patch(f"/v1/operator/players/{di.id}", suspend)
    with refused("suspended"):
        table.post(di, "end")
    evening.appoint(di, "member")
    with refused("not_found"):
        table.get(di)


@on_both_databases
def test_removal_from_the_club_cashes_them_out_and_ends_every_invite_they_saw(world, evening):
    table, (ada, ben, cy) = evening.started(), evening.members
    waiting = evening.open(terms=CASH | {"watchers": True})
    cy.post(f"{url_of(waiting)}/watch")
    known = [table.get(cy)["invite_code"], waiting["invite_code"]]
    evening.remove(cy)
    assert table.get(cy)["invite_code"] is None
    play_until(world, table.get(), [ada, ben], between_hands)
    assert cy.coins[1] == 0 and active(cy) == []
    ways = [f"{HOLDEM}/invites/{code}" for code in known] + [f"{url_of(waiting)}/join"]
    assert [cy.call("POST", way).status for way in ways] == [404] * 3
    assert cy.call("GET", url_of(waiting)).status == 404


def test_the_move_that_ends_a_removed_members_last_hand_can_be_retried(world, evening):
    ada, ben, _ = evening.members
    url = url_of(evening.open(terms=CASH | {"computers": False}))
    for each in (ada, ben):
        each.post(f"{url}/join")
    (table := Room.at(url, ada, ben)).start()
    mover = next(each for each in (ada, ben) if table.get(each)["hand"]["legal_actions"])
    evening.remove(mover)
    fold = {"type": "fold", "turn": table.get(mover)["hand"]["turn"]}
    first = mover.post(f"{url}/actions", fold, key="last")
    assert mover.call("GET", url).status == 404
    assert mover.post(f"{url}/actions", fold, key="last")["cursor"] == first["cursor"]


def test_someone_removed_from_the_club_finishes_their_tournament(world, evening):
    table, (ada, ben, cy) = evening.started(TOURNAMENT), evening.members
    evening.remove(cy)
    assert table.get(cy)["you"] is not None
    everyone_in = ("all_in", "call", "check")
    play_until(world, table.get(), [ada, ben], lambda r: r["status"] == "lobby", everyone_in)
    assert cy.coins[1] == 0 and active(cy) == []


def test_a_damaged_table_stays_the_clubs(world, evening):
    table = evening.started()
    world.sql("UPDATE rooms SET state = '{'")
    assert table.get(evening.owner)["club_id"] == evening.id
    assert world.sql("SELECT club_id FROM matches") == [(evening.id,)]

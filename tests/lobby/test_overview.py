"""What the lobby shows, and to whom (O3)."""

import pytest

from casino.api.rate_limiter import REQUESTS_PER_WINDOW
from casino.lobby import overview
from casino.rooms.table_list import SPARE
from tests.support.client import HOLDEM, Client, refused
from tests.support.clubs import Club, founder
from tests.support.lobbies import (
    CASH,
    LOBBY,
    ids_of,
    lowest_stakes,
    open_table,
    sit_with_the_house,
    table_ids,
)
from tests.support.scenes import on_both_databases
from tests.support.streams import Stream
from tests.support.tables import Room, deal_stud, play_stud
from tests.support.world import World

TABLES = f"{LOBBY}/tables"


def people(world):
    return {each["id"]: each["people"] for each in world.visitor.get(LOBBY)["games"]}


def switches(lobby):
    return {each["id"]: each["enabled"] for each in lobby["games"]}


@on_both_databases
def test_anyone_can_read_which_games_are_open_and_a_stream_hears_of_each_switch(world, sleeps):
    ada, operator = world.player(), world.staff("operator")
    all_open = dict.fromkeys(world.casino.games, True)
    assert switches(world.visitor.get("/v1/lobby")) == all_open
    with Stream(ada, "lobby") as stream:
        assert switches(next(stream).data) == all_open
        for enabled in (False, True):
            operator.patch("/v1/operator/games/holdem", {"enabled": enabled, "reason": "Repairs."})
            message = next(stream)
            assert (message.event, message.data) == ("lobby", ada.get("/v1/lobby"))
            assert switches(message.data) == all_open | {"holdem": enabled}
        assert sleeps.lengths == []
        assert list(stream) == []


def test_the_games_subject_tells_only_of_switches(world, sleeps):
    ada, operator = world.player(adult=True), world.staff("operator")
    with Stream(ada, "games") as stream:
        assert next(stream).data == {
            "games": [{"id": e, "enabled": True} for e in world.casino.games]
        }
        sit_with_the_house(ada)
        operator.patch("/v1/operator/games/holdem", {"enabled": False, "reason": "Repairs."})
        assert [switches(each.data)["holdem"] for each in stream] == [False]


@on_both_databases
def test_a_listed_room_is_shown_as_its_room_has_it(world):
    ada, bo, reader = world.players(3, adult=True)
    table = open_table(ada, bo, seats=4, terms=CASH | {"turn_seconds": 20})
    room = table.get()
    players = [{**seat["player"], "avatar": seat["avatar"]} for seat in room["seats"][:2]]
    shown = {"id": table.id, "game": "holdem", "terms": room["terms"], "club_id": None}
    shown |= {"seats": 4, "people": 2, "free_seats": 2, "host": players[0], "players": players}
    assert reader.get(LOBBY)["tables"] == [shown | {"under_way": False}]
    table.start()
    assert reader.get(LOBBY)["tables"] == reader.every(TABLES) == [shown | {"under_way": True}]


def test_a_room_on_the_usual_terms_has_no_free_seat_while_its_match_runs(world):
    table = open_table(world.player(adult=True))
    terms = table.start()["terms"]
    (shown,) = world.visitor.get(LOBBY)["tables"]
    assert (shown["terms"], shown["people"], shown["free_seats"]) == (terms, 1, 0)


@pytest.mark.parametrize("path", [LOBBY, TABLES])
def test_nobody_is_named_without_a_players_token(world, path):
    ada, bo, cy = world.players(3, adult=True)
    table = open_table(ada, bo)
    sit_with_the_house(cy)
    assert ada.name in cy.call("GET", path).text
    for stranger in (world.visitor, world.staff("operator"), world.staff("auditor")):
        text = stranger.call("GET", path).text
        assert table.id in text
        assert not [each for each in (ada, bo, cy) if each.id in text or each.name in text]


@pytest.mark.parametrize("path", [LOBBY, TABLES])
def test_a_bad_or_signed_out_token_is_refused(world, path):
    ada = world.player()
    ada.delete("/v1/tokens/current")
    for caller in (ada, Client(world, "casino_nonsense")):
        with refused("unauthenticated"):
            caller.get(path)


@pytest.mark.parametrize("path", [LOBBY, TABLES])
def test_strangers_are_limited_by_their_address_and_players_by_their_token(sqlite_url, path):
    world = World(sqlite_url, rate_limits="on")
    ada, operator = world.player(), world.staff("operator")
    for _ in range(REQUESTS_PER_WINDOW):
        assert world.send("GET", path, {}, None).status == 200
    assert [each.call("GET", path).status for each in (world.visitor, operator, ada)] == [
        429,
        429,
        200,
    ]
    world.close()


@on_both_databases
def test_a_private_room_is_only_counted_and_only_while_it_plays(world):
    ada, bo = world.players(2)
    table = Room(ada, bo)
    assert people(world)["holdem"] == 0
    table.start()
    assert people(world) == {"holdem": 2, "caribbean-stud": 0}
    for path in (LOBBY, TABLES):
        text = ada.call("GET", path).text
        assert not [each for each in (table.id, ada.id, bo.id) if each in text]
    table.post(bo, "leave")
    assert people(world)["holdem"] == 1


@on_both_databases
def test_a_house_game_counts_each_recent_player_once(world):
    ada, bo, idle = world.players(3)
    idle.get("/v1/games/caribbean-stud/next-deal")
    for _ in range(2):
        play_stud(ada)
    deal_stud(bo)
    world.clock.advance(4 * 60)
    assert people(world) == {"holdem": 0, "caribbean-stud": 2}
    play_stud(ada)
    world.clock.advance(2 * 60)
    assert people(world)["caribbean-stud"] == 1  # An open hand does not keep Bo there.


@on_both_databases
def test_listed_rooms_come_joinable_and_fullest_first_a_page_at_a_time(world, monkeypatch):
    full, one, three, newer, two = (
        open_table(*world.players(count, adult=True), seats=4).id for count in (4, 1, 3, 1, 2)
    )
    in_order = [three, two, *sorted([one, newer], reverse=True), full]
    for limit in (1, 2, 5):
        assert ids_of(world.visitor.every(TABLES, limit=limit)) == in_order
    for shown, more in ((5, False), (4, True)):
        monkeypatch.setattr(overview, "LISTED_ROOMS", shown)
        lobby = world.visitor.get(LOBBY)
        assert (ids_of(lobby["tables"]), lobby["more_tables"]) == (in_order[:shown], more)
    with refused("invalid"):
        world.visitor.get(TABLES, cursor="7")


@on_both_databases
def test_a_room_whose_people_have_all_gone_quiet_is_not_offered_until_one_is_back(world):
    ada, bo = world.players(2, adult=True)
    table = open_table(ada, bo)
    world.clock.advance(299)
    assert table_ids(world.visitor) == [table.id]
    world.clock.advance(1)
    assert table_ids(world.visitor) == world.visitor.every(TABLES) == []
    table.get(bo)
    assert table_ids(world.visitor) == [table.id]


def test_a_table_with_damaged_terms_or_a_missing_game_spoils_no_other(world):
    sound, damaged, orphan = (open_table(each).id for each in world.players(3, adult=True))
    world.sql("UPDATE open_tables SET terms = '{' WHERE room_id = :room", room=damaged)
    world.sql("UPDATE open_tables SET game = 'gone' WHERE room_id = :room", room=orphan)
    assert table_ids(world.visitor) == [sound]


@on_both_databases
@pytest.mark.parametrize("reader_blocks", [True, False])
def test_a_block_either_way_hides_a_table_and_its_people(world, reader_blocks):
    reader, host, foe, house_foe, other = world.players(5, adult=True)
    hidden, shown = open_table(host, foe), open_table(other)
    empty = lowest_stakes(reader)
    sit_with_the_house(house_foe)
    for each in (foe, house_foe):
        blocker, blocked = (reader, each) if reader_blocks else (each, reader)
        blocker.put(f"/v1/me/blocks/{blocked.id}")
    assert table_ids(reader) == ids_of(reader.every(TABLES)) == [shown.id]
    assert lowest_stakes(reader) == empty
    assert table_ids(other) == [hidden.id, shown.id]
    assert ids_of(lowest_stakes(other)["players"]) == [house_foe.id]


def test_a_page_is_as_full_with_a_block_as_without_and_paging_gets_past_many(world):
    reader = world.player(adult=True)
    hosts = {open_table(each).id: each for each in world.players(SPARE + 5, adult=True)}
    in_order = table_ids(reader)
    hosts[in_order[0]].put(f"/v1/me/blocks/{reader.id}")
    assert ids_of(reader.get(TABLES, limit=2)["items"]) == in_order[1:3]
    for room_id in in_order[1:-2]:
        hosts[room_id].put(f"/v1/me/blocks/{reader.id}")
    assert ids_of(reader.every(TABLES, limit=1)) == in_order[-2:]


def test_a_block_does_not_hide_the_table_that_one_is_playing_at(world):
    ada, bo = world.players(2, adult=True)
    (table := open_table(ada, bo)).start()
    before = bo.get(LOBBY)
    ada.put(f"/v1/me/blocks/{bo.id}")
    assert bo.get(LOBBY) == before and ids_of(before["tables"]) == [table.id]


def test_someone_whom_the_host_removed_is_shown_no_free_seat(world):
    ada, bo, cy = world.players(3, adult=True)
    table = open_table(ada, bo)
    ada.delete(f"{table.url}/members/{bo.id}")
    assert [each.get(LOBBY)["tables"][0]["free_seats"] for each in (bo, cy)] == [0, 5]
    with refused("room_unavailable"):
        table.post(bo, "join")


@on_both_databases
def test_the_house_shows_the_table_that_a_newcomer_then_gets(world):
    reader, *others = world.players(8, adult=True)
    stakes = [(e["id"], e["people"], e["free_seats"]) for e in reader.get(LOBBY)["house_tables"]]
    assert stakes == [("5-10", 0, 6), ("25-50", 0, 6), ("100-200", 0, 6)]
    for each in others[:6]:
        sit_with_the_house(each)
    shown = lowest_stakes(reader)
    assert (shown["free_seats"], ids_of(shown["players"])) == (6, [e.id for e in others[:6]])
    sit_with_the_house(others[6])
    shown = lowest_stakes(reader)
    assert (shown["people"], shown["free_seats"], people(world)["holdem"]) == (7, 5, 7)
    room = sit_with_the_house(reader).get()
    beside = {seat["player"]["id"] for seat in room["seats"] if seat["player"]} - {reader.id}
    assert (shown["terms"], set(ids_of(shown["players"]))) == (room["terms"], beside)
    assert table_ids(reader) == []


def test_the_house_has_no_free_seat_while_its_game_is_off(world):
    off = {"enabled": False, "reason": "Repairs."}
    world.staff("operator").patch("/v1/operator/games/holdem", off)
    ada = world.player(adult=True)
    assert lowest_stakes(ada)["free_seats"] == 0
    with refused("game_disabled"):
        sit_with_the_house(ada)


@on_both_databases
def test_what_one_may_buy_is_what_the_house_would_take(world):
    ada, bo = world.players(2, adult=True)
    usual = {"least": 200, "most": 1000}
    table = sit_with_the_house(ada, 700)
    table.post(ada, "leave")
    world.clock.advance(120)
    assert ada.coins[1] == 0
    with refused("buy_in_out_of_range") as problem:
        ada.post(f"{HOLDEM}/house-tables/5-10/seat", {"amount": 200})
    lowest, higher, _ = ada.get(LOBBY)["house_tables"]
    assert lowest["you_may_buy"] == {"least": problem["least"], "most": problem["most"]} != usual
    assert higher["you_may_buy"] == {"least": 1000, "most": 5000}
    assert lowest_stakes(bo)["you_may_buy"] == usual
    world.clock.advance(3600)
    assert lowest_stakes(ada)["you_may_buy"] == usual


@on_both_databases
def test_a_clubs_tables_are_shown_only_to_those_who_are_its_members_now(world):
    owner, outsider, (member, host) = founder(world), founder(world), world.players(2, adult=True)
    club = Club(owner, member)
    Club(outsider, name="The Others")
    listed, table = open_table(host), club.table(owner)
    tables = f"{club.url}/tables"
    lobby = member.get(LOBBY)
    assert lobby["clubs"] == [{"id": club.id, "name": club.name, "role": "member"}]
    assert ids_of(lobby["tables"]) == [table.id, listed.id]
    assert member.every(tables) == lobby["tables"][:1]
    assert ids_of(member.every(TABLES)) == [listed.id]
    club.remove(member)
    for each in (member, outsider, world.visitor):
        text = each.call("GET", LOBBY).text
        assert not [word for word in (table.id, club.id, club.name, owner.id) if word in text]
    for each, path in ((member, tables), (outsider, tables), (owner, "/v1/clubs/none/tables")):
        with refused("not_found"):
            each.get(path)


def test_a_clubs_tables_come_a_page_at_a_time_even_with_nobody_at_them(world):
    club = Club(owner := founder(world))
    asked = {"seats": 6, "club_id": club.id, "sit": False}
    opened = [owner.post(f"{HOLDEM}/rooms", asked)["id"] for _ in range(3)]
    world.clock.advance(3600)
    tables = owner.every(f"{club.url}/tables", limit=2)
    assert tables == owner.get(LOBBY)["tables"] and sorted(ids_of(tables)) == sorted(opened)
    assert {(each["host"], each["people"], each["free_seats"]) for each in tables} == {(None, 0, 6)}

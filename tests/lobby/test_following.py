"""The lobby on the stream (O3)."""

from contextlib import ExitStack
from unittest.mock import Mock

import pytest

from casino.core.problems import Problem
from casino.lobby.overview import RECHECK_SECONDS
from casino.rooms import table_list
from tests.support.clubs import Club, founder
from tests.support.lobbies import LOBBY, ids_of, open_table, sit_with_the_house
from tests.support.scenes import on_both_databases
from tests.support.streams import Stream
from tests.support.tables import Room, play_stud


@on_both_databases
def test_each_kind_of_change_brings_what_the_get_would_answer(world, sleeps):
    reader, host, sitter = world.players(3, adult=True)
    club, operator = Club(owner := founder(world)), world.staff("operator")
    renamed = {"name": "The Irregulars", "reason": "Asked."}
    changes = [
        lambda: open_table(host),
        lambda: host.patch("/v1/me", {"name": "Someone Else"}),
        lambda: host.put(f"/v1/me/blocks/{reader.id}"),
        lambda: host.delete(f"/v1/me/blocks/{reader.id}"),
        lambda: sit_with_the_house(sitter),
        lambda: reader.post(club.first_invite),
        lambda: club.table(owner),
        lambda: club.appoint(reader, "organiser"),
        lambda: operator.post(f"{club.operated}/rename", renamed),
        lambda: club.leave(reader),
    ]
    with Stream(reader, "lobby") as stream:
        assert next(stream).data == reader.get(LOBBY)
        for change in changes:
            world.clock.advance(1)
            change()
            assert next(stream).data == reader.get(LOBBY)
            assert sleeps.lengths == []


def test_no_message_comes_for_a_change_that_the_reader_cannot_see(world, sleeps):
    reader, foe, ada = world.players(3, adult=True)
    foe.put(f"/v1/me/blocks/{reader.id}")
    with Stream(reader, "lobby") as stream:
        next(stream)
        Club(owner := founder(world)).table(owner)
        open_table(foe)
        Room(ada)
        assert list(stream) == []


@on_both_databases
def test_someone_who_is_removed_from_a_club_hears_of_none_of_its_tables(world, sleeps):
    member, other = world.players(2)
    club = Club(owner := founder(world), member, other)
    earlier = club.table(owner)
    with Stream(member, "lobby") as removed, Stream(other, "lobby") as staying:
        assert ids_of(next(removed).data["tables"]) == [earlier.id]
        next(staying)
        club.remove(member)
        club.table(other)
        assert len(next(staying).data["tables"]) == 2
        assert [(each.data["tables"], each.data["clubs"]) for each in removed] == [([], [])]


def test_followers_who_share_a_load_each_get_their_own_lobby(world, sleeps):
    host, plain, blocked, removed, member, returning, late = world.players(7, adult=True)
    host.put(f"/v1/me/blocks/{blocked.id}")
    table = open_table(host, removed)
    host.delete(f"{table.url}/members/{removed.id}")
    Club(founder(world), member)
    sit_with_the_house(returning, 700).post(returning, "leave")
    world.clock.advance(120)
    assert returning.coins[1] == 0
    readers = plain, blocked, removed, member, returning
    with ExitStack() as stack:
        streams = [stack.enter_context(Stream(each, "lobby")) for each in readers]
        for stream in streams:
            next(stream)
        open_table(late)
        told = [next(stream).data for stream in streams]
    assert told == [each.get(LOBBY) for each in readers]
    assert len(set(map(repr, told))) == len(readers)


def test_changes_that_keep_coming_are_told_once_a_second(world, sleeps):
    reader, host, guest = world.players(3, adult=True)
    table, times = open_table(host), []
    with Stream(reader, "lobby") as stream:
        next(stream)
        began = world.clock.now
        for command in ("join", "leave") * 3:
            table.post(guest, command)
            next(stream)
            times.append((world.clock.now - began) / 1000)
        assert times == [0, 0, 0, 1, 2, 3]
        for each in world.players(3, adult=True):
            table.post(each, "join")
        assert [each.data["tables"][0]["people"] for each in stream] == [4]


def test_a_house_games_players_are_counted_without_a_notification(world, sleeps):
    reader, ada = world.players(2)
    with Stream(reader, "lobby") as stream:
        next(stream)
        play_stud(ada)
        assert [each["people"] for each in next(stream).data["games"]] == [0, 1]
        assert sum(sleeps.lengths) == pytest.approx(RECHECK_SECONDS, abs=0.01)


def test_a_slow_reader_is_told_of_the_change_that_it_missed(world, sleeps):
    quick, slow, *hosts = world.players(4, adult=True)
    with Stream(quick, "lobby") as keeping_up, Stream(slow, "lobby") as behind:
        next(keeping_up), next(behind)
        for host in hosts:
            open_table(host)
            next(keeping_up)
        assert [len(next(behind).data["tables"]) for _ in hosts] == [1, 2]
        assert sleeps.lengths == []


def test_a_token_that_was_signed_out_unnoticed_gets_no_more(world, sleeps):
    staying, gone, host = world.players(3, adult=True)
    with Stream(staying, "lobby") as first, Stream(gone, "lobby") as second:
        next(first), next(second)
        world.sql("DELETE FROM tokens WHERE holder_id = :player", player=gone.id)
        open_table(host)
        assert next(first).data["tables"]
        assert list(second) == []


def test_a_crowd_on_a_real_server_all_hear_and_a_stop_ends_every_stream(serve, database_url):
    server = serve(database_url)
    host, guest, *readers = server.players(12, adult=True)
    with ExitStack() as stack:
        streams = [stack.enter_context(Stream(each, "lobby", "wallet")) for each in readers]
        table = open_table(host)
        for stream in streams:
            stream.until(lambda message: message.data.get("tables"))
        streams.pop(0).close()
        table.post(guest, "join")
        for stream in streams:
            stream.until(lambda message: guest.id in repr(message.data))
        server.process.terminate()
        assert [list(stream) for stream in streams] == [[]] * len(streams)


def test_a_failed_load_ends_every_stream_and_the_next_ones_follow_again(world, sleeps):
    readers, hosts = world.players(2), world.players(2, adult=True)
    with Stream(readers[0], "lobby") as first, Stream(readers[1], "lobby") as second:
        next(first), next(second)
        open_table(hosts[0])
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                table_list, "ask_for_listed", Mock(side_effect=Problem("unavailable", ""))
            )
            assert list(first) == []
        with Stream(readers[0], "lobby") as again:
            assert list(second) == []
            next(again)
            open_table(hosts[1])
            assert len(next(again).data["tables"]) == 2

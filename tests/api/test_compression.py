"""Compressed answers read back whole, and their length says nothing of hidden cards."""

import gzip
import json
import zlib
from contextlib import closing
from random import Random

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from casino.api.compression import Gzip, _compressed_alone, pad_hand_names
from games.contract import DECK
from games.poker import hand_so_far
from tests.support.lobbies import open_table
from tests.support.scenes import BOARD
from tests.support.streams import Stream
from tests.support.tables import Room, holdem_deck
from tests.support.world import World

hand_names = st.fixed_dictionaries({"your_hand": st.sampled_from(DECK) | st.text()})
values = st.lists(st.sampled_from(DECK) | st.text() | st.lists(st.sampled_from(DECK)) | hand_names)


@settings(deadline=None)
@given(st.lists(values), st.sets(st.sampled_from(DECK)), st.integers(1, 300))
def test_each_piece_can_be_read_as_it_comes(pieces, public, repeats):
    body, unzip = Gzip(), zlib.decompressobj(wbits=31)
    for piece in pieces:
        text = pad_hand_names(json.dumps(piece * repeats, separators=(",", ":")).encode())
        assert json.loads(text) == piece * repeats
        assert unzip.decompress(body.write(text, public)) == text
    assert unzip.decompress(body.end()) == b"" and unzip.eof


@settings(deadline=None)
@given(st.lists(st.tuples(st.booleans(), values, st.sampled_from([1, 30, 5000]))))
def test_pieces_that_are_compressed_apart_can_come_anywhere(pieces):
    body, unzip = Gzip(), zlib.decompressobj(wbits=31)
    for is_apart, piece, repeats in pieces * 2:
        text = orjson.dumps(piece)[:200] + b" more" * repeats * 2
        sent = body.write_apart(b"head", text) if is_apart else body.write(b"head" + text)
        assert unzip.decompress(sent) == b"head" + text
    assert unzip.decompress(body.end()) == b"" and unzip.eof


def test_a_strangers_name_in_the_lobby_cannot_guess_at_a_rooms_invite(new_url, monkeypatch):
    def sizes(guess):
        monkeypatch.setattr("secrets.token_bytes", Random(1).randbytes)
        with closing(World(new_url("sqlite"))) as world:
            ada = world.player(name="Ada")
            table = Room(ada)
            with Stream(ada, f"room:{table.id}", "lobby") as stream:
                next(stream), next(stream)
                open_table(world.player(name=guess(table.invite[-16:]), adult=True))
                lobby = next(stream)
                table.post(ada, "ready")
                assert (lobby.event, next(stream).event) == ("lobby", "room")
        return stream.sizes[-2] - len(_compressed_alone(stream_text(lobby))), stream.sizes[-1]

    def stream_text(message):
        return orjson.dumps(message.data) + b"\n\n"

    # The lobby's message takes what it would by itself, and the room's is the same after either.
    assert sizes(lambda invite: invite) == sizes(lambda invite: invite[::-1])


def sizes_of_a_hand(world, hole):
    """Of each message to its holder, and of a GET, beside a neighbour whose name is a guess."""
    ada, bo = world.player(name="Ada"), world.player(name="Ah")
    table = Room(ada, bo)
    world.shuffler.stack(holdem_deck("Qh Qd", hole, board=BOARD))
    with Stream(ada, f"room:{table.id}") as stream:
        next(stream)
        table.start()
        assert next(stream).data["hand"]["table"]["seats"][0]["cards"] == hole.split()
        for kind in ("call", "check", "check", "fold"):
            table.act(kind)
            next(stream)
    gets = (fetch(ada, f"{table.url}?after=0", encoding) for encoding in ("gzip", ""))
    return [*stream.sizes, *(len(each.data) for each in gets)]


def fetch(player, url, encoding):
    headers = {"Authorization": f"Bearer {player.token}", "Accept-Encoding": encoding}
    return player.host.app.test_client().get(url, headers=headers)


def test_lengths_are_the_same_whatever_the_hidden_cards_are(new_url, monkeypatch):
    def sizes(hole):
        monkeypatch.setattr("secrets.token_bytes", Random(1).randbytes)
        with closing(World(new_url("sqlite"))) as world:
            return tuple(sizes_of_a_hand(world, hole))

    assert len({sizes(hole) for hole in ("Ah Ad", "Ks 9c", "6h Td")}) == 1


def test_every_hands_name_takes_the_same_room():
    rng = Random(0)
    names = {hand_so_far(rng.sample(DECK, 7)) for _ in range(20_000)} | {'A "long" one\\'}
    padded = {pad_hand_names(orjson.dumps({"your_hand": name})): name for name in names}
    assert len({len(text) for text in padded}) == 1 and "Full house, queens full of sevens" in names
    assert all(json.loads(text) == {"your_hand": name} for text, name in padded.items())


def test_a_move_costs_a_small_part_of_the_room_that_it_resends(three):
    with Stream(three.players[2], f"room:{three.id}") as stream:
        next(stream)
        for _ in range(2):
            three.act("call")
            whole = len(json.dumps(next(stream).data, separators=(",", ":")))
    assert stream.sizes[-1] < whole / 15


@pytest.mark.parametrize(
    ("encoding", "is_zipped"), [("gzip, br", True), ("*", True), ("gzip;q=0", False), ("", False)]
)
def test_an_answer_is_compressed_for_a_client_that_accepts_it(two, encoding, is_zipped):
    response = fetch(two.players[0], two.url, encoding)
    assert (response.content_encoding == "gzip", response.vary.to_header()) == (
        is_zipped,
        "Accept-Encoding",
    )
    assert json.loads(gzip.decompress(response.data) if is_zipped else response.data) == two.get()


def test_a_download_is_compressed_too(two):
    two.act("fold")
    zipped, plain = (fetch(two.players[0], "/v1/me/export", each) for each in ("gzip", ""))
    assert zipped.content_encoding == "gzip"
    assert gzip.decompress(zipped.data) == plain.data != b""

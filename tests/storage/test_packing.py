"""JSON that SQLite keeps compressed."""

from hashlib import sha256

import pytest
from sqlalchemy import text

from casino.storage.packing import DAMAGED, pack, unpack
from tests.support.logs import assert_sound
from tests.support.rows import SAMPLES, as_text
from tests.support.tables import act_stud, deal_stud, play_stud


def test_the_samples_never_change():
    digest = "5f09725f70340233236569587568f4f6bd01833c14ee2e4817420b5063d826ea"
    assert sha256(SAMPLES).hexdigest() == digest


def test_a_hand_and_its_record_take_under_a_third_of_their_text(quick_world):
    world = quick_world()
    play_stud(world.player())
    assert_sound(world)
    query = "SELECT terms, play, body FROM hands, audit_log WHERE type = 'hand'"
    with world.casino.read() as tx:
        stored = tx.first(text(query))
    assert 3 * sum(map(len, stored)) < sum(len(as_text(each)) for each in stored)


@pytest.mark.parametrize("words", ["{}", "李雷 🩷" * 1000, "\0"])
def test_any_text_comes_back(words):
    assert unpack(pack(words)) == unpack(words) == words


def test_no_damage_to_a_value_raises():
    good = pack('{"seat": 0, "cards": ["As", "Kd"]}' * 20)
    for place in range(len(good)):
        assert unpack(good[:place]) == DAMAGED
        for byte in (0, 0xE0, 0xFF):
            assert isinstance(unpack(good[:place] + bytes([byte]) + good[place + 1 :]), str)


def test_a_hand_that_cannot_be_unpacked_is_voided(quick_world):
    world = quick_world()
    player = world.player()
    hand = deal_stud(player)
    world.sql("UPDATE hands SET play = x'28b52ffd00'")
    assert act_stud(player, hand)["status"] == "voided"
    assert player.coins == (20_000, 0)

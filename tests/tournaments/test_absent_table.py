"""A table at which everyone is absent folds round and round, so its hands must take some time."""

from tests.support.tournaments import Night


def test_it_deals_a_hand_a_second_if_computers_do_not_pause(quick_world):
    world = quick_world(bot_delay_seconds=0)
    night = Night(world, 2).start()
    (room_id,) = night.room_ids
    for player in night.players:
        player.post(f"{night.room_url(room_id)}/away")

    world.clock.advance(10)

    assert night.get()["tables"][0]["hand_number"] == 11

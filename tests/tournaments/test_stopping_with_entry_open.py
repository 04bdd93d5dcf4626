"""Entry closes as a tournament stops, and the log must have that before the voids."""

from tests.support.logs import assert_sound
from tests.support.tournaments import Night


def test_the_log_verifies_after_a_cancel_during_late_entry(quick_world):
    world = quick_world()
    Night(world, 4, table_size=2, terms={"late_levels": 2}).start().post("cancel")

    ending = [record["type"] for record in assert_sound(world)][-5:]
    assert ending == ["tournament_stopped", "entry_closed", "hand", "hand", "tournament_settled"]

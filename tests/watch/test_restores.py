"""`casino watch` follows real restores, and says what each lost."""

import pytest

from tests.support import verifying
from tests.support.checker import text_at
from tests.support.logs import as_file, export
from tests.support.operators import Operator
from tests.support.tables import play_stud


class Scene:
    def __init__(self, world, operator, auditor):
        self.world, self.operator, self.auditor = world, operator, auditor
        self.player = world.player()

    def play(self, hands):
        """Gives a backup from after them."""
        for _ in range(hands):
            self.world.clock.advance(60)
            play_stud(self.player)
        export(self.world.staff())  # It seals them.
        return self.operator.back_up()

    def follow(self, *options):
        """With a token that no restore has lost."""
        staff = self.world.staff()
        self.auditor.token = staff.token
        output = self.auditor.catches_up(*options)
        assert self.auditor.records() == export(staff) and "again" not in output
        return output


@pytest.fixture
def scene(world, watching, tmp_path, new_url):
    return Scene(world, Operator(world, tmp_path, new_url), watching(world))


def test_what_was_lost_is_told_and_kept_with_its_checkpoint(scene):
    backup, auditor = scene.play(2), scene.auditor
    scene.play(3)
    scene.world.clock.advance(40 * 86_400)
    scene.world.staff().post("/v1/audit/sign-offs", {"month": "2030-01", "tz": "Europe/London"})
    scene.follow()
    before = auditor.records()
    scene.play(2)
    text_at(scene.world, "checkpoint")
    scene.operator.restore(backup)

    output = scene.follow()

    assert (
        "It lost 4 records that you had copied, numbered 4 to 7 and dated 2030-01-01T12:03:00.000Z"
        " to 2030-02-10T12:05:00.000Z: 3 hand, 1 month_signed_off." in output
    )
    assert "The sign-off of 2030-01 (Europe/London) was lost" in output
    assert "also signed records 8 to" in output
    ended = auditor.folder / "ended/001-restore"
    assert (ended / "notice.txt").read_text() in output
    whole = auditor.records()[:3] + auditor.records(ended / "lost.ndjson")
    signed = "--key", ended / "key.txt", "--checkpoint", ended / "checkpoint.txt"
    assert whole == before and verifying.run(as_file(whole), *signed)[0] == 0
    scene.play(1)
    assert "RESTORED" not in scene.follow()


def test_a_restore_that_lost_nothing_replays_nothing(scene):
    backup = scene.play(2)
    scene.follow()
    scene.operator.restore(backup)
    output = scene.follow()
    assert "None of the 3 records that you had copied was lost" in output
    assert "copied 1 new record," in output
    assert "ended/001-restore/lost.ndjson" not in scene.auditor.files()


@pytest.mark.parametrize("old_is_lost", [False, True])
@pytest.mark.parametrize("looks_between", [False, True])
def test_restores_in_a_row_back_before_an_earlier_one_and_forward_again(
    scene, old_is_lost, looks_between
):
    early, late = scene.play(1), scene.play(3)
    scene.play(1)
    scene.follow()
    told = []
    for backup in (late, early, late):
        scene.operator.restore(backup, old_is_lost=old_is_lost)
        scene.play(1)
        told += [scene.follow()] if looks_between else []
    if looks_between:
        for output, lost in zip(told, ("6 to 6", "3 to 7", "3 to 4"), strict=True):
            assert f"numbered {lost} " in output
    else:
        assert "numbered 6 to 6 " in scene.follow()


def test_two_restores_that_are_both_in_the_log(scene):
    backup = scene.play(1)
    scene.play(1)
    scene.follow()
    scene.operator.restore(backup)
    scene.operator.restore(scene.play(1))
    assert scene.follow().count("RESTORED.") == 2


def test_a_restore_that_revokes_the_token_says_so_and_is_followed_with_a_new_one(scene):
    backup = scene.play(1)
    scene.play(1)
    scene.auditor.catches_up()
    scene.operator.restore(backup, old_is_lost=True)
    assert "a restore may revoke every staff token" in scene.auditor.is_put_off()
    assert "It lost 1 record " in scene.follow()


def test_a_restore_with_a_new_key_waits_for_the_auditor_to_accept_it(scene):
    backup = scene.play(1)
    scene.play(1)
    scene.follow()
    scene.operator.restore(backup, "--change-log-key")
    scene.auditor.finds("New key")
    assert "It lost 1 record " in scene.follow("--accept-key", text_at(scene.world, "key"))


def test_a_restore_between_two_requests_raises_no_alarm(auditor, forger, front):
    def restore_once(request):
        if request.args:
            front.meddle = lambda _: None
            forger.restore(6)

    front.meddle = restore_once
    assert "It lost 4 records" in auditor.catches_up()

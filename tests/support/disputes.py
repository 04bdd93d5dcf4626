"""Disputing hands, and ruling on them."""

from tests.support.tables import play_stud

DISPUTES, MINE = "/v1/audit/disputes", "/v1/me/disputes"


def dispute(player, hand_id=None, text="I should have won.", **more):
    """Of a new hand of Stud, unless one is given."""
    hand_id = hand_id or play_stud(player, ante=1)["id"]
    return player.post(f"/v1/me/hands/{hand_id}/dispute", {"text": text}, **more)


def note(staff, disputed, text, **more):
    return staff.post(f"{DISPUTES}/{disputed['id']}/notes", {"text": text}, **more)


def rule(staff, disputed, text="The deal was fair.", upheld=False, **more):
    ruling = {"upheld": upheld, "text": text}
    return staff.post(f"{DISPUTES}/{disputed['id']}/ruling", ruling, **more)


def file_of(staff, disputed):
    return staff.get(f"{DISPUTES}/{disputed['id']}")

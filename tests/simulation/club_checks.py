"""Clubs (G1, G2): what holds of any club, and each one as the answers say that it stands."""

from collections import Counter
from dataclasses import dataclass

MOST_MEMBERS, MOST_TABLES = 500, 20
MOST_OWNED, MOST_JOINED, MOST_FOUNDED_A_DAY = 5, 20, 10


@dataclass
class Club:
    id: str
    founder: object
    roles: dict
    """By player, the longest-standing first. Empty once it has closed."""
    codes: list
    """Every invite that it has had, the latest last."""

    @property
    def url(self):
        return f"/v1/clubs/{self.id}"

    @property
    def live_code(self):
        return self.codes[-1] if self.roles else None

    @property
    def organisers(self):
        """The owner first."""
        return [*self.with_role("owner"), *self.with_role("organiser")]

    def with_role(self, wanted):
        return [player for player, role in self.roles.items() if role == wanted]


def read_clubs(now):
    """Of each open club, the roles by player id, the longest-standing first."""
    clubs = {row.id: {} for row in now.rows("SELECT id FROM clubs WHERE closed_at IS NULL")}
    for row in now.rows("SELECT club_id, player_id, role FROM club_members ORDER BY id"):
        assert row.club_id in clubs, "A closed club has a member."
        clubs[row.club_id][row.player_id] = row.role
    return clubs


def check_clubs(clubs, rooms):
    for roles in clubs.values():
        assert list(roles.values()).count("owner") == 1, f"A club has not one owner: {roles}"
        assert len(roles) <= MOST_MEMBERS
    joined = Counter(player for roles in clubs.values() for player in roles)
    assert max(joined.values(), default=0) <= MOST_JOINED, "Someone is in too many clubs."
    tables = Counter(room["club_id"] for room in rooms.values() if room["club_id"])
    assert max(tables.values(), default=0) <= MOST_TABLES, "A club has too many tables."
    for room in rooms.values():
        kinds = [name for name in ("club_id", "listed", "house_table") if room[name]]
        visibility = "private" if kinds == ["club_id"] else "public"
        assert len(kinds) <= 1 and (not kinds or room["visibility"] == visibility)


def check_as_told(stored, clubs):
    told = {
        club.id: [(player.id, role) for player, role in club.roles.items()]
        for club in clubs
        if club.roles
    }
    assert {id_: list(roles.items()) for id_, roles in stored.items()} == told

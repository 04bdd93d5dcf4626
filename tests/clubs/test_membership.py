"""Founding a club, joining it, running it and leaving it (G1)."""

import pytest

from casino.rooms.open_tables import LOBBY_TOPIC
from casino.rooms.session import topic_of
from tests.support.client import HOLDEM, refused
from tests.support.clubs import PASSWORD, Club, founder
from tests.support.notices import notices_of
from tests.support.rows import tables_holding
from tests.support.tables import Room


def told(player):
    return [(each["type"], each["by"], each["text"]) for each in notices_of(player)]


def suspend(world, player):
    change = {"suspended": True, "reason": "Rude."}
    world.staff("operator").patch(f"/v1/operator/players/{player.id}", change)


def test_a_friend_looks_the_invite_up_and_joins_and_may_do_so_again(world):
    ada, ben = founder(world), world.player()
    founded = ada.post("/v1/clubs", {"name": "  Friday   <b>Night</b> "})
    assert (founded["name"], founded["role"]) == ("Friday <b>Night</b>", "owner")
    invite = f"/v1/club-invites/{founded['invite_code']}"
    world.clock.advance(300 * 86_400)
    assert world.visitor.get(invite) == {"name": founded["name"], "members": 1, "full": False}
    joined = ben.post(invite)
    assert joined == founded | {"role": "member", "members": 2}
    assert joined["owner"] == {"id": ada.id, "name": ada.name}
    assert ben.post(invite) == joined and ben.every("/v1/me/clubs") == [joined]
    assert told(ben) == []


def test_an_owner_who_follows_their_own_link_stays_the_owner(world):
    club = Club(founder(world))
    assert club.owner.post(club.invite())["role"] == "owner"


def test_a_guest_must_set_a_password_first(world):
    guest = world.player()
    with refused("password_needed"):
        Club(guest)
    guest.patch("/v1/me", {"password": PASSWORD})
    assert Club(guest).roles() == [(guest.id, "owner")]


def test_someone_suspended_can_only_read_and_leave(world):
    ada, ben = founder(world), world.player()
    club, other = Club(ada, ben), Club(founder(world))
    suspend(world, ada)
    for attempt in (
        lambda: Club(ada),
        lambda: ada.post(other.invite()),
        lambda: club.remove(ben),
        lambda: club.appoint(ben, "organiser"),
        lambda: ada.post(f"{club.url}/invite"),
    ):
        with refused("suspended"):
            attempt()
    assert club.roles() == [(ada.id, "owner"), (ben.id, "member")]
    club.leave(ada)
    assert club.roles(ben) == [(ben.id, "owner")]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *((each, "name_taken") for each in ("WILLA", "Wi11a", "Wi\u200dlla", "Operator")),
        ("former CLUB", "name_taken"),
        *((each, "invalid") for each in ("x", "x" * 25, "a\nb", "a\u202eb", "P\u043eker Night")),
    ],
)
def test_a_name_is_held_to_a1_among_clubs(world, name, code):
    ada = founder(world)
    Club(ada, name="Willa")
    with refused(code):
        ada.post("/v1/clubs", {"name": name})
    assert len(ada.every("/v1/me/clubs")) == 1


def test_a_player_and_a_club_may_share_a_name(world):
    ada = founder(world)
    Club(ada, name=ada.name), Club(ada, name="Willa")
    assert world.player(name="Willa").name == "Willa"


@pytest.mark.parametrize("who", ["stranger", "left", "removed"])
def test_to_anyone_else_it_is_as_a_club_that_never_was(world, who):
    ada, ben, other = founder(world), *world.players(2)
    club = Club(ada, ben, *([] if who == "stranger" else [other]))
    if who != "stranger":
        club.appoint(other, "organiser")
        club.leave(other) if who == "left" else club.remove(other)
    before = ada.get(club.url), club.roles()
    for method, path, body in (
        *(("GET", each, None) for each in ("", "/members", "/nights")),
        *(("POST", each, None) for each in ("/leave", "/invite")),
        ("DELETE", f"/members/{ben.id}", None),
        ("PUT", f"/members/{other.id}/role", {"role": "owner"}),
    ):
        real, none = (other.call(method, url + path, body) for url in (club.url, "/v1/clubs/none"))
        assert (real.status, real.json) == (404, none.json)
    assert other.every("/v1/me/clubs") == []
    assert (ada.get(club.url), club.roles()) == before


def test_lists_come_in_their_order_whatever_the_size_of_a_page(world):
    ada, (ben, cy, di, ed) = founder(world), world.players(4)
    club = Club(ada, ben, cy, di, ed)
    club.appoint(ed, "organiser"), club.appoint(cy, "owner")
    members = ben.every(f"{club.url}/members", limit=2)
    assert [each["player"]["id"] for each in members] == [cy.id, ada.id, ed.id, ben.id, di.id]
    assert members == ben.get(f"{club.url}/members")["items"]
    later = [Club(ada, ben).id for _ in range(2)]
    assert [each["id"] for each in ben.every("/v1/me/clubs", limit=1)] == [*later[::-1], club.id]


@pytest.mark.parametrize(
    ("by", "whom", "code"),
    [
        ("member", "another member", "organiser_only"),
        ("organiser", "another member", None),
        ("organiser", "another organiser", "owner_only"),
        ("organiser", "owner", "owner_only"),
        ("organiser", "stranger", "not_found"),
        ("owner", "organiser", None),
        ("owner", "owner", "invalid"),
    ],
)
def test_who_may_remove_whom(world, by, whom, code):
    names = ("member", "another member", "organiser", "another organiser")
    people = dict(zip(names, world.players(4), strict=True))
    club = Club(founder(world), *people.values())
    for name in names[2:]:
        club.appoint(people[name], "organiser")
    people |= {"owner": club.owner, "stranger": world.player()}
    answer = people[by].call("DELETE", f"{club.url}/members/{people[whom].id}")
    assert answer.json.get("code") == code
    assert len(club.roles()) == (5 if code else 4)
    assert (club.invite() == club.first_invite) == bool(code)


def test_someone_removed_is_told_and_needs_the_new_invite_to_come_back(world):
    ben = world.player()
    club = Club(founder(world), ben, name="Aces {club}")
    after = club.remove(ben)
    assert after["members"] == 1 and club.invite().endswith(after["invite_code"])
    text = "An organiser removed you from the club “Aces {club}”."
    assert told(ben) == [("club_removed", "organiser", text)]
    assert notices_of(ben)[0]["club_id"] == club.id
    for ask in (ben.post, world.visitor.get):
        with refused("not_found"):
            ask(club.first_invite)
    assert ben.post(club.invite())["role"] == "member"


def test_only_organisers_replace_the_invite_and_only_the_owner_changes_roles(world):
    ben, cy = world.players(2)
    club = Club(founder(world), ben, cy)
    with refused("organiser_only"):
        ben.post(f"{club.url}/invite")
    club.appoint(ben, "organiser")
    assert club.invite(cy) == club.first_invite
    assert club.invite(cy) != f"/v1/club-invites/{ben.post(f'{club.url}/invite')['invite_code']}"
    with refused("not_found"):
        world.player().post(club.first_invite)
    for whom, role in ((cy, "organiser"), (ben, "owner"), (club.owner, "member")):
        with refused("owner_only"):
            club.appoint(whom, role, by=ben)
    with refused("invalid"):
        club.appoint(club.owner, "member")
    with refused("not_found"):
        club.appoint(world.player(), "owner")
    assert [role for _, role in club.roles()] == ["owner", "organiser", "member"]


def test_a_member_is_told_of_their_latest_role_only(world):
    ada, ben = founder(world), world.player()
    club = Club(ada, ben, name="Aces")
    club.appoint(ben, "member")
    assert told(ben) == []
    for role, text in (
        ("organiser", "The owner of “Aces” made you an organiser."),
        ("member", "You are no longer an organiser of “Aces”. You are still a member."),
        ("owner", "The owner of “Aces” handed the club on to you. You own it now."),
    ):
        answer = club.appoint(ben, role)
        assert told(ben) == [("club_role", "organiser", text)]
    assert (answer["role"], answer["owner"]["id"], told(ada)) == ("organiser", ben.id, [])


def test_it_passes_to_organisers_and_then_members_and_closes_with_the_last(world):
    ada, (ben, cy, di, ed) = founder(world), world.players(4)
    club = Club(ada, ben, cy, di, ed, name="Aces")
    club.leave(ben), ben.post(club.invite())
    club.appoint(ed, "organiser"), club.appoint(di, "organiser")
    for leaver, heir in ((ada, di), (di, ed), (ed, cy), (cy, ben)):
        club.leave(leaver)
        assert heir.get(club.url)["role"] == "owner"
        text = "The owner of “Aces” has gone, so you own it now."
        assert told(heir) == [("club_role", "casino", text)]
    club.leave(ben)
    with refused("not_found"):
        ada.post(club.first_invite)
    assert Club(ada, name="Aces").id != club.id
    assert "“Aces”" in told(ben)[0][2]


def test_when_the_last_member_leaves_empty_tables_close_and_guests_play_on(world):
    ada, guests = founder(world), world.players(2)
    club = Club(ada)
    asked = {"seats": 2, "club_id": club.id, "sit": False}
    empty, used = (ada.post(f"{HOLDEM}/rooms", asked) for _ in range(2))
    for guest in guests:
        guest.post(f"{HOLDEM}/invites/{used['invite_code']}")
    club.leave(ada)
    assert world.staff("operator").get(f"/v1/operator/rooms/{empty['id']}")["status"] == "closed"
    table = Room.at(f"{HOLDEM}/rooms/{used['id']}", *guests)
    table.start(), table.play_out()
    assert sum(guest.coins[0] for guest in guests) == 40_000


def test_a_change_of_role_wakes_the_lobby_and_the_clubs_tables(world, monkeypatch):
    ben, woken = world.player(), []
    club = Club(founder(world), ben)
    topics = {LOBBY_TOPIC, topic_of(club.table(club.owner).id)}
    monkeypatch.setattr(world.casino.notifier, "notify", woken.append)
    club.appoint(ben, "organiser"), club.leave(ben)
    assert [topics <= each for each in woken] == [True, True]


def test_a_block_changes_no_answer_of_the_clubs(world):
    ada, ben, cy = founder(world), *world.players(2)
    club = Club(ada, ben)

    def seen():
        return [ben.get(each) for each in (club.url, f"{club.url}/members", "/v1/me/notices")]

    before = seen()
    for blocked in (ben, cy):
        ada.put(f"/v1/me/blocks/{blocked.id}")
    assert seen() == before
    assert cy.post(club.invite())["members"] == 3


def test_a_retry_does_nothing_twice_and_tells_someone_removed_nothing(world):
    ada, ben = founder(world), world.player()
    founded, again = (ada.post("/v1/clubs", {"name": "Zebras"}, key="found") for _ in range(2))
    url, invite = f"/v1/clubs/{founded['id']}", f"/v1/club-invites/{founded['invite_code']}"
    assert again == founded and ben.post(invite, key="join") == ben.post(invite, key="join")
    ada.put(f"{url}/members/{ben.id}/role", {"role": "owner"})
    replaced = ada.post(f"{url}/invite", key="replace")
    assert ada.post(f"{url}/invite", key="replace") == replaced
    assert tables_holding(world, "Zebras") == tables_holding(world, replaced["invite_code"])
    assert tables_holding(world, "Zebras") == ["clubs"]
    ben.delete(f"{url}/members/{ada.id}")
    with refused("not_found"):
        ada.post(f"{url}/invite", key="replace")
    with refused("not_found"):
        ada.post("/v1/clubs", {"name": "Zebras"}, key="found")
    assert ben.get(url)["members"] == 1


def test_a_retried_removal_or_handing_on_succeeds_and_acts_once(world):
    ada, ben, cy = founder(world), *world.players(2)
    club = Club(ada, ben, cy)
    removed = ada.delete(f"{club.url}/members/{cy.id}", key="remove")
    assert ada.delete(f"{club.url}/members/{cy.id}", key="remove") == removed
    cy.post(club.invite())
    assert ada.delete(f"{club.url}/members/{cy.id}", key="remove")["members"] == 3
    for _ in range(2):
        ada.put(f"{club.url}/members/{ben.id}/role", {"role": "owner"}, key="hand on")
    assert club.roles() == [(ben.id, "owner"), (ada.id, "organiser"), (cy.id, "member")]


def test_a_right_to_left_name_does_not_reorder_its_notice(world):
    ben = world.player()
    Club(founder(world), ben, name="نور").remove(ben)
    assert notices_of(ben)[0]["text"].endswith("“\u2068نور\u2069”.")

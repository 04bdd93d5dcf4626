import json

from casino.accounts.avatars import AVATARS, avatars_at_table
from casino.rooms import store
from tests.support.client import refused
from tests.support.rows import tables_holding, watching
from tests.support.tables import Room


def at_table(world, *player_ids):
    with world.casino.read() as tx:
        return avatars_at_table(tx, player_ids)


def test_choosing_one_needs_no_password_and_has_no_daily_limit(world):
    ada = world.player(password="a long passphrase")
    assert ada.get("/v1/me")["avatar"] is None
    for avatar in AVATARS:
        assert ada.patch("/v1/me", {"avatar": avatar})["avatar"] == avatar
    with refused("invalid") as problem:
        ada.patch("/v1/me", {"avatar": "dragon", "adult": True})
    assert [*problem["errors"]] == ["avatar"]
    assert (ada.get("/v1/me")["avatar"], ada.get("/v1/me")["adult"]) == (AVATARS[-1], False)


def test_it_is_exported_and_erased(world):
    (ada := world.player()).patch("/v1/me", {"avatar": "octopus"})
    account = json.loads(ada.call("GET", "/v1/me/export").text.splitlines()[0])
    assert account["body"]["avatar"] == "octopus"
    ada.post("/v1/me/erasure")
    assert tables_holding(world, "octopus") == []


def test_those_who_have_not_chosen_all_differ_and_keep_theirs_as_others_join(quick_world):
    world, ids = quick_world(), [f"player{number}" for number in range(len(AVATARS))]
    assert len({at_table(world, each)[each] for each in ids}) < len(ids)  # Some would clash.
    everyone = at_table(world, *ids)
    assert sorted(everyone.values()) == sorted(AVATARS)
    for count in range(1, len(ids)):
        assert at_table(world, *ids[:count]).items() <= everyone.items()


def test_a_choice_beats_a_default_and_two_may_choose_alike(world):
    ada, bo, cy = world.players(3)
    usual = at_table(world, ada.id)[ada.id]
    for each in (bo, cy):
        each.patch("/v1/me", {"avatar": usual})
    given = at_table(world, ada.id, bo.id, cy.id)
    assert given[bo.id] == given[cy.id] == usual != given[ada.id]


def test_a_damaged_choice_is_as_good_as_none(quick_world):
    ada = (world := quick_world()).player()
    usual = at_table(world, ada.id)
    world.sql("UPDATE players SET avatar = 'no such one'")
    assert (ada.get("/v1/me")["avatar"], at_table(world, ada.id)) == (None, usual)


def test_they_are_read_along_with_the_room(world):
    ada, bo = world.player(name="Ada of the North"), world.player()
    table, statements = Room(ada, bo), []
    ada.patch("/v1/me", {"avatar": "owl"})
    with world.casino.read() as tx:
        store.load_room(tx, table.id)
        watching(world)(lambda sql, _: statements.append(sql))
        given = avatars_at_table(tx, [bo.id, ada.id])
    assert (given[ada.id], tx.names[ada.id], statements) == ("owl", "Ada of the North", [])
    assert given[bo.id] in set(AVATARS) - {"owl"}

"""The lobby says enough for a client to start a game that it has never heard of."""

from dataclasses import replace

import jsonschema_rs
import pytest

from games import fields
from tests.plugin.high_card import HighCard
from tests.support.client import HOLDEM, STUD, Client
from tests.support.games import all_games


def defaults(form):
    return {name: form["properties"][name]["default"] for name in form.get("required", ())}


@pytest.mark.parametrize("game_id", [game.spec.id for game in all_games()])
def test_a_game_can_be_started_from_its_entry_alone(quick_world, game_id):
    world = quick_world(games=all_games())
    player = world.player()
    game = player.get(f"/v1/games/{game_id}")
    links = game["links"]
    assert player.get(links["self"]) == game
    assert {link for name, link in links.items() if name not in ("self", "table")} == {
        path for path in world.spec.document["paths"] if path.startswith(f"{links['self']}/")
    }
    assert game["format"] == "house" or links["watch"].endswith("/invites/{code}/watch")
    form = game["options_schema" if game["format"] == "house" else "terms_schema"]
    jsonschema_rs.validate(form, defaults(form))
    for field in form["properties"].values():
        assert field["title"]
        assert field.get("type") != "integer" or {"minimum", "maximum"} <= field.keys()
    if game["format"] == "house":
        hand = player.post(links["hands"], defaults(form))
        action = {**hand["legal_actions"][0], "turn": hand["turn"]}
        assert player.post(links["actions"].format(id=hand["id"]), action)["status"] == "settled"
    else:
        room = player.post(
            links["rooms"], {"seats": game["seats"]["most"], "terms": defaults(form)}
        )
        player.post(links["ready"].format(id=room["id"]))
        assert player.post(links["start"].format(id=room["id"]))["status"] == "playing"
        assert player.coins[1] == game["buy_in"]


class SideBets(fields.Request):
    lucky_pair = fields.whole(most=5)


class Options(fields.Request):
    stake = fields.whole("In coins.", least=5, most=50, title="Your stake", suggested=10)
    colour = fields.choice(["red", "black"])
    insured = fields.flag(optional=True)
    side_bets = fields.nested(SideBets)


def test_a_form_stands_alone_with_titles_and_defaults(quick_world):
    game = HighCard()
    game.spec = replace(game.spec, schemas=replace(game.spec.schemas, options=Options))
    form = quick_world(games=[game]).visitor.get("/v1/games/high-card")["options_schema"]
    found = {name: (f["title"], f.get("default")) for name, f in form["properties"].items()}
    assert found == {
        "stake": ("Your stake", 10),
        "colour": ("Colour", "red"),
        "insured": ("Insured", None),
        "side_bets": ("Side bets", None),
    }
    assert defaults(form["properties"]["side_bets"]) == {"lucky_pair": 0}
    chosen = {"stake": 50, "colour": "black", "side_bets": {"lucky_pair": 5}}
    assert jsonschema_rs.is_valid(form, chosen)
    assert not jsonschema_rs.is_valid(form, {**chosen, "stake": 51})


def test_players_see_the_latest_reason_while_a_game_is_off(world):
    operator = world.staff("operator")

    def switch(enabled, reason):
        operator.patch("/v1/operator/games/holdem", {"enabled": enabled, "reason": reason})
        return world.visitor.get(HOLDEM)["reason"]

    assert switch(False, "Back at <b>nine</b>.") == "Back at <b>nine</b>."
    assert switch(False, "Make that ten.") == "Make that ten."
    assert world.visitor.get(STUD)["reason"] is None
    assert switch(True, "All done.") is None


def test_only_a_games_page_files_are_served(quick_world, tmp_path):
    game = HighCard()
    game.page_folder = tmp_path / "page"
    game.page_folder.mkdir()
    for name in ("page/table.js", "page/rules.py", "outside.js"):
        (tmp_path / name).write_text("export {};")
    world = quick_world(games=[game])
    module = world.visitor.get("/v1/games/high-card")["links"]["table"]
    answer, page = world.visitor.call("GET", module), world.visitor.call("GET", "/")
    assert answer.headers["Content-Type"].startswith("text/javascript")
    assert answer.headers["Content-Security-Policy"] == page.headers["Content-Security-Policy"]
    for path in ("high-card/rules.py", "high-card/../outside.js", "high-card/no.js", "no/table.js"):
        assert Client(world).call("GET", f"/static/games/{path}").status == 404

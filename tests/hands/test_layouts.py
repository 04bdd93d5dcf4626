"""A game with no table of its own gets a layout, in play, in history and in replays."""

import pytest

from games.caribbean_stud import CaribbeanStud
from games.checks.play import play_session
from games.contract import Fact, Layout, Row, Schemas
from games.fields import Shape
from games.holdem import Holdem
from games.layouts import as_json, plain_layout
from tests.plugin.arranged_high_card import ArrangedHighCard
from tests.plugin.high_card import HighCard
from tests.plugin.last_in import LastIn
from tests.support.games import all_games
from tests.support.logs import void
from tests.support.scenes import cards_in
from tests.support.tables import deal_stud


def rows(shown):
    return [(row["label"], row["seat"], row["cards"]) for row in shown["layout"]["rows"]]


def play(world, game):
    player, hands = world.player(), f"/v1/games/{game.spec.id}/hands"
    world.shuffler.stack("2c Ah")
    dealt = player.post(hands, {"stake": 40})
    action = {"turn": dealt["turn"], "type": "higher"}
    return player, dealt, player.post(f"{hands}/{dealt['id']}/actions", action)


def test_a_first_release_plugin_is_laid_out_from_its_schemas(quick_world):
    world = quick_world(games=[HighCard()])
    player, dealt, ended = play(world, HighCard)
    assert rows(dealt) == [("Yours", None, ["2c"]), ("Dealers", None, [None])]
    assert rows(ended) == [("Yours", None, ["2c"]), ("Dealers", None, ["Ah"])]
    assert (ended["layout"]["stacks"], ended["layout"]["arranged"]) == (
        [{"seat": 0, "stack": 80}],
        False,
    )
    assert player.get(f"/v1/me/hands/{dealt['id']}")["layout"] == ended["layout"]
    for client, whose in ((player, "me"), (world.staff(), "audit")):
        steps = client.get(f"/v1/{whose}/hands/{dealt['id']}/replay")["steps"]
        assert [step["layout"] for step in steps] == [dealt["layout"], ended["layout"]]


def test_a_room_plugins_cards_and_winner_go_to_their_seats(quick_world):
    world = quick_world(games=[LastIn()])
    table = world.room(2, game="/v1/games/last-in")
    world.shuffler.stack("2c Ah")
    table.start()
    assert [rows(table.get(each)["hand"]) for each in table.players] == [
        [("Card", 0, ["2c"])],
        [("Card", 1, ["Ah"])],
    ]
    table.act("stay")
    facts = table.act("stay")["hand"]["layout"]["facts"]
    assert [(fact["label"], fact["seat"]) for fact in facts] == [("Pot", None), ("Winner", 1)]


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.spec.id)
def test_a_plain_layout_shows_just_the_cards_in_view(game):
    for hand in (hand for seed in range(4) for hand in play_session(game, seed)):
        for step in hand.steps:
            for viewer in hand.viewers:
                view, result = game.view(step.state, viewer), step.outcome and step.outcome.result
                layout = as_json(plain_layout(game.spec.schemas, view.table, result))
                assert cards_in(layout["rows"]) == set(view.cards)


def test_data_that_no_schema_describes_is_laid_out_too():
    table = {
        "hands": [["As", None], ["Kd", "Kh"]],
        "moves": [{"seat": 0, "move": number} for number in range(20)],
        "soft": True,
        "doubled": False,
        "totals": [7, 1700],
        "nothing": [],
    }
    layout = plain_layout(Schemas(Shape, Shape, Shape, {}, {}), table, {"net": 5})
    assert [(row.label, row.cards) for row in layout.rows] == [
        ("Hands 1", ["As", None]),
        ("Hands 2", ["Kd", "Kh"]),
    ]
    assert layout.facts[0] == Fact("Moves 13", "seat 0, move 12")
    assert layout.facts[-2:] == [Fact("Soft", ""), Fact("Totals", "7, 1,700")]


def test_a_game_with_its_own_table_is_not_laid_out(quick_world):
    assert "layout" not in deal_stud(quick_world(games=[CaribbeanStud(), Holdem()]).player())


def test_a_game_can_arrange_its_table_and_a_void_takes_its_result_off(quick_world):
    world = quick_world(games=[ArrangedHighCard()])
    player, dealt, ended = play(world, ArrangedHighCard)
    assert rows(dealt) == [("Dealer", None, [None]), ("", 0, ["2c"])]
    assert dealt["layout"]["actions"] == {"higher": "Theirs is higher"}
    assert ended["layout"]["facts"] == [{"label": "Won", "text": "40", "seat": None, "chips": 40}]
    assert player.get("/v1/games/arranged-high-card")["dealing_order"] == [
        {"row": "yours", "cards": 1},
        {"row": "dealers", "cards": 1},
    ]
    void(world.staff("operator"), dealt["id"])
    past = f"/v1/me/hands/{dealt['id']}"
    for shown in (player.get(past), player.get(f"{past}/replay")["steps"][-1]):
        assert (shown["layout"]["facts"], shown["layout"]["pay_table"][0]["won"]) == ([], False)


@pytest.mark.parametrize(
    "arrange",
    [
        lambda table, result: table.clear() or 1 / 0,
        lambda table, result: None,
        lambda table, result: Layout([Row("a", "A", ["Zz"])]),
        lambda table, result: Layout([Row("a", 7, [])]),
        lambda table, result: Layout(facts=[Fact("\ud800", 1, seat=0)]),
        lambda table, result: Layout(facts=[Fact("Far", 1, seat=99)]),
    ],
)
def test_a_faulty_arrangement_gives_way_to_the_plain_one(quick_world, arrange):
    game = ArrangedHighCard()
    game.arrange = arrange
    _, _, ended = play(quick_world(games=[game]), game)
    assert (ended["status"], ended["layout"]["arranged"]) == ("settled", False)
    assert rows(ended) == [("Yours", None, ["2c"]), ("Dealers", None, ["Ah"])]

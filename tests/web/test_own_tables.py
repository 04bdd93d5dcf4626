"""Plugins that bring a module of their own, sound or faulty."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from casino.core.registry import installed_games
from tests.plugin.high_card import HighCard
from tests.plugin.last_in import LastIn
from tests.support.server import ROOT
from tests.web.visitor import PHONE

FAILED = "own table failed, so this is a plain one"
MANUAL = (ROOT / "docs/reference/own-tables.md").read_text()
[EXAMPLE] = re.findall(r"```js\n(.*?)```", MANUAL, re.S)
FAULTS = {
    "syntax": "export const = ;",
    "import": 'import "./missing.js";',
    "styles": 'export const styles = ["missing.css"];',
    "value": 'export const lobby = "Even money.";',
    "nothing": "export const felt = () => null;",
    "draw": """
        import { div } from "/static/js/kit.js";
        export const felt = () => ({ node: div("stage"), draw: ({ table }) => table?.no.such });
    """,
    "press": """
        import { button, div, fill } from "/static/js/kit.js";
        export const house = ({ dock }) => ({
          stage: div("stage"),
          draw: () => fill(dock, button("Deal", async () => undefined.deal())),
        });
    """,
    "component": """
        import { div, ui } from "/static/js/kit.js";
        const Broken = () => undefined.deal();
        export const house = ({ dock }) => ({
          stage: div("stage"),
          draw: () => ui.render(ui.h(Broken, {}), dock),
        });
    """,
}
ELEMENTS = """
    import { button, div, fill, h, net, prompt, tool } from "/static/js/kit.js";
    export function house(house) {
      const { dock, options } = house;
      const stage = div("stage");
      options.stake ??= 1;
      let broke = false;
      function controls() {
        if (broke) return house.broke();
        if (house.hand?.explanation) {
          return house.finished(button("Go broke", () => ((broke = true), house.clear())));
        }
        if (house.hand) return button("Higher", () => house.act({ type: "higher" }));
        return [
          prompt(["Stake ", h("b", {}, options.stake)]),
          div(
            "moves",
            tool("plus", "More", () => (options.stake++, house.clear())),
            button("Wait", () => {}, "", { disabled: true }),
            button(["Deal ", h("b", {}, options.stake)], house.deal, "", { "data-own": true }),
          ),
        ];
      }
      const draw = () => {
        fill(stage, house.hand?.explanation && net(house.hand.explanation.net));
        fill(dock, controls());
      };
      return { stage, draw };
    }
"""


def with_module(folder, game, name, source):
    game.spec = replace(game.spec, id=name)
    game.page_folder = folder / name
    game.page_folder.mkdir()
    (game.page_folder / "table.js").write_text(source)
    (game.page_folder / "table.css").write_text(".cut { --card: 60px } .dock { opacity: 0.9 }")
    return game


@pytest.fixture
def casino_setup(tmp_path):
    houses = {"cut": EXAMPLE, "elements": ELEMENTS, **FAULTS}
    games = [with_module(tmp_path, HighCard(), *each) for each in houses.items()]
    room = with_module(tmp_path, LastIn(), "turn", "export const turn = () => undefined.turn;")
    return {"games": [*installed_games(), *games, room]}


def test_the_manual_lists_just_what_the_kit_exports():
    kit = (ROOT / "casino/web/static/js/kit.js").read_text()
    exported = re.findall(r"\w+", " ".join(re.findall(r"export {(.*?)}", kit, re.S)))
    section = MANUAL.partition("## The kit")[2].partition("The folder's")[0]
    assert exported and sorted(re.findall(r"`(\w+)`", section)) == sorted(exported)


def test_the_manual_lists_just_what_ui_holds(casino, visit):
    player = visit(casino)
    player.go("/")
    held = player.page.evaluate("import('/static/js/kit.js').then(({ ui }) => Object.keys(ui))")
    rows = MANUAL.partition("| In `ui` |")[2].partition("\n\n")[0].splitlines()[1:]
    listed = [name for row in rows for name in re.findall(r"`(\w+)", row.split("|")[1])]
    assert sorted(listed) == sorted(held)


def test_a_module_gives_what_it_likes_and_its_styles_stay_at_its_table(casino, visit):
    casino.shuffler.stack("5d Ks")
    player = visit(casino, casino.player(), screen=PHONE)
    player.excuse("The table of", "status of 404", "missing.css")
    player.go("/")
    player.sees("Even money.")
    player.link("Cut the deck").click()
    player.press("Deal")
    player.shows_cards(".cut", "5d")
    expect(player.dock).to_have_css("opacity", "0.9")
    player.press("Higher")
    player.link("Review").click()
    player.press("Last step")
    player.shows_cards(".replay .cut", "5d Ks")

    player.go("/play/caribbean-stud")
    player.press("Add a chip to the ante")
    expect(player.dock).to_have_css("opacity", "1")
    player.does_not_see(FAILED)


def test_after_each_kind_of_fault_the_hand_is_played_on_the_general_table(casino, visit):
    player = visit(casino, casino.player(), screen=PHONE)
    player.excuse("The table of", "status of 404", "missing.css")
    for fault in FAULTS:
        casino.shuffler.stack("5d Ks")
        player.go(f"/play/{fault}")
        expect(player.page.locator(f"[data-table={fault}]")).to_be_visible()
        if fault in ("draw", "press"):
            player.press("Deal")
        player.sees(FAILED)
        player.press("Dismiss")
        if fault != "draw":
            player.press("Deal")
        player.shows_cards(".general-felt", "5d")
        player.press("Higher")
        expect(player.heading("You win 1")).to_be_visible()

    player.go("/")
    player.link("Play Stud").click()
    player.press("Add a chip to the ante", "Deal", "Fold")
    player.sees("You folded")
    player.does_not_see(FAILED)


def test_a_room_whose_module_fails_on_the_players_turn_keeps_the_turn(casino, visit):
    casino.shuffler.stack("As 2c")
    room = casino.room(2, game="/v1/games/turn")
    room.start()
    player = visit(casino, room.players[1], screen=PHONE)
    player.excuse("The table of turn failed")
    player.go(f"/room/turn/{room.id}")
    player.sees("Waiting for")
    player.does_not_see(FAILED)
    room.act("stay")
    player.sees(FAILED)
    player.shows_cards(".general-felt", "2c")
    player.press("Stay")
    expect(player.heading("You lose 20")).to_be_visible()


def test_a_module_that_never_comes_holds_up_neither_the_lobby_nor_another_game(casino, visit):
    player = visit(casino, casino.player(), screen=PHONE)
    player.excuse("The table of", "status of 404", "missing.css")
    player.stall("**/games/cut/table.js")
    player.go("/")
    expect(player.page.locator("[data-game=cut]")).to_contain_text("Stake 1 to 100.")
    player.link("Play Stud").click()
    player.press("Add a chip to the ante", "Deal", "Fold")
    player.sees("You folded")


def test_a_house_of_the_kits_real_elements_plays_from_the_deal_to_an_empty_wallet(casino, visit):
    casino.shuffler.stack("5d Ks")
    player = visit(casino, casino.player(), screen=PHONE)
    player.go("/play/elements")
    expect(player.heading("Stake 1")).to_be_visible()
    expect(player.button("Wait")).to_be_disabled()
    expect(player.button("Deal 1")).to_have_attribute("data-own", "")
    player.press("More", "Deal 2", "Higher")
    expect(player.heading("You win 2")).to_be_visible()
    expect(player.page.locator(".stage .net.up")).to_have_text("+2")
    expect(player.link("Review")).to_be_visible()
    player.press("Go broke")
    expect(player.heading("You cannot afford a hand")).to_be_visible()
    expect(player.dock.locator(".gift")).to_be_visible()
    player.does_not_see(FAILED)

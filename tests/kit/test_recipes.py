"""Each recipe in the sandbox guide runs as it is written, and reaches the state that it names."""

import json
import re
import shutil
import subprocess

import pytest

from tests.support.needs import missing
from tests.support.server import ROOT, environment

SECTION = (ROOT / "docs/guides/sandbox.md").read_text().partition("\n## Recipes\n")[2]
HELPERS, *SCRIPTS = re.findall(r"```sh\n(.*?)```", SECTION, re.DOTALL)
RECIPES = dict(zip(re.findall(r"^### (.+)", SECTION, re.MULTILINE), SCRIPTS, strict=True))
PROMISES = {}


def promise(title):
    """The check takes each answer that the recipe prints, so a stray refusal fails it too."""
    return lambda check: PROMISES.setdefault(title, check)


def test_every_recipe_has_a_promise():
    assert RECIPES.keys() == PROMISES.keys()


@pytest.mark.parametrize("title", RECIPES)
def test_recipe(title, sandbox, folder):
    for program in ("bash", "curl", "jq"):
        shutil.which(program) or missing(program)
    ran = subprocess.run(
        ["bash", "-euo", "pipefail", "-c", f"{HELPERS}{{\n{RECIPES[title]}}} | jq --slurp ."],
        env=environment() | {"CASINO": sandbox.url, "PYTHONPATH": str(ROOT)},
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert ran.returncode == 0, ran.stderr
    print(ran.stdout)
    PROMISES[title](*json.loads(ran.stdout))


def types(room):
    return [event["type"] for event in room["events"]]


def winners(room):
    return [{each["seat"] for each in pot["winners"]} for pot in room["hand"]["result"]["pots"]]


def nets(hand):
    return [wager["net"] for wager in hand["result"]["wagers"]]


@promise("A royal flush")
def _(hand):
    assert hand["result"]["pay_row"]
    assert nets(hand) == [100, 200 * 500]


@promise("The dealer does not qualify")
def _(hand):
    assert nets(hand) == [100, 0]


@promise("A push")
def _(hand):
    assert nets(hand) == [0, 0]


@promise("Losing on a kicker")
def _(hand):
    assert nets(hand) == [-100, -200]
    for side in ("player_cards", "dealer_cards"):
        assert [card[0] for card in hand["table"][side]][:4] == list("KK95")


@promise("A fold")
def _(hand):
    assert nets(hand) == [-100]
    assert hand["table"]["dealer_cards"].count(None) == 4


@promise("Not enough coins")
def _(problem):
    assert (problem["code"], problem["largest_affordable"]) == ("insufficient_coins", {"ante": 83})


@promise("An empty wallet, and the gift falling due")
def _(before, after):
    assert (before["balance"], before["gift_due"]) == (0, False)
    assert (after["balance"], after["gift_due"]) == (0, True)


@promise("A resumed hand")
def _(hand):
    assert hand["status"] == "open" and hand["legal_actions"]


@promise("A hand in progress")
def _(problem):
    assert problem["code"] == "hand_in_progress" and problem["hand_id"]


@promise("A stale turn")
def _(problem):
    assert problem["code"] == "stale_turn"


@promise("A stacked hand with no proof")
def _(hand):
    assert (hand["status"], hand["proof"]) == ("settled", None)


@promise("A malfunction in a house game")
def _(hand, wallet):
    assert hand["status"] == "voided" and hand["void_reason"]
    assert (wallet["balance"], wallet["committed"]) == (20_000, 0)


@promise("A malfunction in a room")
def _(room):
    assert room["hand"]["status"] == "voided" and "hand_voided" in types(room)
    assert [each["stack"] for each in room["match"]["standings"]] == [5000, 5000]


@promise("An operator's void")
def _(hand, statement):
    assert (hand["status"], hand["net"], hand["result"]["net"]) == ("voided", 0, 300)
    assert (statement["items"][0]["reason"], statement["items"][0]["amount"]) == ("void", -300)


@promise("A game switched off")
def _(game, problem):
    assert (game["enabled"], game["reason"]) == (False, "Back at noon.")
    assert problem["code"] == "game_disabled"


@promise("Signed out")
def _(problem):
    assert problem["status"] == 401


@promise("On a break")
def _(profile, problem):
    assert profile["break_until"] and problem["code"] == "on_break"


@promise("Suspended")
def _(profile, problem):
    assert profile["suspended"] and problem["code"] == "suspended"
    assert "Two accounts." in problem["detail"]


@promise("A lobby that cannot start")
def _(room):
    blockers = {each["code"]: each["seats"] for each in room["start_blockers"]}
    assert blockers == {"insufficient_coins": [0], "not_ready": [1]}


@promise("An invite that cannot be taken")
def _(*problems):
    assert [problem["reason"] for problem in problems] == ["full", "playing"]


@promise("Being removed")
def _(problem):
    assert problem["status"] == 404


@promise("Your turn, and then theirs")
def _(yours, theirs):
    assert any("min_to" in offer for offer in yours["hand"]["legal_actions"])
    assert (theirs["hand"]["to_act"], theirs["hand"]["legal_actions"]) == (1, [])


@promise("A split pot")
def _(room):
    assert winners(room) == [{0, 1}]


@promise("Winning on a kicker")
def _(room):
    assert winners(room) == [{0}]
    assert [each["cards"] for each in room["hand"]["table"]["seats"]] == [
        ["Ah", "Kd"],
        ["As", "Qd"],
    ]
    assert "Ac" in room["hand"]["table"]["board"]


@promise("A side pot")
def _(room):
    assert winners(room) == [{1}, {0}]


@promise("An all-in run-out")
def _(room):
    cards = [kind for kind in types(room) if kind in ("cards_shown", "board_dealt")]
    assert cards == ["cards_shown"] * 2 + ["board_dealt"] * 3


@promise("Busting")
def _(room):
    assert (room["status"], room["you"], room["seats"][0]["stack"]) == ("playing", 0, 0)
    assert [each["seat"] for each in room["hand"]["players"]] == [1, 2]


@promise("A timeout, and cover")
def _(room):
    assert [seat["cover_reason"] for seat in room["seats"]] == ["timeout", None]
    assert room["hand"]["moves"] == [{"seat": 0, "by": "cover"}]


@promise("Reclaiming a seat")
def _(room):
    assert types(room).index("seat_covered") < types(room).index("seat_reclaimed")
    assert not room["seats"][0]["covered"]


@promise("Stepping away, and leaving")
def _(room):
    assert [seat["cover_reason"] for seat in room["seats"]] == ["away", "left", None]


@promise("A silent player")
def _(room):
    assert [seat["silent"] for seat in room["seats"]] == [False, True]
    assert not room["seats"][1]["ready"]


@promise("Review timing out")
def _(before, after):
    assert (before["status"], before["match"]["hand_number"]) == ("review", 1)
    assert (after["status"], after["match"]["hand_number"]) == ("playing", 2)
    assert not any(seat["covered"] for seat in after["seats"])


@promise("A match's standings")
def _(room):
    standings = [(each["seat"], each["net"]) for each in room["match"]["standings"]]
    assert (room["status"], standings) == ("lobby", [(0, 5000), (1, -5000)])


@promise("Antes, and a time bank running")
def _(room):
    assert (room["hand"]["table"]["ante"], types(room).count("antes_posted")) == (1, 1)
    assert (room["hand"]["to_act"], room["seats"][0]["covered"]) == (0, False)
    assert room["seats"][0]["time_bank_seconds"] == 30


@promise("A cash table waiting for a rebuy")
def _(waiting, bought):
    assert (waiting["status"], waiting["deadline"]) == ("review", None)
    assert waiting["you_may_buy"] == {"least": 1000, "most": 5000}
    assert waiting["seats"][0]["kept_until"] and bought["deadline"]
    assert [row["bought_in"] for row in bought["match"]["ledger"]] == [5000, 7000]


@promise("Sitting out, and cashing out")
def _(room):
    assert [seat["sitting_out"] for seat in room["seats"]] == [True, False, False]
    assert [row["cashed_out"] for row in room["match"]["ledger"]] == [0, 0, 4975]


@promise("A tournament's levels and prizes")
def _(running, over):
    assert running["match"]["level"]["number"] == 2
    assert running["match"]["knocked_out"] == [{"seat": 1, "place": 3, "prize": 0}]
    prizes = [(each["seat"], each["prize"]) for each in over["match"]["standings"]]
    assert prizes == [(0, 210), (2, 90), (1, 0)]


@promise("Watching")
def _(room):
    assert (room["you"], room["you_are_watching"], room["invite_code"]) == (None, True, None)
    assert room["status"] == "playing" and room["watchers"] == 1


@promise("Quick Match filling with computers")
def _(ticket, room):
    assert (ticket["status"], room["visibility"]) == ("searching", "public")
    assert sorted(seat["kind"] for seat in room["seats"]) == ["computer"] * 5 + ["human"]


@promise("A dropped ticket")
def _(problem, ticket):
    assert problem["code"] == "adults_only"
    assert (ticket["status"], ticket["reason"]) == ("dropped", "silent")


@promise("An expired lobby")
def _(room, problem):
    assert room["status"] == "closed"
    assert (problem["code"], problem["reason"]) == ("room_unavailable", "closed")


@promise("A resync")
def _(room):
    assert (room["resync"], room["events"]) == (True, [])


@promise("A reaction")
def _(room):
    event = room["events"][-1]
    assert (event["type"], event["seat"], event["reaction"]) == ("reaction", 1, "good_luck")


@promise("A rate limit")
def _(*problems):
    assert {problem["status"] for problem in problems} == {429}

"""What the operator and the auditor do while the crowd plays."""

import random
from functools import partial
from itertools import cycle, product
from uuid import uuid4

from tests.support.logs import AUDIT
from tests.support.server import together

GAMES = ("holdem", "caribbean-stud")


def void_hands(floor, operator):
    for game, status in cycle(product(GAMES, ("open", "settled"))):
        if not floor.wait_for(40):
            return
        if status == "open":
            hands = floor.ask(operator, "GET", "/v1/operator/hands", limit=200)["items"]
        else:
            query = {"game": game, "status": status, "limit": 8}
            hands = floor.ask(operator, "GET", f"{AUDIT}/hands", **query)["items"]
        if hands := [hand for hand in hands if hand["game"] == game]:
            path = f"/v1/operator/hands/{random.choice(hands)['id']}/void"
            void = partial(floor.ask, operator, "POST", path)
            # Two at once, of which one at most may succeed.
            together(*(partial(void, {"reason": uuid4().hex}) for _ in range(2)))


def switch_games(floor, operator):
    for game in cycle(GAMES):
        if not floor.wait_for(400):
            return
        for enabled in (False, True):
            body = {"enabled": enabled, "reason": uuid4().hex}
            assert floor.ask(operator, "PATCH", f"/v1/operator/games/{game}", body)
            floor.count("game switches")
            floor.wait_for(30)


def grant_coins(floor, operator):
    while floor.wait_for(100):
        path = f"/v1/operator/players/{random.choice(list(floor.players))}/grants"
        assert floor.ask(operator, "POST", path, {"amount": 777, "reason": "A prize"})
        floor.count("grants")


def rename_and_close_clubs(floor, operator):
    for command in cycle(["rename", "close"]):
        if not floor.wait_for(400):
            return
        clubs = floor.ask(operator, "GET", "/v1/operator/clubs")["items"]
        if clubs := [each for each in clubs if not each["closed_at"]]:
            body = {"reason": "A rule"} | (
                {"name": uuid4().hex[:20]} if command == "rename" else {}
            )
            path = f"/v1/operator/clubs/{random.choice(clubs)['id']}/{command}"
            if floor.ask(operator, "POST", path, body):
                floor.count(f"clubs {command}d")


def audit(floor, auditor):
    # Ever more seldom, since a reconciliation reads all that has happened.
    while floor.wait_for(200 + floor.tally["requests"] // 20):
        floor.heads.append(floor.ask(auditor, "GET", f"{AUDIT}/head")["hash"])
        assert floor.ask(auditor, "GET", f"{AUDIT}/reconciliation")["discrepancies"] == []
        floor.count("reconciliations in play")

"""For any operation in the spec, a request that succeeds, with the tokens and ids that it needs."""

import re
from dataclasses import dataclass, field

from tests.support.client import HOLDEM, STUD, Client
from tests.support.tables import Room, deal_stud, play_stud

PASSWORD = "right horse"


@dataclass
class Staged:
    client: Client
    ids: dict = field(default_factory=dict)
    body: dict | None = None
    query: dict = field(default_factory=dict)

    def path(self, template, **instead):
        return template.format(**self.ids | instead)


def operations(document):
    """(method, path, operation), but only of the built-in games, whose requests are known here."""
    return [
        (method.upper(), path, operation)
        for path, item in document["paths"].items()
        for method, operation in item.items()
        if not re.match(r"/v1/games/[^{]", path) or path.startswith((HOLDEM, STUD))
    ]


def stage(world, method, path):
    ada, ben = world.players(2, adult=True)
    if path.startswith(f"{HOLDEM}/rooms/"):
        return _at_a_table(ada, ben, path.rpartition("/")[2])
    if path.startswith(f"{HOLDEM}/invites/"):
        return Staged(ada, {"code": Room(ben).invite.rpartition("/")[2]})
    if path.startswith(f"{STUD}/hands/"):
        hand = deal_stud(ada)
        body = {"turn": hand["turn"], "type": "bet"} if method == "POST" else None
        return Staged(ada, {"id": hand["id"]}, body)
    if path.endswith("/quick-match") and method != "POST":
        ada.post(path)
    if path == "/v1/log/consistency":
        return Staged(ada, query={"from": 0, "to": 0})
    if path == "/v1/tokens":
        ada.patch("/v1/me", {"password": PASSWORD})
    bodies = {
        "POST /v1/players": {"name": f"New {ada.name}", "password": PASSWORD},
        "POST /v1/tokens": {"name": ada.name, "password": PASSWORD},
        "PATCH /v1/me": {"adult": True, "password": PASSWORD},
        f"POST {HOLDEM}/rooms": {"seats": 2},
        f"POST {STUD}/hands": {"ante": 1, **_seed(ada.get(f"{STUD}/next-deal"))},
        "POST /v1/operator/hands/{id}/void": {"reason": "A test"},
        "PATCH /v1/operator/games/{game}": {"enabled": True, "reason": "A test"},
    }
    ids = {"game": "holdem", "player_id": ben.id}
    if "/hands/{id}" in path or path.startswith("/v1/audit"):
        ids["id"] = play_stud(ada)["id"]
    role = {"audit": "auditor", "operator": "operator"}.get(path.split("/")[2])
    return Staged(world.staff(role) if role else ada, ids, bodies.get(f"{method} {path}"))


def _at_a_table(ada, ben, command):
    table = Room(ada, ben)
    room, client, body = table.get(), ada, None
    if command == "ready":
        body = {"ready": True, **_seed(room)}
    elif command == "reactions":
        body = {"reaction": ada.get(HOLDEM)["rules"]["reactions"][0]}
    elif command == "start":
        for player in table.players:
            table.post(player, "ready")
    elif command == "actions":
        hand = table.start()["hand"]
        client = table.players[hand["to_act"]]
        body = {"turn": hand["turn"], "type": "raise", "to": 100}
    elif command == "next-hand":
        table.start()
        room = table.act("fold")
        body = {"hand_id": room["hand"]["id"], **_seed(room)}
    elif command in ("{id}", "away", "reclaim"):
        table.start()
    return Staged(client, {"id": table.id, "player_id": ben.id}, body)


def _seed(answer):
    return {"client_seed": "5e" * 16, "commitment": answer["next_commitment"]}

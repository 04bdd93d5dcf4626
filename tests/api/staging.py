"""For any operation in the spec, a request that succeeds, with the tokens and ids that it needs."""

import re
from dataclasses import dataclass, field

from casino.api.spec_components import resolve
from casino.core.clock import DAY, timestamp
from tests.support.client import HOLDEM, STUD, Client
from tests.support.clubs import Club
from tests.support.tables import Room, deal_stud, play_stud
from tests.support.tournaments import Night, in_seconds

PASSWORD = "a long passphrase"
"""The one in the spec's examples."""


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
        (method.upper(), path, with_parameters(operation, document))
        for path, item in document["paths"].items()
        for method, operation in item.items()
        if not re.match(r"/v1/games/[^{]", path) or path.startswith((HOLDEM, STUD))
    ]


def with_parameters(operation, document):
    """The operation, with its shared parameters written out."""
    parameters = operation.get("parameters", ())
    return {**operation, "parameters": [resolve(p, document["components"]) for p in parameters]}


def stage(world, method, path):
    ada, ben = world.players(2, adult=True)
    if path in (f"{HOLDEM}/rooms/{{id}}/join", f"{HOLDEM}/rooms/{{id}}/watch"):
        listing = {"seats": 2, "listed": True, "terms": {"watchers": True}}
        return Staged(ada, {"id": ben.post(f"{HOLDEM}/rooms", listing)["id"]})
    if path == f"{HOLDEM}/rooms/{{id}}/close":
        ada.patch("/v1/me", {"password": PASSWORD})
        table = {"seats": 2, "club_id": Club(ada).id, "sit": False}
        return Staged(ada, {"id": ada.post(f"{HOLDEM}/rooms", table)["id"]})
    if "/club" in path:
        return _in_a_club(ada, ben, method, path)
    if path.startswith(f"{HOLDEM}/tournament"):
        return _in_a_tournament(ada, ben, method, path.rpartition("/")[2])
    if path.startswith(f"{HOLDEM}/house-tables/"):
        return Staged(ada, {"id": "5-10"}, {"amount": 1000, "post_blind": False})
    if path.startswith(f"{HOLDEM}/rooms/"):
        return _at_a_table(ada, ben, path.rpartition("/")[2])
    if path.startswith(f"{HOLDEM}/invites/"):
        return Staged(ada, {"code": Room(ben, terms={"watchers": True}).invite.rpartition("/")[2]})
    if path.startswith(f"{STUD}/hands/"):
        hand = deal_stud(ada)
        body = {"turn": hand["turn"], "type": "bet"} if method == "POST" else None
        return Staged(ada, {"id": hand["id"]}, body)
    if path.endswith("/quick-match") and method != "POST":
        ada.post(path)
    if path == "/v1/sandbox/malfunctions":
        hand_id = deal_stud(ada)["id"]
        return Staged(ada, {"hand_id": hand_id}, {"hand_id": hand_id})
    if path.endswith("/close-rooms"):
        operator, why = world.staff("operator"), {"reason": "A test"}
        operator.patch("/v1/operator/games/holdem", {"enabled": False, **why})
        return Staged(operator, {"game": "holdem"}, why)
    if path.startswith(("/v1/operator/invites", "/v1/sign-up-invites")):
        operator, why = world.staff("operator"), {"reason": "A test"}
        invite = operator.post("/v1/operator/invites", why)
        ids = {"invite_id": invite["id"], "code": invite["code"]}
        return Staged(
            operator if "operator" in path else ada, ids, why if method == "POST" else None
        )
    if "dispute" in path:
        return _with_a_dispute(ada, method, path)
    if path == "/v1/recoveries":
        code = ada.post("/v1/me/recovery-code")["code"]
        return Staged(ada, {"name": ada.name, "code": code}, {"name": ada.name, "code": code})
    if path in ("/v1/tokens", "/v1/me/recovery-code", "/v1/me/break", "/v1/me/erasure"):
        ada.patch("/v1/me", {"password": PASSWORD})
    if path == "/v1/me/break":
        until = {"until": timestamp(world.casino.clock() + DAY)}
        return Staged(ada, until, {**until, "current_password": PASSWORD})
    if path == "/v1/log/consistency":
        return Staged(ada, query={"from": 0, "to": 0})
    if path == "/v1/stream":
        return Staged(ada, query={"follow": "wallet,notices,lobby"})
    if path.startswith("/v1/me/notices"):
        lending = f"/v1/operator/players/{ada.id}/recovery-code"
        world.staff("operator").post(lending, {"reason": "A test"})
        return Staged(ada, {"notice_id": ada.get("/v1/me/notices")["items"][0]["id"]})
    bodies = {
        "POST /v1/players": {"name": f"New {ada.name}", "password": PASSWORD},
        "POST /v1/tokens": {"name": ada.name, "password": PASSWORD},
        "PATCH /v1/me": {"adult": True, "password": PASSWORD, "name": f"Ex {ada.name}"},
        f"POST {HOLDEM}/rooms": {"seats": 2},
        f"POST {STUD}/hands": {"ante": 1, **_seed(ada.get(f"{STUD}/next-deal"))},
        "PUT /v1/sandbox/next-deal": {"game": "holdem", "cards": ["As", "Kd"], "lot": 1},
        "PUT /v1/sandbox/wallet": {"balance": 7},
        "POST /v1/sandbox/clock": {"advance_seconds": 1},
        "POST /v1/operator/hands/{id}/void": {"reason": "A test"},
        "POST /v1/operator/rooms/{id}/close": {"reason": "A test"},
        "PATCH /v1/operator/players/{id}": {"name": f"Not {ben.name}", "reason": "A test"},
        "POST /v1/operator/players/{id}/recovery-code": {"reason": "A test"},
        "POST /v1/operator/players/{id}/grants": {"amount": 100, "reason": "A test"},
        "POST /v1/operator/players/{id}/erasure": {"reason": "A test"},
        "POST /v1/audit/sign-offs": {"month": "2029-12", "tz": "UTC", "note": "A test"},
        "POST /v1/me/recovery-code": {"current_password": PASSWORD},
        "POST /v1/me/erasure": {"current_password": PASSWORD},
        "PATCH /v1/operator/games/{game}": {"enabled": True, "reason": "A test"},
    }
    ids = {"game": "holdem", "player_id": ben.id}
    if "/hands/{id}" in path or path.startswith("/v1/audit"):
        ids["id"] = play_stud(ada)["id"]
    elif path.startswith("/v1/operator/players/"):
        ids["id"] = ben.id
    elif path.startswith("/v1/operator/rooms/"):
        ids["id"] = Room(ben).id
    role = {"audit": "auditor", "operator": "operator"}.get(path.split("/")[2])
    return Staged(world.staff(role) if role else ada, ids, bodies.get(f"{method} {path}"))


def _at_a_table(ada, ben, command):
    cash = {"seats": 3, "terms": {"format": "cash", "min_buy_in": 500}}
    table = Room(ada, ben, **(cash if command in ("buy-in", "end", "pause", "resume") else {}))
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
    elif command == "buy-in":
        body = {"amount": 600, **_seed(table.start())}
        client = ada.host.player()
        client.post(table.invite)
    elif command in ("{id}", "away", "reclaim", "end", "pause", "resume"):
        table.start()
    return Staged(client, {"id": table.id, "player_id": ben.id}, body)


def _in_a_tournament(ada, ben, method, command):
    bodies = {
        "tournaments": {"name": "A test", "table_size": 6},
        "tournament-plans": {"entrants": 9},
    }
    if command in (*bodies, "tournament-presets"):
        return Staged(ada, body=bodies.get(command))
    world = ada.host
    night = Night(world, [ben, world.player()], organiser=ada, starts_at=in_seconds(world, 3600))
    if command in ("pause", "resume", "draws"):
        night.start()
    return Staged(ben if command == "mine" else ada, {"id": night.id, "code": night.code})


def _in_a_club(ada, ben, method, path):
    ada.patch("/v1/me", {"password": PASSWORD})
    club = Club(ada, ben)
    ids = {"id": club.id, "player_id": ben.id, "code": club.first_invite.rpartition("/")[2]}
    if "/seasons" in path:
        ids["season_id"] = _with_a_night(club, ada, ben)
    bodies = {
        "seasons": {"name": "Summer"},
        "clubs": {"name": f"New {club.name}"},
        "role": {"role": "organiser"},
        "rename": {"name": f"Not {club.name}", "reason": "A test"},
        "close": {"reason": "A test"},
    }
    client = ada.host.staff("operator") if "/operator/" in path else ada
    return Staged(client, ids, None if method == "GET" else bodies.get(path.rpartition("/")[2]))


def _with_a_night(club, *players):
    season = club.start_season()
    club.score(*players)
    return season["id"]


def _with_a_dispute(ada, method, path):
    hand_id, words = play_stud(ada)["id"], {"text": "A test"}
    if path == "/v1/me/hands/{id}/dispute":
        return Staged(ada, {"id": hand_id}, words)
    dispute = ada.post(f"/v1/me/hands/{hand_id}/dispute", words)
    body = {**words, "upheld": True} if path.endswith("/ruling") else words
    client = ada.host.staff() if "/audit/" in path else ada
    return Staged(client, {"id": dispute["id"]}, body if method == "POST" else None)


def _seed(answer):
    return {"client_seed": "5e" * 16, "commitment": answer["next_commitment"]}

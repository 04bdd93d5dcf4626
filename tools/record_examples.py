"""Records the spec's examples by playing both games on a throwaway casino.

Its clock, ids and decks are seeded, so the file changes only when the answers do.
"""

import json
import tempfile
from contextlib import ExitStack
from random import Random
from typing import Any
from unittest.mock import patch

from casino.accounts.staff import add_staff
from casino.api.examples import EXAMPLES_FILE
from casino.app import casino_of, create_app
from casino.core.builtins import built_in_games
from casino.core.clock import SECOND, parse_timestamp
from games.contract import Json

STUD = "/v1/games/caribbean-stud"
HOLDEM = "/v1/games/holdem"
PASSWORD = "a long passphrase"
SEED = "9f86d081884c7d659a2feaa0c55ad015"


class Recorder:
    def __init__(self, folder: str, sandbox: str = "off") -> None:
        self.now = parse_timestamp("2027-01-15T19:30:00Z")
        settings = {"CASINO_DATABASE_URL": f"sqlite:///{folder}/{sandbox}.db"}
        settings["CASINO_SANDBOX"] = sandbox
        self.app = create_app(settings, games=built_in_games(), clock=lambda: self.now)
        self.examples: Json = {}
        with casino_of(self.app).write() as tx:
            self.operator = add_staff(tx, "operator", "operator")

    def ask(self, token: str, request: str, body: Json | None = None, *, keep: bool = True) -> Any:
        """Keeps each operation's first request, and its first answer of each status."""
        self.now += SECOND // 4
        method, url = request.split()
        headers = {"Authorization": f"Bearer {token}"}
        response = self.app.test_client().open(url, method=method, json=body, headers=headers)
        operation, path = self.app.url_map.bind("").match(url.partition("?")[0], method)
        example = self.examples.setdefault(operation, {}) if keep else {}
        if "game" in path:  # The one part of a path that is the same for every caller.
            example.setdefault("path", {"game": path["game"]})
        if body and response.status_code < 300:
            example.setdefault("request", body)
        if response.is_json:
            example.setdefault(str(response.status_code), response.json)
        return response.json


def play_stud(api: Recorder, me: str) -> str:
    commitment = api.ask(me, f"GET {STUD}/next-deal")["next_commitment"]
    api.ask(me, f"POST {STUD}/hands", {"ante": 5000})
    deal = {"ante": 100, "client_seed": SEED, "commitment": commitment}
    hand = api.ask(me, f"POST {STUD}/hands", deal)
    api.ask(me, f"POST {STUD}/hands", {"ante": 100})
    url = f"{STUD}/hands/{hand['id']}"
    api.ask(me, f"GET {url}")
    api.ask(me, f"GET {url}/advice")
    api.ask(api.operator, "GET /v1/operator/hands")
    for _ in range(2):
        api.ask(me, f"POST {url}/actions", {"turn": hand["turn"], "type": "bet"})
    for path in ("hands", f"hands/{hand['id']}", f"hands/{hand['id']}/replay"):
        api.ask(me, f"GET /v1/me/{path}")
    api.ask(me, f"GET /v1/me/hands/{hand['id']}/receipt")
    for path in (f"hands/{hand['id']}/review", "review"):
        api.ask(me, f"GET /v1/me/{path}")
    api.ask("", "GET /v1/log/consistency?from=1&to=3")
    api.ask("", "GET /v1/log/restores")
    return str(hand["id"])


def play_holdem(api: Recorder, tokens: list[str]) -> None:
    me, friend = tokens
    room = api.ask(me, f"POST {HOLDEM}/rooms", {"seats": 2})
    url = f"{HOLDEM}/rooms/{room['id']}"
    for method in ("GET", "POST"):
        api.ask(friend, f"{method} {HOLDEM}/invites/{room['invite_code']}")
    api.ask(me, f"POST {url}/reactions", {"reaction": "good_luck"})
    api.ask(me, f"POST {url}/start")
    for token in tokens:
        ready = {"ready": True, "client_seed": SEED, "commitment": room["next_commitment"]}
        api.ask(token, f"POST {url}/ready", ready)
    cursor = api.ask(me, f"POST {url}/start")["cursor"]
    api.ask(me, "GET /v1/me")
    api.ask(me, f"POST {url}/away")
    hand = api.ask(me, f"POST {url}/reclaim")["hand"]
    raiser, action = tokens[hand["to_act"]], {"turn": hand["turn"], "type": "raise"}
    api.ask(raiser, f"POST {url}/actions", {**action, "to": 60})
    # The example is a fold, which is legal on every turn.
    room = api.ask(raiser, f"POST {url}/actions", {**action, "to": 150}, keep=False)
    api.ask(tokens[room["hand"]["to_act"]], f"GET {url}?after={cursor}")
    while room["status"] != "lobby":
        hand = room["hand"]
        if room["status"] == "playing":
            fold = {"turn": hand["turn"], "type": "fold"}
            room = api.ask(tokens[hand["to_act"]], f"POST {url}/actions", fold)
        else:
            for token in tokens:
                room = api.ask(token, f"POST {url}/next-hand", {"hand_id": hand["id"]})
    api.ask(me, "GET /v1/me/matches")
    for token in tokens:
        api.ask(token, f"POST {url}/leave")
    play_for_cash(api, me, friend)
    api.ask(me, f"POST {HOLDEM}/quick-match")
    api.ask(me, "PATCH /v1/me", {"adult": True})
    for method in ("POST", "GET", "DELETE"):
        api.ask(me, f"{method} {HOLDEM}/quick-match")
    play_in_public(api, me, friend)


def play_in_public(api: Recorder, me: str, friend: str) -> None:
    api.ask(friend, "PATCH /v1/me", {"adult": True}, keep=False)
    listing = {"seats": 6, "listed": True, "terms": {"watchers": True}}
    url = f"{HOLDEM}/rooms/{api.ask(me, f'POST {HOLDEM}/rooms', listing, keep=False)['id']}"
    for path in ("lobby", "lobby/tables"):
        api.ask(friend, f"GET /v1/{path}")
    for command in ("watch", "join", "leave"):
        api.ask(friend, f"POST {url}/{command}")
    api.ask(me, f"POST {url}/leave")
    room = api.ask(me, f"POST {HOLDEM}/house-tables/5-10/seat", {"amount": 1000})
    api.ask(me, f"POST {HOLDEM}/rooms/{room['id']}/leave")
    api.now += 60 * SECOND


def play_for_cash(api: Recorder, me: str, friend: str) -> None:
    stakes = {"small_blind": 5, "big_blind": 10}
    terms = {"format": "cash", "stakes": stakes, "buy_in": 1000, "watchers": True}
    room = api.ask(me, f"POST {HOLDEM}/rooms", {"seats": 3, "terms": terms})
    url, invite = f"{HOLDEM}/rooms/{room['id']}", f"{HOLDEM}/invites/{room['invite_code']}"
    for command in ("ready", "start"):
        api.ask(me, f"POST {url}/{command}")
    api.ask(friend, f"POST {invite}/watch")
    api.ask(friend, f"POST {invite}")
    for amount in (5, 600):
        api.ask(friend, f"POST {url}/buy-in", {"amount": amount})
    for command in ("pause", "resume", "end"):
        api.ask(me, f"POST {url}/{command}")
    for token in (me, friend):
        api.ask(token, f"POST {url}/leave")
    api.now += 60 * SECOND


def run_a_season(api: Recorder, club_id: str, tokens: list[str]) -> None:
    (me, friend), seasons = tokens, f"/v1/clubs/{club_id}/seasons"
    for token in (friend, me):
        season = api.ask(token, f"POST {seasons}", {"name": "Spring league"})
    terms = {"format": "tournament", "buy_in": 100, "computers": False}
    table = {"seats": 2, "club_id": club_id, "terms": terms}
    url = f"{HOLDEM}/rooms/{api.ask(me, f'POST {HOLDEM}/rooms', table, keep=False)['id']}"
    for token, command in ((friend, "join"), (friend, "ready"), (me, "ready"), (me, "start")):
        room = api.ask(token, f"POST {url}/{command}", keep=False)
    by_seat = tokens if room["you"] == 0 else tokens[::-1]
    while room["status"] != "lobby":
        if room["status"] == "playing":
            token = by_seat[room["hand"]["to_act"]]
            hand = api.ask(token, f"GET {url}", keep=False)["hand"]
            may_shove = any(each["type"] == "all_in" for each in hand["legal_actions"])
            action = {"turn": hand["turn"], "type": "all_in" if may_shove else "call"}
            room = api.ask(token, f"POST {url}/actions", action, keep=False)
        else:
            api.now += 5 * SECOND
            room = [api.ask(token, f"GET {url}", keep=False) for token in tokens][-1]
    for token in tokens:
        api.ask(token, f"POST {url}/leave", keep=False)
    for path in ("", f"/{season['id']}", f"/{season['id']}/nights"):
        api.ask(me, f"GET {seasons}{path}")
    api.ask(me, f"POST {seasons}/{season['id']}/end")


def run_a_tournament(api: Recorder, club_id: str, me: str, friend: str) -> None:
    terms = {"buy_in": 100, "level_minutes": 10, "late_levels": 3}
    api.ask(me, f"GET {HOLDEM}/tournament-presets?entrants=6")
    api.ask(me, f"POST {HOLDEM}/tournament-plans", {"entrants": 6, "terms": terms})
    asked = {"name": "Friday night", "table_size": 6, "terms": terms}
    unwanted = api.ask(me, f"POST {HOLDEM}/tournaments", asked)
    api.ask(me, f"POST {HOLDEM}/tournaments/{unwanted['id']}/cancel")
    made = api.ask(me, f"POST {HOLDEM}/tournaments", asked | {"club_id": club_id}, keep=False)
    url = f"{HOLDEM}/tournaments/{made['id']}"
    api.ask(friend, f"GET {HOLDEM}/tournament-invites/{made['invite_code']}")
    for token in (friend, me, me):
        api.ask(token, f"POST {url}/entries")
    for command in ("start", "pause", "resume"):
        api.ask(me, f"POST {url}/{command}")
    for path in (url, f"{url}/entries/mine", f"{url}/draws", "/v1/me/tournaments"):
        api.ask(me, f"GET {path}")
    api.ask(me, f"GET /v1/clubs/{club_id}/tournaments")


def run_a_club(api: Recorder, me: str, friend: Json) -> None:
    guest, friend_id = friend["token"], friend["player"]["id"]
    for token in (guest, me):
        club = api.ask(token, "POST /v1/clubs", {"name": "Friday Night"})
    url, invite = f"/v1/clubs/{club['id']}", f"/v1/club-invites/{club['invite_code']}"
    api.ask("", f"GET {invite}")
    api.ask(guest, f"POST {invite}")
    table = {"seats": 2, "club_id": club["id"], "terms": {"format": "cash", "computers": False}}
    room = f"{HOLDEM}/rooms/{api.ask(me, f'POST {HOLDEM}/rooms', table, keep=False)['id']}"
    for token, command in ((guest, "join"), (guest, "ready"), (me, "ready"), (me, "start")):
        api.ask(token, f"POST {room}/{command}", keep=False)
    for token, command in ((me, "end"), (guest, "leave"), (me, "leave")):
        api.ask(token, f"POST {room}/{command}", keep=False)
    api.now += 60 * SECOND
    run_a_season(api, club["id"], [me, guest])
    empty = api.ask(me, f"POST {HOLDEM}/rooms", table | {"sit": False}, keep=False)
    api.ask(me, f"PUT {url}/members/{friend_id}/role", {"role": "organiser"})
    for path in ("/v1/me/clubs", url, f"{url}/members", f"{url}/tables", f"{url}/nights"):
        api.ask(me, f"GET {path}")
    api.ask(me, f"POST {HOLDEM}/rooms/{empty['id']}/close")
    run_a_tournament(api, club["id"], me, guest)
    api.ask(me, f"POST {url}/invite")
    api.ask(me, f"DELETE {url}/members/{friend_id}")
    operated = f"/v1/operator/clubs/{club['id']}"
    renaming = {"name": "Saturday Night", "reason": "Its owner asked."}
    api.ask(api.operator, f"POST {operated}/rename", renaming)
    for path in ("/v1/operator/clubs", operated):
        api.ask(api.operator, f"GET {path}")
    api.ask(api.operator, f"POST {operated}/close", {"reason": "Its owner asked."})


def record(api: Recorder) -> None:
    account = {"name": "Player One", "password": PASSWORD}
    me = api.ask("", "POST /v1/players", account)["token"]
    api.ask("", "POST /v1/players", account)
    api.ask("", "POST /v1/tokens", account)
    friend = api.ask("", "POST /v1/players", {"name": "Player Two"})
    for request in (
        "GET /v1/games",
        f"GET {STUD}",
        "POST /v1/wallet/gifts",
        "POST /v1/wallet/gifts",
    ):
        api.ask(me, request)
    hand_id = play_stud(api, me)
    audited = f"hands/{hand_id}"
    for path in ("hands", audited, f"{audited}/replay", "head", "reconciliation", "returns"):
        api.ask(api.operator, f"GET /v1/audit/{path}")
    api.ask(api.operator, f"GET /v1/audit/{audited}/evidence")
    for method in ("POST", "GET"):
        api.ask(api.operator, f"{method} /v1/audit/reconciliations")
    api.ask(api.operator, "GET /v1/audit/lookup?q=player+one")
    player_id = api.ask(api.operator, "GET /v1/audit/players?q=one")["items"][0]["id"]
    for path in (player_id, f"{player_id}/entries"):
        api.ask(api.operator, f"GET /v1/audit/players/{path}")
    play_holdem(api, [me, friend["token"]])
    run_a_club(api, me, friend)
    for report in ("transfers", "teams", "shuffles"):
        api.ask(api.operator, f"GET /v1/audit/{report}")
    api.ask(me, f"PUT /v1/me/blocks/{friend['player']['id']}")
    for path in ("me/blocks", "me/stats", "wallet", "wallet/entries"):
        api.ask(me, f"GET /v1/{path}")
    settle_a_dispute(api, me, hand_id)
    reason = "Dealt during maintenance."
    api.ask(api.operator, f"GET /v1/operator/hands/{hand_id}/void")
    api.ask(api.operator, f"POST /v1/operator/hands/{hand_id}/void", {"reason": reason})
    off = {"enabled": False, "reason": "Maintenance."}
    api.ask(api.operator, "PATCH /v1/operator/games/holdem", off, keep=False)
    api.ask(api.operator, "POST /v1/operator/games/holdem/close-rooms", {"reason": off["reason"]})
    # On, so that an operator who tries the example closes no game.
    switch = {"enabled": True, "reason": "Maintenance is over."}
    api.ask(api.operator, "PATCH /v1/operator/games/holdem", switch)
    look_after_an_account(api, me, player_id)
    api.ask(api.operator, f"GET /v1/audit/players/{player_id}/operator-actions")
    invite = api.ask(api.operator, "POST /v1/operator/invites", {"reason": "For a new colleague."})
    api.ask("", f"GET /v1/sign-up-invites/{invite['code']}")
    api.ask(api.operator, "GET /v1/operator/invites")
    api.ask(api.operator, "GET /v1/audit/statement?from=2027-01-15T19:00:00Z")
    # From before any casino, so that an auditor who tries the example agrees to nothing.
    api.ask(api.operator, "POST /v1/audit/sign-offs", {"month": "2000-01", "tz": "Europe/London"})
    api.ask(api.operator, "GET /v1/audit/sign-offs")
    api.ask("", "GET /v1/games?limit=0")  # For the 422 that most routes share.


def settle_a_dispute(api: Recorder, me: str, hand_id: str) -> None:
    asked = api.ask(me, f"POST /v1/me/hands/{hand_id}/dispute", {"text": "Was I paid in full?"})
    url, ruling = f"/v1/audit/disputes/{asked['id']}", {"text": "You were paid by the pay table."}
    api.ask(api.operator, "GET /v1/audit/disputes?status=open")
    api.ask(api.operator, f"POST {url}/notes", {"text": "The replay agrees with the ledger."})
    api.ask(api.operator, f"POST {url}/ruling-preview", ruling)
    api.ask(api.operator, f"POST {url}/ruling", {"upheld": False, **ruling})
    api.ask(api.operator, f"GET {url}")
    api.ask(me, "GET /v1/me/disputes")


def look_after_an_account(api: Recorder, me: str, player_id: str) -> None:
    room = api.ask(me, f"POST {HOLDEM}/rooms", {"seats": 2})
    for path in ("overview", "rooms", f"rooms/{room['id']}"):
        api.ask(api.operator, f"GET /v1/operator/{path}")
    closing = {"reason": "The club is closing for the night."}
    api.ask(api.operator, f"POST /v1/operator/rooms/{room['id']}/close", closing)
    password, account = {"current_password": PASSWORD}, f"/v1/operator/players/{player_id}"
    code = api.ask(me, "POST /v1/me/recovery-code", password)["code"]
    for proof in ({}, password):
        api.ask(me, "PATCH /v1/me", {"name": "Player Three", **proof})
    api.ask(me, "POST /v1/me/break", {"until": "2027-01-22T19:30:00Z", **password})
    me = api.ask("", "POST /v1/recoveries", {"name": "Player Three", "code": code})["token"]
    api.ask(api.operator, f"PATCH {account}", {"suspended": False, "reason": "Welcome back."})
    api.ask(api.operator, f"POST {account}/recovery-code", {"reason": "Forgot their password."})
    api.ask(api.operator, f"GET {account}")
    notice = api.ask(me, "GET /v1/me/notices?limit=1")["items"][0]
    api.ask(me, f"POST /v1/me/notices/{notice['id']}/seen")
    api.ask(me, "POST /v1/me/erasure", password)
    other = api.ask("", "POST /v1/players", {"name": "Player Four"})["player"]["id"]
    grant = {"amount": 1000, "reason": "A prize for the quiz."}
    api.ask(api.operator, f"POST /v1/operator/players/{other}/grants", grant)
    api.ask(api.operator, "GET /v1/audit/grants")
    api.ask(api.operator, f"POST /v1/operator/players/{other}/erasure", {"reason": "They asked."})


def record_sandbox(api: Recorder) -> None:
    me = api.ask("", "POST /v1/players", {"name": "Player One"}, keep=False)["token"]
    api.ask("", "GET /v1/sandbox")
    api.ask(me, "PUT /v1/sandbox/wallet", {"balance": 1000})
    api.ask(me, "PUT /v1/sandbox/next-deal", {"game": "caribbean-stud", "scenario": "royal-flush"})
    hand = api.ask(me, f"POST {STUD}/hands", {"ante": 100}, keep=False)
    api.ask(me, "POST /v1/sandbox/malfunctions", {"hand_id": hand["id"]})
    api.ask("", "POST /v1/sandbox/clock", {"advance_seconds": 46})


def main() -> None:
    with ExitStack() as stack:
        stack.enter_context(patch("secrets.token_bytes", Random(4).randbytes))
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        record(api := Recorder(folder))
        record_sandbox(sandbox := Recorder(folder, "on"))
    lines = [
        f"{json.dumps(operation)}: {json.dumps(example, ensure_ascii=False)}"
        for operation, example in sorted((sandbox.examples | api.examples).items())
        if example
    ]
    EXAMPLES_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()

"""A client generated from the committed spec, on a real server with games that the spec lacks."""

import json
import os
import re
from types import SimpleNamespace

import attrs
import pytest

from tests.releases.generated import Caller
from tests.support.client import Client
from tests.support.server import CASINO, ROOT, Server, eventually

PLUGINS = {"high-card", "last-in"}
TITLES = {"holdem": "Holdem", "caribbean-stud": "CaribbeanStud"} | dict.fromkeys(PLUGINS, "Unknown")
GROWING = re.compile(r'("(?:status|reason|kind|by|street|outcome|code|cover_reason)": )"\w+"')


class Remote(Caller):
    def __init__(self, generated, url, token):
        super().__init__(generated, None, token)
        self._client = generated.package.AuthenticatedClient(
            url, token, raise_on_unexpected_status=True
        )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    path = os.pathsep.join(map(str, [ROOT, ROOT / "tests/kit/plugins"]))
    command = ["env", f"PYTHONPATH={path}", *CASINO, "serve", "--port", "0"]
    server = Server(f"sqlite:///{tmp_path_factory.mktemp('plugins')}/casino.db", command=command)
    yield server
    server.stop()


@pytest.fixture(scope="module")
def played(generated, server):
    """One player has played all four games, had a plugin's hand voided, and has another open."""
    models = generated.models
    session = Remote(generated, server.url, "none").sign_up(body=models.SignUp(name="Ada"))
    player, plain = Remote(generated, server.url, session.token), Client(server, session.token)
    operator = Remote(generated, server.url, server.staff("operator").token)
    cursor = player.get_wallet().cursor
    play_stud(player, models)
    events = play_holdem(player, models)
    play_last_in(plain, player.get_game("last-in").links)
    links = player.get_game("high-card").links
    for _ in range(2):
        hand = plain.post(links["hands"], {"stake": 10})
        plain.post(links["actions"].format(**hand), {"turn": hand["turn"], "type": "higher"})
    void = models.VoidRequest(reason="A drill.")
    operator.void_hand(hand["id"], body=void)
    operator.void_hand(plain.post(links["hands"], {"stake": 10})["id"], body=void)
    plain.post(links["hands"], {"stake": 10})
    return SimpleNamespace(
        id=session.player.id, player=player, operator=operator, cursor=cursor, events=events
    )


def play_stud(player, models):
    hand = player.deal_caribbean_stud_hand(body=models.CaribbeanStudDeal(ante=100))
    bet = models.CaribbeanStudBetAction.from_dict({"turn": hand.turn, "type": "bet"})
    assert player.act_in_caribbean_stud_hand(hand.id, body=bet).status == "settled"


def play_holdem(player, models):
    room_id = player.create_holdem_room(body=models.HoldemNewRoom(seats=2)).id
    player.set_holdem_ready(room_id, body=models.Ready())
    player.start_holdem_match(room_id)

    def step():
        room = player.get_holdem_room(room_id, after=0)
        if room.status == "review":
            player.choose_holdem_next_hand(room_id, body=models.NextHand())
        elif room.hand.legal_actions:
            fold = models.HoldemFoldAction.from_dict({"turn": room.hand.turn, "type": "fold"})
            player.act_in_holdem_room(room_id, body=fold)
        return room.status == "lobby" and room.events

    return eventually(step)


def play_last_in(plain, links):
    room = plain.post(links["rooms"], {"seats": 2})
    path = {name: links[name].format(**room) for name in ("ready", "start", "next_hand", "actions")}
    plain.post(path["ready"])
    plain.post(path["start"])

    def step():
        now = plain.get(links["room"].format(**room))
        if now["status"] == "review":
            plain.post(path["next_hand"])
        elif now["hand"]["legal_actions"]:
            plain.post(path["actions"], {"turn": now["hand"]["turn"], "type": "stay"})
        return now["status"] == "lobby"

    eventually(step)


def kinds(items, tag="game"):
    """A listed game that fails to parse would pass as unknown, so check which class each got."""
    return {(str(getattr(each, tag)), type(each).__name__) for each in items}


def each_game(suffix):
    return {(game, title + suffix) for game, title in TITLES.items()}


def test_it_reads_the_lobby(played):
    games = played.player.list_games().items
    assert kinds(games, "id") == each_game("Game")
    assert [played.player.get_game(str(game.id)) for game in games] == games
    assert played.player.get_game("high-card").options_schema["required"] == ["stake"]
    assert played.player.get_game("last-in").seats.most == 4


def test_it_reads_the_history_and_its_replays(played):
    hands = played.player.list_my_hands().items
    assert kinds(hands) == each_game("PastHand")
    assert [played.player.get_my_hand(hand.id) for hand in hands] == hands
    assert kinds(played.player.replay_my_hand(hand.id) for hand in hands) == each_game("Replay")
    assert all(hand.layout.rows for hand in hands if hand.game in PLUGINS)
    assert {match.game for match in played.player.list_my_matches().items} == {"holdem", "last-in"}


def test_it_reads_the_wallet_and_the_profile(played):
    wallet = played.player.get_wallet(after=played.cursor)
    assert {entry.game for entry in wallet.entries} == TITLES.keys()
    assert sum(entry.amount for entry in played.player.list_wallet_entries().items) == (
        wallet.balance
    )
    assert {each.game for each in played.player.get_profile().active} == {"holdem", *PLUGINS}


def test_it_reads_the_staffs_lists_and_reports(played, generated):
    staff = played.operator
    hands = staff.list_audit_hands().items
    assert kinds(hands) == each_game("AuditHand")
    assert [staff.get_audit_hand(hand.id) for hand in hands] == hands
    assert kinds(staff.replay_audit_hand(hand.id) for hand in hands) == each_game("Replay")
    assert [hand.game for hand in staff.list_open_hands().items] == ["high-card"]
    assert {each.game for each in staff.list_returns().items} == {"caribbean-stud", "high-card"}
    assert {each.game for each in staff.list_audit_player_entries(played.id).items} >= PLUGINS
    assert staff.test_shuffles().hands > 0
    assert staff.get_reconciliation().balanced
    switch = generated.models.GameSwitch(enabled=True, reason="A drill.")
    assert kinds([staff.switch_game("last-in", body=switch)], "id") == {("last-in", "UnknownGame")}


@pytest.mark.parametrize("game", sorted(TITLES))
def test_it_can_ask_for_any_game(played, game):
    staff = played.operator
    hands = played.player.list_my_hands(game=game).items
    assert {str(hand.game) for hand in hands} == {game}
    assert {each.id for each in staff.list_audit_hands(game=game).items} == {h.id for h in hands}
    assert hands[0].id in staff.export_audit_log(game=game)
    assert {each.game for each in staff.list_returns(game=game).items} <= {game}
    assert 0 < staff.test_shuffles(game=game).hands <= len(hands)
    assert staff.list_transfers(game=game).pairs == 0


def test_the_filter_lists_the_known_games_and_refuses_a_typo(played, generated):
    holdem = generated.models.ListMyHandsGameType0.HOLDEM
    assert kinds(played.player.list_my_hands(game=holdem).items) == {("holdem", "HoldemPastHand")}
    problem = played.player.list_my_hands(game="hi-card", refused="invalid")
    assert "high-card" in problem.errors["game"][0]


def test_only_an_event_of_a_new_kind_is_unknown(played, generated):
    models = generated.models
    assert not any(isinstance(event, models.HoldemUnknownEvent) for event in played.events)
    [room_id] = (each.id for each in played.player.get_profile().active if each.game == "holdem")
    room = played.player.get_holdem_room(room_id).to_dict()
    later = {**played.events[0].to_dict(), "type": "blinds_rose"}
    [event] = models.HoldemRoom.from_dict({**room, "events": [later]}).events
    assert isinstance(event, models.HoldemUnknownEvent)


def test_it_survives_a_new_value_in_any_enumeration(played, generated):
    """It would raise, or else take a hand for one of an unknown game, or keep it as a dict."""
    [room_id] = (each.id for each in played.player.get_profile().active if each.game == "holdem")
    answers = [
        played.player.get_holdem_room(room_id, after=0),
        played.player.list_wallet_entries(),
        played.player.list_my_hands(game="caribbean-stud"),
        played.operator.list_audit_hands(game="holdem"),
        played.player.get_holdem_room("none", refused="not_found"),
    ]
    for answer in answers:
        later = json.loads(GROWING.sub(r'\1"brand_new"', json.dumps(answer.to_dict())))
        parsed = type(answer).from_dict(later)
        assert parsed.to_dict() == later != answer.to_dict()
        assert classes_in(parsed) == classes_in(answer)


def classes_in(value):
    if attrs.has(type(value)):
        return [type(value), *map(classes_in, attrs.astuple(value, recurse=False))]
    return [classes_in(each) for each in value] if isinstance(value, list) else None

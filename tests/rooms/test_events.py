"""What events tell a player, and what nothing ever tells them (H12)."""

from random import Random

from casino.server.housekeeping import run_housekeeping
from games.checks.requests import take
from games.holdem import Holdem
from tests.support.scenes import BOARD, HOLES, cards_in, on_both_databases
from tests.support.tables import Room


class Felt:
    """A table drawn from events alone, moving chips by their amounts as an animation would."""

    def __init__(self):
        self.cursor, self.seats, self.board, self.middle, self.turn = 0, {}, [], 0, None

    def apply(self, event):
        assert event["cursor"] > self.cursor
        self.cursor = event["cursor"]
        seat = self.seats.get(event.get("seat"))
        match event["type"]:
            case "hand_dealt":
                fresh = {"bet": 0, "cards": None, "folded": False}
                self.seats = {each["seat"]: each | fresh for each in event["seats"]}
                self.board = []
            case "antes_posted":
                for ante in event["antes"]:
                    self.seats[ante["seat"]]["stack"] -= ante["amount"]
                    self.middle += ante["amount"]
            case "blind_posted" | "player_acted":
                seat["stack"] -= event["amount"]
                seat["bet"] += event["amount"]
                seat["folded"] = event.get("action") == "fold"
            case "bet_returned":
                seat["stack"] += event["amount"]
                seat["bet"] -= event["amount"]
            case "bets_gathered":
                for bet in event["bets"]:
                    self.seats[bet["seat"]]["bet"] -= bet["amount"]
                    self.middle += bet["amount"]
            case "pot_awarded":
                for share in event["winners"]:
                    self.seats[share["seat"]]["stack"] += share["amount"]
                    self.middle -= share["amount"]
            case "cards_dealt" | "cards_shown":
                seat["cards"] = event["cards"]
            case "board_dealt":
                self.board += event["cards"]
            case "turn_started":
                self.turn = event["turn"]
            case "hand_ended":
                self.turn = None

    def check(self, hand):
        table = hand["table"]
        for seat in table["seats"]:
            del seat["all_in"]
        assert self.seats == {seat["seat"]: seat for seat in table["seats"]}
        assert (self.board, self.turn) == (table["board"], hand["turn"])
        assert self.middle == sum(pot["amount"] for pot in table["pots"])


def test_events_alone_rebuild_every_stack_bet_and_card(world):
    stakes = {"small_blind": 25, "big_blind": 50, "ante": 5}
    rng, table = Random(1), world.room(3, seats=5, terms={"stakes": stakes})
    felts, kinds = {player: Felt() for player in table.players}, set()
    for _ in range(2):
        room = table.start()
        while room["status"] != "lobby":
            world.clock.advance(1)
            for player, felt in felts.items():
                room = table.get(player, after=felt.cursor)
                for event in room["events"]:
                    felt.apply(event)
                    kinds.add(event["type"])
                felt.check(room["hand"])
                if offers := room["hand"]["legal_actions"]:
                    action = take(Holdem(), rng.choice([*offers, offers[1], offers[1]]), rng)
                    table.post(player, "actions", {**action, "turn": room["hand"]["turn"]})
                elif room["status"] == "review":
                    table.post(player, "next-hand")
    assert kinds >= set(Holdem.spec.schemas.events)


def test_a_command_gives_the_events_after_a_cursor_only_when_asked(two):
    ada, bo = two.players
    before = two.get(ada)
    assert before["events"] == two.post(bo, "away")["events"] == []
    action = {"turn": before["hand"]["turn"], "type": "call"}
    room = two.post(ada, "actions", action, after=before["cursor"])
    types = [event["type"] for event in room["events"]]
    assert types == ["seat_covered", "player_acted", "turn_started"]
    assert room["events"] == two.get(ada, after=before["cursor"])["events"]
    assert room["events"][-1]["cursor"] == room["cursor"] == before["cursor"] + 3


def test_h12_folded_and_unshown_cards_reach_nobody_else(three):
    def all_seen_by(player):
        hands = player.every("/v1/me/hands")
        replays = [player.get(f"/v1/me/hands/{hand['id']}/replay") for hand in hands]
        return cards_in([three.get(player, after=0), hands, replays])

    holes = [set(hole.split()) for hole in HOLES[:3]]
    assert [all_seen_by(player) for player in three.players] == holes
    three.act("fold")
    three.act("fold")
    assert [all_seen_by(player) for player in three.players] == holes


@on_both_databases
def test_h12_cards_stay_with_their_player_when_seats_change_hands(world, three):
    ada, bo, cy = three.players
    three.act("all_in")
    three.act("fold")
    three.act("call")
    three.step()
    three.post(cy, "leave")
    three.players.pop()
    while (room := three.act("fold"))["status"] != "lobby":
        three.step()
    hers, his = (cards_in(three.get(player)) for player in (ada, bo))
    three.post(ada, "leave")
    three.post(bo, "reactions", {"reaction": "good_game"})

    newcomer = world.player()
    joined = newcomer.post(three.invite)
    assert (joined["you"], joined["hand"]["id"]) == (0, room["hand"]["id"])
    assert joined["hand"]["players"][0]["player"]["id"] == ada.id
    assert cards_in(three.get(newcomer, after=0)) == set()
    assert [event["type"] for event in three.events(newcomer)] == ["member_joined"]
    assert newcomer.call("GET", f"/v1/me/hands/{room['hand']['id']}").status == 404

    assert ada.post(three.invite)["you"] == 2
    assert (cards_in(three.get(ada, after=0)), len(hers), hers & his) == (hers, 2, set())


def test_h12_a_showdown_shows_the_live_hands_and_no_other(three):
    three.act("all_in")
    three.act("fold")
    three.act("call")
    shown = set(f"{HOLES[0]} {HOLES[2]} {BOARD}".split())
    assert cards_in(three.get(three.players[0], after=0)) == shown


def test_a_cursor_that_cannot_be_served_gets_resync(world, monkeypatch):
    ada = world.player()
    table = Room(ada)

    def told(after):
        room = table.get(ada, after=after, wait=25)
        return room["resync"], [event["cursor"] for event in room["events"]]

    assert told(2) == (True, [])
    world.clock.advance(23 * 3600)
    table.post(ada, "ready")
    world.clock.advance(2 * 3600)
    assert told(0) == (False, [1, 2, 3])
    run_housekeeping(world.casino)
    assert (told(0), told(1)) == ((True, []), (False, [2, 3]))
    monkeypatch.setattr("casino.rooms.session.MAX_BACKLOG", 1)
    assert (told(1), told(2)) == ((True, []), (False, [3]))

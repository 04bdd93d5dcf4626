"""A program built on a client generated from a released spec can still do everything."""

import json

import pytest

from tests.releases.frozen import spec_of
from tests.releases.generated import Caller, Generated, generate

PASSWORD = "a long passphrase"
SEED = "5e" * 16


@pytest.fixture(scope="module")
def generated(version, tmp_path_factory):
    folder = tmp_path_factory.mktemp("client") / f"client_{version.replace('.', '_')}"
    generate(spec_of(version), folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder.parent)
        yield Generated(folder)


class Program:
    """Uses only what the generated package gives it, apart from the clock and a staff token."""

    def __init__(self, generated, world):
        self.models, self.clock = generated.models, world.clock
        self.visitor = Caller(generated, world.app)
        self.operator = self.visitor.using(world.staff("operator").token)
        self.host, self.host_id = self.sign_up("Host")
        self.guest, self.guest_id = self.sign_up("Guest")

    def sign_up(self, name):
        session = self.visitor.sign_up(body=self.models.SignUp(name=name, password=PASSWORD))
        return self.visitor.using(session.token), session.player.id

    def action(self, game, hand, *wanted):
        """The first of `wanted` that is on offer. A raise is the least allowed."""
        offers = {offer.type_.value: offer for offer in hand.legal_actions}
        kind = next(kind for kind in wanted if kind in offers)
        more = {"to": offers[kind].min_to} if kind == "raise" else {}
        model = getattr(self.models, f"{game}{kind.title().replace('_', '')}Action")
        return model.from_dict({"turn": hand.turn, "type": kind, **more})

    def look_around(self):
        for game in self.visitor.list_games().items:
            assert self.visitor.get_game(game.id).name == game.name
        self.visitor.sign_up(body=self.models.SignUp(name="host"), refused="name_taken")
        session = self.visitor.sign_in(body=self.models.SignIn(name="Host", password=PASSWORD))
        device = self.visitor.using(session.token)
        device.sign_out()
        device.get_profile(refused="unauthenticated")
        self.host.claim_gift()
        self.host.claim_gift(refused="gift_not_due")

    def deal_stud(self):
        commitment = self.host.get_caribbean_stud_next_deal().next_commitment
        deal = self.models.CaribbeanStudDeal(ante=100, client_seed=SEED, commitment=commitment)
        hand = self.host.deal_caribbean_stud_hand(body=deal, idempotency_key=commitment)
        self.host.deal_caribbean_stud_hand(body=deal, refused="hand_in_progress")
        assert hand.id in [each.id for each in self.host.get_profile().active]
        return hand

    def play_stud(self, kind):
        hand = self.host.get_caribbean_stud_hand(self.deal_stud().id)
        self.host.get_caribbean_stud_advice(hand.id)
        action = self.action("CaribbeanStud", hand, kind)
        settled = self.host.act_in_caribbean_stud_hand(hand.id, body=action)
        self.host.act_in_caribbean_stud_hand(hand.id, body=action, refused="stale_turn")
        return settled

    def open_room(self):
        """For the host, the guest and a computer."""
        room = self.host.create_holdem_room(body=self.models.HoldemNewRoom(seats=3))
        assert self.guest.preview_holdem_invite(room.invite_code).room_id == room.id
        self.guest.join_holdem_room(room.invite_code)
        self.host.remove_holdem_member(room.id, self.guest_id)
        self.guest.join_holdem_room(self.host.get_holdem_room(room.id).invite_code)
        reaction = self.models.Reaction(self.models.ReactionReaction.GOOD_LUCK)
        self.guest.react_in_holdem_room(room.id, body=reaction)
        self.host.start_holdem_match(room.id, refused="not_ready")
        return room

    def start(self, room):
        ready = self.models.Ready(client_seed=SEED, commitment=room.next_commitment)
        for player in (self.host, self.guest):
            player.set_holdem_ready(room.id, body=ready)
        self.host.start_holdem_match(room.id)
        self.guest.step_away_from_holdem_room(room.id)
        return self.guest.reclaim_holdem_seat(room.id)

    def play_match(self, room):
        """Reads every event. After one raise they check or call small bets, so nobody busts."""
        cursors = {self.host: 0, self.guest: 0}
        raises = iter(["raise"])
        for _ in range(500):
            for player, cursor in cursors.items():
                room = player.get_holdem_room(room.id, after=cursor)
                cursors[player] = room.cursor
                if room.status == "lobby":
                    return room
                if room.status == "review":
                    seen = self.models.NextHand(hand_id=room.hand.id)
                    player.choose_holdem_next_hand(room.id, body=seen)
                elif room.hand.legal_actions:
                    calls = [offer for offer in room.hand.legal_actions if offer.type_ == "call"]
                    reply = "call" if calls and calls[0].amount <= 200 else "fold"
                    action = self.action("Holdem", room.hand, next(raises, None), "check", reply)
                    player.act_in_holdem_room(room.id, body=action, after=room.cursor)
            self.clock.advance(2)
        raise AssertionError("The match did not end.")

    def void(self, hand_id):
        request = self.models.VoidRequest(reason="A drill.")
        assert self.operator.void_hand(hand_id, body=request).status == "voided"
        self.operator.void_hand(hand_id, body=request, refused="already_voided")

    def queue(self):
        self.host.take_holdem_ticket(refused="adults_only")
        self.host.change_profile(body=self.models.ProfileChange(adult=True))
        self.host.take_holdem_ticket()
        self.host.cancel_holdem_ticket()
        assert self.host.get_holdem_ticket().status == "cancelled"

    def block(self):
        self.host.block_player(self.guest_id)
        assert [each.id for each in self.host.list_blocks().items] == [self.guest_id]
        self.host.unblock_player(self.guest_id)

    def read_history(self):
        hands = self.host.list_my_hands().items
        for hand in hands:
            assert self.host.get_my_hand(hand.id) == hand
            assert self.host.replay_my_hand(hand.id).steps
        return hands

    def audit(self):
        hands = self.operator.list_audit_hands(player=self.host_id).items
        for hand in hands:
            assert self.operator.get_audit_hand(hand.id) == hand
            assert self.operator.replay_audit_hand(hand.id).steps
        last = json.loads(self.operator.export_audit_log().splitlines()[-1])
        assert self.operator.get_audit_head().hash_ == last["hash"]
        assert self.operator.get_reconciliation().balanced
        assert self.operator.list_returns().items
        return hands


def test_it_plays_both_games_and_reads_every_answer(generated, quick_world):
    program = Program(generated, quick_world())
    host, operator = program.host, program.operator
    program.look_around()
    before = host.get_wallet().balance

    bet, folded, undone = (program.play_stud(kind) for kind in ("bet", "fold", "bet"))
    room = program.play_match(program.start(program.open_room()))
    [match] = host.list_my_matches().items
    assert host.get_wallet().balance == before + match.net + sum(
        hand.result.net for hand in (bet, folded, undone)
    )

    # A settled and an open hand of each game.
    voided = [undone.id, room.hand.id, program.deal_stud().id, program.start(room).hand.id]
    assert {hand.id for hand in operator.list_open_hands().items} == set(voided[2:])
    for hand_id in voided:
        program.void(hand_id)
    assert host.get_holdem_room(room.id, after=0).hand.status == "voided"
    assert len(host.list_my_matches().items) == 2
    host.leave_holdem_room(room.id)
    program.queue()
    program.block()
    off = generated.models.GameSwitch(enabled=False, reason="A drill.")
    assert not operator.switch_game("holdem", body=off).enabled

    for hands in (program.read_history(), program.audit()):
        assert len(hands) == 3 + match.hands_dealt + 2
        assert {hand.id for hand in hands if hand.status == "voided"} == set(voided)
    assert sum(entry.amount for entry in host.list_wallet_entries().items) == (
        host.get_wallet().balance
    )
    assert host.succeeded == generated.operations.keys()


@pytest.mark.parametrize(
    ("was", "now", "field"),
    [
        ('"ante":100', '"ante":"100"', "CaribbeanStudTable.ante"),
        ('"outcome":"', '"outcome":"new_', "CaribbeanStudHand.result"),
        ('"player_cards"', '"cards"', "CaribbeanStudHand.table"),
    ],
)
def test_an_answer_that_the_client_passes_over_is_noticed(generated, quick_world, was, now, field):
    world = quick_world()
    serve = world.app.wsgi_app
    program = Program(generated, world)

    def spoil(environ, start_response):
        return [b"".join(serve(environ, start_response)).replace(was.encode(), now.encode())]

    world.app.wsgi_app = spoil
    with pytest.raises(AssertionError, match=f"left unparsed: .*{field}"):
        program.play_stud("bet")

"""What the docs of 1.0.0 let a program do, through a generated client."""

import json

from tests.releases.generated import Caller

PASSWORD = "a long passphrase"
SEED = "5e" * 16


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

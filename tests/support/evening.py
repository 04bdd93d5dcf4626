"""A casino that has seen every kind of record."""

from games.caribbean_stud import CaribbeanStud
from games.holdem import Holdem
from tests.support.logs import void
from tests.support.tables import Room, deal_stud, play_stud


class CallingHoldem(Holdem):
    """Its computers never raise, so that every match lasts its five hands."""

    def choose(self, view, style, rng):
        return next(offer for offer in view.legal_actions if offer["type"] in ("check", "call"))


class Evening:
    """A little of everything, a minute apart, with a hand and a match still open at the end."""

    def __init__(self, make_world):
        self.world = world = make_world(games=[CaribbeanStud(), CallingHoldem()])
        self.operator = world.staff("operator")
        self.ada, self.bob, self.cy = ada, bob, cy = [
            world.player(name=name) for name in ("Ada", "=1+1", 'Cy "007"; Ñ')
        ]
        self.bet = self._later(play_stud(ada, 100))
        self.fold = self._later(play_stud(bob, 25, "fold"))
        room = Room(ada, bob, seats=3)
        self.match = room.start()["match"]["id"]
        while (seen := room.step())["status"] != "lobby":
            world.clock.advance(1)
            if seen["match"]["hand_number"] == 2 and not hasattr(self, "during"):
                self.during = play_stud(cy, 5)
        self.match_hands = [hand["id"] for hand in ada.every("/v1/me/hands", game="holdem")][::-1]
        self.reversed = self._later(play_stud(cy, 50, "fold"))
        void(self.operator, self.reversed["id"])
        void(self.operator, self.match_hands[2])
        self.stopped = self._later(deal_stud(bob))
        self._later(void(self.operator, self.stopped["id"]))
        self.cut_short = room.start()["match"]["id"]
        self._later(void(self.operator, self._second_hand(room)["id"]))
        self.operator.patch("/v1/operator/games/holdem", {"enabled": True, "reason": "Checked."})
        self.running = room.start()["match"]["id"]
        self.open_in_room = self._second_hand(room)
        self.open = deal_stud(cy)

    def _later(self, result):
        self.world.clock.advance(50)
        return result

    def _second_hand(self, room):
        while (seen := room.step())["match"]["hand_number"] < 2:
            assert seen["status"] != "lobby"
            self.world.clock.advance(1)
        return seen["hand"]

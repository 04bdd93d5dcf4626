"""What a card room promises about its blinds (T6, C2), held to the hands as players see them."""

from collections import Counter
from typing import NamedTuple


class Dealt(NamedTuple):
    players: dict
    """By seat: a player's id, or None for a computer."""
    button: int
    small: int
    big: int
    paid: dict
    """By seat, which blind it posted: small, big or posted."""


def dealt(players, table, events):
    paid = {each["seat"]: each["blind"] for each in events if each["type"] == "blind_posted"}
    return Dealt(players, table["button"], table["small_blind_seat"], table["big_blind_seat"], paid)


class Promises:
    """Give it each hand that stands, in order."""

    def __init__(self, seats):
        self.seats, self.last, self.seen = seats, None, Counter()
        self.free_hands = Counter()
        """Since each last paid a big blind. Leaving and coming back does not clear it."""

    def ahead(self, seat, of):
        return (seat - of) % self.seats

    def keep(self, hand):
        last, self.last = self.last, hand
        who = {seat: player or seat for seat, player in hand.players.items()}
        self._check_one_hand(hand)
        is_in_turn = last is None or self._check_moves(last, hand, who)
        for seat in filter(hand.players.get, hand.players):  # Its next computer is a new one.
            self.free_hands[seat] = 0
        for seat, player in who.items():
            # The big blind can jump a seat only to reach someone without whom there is no game.
            if hand.paid.get(seat) in ("big", "posted") or not is_in_turn:
                self.free_hands[player] = 0
            else:
                self.free_hands[player] += 1
                assert self.free_hands[player] < self.seats, f"{player} had a free round."

    def _check_one_hand(self, hand):
        posters = [seat for seat, blind in hand.paid.items() if blind == "posted"]
        assert [seat for seat, blind in hand.paid.items() if blind == "big"] == [hand.big]
        assert (hand.paid.get(hand.small) == "small") == (hand.small in hand.players)
        assert any(hand.players.values()), "Only computers were dealt in."
        if len(hand.players) == 2:
            assert hand.button == hand.small in hand.players and not posters
            return
        blinds = self.ahead(hand.small, hand.button), self.ahead(hand.big, hand.button)
        assert 0 < blinds[0] < blinds[1], "The button is on a blind, or past one."
        between = [s for s in hand.players if 0 < self.ahead(s, hand.button) <= blinds[1]]
        assert {*between} <= {hand.small, hand.big}, "Someone is between the button and a blind."
        assert hand.button not in posters and len(hand.players) - len(posters) > 2
        self.seen.update(
            ["dead button"] * (hand.button not in hand.players)
            + ["dead small blind"] * (hand.small not in hand.players)
            + ["posted"] * bool(posters)
        )

    def _check_moves(self, last, hand, who):
        had = {blind: last.players[seat] or seat for seat, blind in last.paid.items()}
        assert who[hand.big] != had["big"], "The big blind twice running."
        due = min(hand.players, key=lambda seat: self.ahead(seat, last.big + 1))
        if len(hand.players) == 2:
            self.seen["heads-up"] += 1
            # Two who have both just sat down cannot both pay it.
            return hand.big == due and hand.players.items() <= last.players.items()
        if len(last.players) > 2 and hand.small in who:
            assert who[hand.small] != had.get("small"), "The small blind twice running."
        if (hand.button, hand.small, hand.big) == (last.small, last.big, due):
            return True
        playing = [s for s, id_ in hand.players.items() if id_ and hand.paid.get(s) != "posted"]
        others = [seat for seat in playing if seat != hand.big]
        if hand.big == due and others and all(self._is_shut_out(last, hand, s) for s in others):
            self.seen["the button starts again"] += 1
            return True
        # The table could not otherwise deal: its only person is new, or has missed a blind.
        assert len(playing) == 1, "The blinds jumped though the table could deal."
        (seat,) = playing
        was_just_big = hand.players[seat] == had["big"]
        assert hand.paid.get(seat) == ("small" if was_just_big else "big"), "They got in for free."
        self.seen["jumps"] += 1
        return False

    def _is_shut_out(self, last, hand, seat):
        """Back from sitting out, between the seats that are due the button and the small blind."""
        is_between = 0 < self.ahead(seat, last.small) < self.ahead(last.big, last.small)
        return is_between and hand.players[seat] not in last.players.values()

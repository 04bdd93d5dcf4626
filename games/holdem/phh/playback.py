"""A recorded hand, played entry by entry through the tables' own dealer.

The dealer decides every question of betting and pots. This adds what only a record has: cards
that become known late or never, and players who muck or keep their cards hidden.
"""

from games.contract import DECK, IllegalAction, Json
from games.holdem import dealer, showdown
from games.holdem.forced import POSTED, Blind, ForcedBets
from games.holdem.phh.history import History, Unsupported
from games.holdem.phh.notation import UNKNOWN, Entry
from games.holdem.pots import pots
from games.holdem.rules import SPEC
from games.holdem.stakes import Blinds
from games.holdem.state import (
    BOARD_SIZES,
    STREETS,
    Move,
    Player,
    is_showdown,
    live_players,
    seat_to_act,
    usual_positions,
)
from games.poker import strength

_FACE_DOWN = (UNKNOWN,) * len(DECK)
_FOLD, _CHECK, _CALL, _ALL_IN = ({"type": kind} for kind in ("fold", "check", "call", "all_in"))
_IN_THE_OPEN = 2**32
"""Added to a hand's strength, it beats any hand that stays hidden."""


def _forced_bets(history: History) -> ForcedBets:
    count = len(history.starting_stacks)
    # Heads-up, PHH lists the button's bets first.
    places = [1, 0] if count == 2 else range(count)
    sizes = [history.chips(blind) for blind in history.blinds]
    # The largest blind or straddle acts last. A post, being below zero, never does.
    size, last = max((size, order) for order, size in enumerate(sizes))
    return ForcedBets(
        [history.chips(history.antes[place]) for place in places],
        [
            Blind(at, POSTED if size < 0 else "recorded", abs(size))
            for at, size in zip(places, sizes, strict=True)
            if size
        ],
        acts_last=places[last] if size > 0 else last,
        dead_antes=not history.trims_antes,
    )


class Playback:
    def __init__(self, history: History) -> None:
        self.history = history
        stacks = dict(enumerate(map(history.chips, history.starting_stacks)))
        stakes = Blinds(small=0, big=history.chips(history.big_blind))
        # The last player has the button, so a seat is also its index in `players`.
        positions, bets = usual_positions(list(stacks)), _forced_bets(history)
        self.hand, _ = dealer.deal(stakes, stacks, positions, bets, _FACE_DOWN, SPEC.rules_version)
        self.players = self.hand["players"]
        self.board = self.hand["board"] = []
        for player in self.players:
            player["cards"] = []
        self.undealt = 2 * len(stacks)
        self.seen: set[str] = set()
        self.mucked: list[int] = []
        self.face_down: dict[int, bool] = {}
        self.previous_verb = "nothing"
        self.checked_needlessly = False

    def play(self, entry: Entry) -> None:
        """Raises `IllegalAction`, with the reason."""
        verb = entry.verb
        if verb == "nothing":
            return
        if verb == "bad":
            raise IllegalAction(entry.fault)
        if entry.seat >= len(self.players):
            raise IllegalAction(f"The hand has only {len(self.players)} players.")
        if verb == "dh":
            self._deal_private(entry)
        elif self.undealt:
            raise IllegalAction("Not every player has been dealt two cards.")
        elif verb == "db":
            self._deal_board(entry)
        elif verb in ("show", "muck"):
            self._show_or_muck(entry)
        else:
            self._bet(entry)
        self.previous_verb = verb

    def settle(self) -> list[Player]:
        """The players, paid. Raises `Unsupported` if the record leaves the result open."""
        hand = self.hand
        if self.undealt:
            raise Unsupported("The hand is unfinished: the cards have not all been dealt.")
        if hand["turn"] is not None:
            raise Unsupported("The hand is unfinished: the betting is not over.")
        # A muck gives way to every other hand, so of those who muck, the last has the best claim.
        claims = {player["seat"]: 0 for player in live_players(hand)}
        claims |= {seat: order - len(self.mucked) for order, seat in enumerate(self.mucked)}
        contenders = [seat for seat in claims if seat not in self.mucked]
        if len(contenders) > 1:
            if len(self.board) < BOARD_SIZES[-1]:
                raise Unsupported("The hand is unfinished: the board has not been dealt out.")
            claims |= self._showdown(contenders)
        showdown.award(hand, claims)
        return self.players

    def _showdown(self, contenders: list[int]) -> dict[int, int]:
        if UNKNOWN in self.board:
            raise Unsupported("The board has unknown cards at the showdown.")
        claims, hidden = {}, set()
        for seat in contenders:
            known = [card for card in self.players[seat]["cards"] if card != UNKNOWN]
            claims[seat] = strength(known + self.board)
            if known and not self.face_down.get(seat):
                claims[seat] += _IN_THE_OPEN
            else:
                hidden.add(seat)
        for pot in pots(self.hand):
            rivals = [seat for seat in pot.seats if seat in claims]
            unknown = [seat for seat in rivals if UNKNOWN in self.players[seat]["cards"]]
            if unknown and len(rivals) > 1 and hidden.issuperset(rivals):
                raise Unsupported(
                    f"The hand of p{unknown[0] + 1} has unknown cards at the showdown, and no "
                    "other is shown for its pot."
                )
        return claims

    def _deal_private(self, entry: Entry) -> None:
        cards = self.players[entry.seat]["cards"]
        if len(cards) + len(entry.cards) > 2:
            raise IllegalAction("A player is dealt two cards and no more.")
        self._note(entry.cards)
        cards += entry.cards
        self.undealt -= len(entry.cards)

    def _deal_board(self, entry: Entry) -> None:
        dealt = len(self.board)
        if dealt == BOARD_SIZES[self.hand["street"]]:
            if (seat := seat_to_act(self.hand)) is not None:
                raise IllegalAction(f"The betting round is not over: p{seat + 1} is to act.")
            raise IllegalAction("The hand is over: no more cards are dealt.")
        street = next(street for street, size in enumerate(BOARD_SIZES) if size > dealt)
        due = BOARD_SIZES[street] - dealt
        if len(entry.cards) > due:
            raise IllegalAction(f"The {STREETS[street]} takes {due}, not {len(entry.cards)} cards.")
        self._note(entry.cards)
        self.board += entry.cards

    def _bet(self, entry: Entry) -> None:
        hand = self.hand
        if hand["turn"] is None:
            if self._is_needless_check(entry):
                self.checked_needlessly = True
                return
        elif len(self.board) < BOARD_SIZES[hand["street"]]:
            raise IllegalAction(f"The {STREETS[hand['street']]} has not been dealt.")
        elif hand["turn"] != entry.seat:
            raise IllegalAction(f"It is the turn of p{hand['turn'] + 1}.")
        try:
            dealer.play(hand, entry.seat, self._action(entry))
        except IllegalAction as refusal:
            if entry.verb == "cbr" and hand["turn"] is not None:
                self._explain_raise(entry, refusal)
            raise

    def _is_needless_check(self, entry: Entry) -> bool:
        """pokerkit gives the last player with chips their turn even when the betting is over."""
        if entry.verb != "cc" or self.previous_verb not in ("f", "cc", "cbr"):
            return False
        player = self.players[entry.seat]
        moves = [Move(*row) for row in self.hand["actions"]]
        acted = any(move.seat == entry.seat and move.street == moves[-1].street for move in moves)
        had_turn = acted or self.checked_needlessly or player["folded"] or not player["stack"]
        return is_showdown(self.hand) and not had_turn

    def _action(self, entry: Entry) -> Json:
        player, bet = self.players[entry.seat], self.hand["bet"]
        if entry.verb == "f":
            return _FOLD
        if entry.verb == "cc":
            return _CALL if player["bet"] < bet else _CHECK
        to = self.history.chips(entry.amount)
        return (
            _ALL_IN if bet < to == player["bet"] + player["stack"] else {"type": "raise", "to": to}
        )

    def _explain_raise(self, entry: Entry, refusal: IllegalAction) -> None:
        """Replace the table's refusal where the file's own terms account for it."""
        history = self.history
        added = history.chips(entry.amount) - self.hand["bet"]
        if 0 < history.chips(history.min_bet) <= added < self.hand["big_blind"]:
            raise Unsupported("The hand allows bets below the big blind (min_bet), and has one.")
        if history.scale > 1:
            raise IllegalAction(f"{refusal} (Counted in chips of {history.amount(1):f}.)")

    def _show_or_muck(self, entry: Entry) -> None:
        player = self.players[entry.seat]
        if (seat := seat_to_act(self.hand)) is not None:
            raise IllegalAction(f"The betting is not over: p{seat + 1} is to act.")
        if player["folded"] or entry.seat in self.mucked:
            raise IllegalAction("That hand has been given up already.")
        if entry.verb == "muck":
            self.mucked.append(entry.seat)
            return
        cards = player["cards"]
        named = [card for card in entry.cards if card != UNKNOWN]
        new = tuple(card for card in named if card not in cards)
        if len(entry.cards) > 2 or len(new) > cards.count(UNKNOWN) or len(set(named)) < len(named):
            raise IllegalAction(f"The player holds {''.join(cards)}, not those cards.")
        self._note(new)
        # Once turned up, a hand stays so.
        hides = bool(entry.cards) and not named
        self.face_down[entry.seat] = hides and self.face_down.get(entry.seat, True)
        for card in new:
            cards[cards.index(UNKNOWN)] = card

    def _note(self, cards: tuple[str, ...]) -> None:
        for card in cards:
            if card in self.seen:
                raise IllegalAction(f"{card} is already in play.")
            if card != UNKNOWN:
                self.seen.add(card)

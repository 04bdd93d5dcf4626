"""How a match stands: whose chips are at the table, and what else a format has to remember."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from games.contract import Json

Who = tuple[int, str | None]
"""A seat, and its player's id unless it is a computer's. Seats change hands at a cash table."""

HOUSE_RULES = 2
"""Version 2 limits the computers (T7), and ends games that are abandoned or cut short by T8."""


class Seated(TypedDict):
    """Someone dealt in, with the chips that they had when the hand began."""

    seat: int
    kind: Literal["human", "computer"]
    player: Json | None
    name: str
    stack: int


class Account(TypedDict):
    """One person's night at a cash table."""

    player: Json
    seat: int
    """Their latest."""
    bought_in: int
    cashed_out: int
    committed: int
    """Bought since they last cashed out."""


def who(each: Seated) -> Who:
    return each["seat"], each["player"]["id"] if each["player"] else None


def find(among: Iterable[Seated], wanted: Who) -> Seated | None:
    return next((each for each in among if who(each) == wanted), None)


@dataclass(slots=True, kw_only=True)
class MatchState:
    players: list[Seated]
    """By seat, with their chips as if the open hand had not begun."""
    house_rules: int = 1
    """The version that it began under. A match with no terms is the same under all."""
    hand_number: int = 0
    voids_running: int = 0
    """How many of the latest hands in a row were voided while open."""
    big_blind_seat: int | None = None
    busts: list[list[int]] = field(default_factory=list)
    """Each a seat, the hand that it busted in, and the stack that it began that with."""
    accounts: list[Account] = field(default_factory=list)
    departed: list[Seated] = field(default_factory=list)
    """Those who gave up their seat during the open hand, with what they still have in it."""
    at_deal: list[Seated] | None = None
    """The players as the open hand began, if chips have been bought or cashed out since."""
    changes: int = 0
    """How many times chips have been bought, cashed out or taken since the start."""

    @property
    def with_chips(self) -> list[Seated]:
        return [each.copy() for each in self.players if each["stack"]]

    @property
    def as_dealt(self) -> list[Seated]:
        return self.players if self.at_deal is None else self.at_deal

    @property
    def chips(self) -> int:
        return sum(each["stack"] for each in (*self.players, *self.departed))

    @property
    def stacks(self) -> list[tuple[Who, int]]:
        return [(who(each), each["stack"]) for each in (*self.players, *self.departed)]

    def at(self, seat: int) -> Seated | None:
        return next((each for each in self.players if each["seat"] == seat), None)

    def account_of(self, player_id: str | None) -> Account | None:
        return next((each for each in self.accounts if each["player"]["id"] == player_id), None)

    def finish_hand(self, after: Mapping[Who, int], *, voided: bool) -> None:
        """`after` is what the hand left each who was dealt in, apart from any change during it."""
        began = {who(each): each["stack"] for each in self.as_dealt}
        for each in (*self.departed, *self.players):
            if who(each) in after and who(each) in began:
                each["stack"] += after[who(each)] - began.pop(who(each))
        self.departed = [each for each in self.departed if each["stack"]]
        self.at_deal = None
        self.voids_running = self.voids_running + 1 if voided else 0

    def add_chips(self, bought: Seated, *, in_hand: bool) -> None:
        """`bought` has the new chips as its stack."""
        self._begin_change(in_hand)
        holder = self.at(bought["seat"])
        if holder and who(holder) == who(bought):
            holder["stack"] += bought["stack"]
        else:
            self.departed += [holder] if holder else []  # A computer plays its hand out.
            others = [each for each in self.players if each is not holder]
            self.players = sorted([*others, bought.copy()], key=lambda each: each["seat"])
        self.note_purchase(bought)

    def note_purchase(self, bought: Seated) -> None:
        if (player := bought["player"]) is None:
            return
        if (account := self.account_of(player["id"])) is None:
            account = Account(player=player, seat=0, bought_in=0, cashed_out=0, committed=0)
            self.accounts.append(account)
        account["seat"] = bought["seat"]
        account["bought_in"] += bought["stack"]
        account["committed"] += bought["stack"]

    def cash_out(self, leaver: Seated, chips: int, *, in_hand: bool) -> None:
        """`leaver` is one of the players. Whatever they do not take is in the open hand."""
        self._begin_change(in_hand)
        self.players.remove(leaver)
        leaver["stack"] -= chips
        if in_hand and not find(self.departed, who(leaver)):
            self.departed.append(leaver)
        if account := self.account_of(who(leaver)[1]):
            account["cashed_out"] += chips
            account["committed"] = 0

    def take_chips(self, holder: Seated, chips: int) -> None:
        """Between hands. `holder` is one of the players, and keeps their seat."""
        self._begin_change(in_hand=False)
        holder["stack"] -= chips
        if account := self.account_of(who(holder)[1]):
            account["cashed_out"] += chips
            if not holder["stack"]:
                account["committed"] = 0

    def pay_departed(self, owed: Who, chips: int) -> None:
        self._begin_change(in_hand=False)
        self.departed = [each for each in self.departed if who(each) != owed]
        if account := self.account_of(owed[1]):
            account["cashed_out"] += chips

    def _begin_change(self, in_hand: bool) -> None:
        self.changes += 1
        if in_hand and self.at_deal is None:
            self.at_deal = [each.copy() for each in self.players]

"""What a game is: pure rules for one hand. The casino does everything else.

Whatever crosses this boundary is plain JSON data (`dict`, `list`, `str`, `int`, `bool`, `None`),
so that the host can store it, serve it and hash it without knowing the game.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Literal, NamedTuple, Protocol, runtime_checkable

from marshmallow import Schema

Json = dict[str, Any]
Stacks = Mapping[int, int]
"""Chips by seat. Seats count from 0, clockwise, and may have gaps."""

DECK = tuple(rank + suit for rank in "23456789TJQKA" for suit in "cdhs")
LOTS = 2520
"""`Setup.lot` is below this, so `lot % n` is fair for any n up to ten."""


class IllegalAction(Exception):
    """The rules refuse an action. The message tells the player why, and names no hidden card."""


@dataclass(frozen=True, slots=True)
class Setup:
    """The terms that a hand is dealt on."""

    rules_version: int
    rules: Json
    """The rules in force: `GameSpec.rulebook[rules_version]`."""
    options: Json = field(default_factory=dict)
    """What a house game's player chose, such as the ante; or a room's stakes (see `Staking`)."""
    lot: int = 0
    """A public random number fixed by the shuffle, for draws such as the first button."""


class Stakes(NamedTuple):
    commit: int
    """What a seat puts up: its starting stack in a house hand, its buy-in in a room."""
    max_win: int
    """The most that it can gain on top of that."""


class Event(NamedTuple):
    type: str
    data: Json
    audience: int | None
    """The one seat that may see it, or None for everyone."""


@dataclass(frozen=True, slots=True)
class Outcome:
    result: Json
    """Public: every viewer of the hand gets it."""
    stacks: Stacks
    carry: Json | None = None
    """Handed to the match's next deal as `previous`."""


@dataclass(frozen=True, slots=True)
class Step:
    """The hand after a deal or an action. Exactly one of `to_act` and `outcome` is set."""

    state: Any
    events: Sequence[Event] = ()
    to_act: int | None = None
    outcome: Outcome | None = None


@dataclass(frozen=True, slots=True)
class View:
    """What one seat, or the public, may know. Build it by adding, never by removing."""

    seat: int | None
    table: Json
    legal_actions: list[Json]
    stacks: Stacks
    """The chips in front of each seat now."""
    cards: Sequence[str]
    """Every card that this viewer can see. Their proof opens these and no others."""
    prizes: Sequence[int] | None = None
    """The host adds this for `choose` and `coach`. None where chips are coins. In a tournament,
    what each place pays, from first down; or empty, if other tables play for the same prizes."""


@dataclass(frozen=True, slots=True)
class RoomFormat:
    min_seats: int
    max_seats: int
    hands: int
    fallback_actions: Sequence[str]
    """Action types to play, first offered first, when the computer player fails."""


@dataclass(frozen=True, slots=True)
class Schemas:
    """The game's part of the API. Schemas keyed by type leave out `type`: the host adds it."""

    rules: type[Schema]
    table: type[Schema]
    result: type[Schema]
    actions: Mapping[str, type[Schema]]
    legal_actions: Mapping[str, type[Schema]]
    options: type[Schema] | None = None
    carry: type[Schema] | None = None
    events: Mapping[str, type[Schema]] = field(default_factory=dict)


class HandRanking(NamedTuple):
    name: str
    cards: Sequence[str]
    """An example of it."""


@dataclass(frozen=True, slots=True, eq=False)
class GameSpec:
    id: str
    name: str
    summary: str
    how_to_play: Sequence[str]
    rulebook: Mapping[int, Json]
    """The rules of every released version, in whole numbers. New hands use the highest."""
    schemas: Schemas
    room: RoomFormat | None = None
    """None for a house game: one player, one hand, against the house."""
    earlier_rooms: Mapping[int, RoomFormat] = field(default_factory=dict)
    """What `room` was under earlier rules, by version, so that their matches are held to it."""
    emblem: Sequence[str] = ()
    """Up to five cards that stand for the game in the lobby."""
    hand_rankings: Sequence[HandRanking] = ()
    """The kinds of hand, best first, for How to play to show as cards."""

    @property
    def format(self) -> Literal["house", "room"]:
        return "house" if self.room is None else "room"

    @property
    def rules_version(self) -> int:
        return max(self.rulebook)

    def room_under(self, version: int) -> RoomFormat | None:
        """The format of a match under those rules; None if the game does not state it."""
        return self.room if version == self.rules_version else self.earlier_rooms.get(version)

    def setup(self, options: Json | None = None, lot: int = 0) -> Setup:
        """The terms of a new hand under today's rules."""
        version = self.rules_version
        return Setup(version, self.rulebook[version], options or {}, lot)


@runtime_checkable
class Game(Protocol):
    """No method changes its arguments, and the same arguments always give the same answer."""

    spec: GameSpec

    def stakes(self, setup: Setup) -> Stakes: ...

    def deal(
        self, setup: Setup, stacks: Stacks, deck: Sequence[str], previous: Json | None
    ) -> Step:
        """Start a hand among the seats in `stacks`, dealing from the front of `deck`."""

    def act(self, state: Any, seat: int, action: Json) -> Step:
        """Play `action`, already checked against its schema, or raise `IllegalAction`."""

    def view(self, state: Any, seat: int | None) -> View: ...


@dataclass(frozen=True, slots=True)
class Played:
    """Enough to reproduce a hand exactly."""

    setup: Setup
    stacks: Stacks
    deck: Sequence[str]
    previous: Json | None
    actions: Sequence[tuple[int, Json]]
    opened_at: str | None = None
    """RFC 3339 in UTC. It and the next two are for an export to state: no rule may use them."""
    match_id: str | None = None
    number: int | None = None
    """In its match, from 1."""

    def steps(self, game: Game) -> Iterator[Step]:
        """The deal, then the step after each action."""
        step = game.deal(self.setup, self.stacks, self.deck, self.previous)
        yield step
        for seat, action in self.actions:
            step = game.act(step.state, seat, action)
            yield step


# Extras. A game meets one by having its members; the host then offers the feature.


@runtime_checkable
class ComputerPlayer(Protocol):
    """Every room game has one."""

    styles: Mapping[str, str]
    """The name shown at the table, by style."""
    cover_style: str

    def choose(self, view: View, style: str, rng: Random) -> Json:
        """An action for `view.seat`. Work to a fixed number of trials, never to a clock."""


BIG_BLIND_SEAT = "big_blind_seat"
BUTTON_SEAT = "button_seat"
SMALL_BLIND_SEAT = "small_blind_seat"
POSTING_SEATS = "posting_seats"


@runtime_checkable
class Staking(Protocol):
    """A room game that can be played at any stakes, and so as a cash game or a tournament.

    The stakes reach `deal` as `Setup.options`, which are empty in a room with no terms. Where the
    host moves the big blind, the options also name its seat, under `BIG_BLIND_SEAT`.
    """

    stakes_schema: type[Schema]
    """Whole numbers of chips, each of which can be doubled. The largest is "the big blind"."""
    ladder: Sequence[Json]
    """A tournament's usual levels. The first is what a room with no terms plays for."""
    most_seats: int
    """In a private room. Quick Match keeps to `RoomFormat.max_seats`."""

    def big_blind_seat(self, carry: Json | None) -> int | None:
        """In the hand that gave `carry`. None in a game where every seat pays the same."""

    def has_folded(self, state: Any, seat: int) -> bool:
        """If so, the seat will not act again, and keeps just the stack that the view shows."""


@runtime_checkable
class DeadBlinds(Protocol):
    """A `Staking` game that lets the host place the button and both blinds, as a card room does.

    Options that have `BUTTON_SEAT` also have `SMALL_BLIND_SEAT` and `BIG_BLIND_SEAT`. Only the big
    blind is sure to be dealt in. A small blind that is not goes unposted. Dealing starts with the
    first seat after the button, even if the button's is empty. With two dealt in, the button is
    the small blind. Each of `POSTING_SEATS`, a list that is absent if empty, posts a live big
    blind: it is their bet, and they may still raise in their turn.
    """

    deals_dead_blinds: bool


def deals_dead_blinds(game: object) -> bool:
    return isinstance(game, Staking) and isinstance(game, DeadBlinds) and game.deals_dead_blinds


@runtime_checkable
class Advising(Protocol):
    advice_schema: type[Schema]

    def advise(self, setup: Setup, view: View) -> Json: ...


Verdict = Literal["good", "unusual", "mistake"]
"""What good play does; what it seldom does, but is not clearly worse; what clearly loses."""


class Option(NamedTuple):
    action: Json
    label: str
    """Such as "Raise to 300"."""
    share: float
    """How often good play takes it here, from 0 to 1."""


class Lesson(NamedTuple):
    """What can be said of one choice. All its words are plain text."""

    stage: str
    """Such as "Flop"."""
    chose: str
    """As an `Option.label`."""
    verdict: Verdict
    text: str
    """A few sentences that a beginner follows."""
    options: Sequence[Option]
    """What good play does here, the most frequent first. Their shares add up to 1."""
    exact: bool
    """False if the figures are estimates."""
    cost: float = 0
    """The chips lost on average, against the best choice. Unless `exact`, only a mistake's."""
    price: float | None = None
    """The share of the pot that staying in had to win to break even. None if free, or no pot."""
    chances: float | None = None
    """The share of the pot that the hand would win, against what the others could hold."""


class Habit(NamedTuple):
    label: str
    """Such as "Hands played"."""
    meaning: str
    """One sentence."""


class Shown(NamedTuple):
    """What one hand shows of a habit."""

    did: bool
    strong: float
    """How often strong play does it at such a table, from 0 to 1."""


class Summary(NamedTuple):
    habits: Mapping[str, Shown]
    """By the keys of `Coaching.habits`: only those that the hand gave a chance to show."""
    all_in_net: float | None = None
    """If the betting ended with cards still to come: the seat's average gain over all of them."""


@runtime_checkable
class Coaching(Protocol):
    """A player's review of a finished hand. It gets their views alone, so it knows no more."""

    coach_version: int
    """Raise it when the answers change, so that the host works out again those that it kept."""
    habits: Mapping[str, Habit]
    """It may be empty."""

    def coach(self, setup: Setup, view: View, action: Json) -> Lesson:
        """`view` is the player's as they chose `action`. The same two give the same answer."""

    def summarise(self, setup: Setup, last: View, result: Json) -> Summary:
        """`last` is the player's view of the settled hand, and `result` its public result."""


@runtime_checkable
class Budgeting(Protocol):
    def largest_affordable(self, setup: Setup, balance: int) -> Mapping[str, int]:
        """The largest options that `balance` covers, such as `{"ante": 333}`; 0 for none."""


class Odds(NamedTuple):
    """Per hand, in units of the opening stake, when `strategy` is followed."""

    strategy: str
    house_edge: float
    mean_wagered: float
    deviation: float
    """The standard deviation of `paid - theoretical_return * wagered`."""

    @property
    def theoretical_return(self) -> float:
        return 1 - self.house_edge / self.mean_wagered


@runtime_checkable
class KnownOdds(Protocol):
    odds: Odds

    def wagered(self, result: Json) -> tuple[int, int]:
        """A settled hand's opening stake, and all that the player wagered in it."""


@runtime_checkable
class Explaining(Protocol):
    def explain(self, result: Json, names: Mapping[int, str]) -> Sequence[str]:
        """Who won what and why, in a few lines of plain text.

        `names` are by seat, and the reader's is "you". So start no sentence with a name.
        """


@runtime_checkable
class Revealing(Protocol):
    def reveal(self, state: Any) -> Json:
        """The table with every dealt card face up. Only auditors of finished hands get it."""


Lapse = Literal["reckless", "needless_fold", "overpaid"]
"""Staking much on junk or raising only to fold; folding a pot that was cheap to stay in; losing
many times the pot at the very end, with a hand that was easy to beat."""


class Review(NamedTuple):
    pots: Sequence[Mapping[int, int]]
    """For each pot, what each seat took from it less what they put in."""
    lapses: Mapping[int, Lapse]
    """By seat: what someone who plays to win seldom does."""


@runtime_checkable
class Reviewing(Protocol):
    def review(self, hand: Played) -> Review:
        """A settled room hand, for the transfers report. Stacks alone cannot show a side pot."""


Question = Literal[
    "open",
    "open_weak",
    "bet",
    "bet_strong",
    "bet_strong_last",
    "reraise_weak",
    "defend",
    "call_strong",
    "enter",
    "stay",
    "lead_early",
    "lead",
]
"""What a choice shows about a player:

- `open`, `open_weak`: in the first round, with no raise yet, did they raise? The second is with
  weak cards, and the first with any others.
- `bet`, `bet_strong`, `bet_strong_last`: in a later round, with no bet yet, did they bet? The
  second is with strong cards, and the third with strong cards as the last to act.
- `reraise_weak`: facing a bet or a raise with weak cards, did they raise?
- `defend`: when their own bet or raise was raised, did they stay in?
- `call_strong`: facing a bet in a later round with strong cards, did they stay in?
- `enter`, `stay`: with something to pay, in the first round or a later one, did they stay in?
- `lead_early`, `lead`: in the first round or a later one, did they make its first bet or raise?

The last four test for knowing a rival's cards, so their `situation` must grade the player's own
cards finely, and their `rivals` must leave out any whose cards are of the same grade.
"""


class Choice(NamedTuple):
    action: int
    """An index into `Played.actions`. One action may answer several questions."""
    question: Question
    yes: bool
    situation: int
    """From 0 to 65,535. Equal for choices in which an honest player would do much the same."""
    rivals: Collection[int]
    """The other seats that were still in."""
    bettor: int | None = None
    """The seat whose bet or raise they faced."""
    ahead: Collection[int] = ()
    """For the last four questions, the rivals whose hidden cards were better."""


@runtime_checkable
class Questioning(Protocol):
    def choices(self, hand: Played) -> Sequence[Choice]:
        """A settled room hand, for the teams report, which compares whom each was made against."""


@runtime_checkable
class Exporting(Protocol):
    export_format: str

    def export(self, name: str, hand: Played, players: Mapping[int, str]) -> str:
        """A settled hand as text in `export_format`. A file is such texts one after another."""


@runtime_checkable
class ExportingAsSeen(Protocol):
    export_format: str

    def export_as_seen(self, name: str, hand: Played, players: Mapping[int, str], seat: int) -> str:
        """As `Exporting.export`, for the player in `seat`: with no card that they did not see."""


@runtime_checkable
class Staging(Protocol):
    scenarios: Mapping[str, str]
    """The deals that a sandbox can make happen: a description by name."""

    def stage(
        self, scenario: str, seat: int, setup: Setup, stacks: Stacks, previous: Json | None
    ) -> Sequence[str]:
        """The front of a deck with which `deal` gives that scenario. `seat` asked for it."""


class Row(NamedTuple):
    """Cards that lie together."""

    name: str
    """What `dealing_order` calls it. Rows of different seats may share one."""
    label: str
    cards: Sequence[str | None]
    """In the order that they were dealt. None is face down."""
    seat: int | None = None
    """Whose they are. None is the dealer's side, or the middle."""
    note: str = ""
    """Such as the name of the hand that they make."""
    counting: Sequence[str] = ()
    """Those of them to pick out, such as the ones in the winning hand."""


class Fact(NamedTuple):
    label: str
    value: str | int
    """With no value, the label alone is shown."""
    seat: int | None = None
    chips: bool = False
    """The value is coins on the table, and is drawn as a pile."""


class Payout(NamedTuple):
    """A line of a pay table."""

    label: str
    pays: str
    won: bool = False


@dataclass(frozen=True, slots=True)
class Layout:
    """A table, for a client that knows nothing of the game. All its words are plain text."""

    rows: Sequence[Row] = ()
    facts: Sequence[Fact] = ()
    prompt: str = ""
    """What the player to act is deciding."""
    actions: Mapping[str, str] = field(default_factory=dict)
    """The words on each button, by the action's type."""
    pay_table: Sequence[Payout] = ()


class Draw(NamedTuple):
    """The next cards off the deck go to each row of this name in turn, or are burnt if none has it.

    A row that shows fewer than it drew, such as a board before the river, still uses them up.
    """

    row: str
    cards: int | None = 1
    """For each row. None is all the rest that it shows, as for a hand that draws at will."""


@runtime_checkable
class Arranging(Protocol):
    dealing_order: Sequence[Draw]
    """With it a player's browser checks each card's place in the deck. It may be empty."""

    def arrange(self, table: Json, result: Json | None) -> Layout:
        """It gets one viewer's table and nothing else, so it cannot show a hidden card."""


@runtime_checkable
class OwnTable(Protocol):
    page_folder: Path
    """Served as `/static/games/ID/`. The page loads its `table.js` as a module."""

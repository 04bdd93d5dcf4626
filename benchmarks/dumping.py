"""How often the transfers report is wrong: `python -m benchmarks.dumping [MATCHES]`.

Each kind of table plays MATCHES seeded matches of Hold'em by the real rules, and the report's own
code reads the hands. A trial then draws some of those matches, as the history of a few people.
"""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from casino.audit.reports import flows
from casino.audit.reports.dumping import PotStats, assess_losers
from casino.core.registry import HostedGame
from casino.journal.records import HandRecord, RecordedAction, RecordedDeal, RecordedPlayer
from games.contract import DECK, LOTS, Json, Outcome, Setup, Stacks, View
from games.holdem import Holdem
from games.holdem.computer.spot import Spot
from games.holdem.simulation.duplicate import strategy
from games.holdem.simulation.opponents import Strategy, all_in, always_call, at_random
from games.holdem.starting_hands import percentile
from games.holdem.state import Hand
from games.poker import strength

MATCHES, TRIALS = 400, 500
LENGTHS = (4, 20, 100)
DUMPED = 20_000
GAME = Holdem()
HOSTED = HostedGame(GAME)

Match = list[flows.Flow]
"""The rows that the report derives from its hands. A player's id is their seat."""


def shoves(share: float) -> Strategy:
    """All in with that share of starting hands, and otherwise out."""

    def play(view: View, rng: Random) -> Json:
        spot = Spot(view)
        return all_in(view, rng) if percentile(spot.cards) <= share else spot.check_or_fold()

    return play


def loose_passive(view: View, rng: Random) -> Json:
    """Never raises, sees most flops, and pays off with any pair and often with less."""
    spot = Spot(view)
    if spot.board:
        made = strength(spot.cards + spot.board) >= strength(["2c", "2d", "3h", "4s", "5c"])
    else:
        made = percentile(spot.cards) < (0.8 if spot.owed <= 200 else 0.3)
    return spot.check_or_call() if made or rng.random() < 0.3 else spot.check_or_fold()


def raises_and_folds(least: int, most: int) -> Strategy:
    def play(view: View, rng: Random) -> Json:
        spot = Spot(view)
        offer = spot.offers.get("raise")
        if spot.board or not offer or any(each.seat == spot.seat for each in spot.raises):
            return {"type": "fold"}
        to = min(rng.randint(least, most), offer["max_to"] - 1)
        return {"type": "raise", "to": max(to, offer["min_to"])}

    return play


def reraises(view: View, rng: Random) -> Json:
    """Waits for the partner's raise, and then gives them something to fold to."""
    spot = Spot(view)
    return all_in(view, rng) if spot.raises else spot.check_or_call()


def reraises_on_cue(view: View, rng: Random) -> Json:
    """Plays properly unless the partner opens for four big blinds or more."""
    spot = Spot(view)
    cued = not spot.board and len(spot.raises) == 1 and spot.level >= 200
    return (all_in if cued else strategy("tight-aggressive"))(view, rng)


def calls_with_junk(view: View, rng: Random) -> Json:
    spot = Spot(view)
    if spot.raises and percentile(spot.cards) < 0.65:
        return {"type": "fold"}
    return spot.check_or_call() if not spot.board else {"type": "fold"}


def calls_with_anything(view: View, rng: Random) -> Json:
    return always_call(view, rng) if not view.table["board"] else {"type": "fold"}


def shoves_or_limps(share: float) -> Strategy:
    def play(view: View, rng: Random) -> Json:
        good = percentile(Spot(view).cards) <= share
        return all_in(view, rng) if good else always_call(view, rng)

    return play


def in_some_hands(share: float, plot: Strategy) -> Strategy:
    """Plays properly in the rest."""

    def play(view: View, rng: Random) -> Json:
        plotting = Random("".join(Spot(view).cards)).random() < share
        return (plot if plotting else strategy("tight-aggressive"))(view, rng)

    return play


def shoves_rivers(view: View, rng: Random) -> Json:
    """Checks to the river, and is then all in with any two pairs, even those on the board."""
    spot = Spot(view)
    if len(spot.board) < 5:
        return spot.check_or_call()
    good = strength(spot.cards + spot.board) >= strength(["3c", "3d", "2h", "2s", "4c"])
    return all_in(view, rng) if good else spot.check_or_fold()


@dataclass
class Peeking:
    """Sits in both seats. On one street both go all in, if seat 0 is the less likely to win."""

    board_size: int
    otherwise: Strategy

    def __call__(self, view: View, rng: Random) -> Json:
        board, (own, theirs) = view.table["board"], (s["cards"] for s in view.table["seats"])
        if len(board) != self.board_size:
            return always_call(view, rng)
        if is_behind(tuple(own), tuple(theirs), tuple(board)):
            return all_in(view, rng)
        return (always_call if view.seat else self.otherwise)(view, rng)


@lru_cache(maxsize=1)
def is_behind(own: Sequence[str], theirs: Sequence[str], board: Sequence[str]) -> bool:
    unseen = [card for card in DECK if card not in (*own, *theirs, *board)]
    rng, lead = Random("".join([*own, *theirs])), 0
    for _ in range(1 if len(board) == 5 else 100):
        full = [*board, *rng.sample(unseen, 5 - len(board))]
        mine, other = strength([*own, *full]), strength([*theirs, *full])
        lead += (mine > other) - (mine < other)
    return lead < 0


def gives_up(view: View, rng: Random) -> Json:
    return {"type": "fold"}


HONEST: dict[str, Sequence[Strategy]] = {
    "Two good players": [strategy("steady"), strategy("bold")],
    "Four friends, of mixed skill": [
        strategy("tight-aggressive"),
        strategy("tricky"),
        loose_passive,
        strategy("overbet"),
    ],
    "Coolers: all in with the best 15%": [shoves_or_limps(0.15)] * 2,
    "Coin flips: all in every hand": [all_in] * 2,
    "Coin flips among four": [all_in] * 4,
    "Both play at random": [at_random] * 2,
    "Loose and passive, against a good player": [loose_passive, strategy("steady")],
    "Far too tight, against a good player": [strategy("premium"), strategy("bold")],
    "Bluffs too much, against a good player": [strategy("overbet"), strategy("steady")],
    "Calls everything, against a good player": [always_call, strategy("steady")],
    "All in every hand, against a patient player": [all_in, shoves(0.25)],
    "Both check to the river, and shove two pairs": [shoves_rivers] * 2,
}
DUMPING: dict[str, Sequence[Strategy]] = {
    "Raises nearly everything, then folds": [raises_and_folds(4500, 4999), reraises],
    "Raises 1,500 to 3,000, then folds": [raises_and_folds(1500, 3000), reraises],
    "Bleeds 200 to 600 a hand": [raises_and_folds(200, 600), reraises],
    "Bleeds in half the hands": [in_some_hands(0.5, raises_and_folds(200, 600)), reraises_on_cue],
    "Calls all-ins with junk": [calls_with_junk, shoves_or_limps(0.3)],
    "Calls all-ins with junk, against any cards": [calls_with_junk, all_in],
    "Calls all-ins with any cards": [calls_with_anything, shoves_or_limps(0.15)],
    "Sees both hands: all in on the river if beaten": [Peeking(5, always_call)] * 2,
    "Sees both hands: all in on the flop if behind": [Peeking(3, always_call)] * 2,
    "Sees both hands: all in at once if behind, or folds": [Peeking(0, gives_up)] * 2,
    "Sees both hands: all in at once if behind, or checks": [Peeking(0, always_call)] * 2,
}
"""Seat 0 dumps to seat 1."""


def play_hand(
    setup: Setup,
    stacks: Stacks,
    deck: list[str],
    carry: Json | None,
    choose: Callable[[Hand, int], Json],
) -> tuple[HandRecord, Outcome]:
    """As the casino would record it. A player's id is their seat."""
    step, actions = GAME.deal(setup, stacks, deck, carry), []
    while (seat := step.to_act) is not None:
        action = choose(step.state, seat)
        actions.append(RecordedAction("", "person", action, seat))
        step = GAME.act(step.state, seat, action)
    assert step.outcome
    after = step.outcome.stacks
    record = HandRecord(
        id="simulated",
        game=GAME.spec.id,
        status="settled",
        opened_at="",
        at="",
        match_id=None,
        hand_number=None,
        rules_version=setup.rules_version,
        rules=setup.rules,
        options=setup.options,
        carried_in=carry,
        deal=RecordedDeal("", "", [], deck, setup.lot),
        actions=actions,
        players=[RecordedPlayer(s, "human", str(s), n, after[s]) for s, n in stacks.items()],
        result=step.outcome.result,
        void=None,
        transactions=[],
    )
    return record, step.outcome


def play_match(players: Sequence[Strategy], rng: Random) -> Match:
    def choose(hand: Hand, seat: int) -> Json:
        view = GAME.view(hand, seat)
        if isinstance(players[seat], Peeking):
            view = replace(view, table=GAME.reveal(hand))
        return players[seat](view, rng)

    assert GAME.spec.room
    stacks = dict.fromkeys(range(len(players)), GAME.stakes(GAME.spec.setup()).commit)
    rows, carry = [], None
    for _ in range(GAME.spec.room.hands):
        setup, deck = GAME.spec.setup(lot=rng.randrange(LOTS)), rng.sample(DECK, len(DECK))
        record, outcome = play_hand(setup, stacks, deck, carry, choose)
        rows += flows.rows_of(HOSTED, record)
        stacks = {seat: chips for seat, chips in outcome.stacks.items() if chips}
        carry = outcome.carry
        if len(stacks) < 2:
            break
    return rows


def play(name: str, matches: int) -> list[Match]:
    rng = Random(name)
    return [play_match((HONEST | DUMPING)[name], rng) for _ in range(matches)]


def pots_in(matches: Sequence[Match]) -> dict[str, dict[str, PotStats]]:
    found: dict[str, dict[str, PotStats]] = defaultdict(lambda: defaultdict(PotStats))
    for match in matches:
        for row in match:
            found[row.player_id][row.other_id].add(row.won, row.lapse, row.others_lapse)
    return found


def flagged(opponents: dict[str, PotStats]) -> set[str]:
    return {other for other, finding in assess_losers(opponents).items() if finding.flagged}


def false_alarms(pool: list[Match], length: int, trials: int) -> float:
    """The share of tables at which anybody is flagged, after `length` matches together."""
    rng = Random(length)
    tables = (pots_in(rng.sample(pool, length)) for _ in range(trials))
    return sum(any(map(flagged, table.values())) for table in tables) / trials


def dumped(pool: list[Match], rng: Random) -> PotStats:
    """One account's matches with the receiver, until it is `DUMPED` down."""
    pots = PotStats()
    while pots.won < DUMPED:
        for row in rng.choice(pool):
            if row.player_id == "1":
                pots.add(row.won, row.lapse, row.others_lapse)
    return pots


def misses(
    pool: list[Match], accounts: int, trials: int, honest: Sequence[Match] = ()
) -> tuple[float, float]:
    """The shares of dumping accounts that go unflagged, and of bystanders who are flagged.

    With `honest` matches, the receiver also plays four of them with each of ten bystanders.
    """
    rng, missed, smeared = Random(accounts), 0, 0
    for _ in range(trials):
        ring = {f"dumper {n}": dumped(pool, rng) for n in range(accounts)}
        others = {
            f"bystander {n}": pots_in(rng.sample(honest, 4))["1"]["0"]
            for n in range(10 if honest else 0)
        }
        found = flagged(ring | others)
        missed += len(ring.keys() - found)
        smeared += len(others.keys() & found)
    return missed / accounts / trials, smeared / 10 / trials


def main() -> None:
    matches = int(sys.argv[1]) if sys.argv[1:] else MATCHES
    print(f"{matches} matches of each kind; {TRIALS:,} trials a figure\n")
    print(f"{'Honest tables flagged, after matches:':<46}", *(f"{n:>8}" for n in LENGTHS))
    pools = {}
    for name in HONEST:
        pools[name] = play(name, matches)
        rates = (false_alarms(pools[name], length, TRIALS) for length in LENGTHS)
        print(f"{name:<46}", *(f"{rate:>8.1%}" for rate in rates), flush=True)
    weak = pools["Loose and passive, against a good player"]
    print(f"\n{'Dumping accounts missed':<54}  3 alone  3 + 10 others  1 alone  others flagged")
    for name in DUMPING:
        pool = play(name, matches)
        (three, _), (one, _) = misses(pool, 3, TRIALS), misses(pool, 1, TRIALS)
        hidden, smeared = misses(pool, 3, TRIALS, weak)
        print(f"{name:<54}{three:>9.1%}{hidden:>15.1%}{one:>9.1%}{smeared:>16.2%}", flush=True)


if __name__ == "__main__":
    main()

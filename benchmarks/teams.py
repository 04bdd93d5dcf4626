"""How often the teams report is wrong: `python -m benchmarks.teams [--tuning] [TABLES]`.

Seeded tables of 3 to 9 play Hold'em by the real rules, and the report's own code reads the hands.
Each team plays TABLES tables among each kind of crowd. With `CASINO_TEST_HANDS`, the real play in
that folder's `pluribus.phhs` is read too. `--tuning` gives the styles and the real hands on which
the report's limits were set, in place of those that were held out.
"""

import argparse
import os
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import comb
from pathlib import Path
from random import Random

from benchmarks.dumping import GAME, HOSTED, play_hand
from benchmarks.real_hands import STAKES, as_played
from benchmarks.team_styles.held_out import HELD_OUT
from benchmarks.team_styles.plots import CROWDS, Maker, Plot, Team
from benchmarks.team_styles.tuning import TUNING
from casino.audit.reports.pairs import pairs_of
from casino.audit.reports.shared import Shared, shared_hand
from casino.audit.reports.teamwork import Sign, assess
from games.contract import DECK, LOTS, Json
from games.holdem.phh.reader import read_hands
from games.holdem.simulation.opponents import Strategy
from games.holdem.state import Hand

TABLES, HANDS, EARLY, LONG = 10, 200, 80, 3000
HONEST_TABLES, LONG_TABLES = 40, 2
"""For each of TABLES."""
TUNING_SITTINGS = 5
"""The first so many of the real ones."""

Flags = dict[tuple[str, str], list[Sign]]


def play(
    players: Sequence[Strategy],
    hands: int,
    rng: Random,
    team: Team | None = None,
    partners: Mapping[int, int] = {},
) -> list[Shared]:
    """Seats are fixed, and each hand starts from the same stacks, of 40 to 200 big blinds."""

    def choose(hand: Hand, seat: int) -> Json:
        view = GAME.view(hand, seat)
        if team and seat in partners:
            (cards,) = (p["cards"] for p in hand["players"] if p["seat"] == partners[seat])
            return team(Plot(view, partners[seat], cards), rng)
        return players[seat](view, rng)

    stacks = {seat: 100 * rng.randint(40, 200) for seat in range(len(players))}
    setup, carry, played = GAME.spec.setup(STAKES, rng.randrange(LOTS)), None, []
    for _ in range(hands):
        record, outcome = play_hand(setup, stacks, rng.sample(DECK, len(DECK)), carry, choose)
        played.append(shared_hand(HOSTED, record))
        carry = outcome.carry
    return list(filter(None, played))


def flags(hands: Sequence[Shared]) -> Flags:
    found = {}
    for player in {player for hand in hands for player in hand.people}:
        theirs = ((n, str(n), "", hand) for n, hand in enumerate(hands) if player in hand.people)
        for ids, pair in pairs_of(player, theirs, only_later=True).items():
            if signs := [each.sign for each in assess(pair) if each.flagged]:
                found[ids] = signs
    return found


def team_table(team: Team, crowd: str, seed: str) -> tuple[tuple[str, str], list[Shared]]:
    """The team's ids, and the table's hands."""
    rng = Random(seed)
    players = rng.choices(CROWDS[crowd], k=rng.randint(3, 9))
    one, other = sorted(rng.sample(range(len(players)), 2))
    return (str(one), str(other)), play(players, HANDS, rng, team, {one: other, other: one})


def honest_table(makers: Sequence[Maker], hands: int, seed: str) -> list[Shared]:
    rng = Random(seed)
    return play([make(rng) for make in rng.choices(makers, k=rng.randint(3, 9))], hands, rng)


def real_hand(history: Json) -> Shared:
    hand = as_played(history)
    actions = (action for _, action in hand.actions)
    record, _ = play_hand(hand.setup, hand.stacks, hand.deck, None, lambda *_: next(actions))
    for each in record.players:
        each.player_id = history["players"][each.seat]
    shared = shared_hand(HOSTED, record)
    assert shared and shared.telling
    return shared


def real_sittings(file: Path) -> list[list[Json]]:
    """All the hands of each set of players."""
    sittings = defaultdict(list)
    for history in read_hands(file.read_bytes(), file.name).values():
        sittings[frozenset(history["players"])].append(history)
    return list(sittings.values())


def cut(hands: Sequence[Shared]) -> Iterator[Sequence[Shared]]:
    return (hands[start : start + HANDS] for start in range(0, len(hands) - HANDS + 1, HANDS))


def interval(count: int, of: int) -> tuple[float, float]:
    """Clopper and Pearson's, at 95%, to a tenth of a point."""

    def chance(counts: range, share: float) -> float:
        return sum(comb(of, k) * share**k * (1 - share) ** (of - k) for k in counts)

    likely = [
        share
        for share in (n / 1000 for n in range(1001))
        if min(chance(range(count + 1), share), chance(range(count, of + 1), share)) >= 0.025
    ]
    return likely[0], likely[-1]


def rate(count: int, of: int) -> str:
    low, high = interval(count, of)
    return f"{count} of {of}, {count / of:.1%} ({low:.1%} to {high:.1%})"


def measure_teams(title: str, teams: Mapping[str, Team], tables: int) -> None:
    print(f"\n{f'{title} teams flagged, of {tables}, among:':<48}", *(f"{c:>9}" for c in CROWDS))
    totals = Counter[str]()
    for name, team in teams.items():
        caught = dict.fromkeys(CROWDS, 0)
        for crowd in CROWDS:
            for number in range(tables):
                ids, hands = team_table(team, crowd, f"{name} {crowd} {number}")
                found = flags(hands)
                caught[crowd] += ids in found
                totals[f"Within {EARLY} hands"] += ids in flags(hands[:EARLY])
                totals[f"At {HANDS} hands"] += ids in found
                totals["Tables with another pair flagged"] += bool(found.keys() - {ids})
        print(f"{name:<48}", *(f"{count:>9}" for count in caught.values()), flush=True)
    for what, count in totals.items():
        print(f"{what}: {rate(count, len(teams) * len(CROWDS) * tables)}")


def measure_honest(title: str, tables: Iterator[Sequence[Shared]]) -> None:
    found = [flags(hands) for hands in tables]
    signs = Counter(sign for table in found for signs in table.values() for sign in signs)
    print(f"{title}: {rate(sum(map(bool, found)), len(found))}", dict(signs) or "", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="?", type=int, default=TABLES)
    parser.add_argument("--tuning", action="store_true")
    asked = parser.parse_args()
    styles = TUNING if asked.tuning else HELD_OUT
    measure_teams("Blatant", styles.blatant, asked.tables)
    measure_teams("Subtle", styles.subtle, asked.tables)
    print("\nHonest tables with any pair flagged")
    for hands, each in ((HANDS, HONEST_TABLES), (LONG, LONG_TABLES)):
        seeds = (f"{asked.tuning} {hands} {n}" for n in range(each * asked.tables))
        tables = (honest_table(styles.honest, hands, seed) for seed in seeds)
        measure_honest(f"Simulated, of {hands:,} hands", tables)
    if not (folder := os.environ.get("CASINO_TEST_HANDS")):
        print("Real: not measured. Set CASINO_TEST_HANDS to a folder with pluribus.phhs.")
        return
    real = real_sittings(Path(folder, "pluribus.phhs"))
    real = real[:TUNING_SITTINGS] if asked.tuning else real[TUNING_SITTINGS:]
    sittings = [list(map(real_hand, histories)) for histories in real]
    together = [hand for hands in sittings for hand in hands]
    measure_honest(f"Real, of {HANDS} hands", (t for hands in sittings for t in cut(hands)))
    measure_honest("Real, whole sittings", iter(sittings))
    people = {player for hand in together for player in hand.people}
    print(
        f"All {len(together):,} real hands, of {len(people)} players: {len(flags(together))} pairs"
    )


if __name__ == "__main__":
    main()

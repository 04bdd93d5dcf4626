"""How long a scheduled tournament lasts, against the estimate that its organiser is given.

Each night is played on the pure tournament rules at tables of nine, with Hold'em's computers in
every seat and a made-up clock: so many seconds a decision, and then a pause for the result.
"""

from random import Random
from statistics import median, quantiles
from typing import NamedTuple

import click
from msgspec import structs

from benchmarks.farming import GAME, HOSTED, hand_record
from casino.core.clock import MINUTE, SECOND, timestamp
from casino.journal.records import HandRecord, TournamentEntered, TournamentStarted
from casino.matches.checks import Replay
from casino.matches.formats.format import big_blind
from casino.matches.formats.scheduled import ScheduledTournament
from casino.matches.state import HOUSE_RULES
from casino.matches.tournaments import decisions
from casino.matches.tournaments.tournament import Tournament
from casino.tournaments.planning import minutes_expected, preset_terms
from games.contract import DECK

TABLE_SIZE = 9
RESULT = 10 * SECOND
"""Its eight seconds, and a little for showing cards."""
NIGHTS = {6: 60, 25: 24, 100: 8}
"""By entrants. A small night is quicker to play, and its length varies more."""


class OpenHand(NamedTuple):
    ends_at: int
    record: HandRecord
    replay: Replay


class Night:
    def __init__(self, terms: ScheduledTournament, entrants: int, pace: int, rng: Random) -> None:
        self.pace, self.rng, self.now, self.hands = pace, rng, 0, 0
        self.state = state = Tournament(
            id="night", game=GAME.spec.id, terms=terms, table_size=TABLE_SIZE, commitment=""
        )
        self.styles = {str(n): rng.choice(list(GAME.styles)) for n in range(entrants)}
        self.open: dict[str, OpenHand] = {}
        heading = decisions.heading(state, 0)
        for number, name in enumerate(self.styles, 1):
            state.apply(TournamentEntered(**heading, player_id=name, amount=0, number=number))
        state.apply(
            TournamentStarted(**heading, rules_version=0, house_rules=HOUSE_RULES, dead_blinds=True)
        )

    def play(self) -> None:
        state = self.state
        while not state.settled:
            if due := decisions.due_at_once(state, self.now, self._reveal):
                state.apply(due)
            elif idle := sorted(state.tables.keys() - state.holds().keys() - self.open.keys()):
                self._deal(idle[0])
            else:
                self._wait()

    def _reveal(self) -> tuple[str, str]:
        return self.rng.randbytes(32).hex(), ""

    def _wait(self) -> None:
        """For the next hand or level to end."""
        tick = decisions.next_on_the_clock(self.state)
        assert tick
        first = min(self.open, key=lambda room_id: self.open[room_id].ends_at, default=None)
        if first and self.open[first].ends_at < tick.time():
            self.now, record, replay = self.open.pop(first)
            self.state.apply(record, replay)
        else:
            self.now = tick.time()
            self.state.apply(tick)

    def _deal(self, room_id: str) -> None:
        state, rng = self.state, self.rng
        state.apply(dealt := decisions.next_deal(state, room_id, self.now))
        table = state.tables[room_id].state
        seated = {each.seat: each for each in table.players if each.seat in dealt.seats}
        options = state.terms.options(table, table.hand_number, dealt.seats)
        stacks = {seat: each.stack for seat, each in seated.items()}
        step = GAME.deal(GAME.spec.setup(options), stacks, rng.sample(DECK, len(DECK)), table.carry)
        ends_at = self.now + RESULT
        while (seat := step.to_act) is not None:
            style = self.styles[str(seated[seat].player_id)]
            action = GAME.choose(GAME.view(step.state, seat), style, rng)
            step, ends_at = GAME.act(step.state, seat, action), ends_at + self.pace
        assert step.outcome
        record = hand_record(
            structs.replace(table, players=list(seated.values())), options, step.outcome
        )
        record = structs.replace(record, match_id=room_id, at=timestamp(ends_at))
        carry, self.hands = step.outcome.carry, self.hands + 1
        self.open[room_id] = OpenHand(ends_at, record, Replay(carry, GAME.big_blind_seat(carry)))

    @property
    def big_blinds_left(self) -> float:
        """All its chips, in the present level's big blinds."""
        state = self.state
        return state.terms.chips * state.entries / big_blind(state.stakes_at(state.level))


@click.command(help=__doc__)
@click.option("--seconds", type=click.IntRange(1), default=5, help="That each decision takes.")
@click.option("--seed", default=1)
def main(seconds: int, seed: int) -> None:
    click.echo("preset   entrants  estimate  median  middle 80%  big blinds at the end  hands")
    for preset, terms in preset_terms(HOSTED).items():
        for entrants, count in NIGHTS.items():
            rng = Random(f"{seed} {preset} {entrants}")
            nights = [Night(terms, entrants, seconds * SECOND, rng) for _ in range(count)]
            for night in nights:
                night.play()
            minutes = [night.now / MINUTE for night in nights]
            low, *_, high = quantiles(minutes, n=10, method="inclusive")
            click.echo(
                f"{preset:<8} {entrants:>8} {minutes_expected(terms, entrants):>9}"
                f" {median(minutes):>7.0f} {f'{low:.0f} to {high:.0f}':>11}"
                f" {median(night.big_blinds_left for night in nights):>22.0f}"
                f" {median(night.hands for night in nights):>6.0f}"
            )


if __name__ == "__main__":
    main()

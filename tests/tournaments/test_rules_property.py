"""Thousands of seeded tournaments of 2 to 500 keep every promise of the pure rules."""

from collections import Counter
from random import Random

import pytest
from msgspec import convert, to_builtins

from casino.core.canonical import to_json
from casino.matches.tournaments.tournament import Tournament
from tests.simulation.length import LONG
from tests.support.pure_tournaments import Play

BATCHES, IN_A_BATCH = (300 if LONG else 30), 100


@pytest.mark.slow
@pytest.mark.parametrize("batch", range(BATCHES))
def test_seeded_tournaments_keep_every_promise(batch):
    seen = Counter()
    for seed in range(batch * IN_A_BATCH, (batch + 1) * IN_A_BATCH):
        # Most are small, since those reach the corners soonest. Each batch has a large one.
        large = 500 - batch * 440 // BATCHES
        entrants = Random(seed).randint(2, 40) if seed % IN_A_BATCH else large
        try:
            Play(seed, entrants, seen).to_the_end()
        except Exception as fault:
            fault.add_note(f"Seed {seed}, with {entrants} entrants.")
            raise
    wanted = {"entry", "break", "final", "move", "round", "re-entry", "left out", "early"}
    assert wanted <= {*+seen}


def test_the_seeds_reach_a_tie_across_tables_which_is_too_rare_for_every_batch():
    played = (Play(seed, Random(seed).randint(2, 40)).to_the_end() for seed in range(1, 100))
    assert any(each.referee.seen["tie across tables"] for each in played)


def test_a_seed_always_gives_the_same_tournament():
    first, again = (Play(1, 30).to_the_end().log for _ in range(2))
    assert first == again


@pytest.mark.parametrize("seed", range(20))
def test_the_records_alone_give_the_same_tournament_even_if_it_is_stored_between_them(seed):
    played = Play(seed, 2 + seed).to_the_end()
    state = Tournament.open(played.log[0])
    for record in played.log[1:]:
        state = convert(to_builtins(state), Tournament)
        state.check(record)
        state.apply(record)
    assert to_json(state) == to_json(played.state)

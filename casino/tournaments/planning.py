"""Helps an organiser to choose terms: presets, and how long a night on any terms will last."""

from typing import Annotated

from msgspec import Struct, structs

from casino.core.registry import HostedGame
from casino.core.values import Whole
from casino.matches.formats.format import Format, Stakes, big_blind
from casino.matches.formats.scheduled import ScheduledTournament
from casino.matches.terms import complete_scheduled, defaults_of
from casino.matches.tournaments.prizes import prizes_for
from casino.rooms.answers import show_terms

BIG_BLINDS_A_MINUTE = 8
"""A tournament usually ends in the level at which all its chips come to this many big blinds for
each minute of a level: longer levels leave more hands to lose them in. `benchmarks.night_length`
measures it."""
SHARE_WHO_RE_ENTER = 0.25

_PRESETS = {
    "quick": ("Quick", 100, {"level_minutes": 5, "late_levels": 3}),
    "evening": ("An evening", 100, {"level_minutes": 10, "late_levels": 4, "break_every": 6}),
    "deep": ("Long and deep", 200, {"level_minutes": 15, "late_levels": 4, "break_every": 4}),
}
"""By id: a name, the starting stack in big blinds, and the other terms."""


class PlannedLevel(Struct):
    number: Whole
    stakes: Stakes
    starts_after: Annotated[Whole, "Minutes from the start."]
    break_follows: bool


class TournamentPlan(Struct, kw_only=True):
    """What a night would be like, with so many entrants."""

    terms: Format
    minutes: Annotated[Whole, "An estimate of its length, with breaks and without pauses."]
    levels: Annotated[list[PlannedLevel], "Up to the one that it is expected to end in."]
    prizes: Annotated[list[Whole], "In coins, if nobody enters again."]


class TournamentPreset(TournamentPlan, kw_only=True):
    id: str
    name: str


class TournamentPresets(Struct):
    items: Annotated[list[TournamentPreset], "Shortest first."]


def levels_expected(terms: ScheduledTournament, entrants: int) -> list[PlannedLevel]:
    entries = round(entrants * (1 + SHARE_WHO_RE_ENTER * bool(terms.re_entries)))
    in_play, levels, minutes = terms.chips * entries, list[PlannedLevel](), 0
    at_the_end = BIG_BLINDS_A_MINUTE * terms.level_minutes
    while not levels or big_blind(levels[-1].stakes) * at_the_end < in_play:
        number = len(levels) + 1
        has_break = terms.has_break_after(number)
        levels.append(PlannedLevel(number, terms.stakes_at(number, in_play), minutes, has_break))
        minutes += terms.level_minutes + terms.break_minutes * has_break
    return levels


def minutes_expected(terms: ScheduledTournament, entrants: int) -> int:
    return levels_expected(terms, entrants)[-1].starts_after + terms.level_minutes


def plan(terms: ScheduledTournament, entrants: int, turn_time: int) -> TournamentPlan:
    return TournamentPlan(
        terms=show_terms(terms, turn_time),
        minutes=minutes_expected(terms, entrants),
        levels=levels_expected(terms, entrants),
        prizes=prizes_for(terms.buy_in, entrants, entrants, terms.payouts),
    )


def preset_terms(game: HostedGame) -> dict[str, ScheduledTournament]:
    first = big_blind(defaults_of(game).ladder[0])
    return {
        preset_id: complete_scheduled(game, {"chips": big_blinds * first, **others})
        for preset_id, (_, big_blinds, others) in _PRESETS.items()
    }


def presets(game: HostedGame, entrants: int, turn_time: int) -> TournamentPresets:
    items = []
    for preset_id, terms in preset_terms(game).items():
        planned = structs.asdict(plan(terms, entrants, turn_time))
        items.append(TournamentPreset(id=preset_id, name=_PRESETS[preset_id][0], **planned))
    return TournamentPresets(items)

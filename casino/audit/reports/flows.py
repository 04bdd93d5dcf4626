"""Who lost how much to whom in a room game: in one hand, or by a tournament's prizes."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, get_args

from casino.core.cooperation import cooperatively
from casino.core.registry import HostedGame
from casino.hands.referee import ask
from casino.journal.records import HandRecord, MatchSettled, RecordedSeat, TournamentSettled
from casino.matches.formats.format import Format
from casino.matches.results import Placing, nets_of, tournament_nets
from games.contract import Lapse, Review

COMPUTERS = ""
"""The `other_id` of all the computers together, whose coins are the house's."""
FIELD = "*"
"""That of all the entrants of a scheduled tournament whom a player never shared a hand with."""

_Pairs = Counter[tuple[int, int]]
"""What the first seat won from the second. Each pair is there both ways round."""


class Flow(NamedTuple):
    """A `FlowRow` without its sequence."""

    player_id: str
    other_id: str
    won: int
    pot: int
    lapse: Lapse | None
    others_lapse: Lapse | None


def rows_of(game: HostedGame, hand: HandRecord, format: Format | None = None) -> list[Flow]:
    """A hand's `FlowRow`s. One for chips moves no coins, and its format says what they weigh."""
    if hand.status != "settled":
        return []
    players = hand.players
    alone = sum(each.player_id is not None for each in players) < 2
    pots, lapses = Review([nets_of(players)], {}) if alone else _review(game, hand)
    won = _between(pots)
    if not hand.for_chips:
        return _rows(players, won, won, lapses)
    worth = Fraction(format.buy_in, format.starting_stack) if format else Fraction(0)
    before = {each.seat: each.stack_before for each in players}
    for seat, other in [pair for pair in won if pair[0] < pair[1]]:
        # Rounding the stack and not the gain, so that errors do not add up over the hands.
        coins = round((before[seat] + won[seat, other]) * worth) - round(before[seat] * worth)
        won[seat, other], won[other, seat] = coins, -coins
    return _rows(players, Counter(), won, lapses)


def rows_of_prizes(settled: MatchSettled, format: Format | None) -> list[Flow]:
    """A `match_settled`'s rows. Where chips are coins it has none, since its hands have them."""
    if format is None or format.chips_are_coins:
        return []
    nets = {each.seat: Placing.from_record(each).net(format.buy_in) for each in settled.players}
    return _rows(settled.players, _between([nets]), Counter(), {})


def rows_of_scheduled(settled: TournamentSettled, met: Mapping[str, Collection[str]]) -> list[Flow]:
    """As `rows_of_prizes`, but only those who `met` in a hand are a pair.

    Or 500 entrants would have 70,000 rows, for people who could pass nothing to each other.
    """
    nets = tournament_nets(settled)
    people, won = list(nets), Counter[tuple[str, str]]()
    for loser, winner, coins in cooperatively(split_losses(dict(enumerate(nets.values())))):
        paid_by, paid_to = people[loser], people[winner]
        is_a_pair = paid_to in met.get(paid_by, ())
        won[paid_to, paid_by if is_a_pair else FIELD] += coins
        won[paid_by, paid_to if is_a_pair else FIELD] -= coins
    return [Flow(*pair, coins, 0, None, None) for pair, coins in won.items() if coins]


def _between(pots: Iterable[Mapping[int, int]]) -> _Pairs:
    won: _Pairs = Counter()
    for pot in pots:
        for loser, winner, coins in split_losses(pot):
            won[winner, loser] += coins
            won[loser, winner] -= coins
    return won


def _rows(
    players: Sequence[RecordedSeat], won: _Pairs, pot: _Pairs, lapses: Mapping[int, Lapse]
) -> list[Flow]:
    people = {each.seat: each.player_id for each in players if each.player_id}
    rows = []
    for seat, person in people.items():
        lapse = lapses.get(seat)
        for other, other_id in people.items():
            rows.append(
                Flow(person, other_id, won[seat, other], pot[seat, other], lapse, lapses.get(other))
            )
        rest = sum(won[seat, each.seat] for each in players if not each.player_id)
        rows.append(Flow(person, COMPUTERS, rest, 0, lapse, None))
    return [row for row in rows if row.won or row.pot]


def split_losses(nets: Mapping[int, int]) -> Iterator[tuple[int, int, int]]:
    """Loser, winner and coins: each loss goes to the winners in proportion to their gains.

    Each share is of what is still owed, so that rounding never makes or loses a coin.
    """
    owed = {seat: net for seat, net in nets.items() if net > 0}
    for loser, net in nets.items():
        left, claims = -net, sum(owed.values())
        for winner, claim in owed.items():
            if left > 0 and claim:
                coins = left * claim // claims
                owed[winner], left, claims = claim - coins, left - coins, claims - claim
                yield loser, winner, coins


def _review(game: HostedGame, hand: HandRecord) -> Review:
    """The game's own, if it has one that agrees with the stacks. Otherwise the hand is one pot."""
    nets, reviewer = nets_of(hand.players), game.reviewing
    review = reviewer and ask(
        game, "review", lambda: _checked(reviewer.review(hand.played()), nets), hand.id
    )
    return review or Review([nets], {})


def _checked(review: Review, nets: Mapping[int, int]) -> Review:
    traced = {seat: sum(pot.get(seat, 0) for pot in review.pots) for seat in nets}
    if traced != nets or any(sum(pot.values()) for pot in review.pots):
        raise ValueError("The pots do not add up to the stacks.")
    if not set(review.lapses.values()) <= set(get_args(Lapse)):
        raise ValueError("A lapse is of no known kind.")
    return review

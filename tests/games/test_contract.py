"""The suite that every registered game must pass. It knows no game's rules."""

import re
from copy import deepcopy
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.contract import (
    DECK,
    Advising,
    Budgeting,
    ComputerPlayer,
    Game,
    IllegalAction,
    KnownOdds,
    Revealing,
)
from tests.games.random_play import any_request, play_session, random_hands, ranges, stored, take
from tests.support.games import all_games

GAMES = all_games()


def every(kind=Game, *, room=False):
    games = [game for game in GAMES if isinstance(game, kind) and (game.spec.room or not room)]
    return pytest.mark.parametrize("game", games, ids=lambda game: game.spec.id)


def leaves(data):
    """The plain values inside JSON data. Fails on whatever would not come back the same."""
    if type(data) is dict:
        assert all(type(key) is str for key in data), f"A key is not a string: {data}"
        data = list(data.values())
    if type(data) is list:
        return [leaf for item in data for leaf in leaves(item)]
    assert data is None or type(data) in (str, int, bool), f"Not whole-number JSON: {data!r}"
    return [data]


def assert_fits(schema, data):
    leaves(data)
    assert schema.validate(data) == {}
    assert schema.load(data) == data, f"{type(schema).__name__} does not declare every field."


def untyped(action):
    return {key: value for key, value in action.items() if key != "type"}


def assert_refused(game, state, seat, action):
    before = deepcopy(state)
    try:
        game.act(state, seat, action)
    except IllegalAction as refusal:
        reason = str(refusal)
    else:
        raise AssertionError(f"Seat {seat} was allowed {action}.")
    assert reason, "A refusal must say why."
    assert set(re.findall(r"[2-9TJQKA][cdhs]\b", reason)) <= set(game.view(state, seat).cards)
    assert state == before


def seen_by(game, viewer, step):
    """All that one step tells a viewer."""
    events = [event for event in step.events if event.audience in (None, viewer)]
    result = step.outcome and step.outcome.result
    return game.view(step.state, viewer), events, result, step.to_act


def turns(game):
    """Every step at which someone is to act, with their offers."""
    for hand in random_hands(game):
        for step in hand.steps[:-1]:
            yield hand, step, game.view(step.state, step.to_act).legal_actions


@every(object)
def test_the_spec_is_complete(game):
    assert isinstance(game, Game)
    spec = game.spec
    assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", spec.id)
    assert all([spec.name, spec.summary, spec.how_to_play, spec.rulebook])
    assert set(spec.schemas.actions) == set(spec.schemas.legal_actions)
    for rules in spec.rulebook.values():
        assert_fits(spec.schemas.rules(), rules)


@every()
def test_random_play_ends_and_only_the_seat_to_act_has_offers(game):
    for hand in random_hands(game):
        for step in hand.steps:
            assert (step.to_act is None) != (step.outcome is None)
            assert step.outcome or step.to_act in hand.played.stacks
            for viewer in hand.viewers:
                view = game.view(step.state, viewer)
                assert view.seat == viewer
                assert bool(view.legal_actions) == (viewer is not None and viewer == step.to_act)


@every()
def test_chips_are_conserved_and_the_net_is_within_the_stakes(game):
    for played, steps in random_hands(game):
        final, stakes = steps[-1].outcome.stacks, game.stakes(played.setup)
        assert set(final) == set(played.stacks)
        for chips in final.values():
            assert type(chips) is int
            assert 0 <= chips <= stakes.commit + stakes.max_win
        if game.spec.room:
            assert sum(final.values()) == sum(played.stacks.values())
        assert game.view(steps[-1].state, None).stacks == final


@every()
def test_every_offer_is_accepted(game):
    rng = Random(0)
    for _, step, offers in turns(game):
        for offer in offers:
            action = take(game, offer, rng)
            edges = [{name: edge} for name, limits in ranges(offer).items() for edge in limits]
            for change in [{}, *edges]:
                assert_fits(game.spec.schemas.actions[offer["type"]](), untyped(action | change))
                game.act(step.state, step.to_act, action | change)


@every()
def test_what_is_not_offered_is_refused(game):
    rng, schemas = Random(0), game.spec.schemas.actions
    for hand, step, offers in turns(game):
        for kind in sorted(set(schemas) - {offer["type"] for offer in offers}):
            action = {"type": kind, **any_request(schemas[kind], rng)}
            assert_refused(game, step.state, step.to_act, action)
        for offer in offers:
            action = take(game, offer, rng)
            fixed = {name: (n, n) for name, n in action.items() if type(offer.get(name)) is int}
            for name, (least, most) in (fixed | ranges(offer)).items():
                assert_refused(game, step.state, step.to_act, action | {name: least - 1})
                assert_refused(game, step.state, step.to_act, action | {name: most + 1})
            other = rng.choice([seat for seat in hand.viewers if seat not in (None, step.to_act)])
            assert_refused(game, step.state, other, action)
            assert_refused(game, hand.steps[-1].state, step.to_act, action)


@every()
def test_state_survives_storage_and_a_record_reproduces_the_hand(game):
    for hand in random_hands(game):
        played, steps = hand
        assert list(played.steps(game)) == steps
        for step, (seat, action), after in zip(steps, played.actions, steps[1:], strict=False):
            assert game.act(stored(step.state), seat, stored(action)) == after
        for step in steps:
            leaves(step.state)
            for viewer in hand.viewers:
                assert game.view(stored(step.state), viewer) == game.view(step.state, viewer)


@every()
def test_arguments_are_not_changed(game):
    def unchanged(method, *arguments):
        before = deepcopy(arguments)
        answer = method(*arguments)
        assert arguments == before, f"{method.__name__} changed its arguments."
        return answer

    for played, _ in random_hands(game):
        unchanged(game.stakes, played.setup)
        step = unchanged(game.deal, played.setup, played.stacks, played.deck, played.previous)
        for seat, action in played.actions:
            unchanged(game.view, step.state, seat)
            step = unchanged(game.act, step.state, seat, action)


@every()
def test_everything_published_fits_its_schema(game):
    schemas = game.spec.schemas
    table, result = schemas.table(), schemas.result()
    events = {kind: schema() for kind, schema in schemas.events.items()}
    offers = {kind: schema() for kind, schema in schemas.legal_actions.items()}
    for hand in random_hands(game):
        for step in hand.steps:
            for viewer in {step.to_act, None}:
                view = game.view(step.state, viewer)
                assert_fits(table, view.table)
                for offer in view.legal_actions:
                    assert_fits(offers[offer["type"]], untyped(offer))
            for event in step.events:
                assert event.type in events
                assert event.audience is None or event.audience in hand.played.stacks
                assert_fits(events[event.type], event.data)
        outcome = hand.steps[-1].outcome
        assert_fits(result, outcome.result)
        if outcome.carry is not None:
            assert schemas.carry, "The game carries data that it does not declare."
            assert_fits(schemas.carry(), outcome.carry)


@every()
def test_a_view_lists_exactly_the_cards_that_its_viewer_was_shown(game):
    for hand in random_hands(game):
        for viewer in hand.viewers:
            shown = set()
            for step in hand.steps:
                view, events, result, _ = seen_by(game, viewer, step)
                told = [view.table, view.legal_actions, result, [event.data for event in events]]
                shown |= set(DECK).intersection(leaves(told))
                assert sorted(view.cards) == sorted(shown)


@every()
def test_cards_that_a_viewer_cannot_see_change_nothing_for_them(game):
    rng = Random(0)
    for hand in random_hands(game):
        count = len(hand.steps)
        for viewer in hand.viewers:
            for upto in {1, rng.randint(1, count), count}:
                known = set(game.view(hand.steps[upto - 1].state, viewer).cards)
                unseen = [card for card in DECK if card not in known]
                rng.shuffle(unseen)
                deck = [card if card in known else unseen.pop() for card in hand.played.deck]
                others = islice(replace(hand.played, deck=deck).steps(game), upto)
                for other, step in zip(others, hand.steps, strict=False):
                    assert seen_by(game, viewer, other) == seen_by(game, viewer, step)


@every(room=True)
def test_a_room_games_computer_plays_legally_and_repeatably_in_every_style(game):
    assert isinstance(game, ComputerPlayer)
    assert game.cover_style in game.styles

    def checked(style, view, seed):
        before = deepcopy(view)
        action = game.choose(view, style, Random(seed))
        assert view == before
        assert action == game.choose(view, style, Random(seed))
        assert action["type"] in [offer["type"] for offer in view.legal_actions]
        assert_fits(game.spec.schemas.actions[action["type"]](), untyped(action))
        return action

    for style in game.styles:
        for seed in range(3):
            play_session(game, seed, lambda view, rng, s=style: checked(s, view, rng.random()))
        # Random play reaches spots that computers alone would not, and cover must take them over.
        for seed, (_, step, _) in enumerate(islice(turns(game), 0, None, 12)):
            view = game.view(step.state, step.to_act)
            game.act(step.state, step.to_act, checked(style, view, seed))


@every(room=True)
def test_a_room_game_always_offers_a_fallback(game):
    for _, _, offers in turns(game):
        assert {offer["type"] for offer in offers} & set(game.spec.room.fallback_actions)


@every(Advising)
def test_advice_fits_its_schema(game):
    for hand, step, _ in islice(turns(game), 30):
        advice = game.advise(hand.played.setup, game.view(step.state, step.to_act))
        assert game.advice_schema().load(stored(advice)) == advice


@every(Budgeting)
def test_the_largest_affordable_options_are_affordable_and_valid(game):
    for played, _ in random_hands(game):
        balance = game.stakes(played.setup).commit
        options = played.setup.options | dict(game.largest_affordable(played.setup, balance))
        assert_fits(game.spec.schemas.options(), options)
        assert game.stakes(replace(played.setup, options=options)).commit == balance


@every(KnownOdds)
def test_nobody_loses_more_than_they_wagered(game):
    for played, steps in random_hands(game):
        opening, wagered = game.wagered(steps[-1].outcome.result)
        assert 0 < opening <= wagered
        assert played.stacks[0] - steps[-1].outcome.stacks[0] <= wagered


@every(Revealing)
def test_an_auditor_sees_every_card_that_any_seat_saw(game):
    for hand in random_hands(game):
        state = hand.steps[-1].state
        table = game.reveal(state)
        assert_fits(game.spec.schemas.table(), table)
        for viewer in hand.viewers:
            assert set(game.view(state, viewer).cards) <= set(leaves(table))

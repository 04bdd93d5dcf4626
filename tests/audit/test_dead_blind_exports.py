"""A cash night with comings, goings and posts, exported and played again by two programs."""

import json
from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner
from pokerkit import HandHistory

from casino.cli.replay import command as replay_command
from tests.support.logs import assert_sound, download
from tests.support.nights import CASH, Night, blinds, dealt_in
from tests.support.pokerkit import in_pokerkit

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

HANDS, SEATS = 24, 7


def play_hand(night, rng):
    """Stacks stay deep and no choice looks at a card, so every run has the same line-ups."""
    while (room := night.get())["status"] == "playing":
        player = night.players[room["hand"]["to_act"]]
        offers = {each["type"]: each for each in night.get(player)["hand"]["legal_actions"]}
        stay = "check" if "check" in offers else "call"
        kind = rng.choice(["fold", "fold", "fold", "raise", stay, stay, stay, stay])
        night.act_as(player, kind, **({"to": offers[kind]["min_to"]} if kind == "raise" else {}))


def come_and_go(night, room, rng):
    """Seat 0 stays all night. A blind that leaves makes the next small blind or button dead."""
    leaver = rng.choice(blinds(room))
    if leaver and leaver in dealt_in(room) and len(dealt_in(room)) > 3:
        night.leave(leaver)
    if rng.random() < 0.3:
        while sum(map(bool, night.players)) < SEATS:
            night.post(night.join(), "buy-in", {"amount": 1000, "post_blind": rng.random() < 0.8})


@pytest.mark.parametrize("ante", [0, 1])
def test_hands_with_dead_and_posted_blinds_replay_here_and_in_pokerkit(
    quick_sandbox, tmp_path, ante
):
    stakes = CASH["stakes"] | {"ante": ante}
    night = Night(quick_sandbox, 5, CASH | {"stakes": stakes}, seats=SEATS)
    rng, forms, room, first_to_act = Random(1), Counter(), night.get(), []
    for _ in range(HANDS):
        button, small, _ = blinds(room)
        forms["dead button"] += button not in dealt_in(room)
        forms["dead small blind"] += small not in dealt_in(room)
        first_to_act.append(room["hand"]["to_act"])
        play_hand(night, rng)
        come_and_go(night, room, rng)
        room = night.deal()

    own = night.players[0].call("GET", "/v1/me/export", format="phhs").text
    for name, text in ("audit", download(quick_sandbox.staff(), format="phhs")), ("own", own):
        (path := tmp_path / f"{name}.phhs").write_text(text)
        assert ("????" in text) == (name == "own")
        histories = sorted(HandHistory.loads_all(text), key=lambda history: history.hand)
        assert len(histories) == HANDS
        for history, seat in zip(histories, first_to_act, strict=True):
            opener = next(move for move in history.actions if move.startswith("p"))
            assert history.seats[int(opener[1]) - 1] - 1 == seat
            odd_chips = len(history.seats) - 1 if sum(" sm " in a for a in history.actions) else 0
            stacks = in_pokerkit(history).stacks
            assert stacks == pytest.approx(history.finishing_stacks, abs=odd_chips)

        ran = CliRunner().invoke(replay_command, ["--json", str(path)])
        verdicts = [json.loads(line) for line in ran.stdout.splitlines()]
        assert [(each["status"], each["compared"]) for each in verdicts] == [("ok", True)] * HANDS

    posts = [history.blinds_or_straddles.count(-10) for history in histories]
    assert forms["dead button"]
    assert forms["dead small blind"] == sum(5 not in h.blinds_or_straddles for h in histories) > 0
    assert {1, 2} <= set(posts)
    assert_sound(quick_sandbox)

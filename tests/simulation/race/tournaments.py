"""Scheduled tournaments in a race: someone keeps organising them, and anyone may take part."""

import random
from functools import partial

from tests.simulation.crowd import RECKLESS, TASTES, any_action
from tests.simulation.terms import any_tournament
from tests.support.client import HOLDEM
from tests.support.server import together

TOURNAMENTS = f"{HOLDEM}/tournaments"
ENOUGH_TO_START = 8


def organise(floor, organiser):
    """One at a time, until the floor closes. `organiser` is a `Regular`, who does nothing else."""
    while not floor.closing.is_set():
        organiser.sign_up()  # One player may schedule only so many in a day.
        asked = any_tournament(random)
        asked["terms"] |= {"chips": 60, "break_every": 0}
        if made := organiser.ask("POST", TOURNAMENTS, asked):
            floor.tournament = f"{TOURNAMENTS}/{made['id']}", made["invite_code"]
            _see_it_through(floor, organiser, floor.tournament[0])
        else:
            floor.wait_for(20)


def _see_it_through(floor, organiser, url):
    while not (shown := organiser.ask("GET", url))["finished_at"]:
        # The last player left would wait a minute for others to enter.
        if not floor.wait_for(15, at_most=1) or (shown["level"] and shown["players_left"] < 2):
            assert (
                organiser.ask("POST", f"{url}/cancel") or organiser.ask("GET", url)["finished_at"]
            )
        elif shown["status"] == "registering":
            if shown["entrants"] >= ENOUGH_TO_START:
                together(*[partial(organiser.ask, "POST", f"{url}/start")] * 2)
        elif random.random() < 0.03:
            for command in ("pause", "resume"):
                organiser.ask("POST", f"{url}/{command}")
        elif shown["tables"]:
            organiser.ask("GET", f"{HOLDEM}/rooms/{random.choice(shown['tables'])['room_id']}")


def enter(regular):
    """The latest one, early, late or again. They may think better of it as it starts."""
    if regular.floor.tournament is None:
        return
    url, code = regular.floor.tournament
    ask = partial(regular.ask, "POST", f"{url}/entries", {"invite_code": code})
    shown = together(ask, regular.play_stud)[0] if random.random() < 0.3 else ask()
    if shown and random.random() < 0.15:
        regular.ask("DELETE", f"{url}/entries/mine")


def play_at(regular, url):
    """Until they are moved or out, or their attention wanders."""
    room = regular.ask("GET", url)
    while room and room["you"] is not None and room["status"] != "closed":
        if regular.floor.closing.is_set() or random.random() < 0.03:
            return
        seat, hand = room["seats"][room["you"]], room["hand"]
        do, after = partial(regular.ask, "POST"), room["cursor"]
        if seat["covered"]:
            done = do(f"{url}/reclaim", after=after)
        elif random.random() < 0.02:
            do(f"{url}/{random.choice(['away', 'leave'])}")
            return
        elif hand and hand["legal_actions"]:
            action = any_action(hand, random, random.choice([TASTES, RECKLESS]))
            done = do(f"{url}/actions", action, after=after)
        elif room["status"] == "review" and not seat["ready"]:
            done = do(f"{url}/next-hand", {"hand_id": hand["id"]} if hand else {}, after=after)
        else:
            done = None
        room = done or regular.ask("GET", url, after=after, wait=1)


def attend(floor, regular):
    """The life of someone who comes only for the tournaments."""
    regular.sign_up()
    while not floor.closing.is_set():
        if not regular.play_tournaments(regular.ask("GET", "/v1/me")["active"]):
            floor.closing.wait(random.random())
            if regular.ask("GET", "/v1/wallet")["balance"] < 1000:
                regular.sign_up()
            enter(regular)

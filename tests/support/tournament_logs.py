"""A scheduled tournament that has every kind of record, and ways to forge each of its steps."""

from copy import deepcopy
from random import Random
from unittest.mock import patch

from msgspec import convert, to_builtins

from casino.journal.records import RECORD_TYPES, TournamentOpened
from casino.matches.tournaments import decisions
from casino.matches.tournaments.tournament import Tournament
from tests.support.logs import bodies, export, rechain
from tests.support.tournaments import Night, check_or_fold, shove

TERMS = {
    "buy_in": 100,
    "chips": 1000,
    "levels": [{"small_blind": 5 * n, "big_blind": 10 * n} for n in range(1, 9)],
    "level_minutes": 2,
    "late_levels": 1,
    "re_entries": 1,
    "break_every": 1,
    "break_minutes": 1,
    "payouts": [40, 30, 20, 10],
}
OTHER_SECRET = "ab" * 32


class _SeededIds(Random):
    def token_hex(self, size):
        return self.randbytes(size).hex()


def knock_one_out(night, room_id):
    """Two go all in there, until one of them is out."""
    left = night.get()["players_left"]
    for _ in range(30):
        night.play_hand(room_id, dict.fromkeys([*night.seated_at(room_id).values()][:2], shove))
        if night.get()["players_left"] < left:
            return
        night.next_hand(room_id)
        night.world.clock.advance(0 if night.table(room_id)["status"] == "playing" else 15)
    raise AssertionError("Nobody busted.")


def play_eventful_night(new_world):
    """It has a withdrawal, late entries, a pause, breaks, moves, each draw and hand for hand."""
    for seed in range(20):
        with patch("casino.core.ids.secrets", _SeededIds(seed)):  # Seats are drawn by ids.
            night = _play(new_world(seed))
        log = export(night.world.staff())
        occasions = {each["occasion"] for each in bodies(log, "seats_drawn")}
        if len(occasions) == 4 and bodies(log, "player_moved") and _first_wait_for_a_round(log):
            return night
    raise AssertionError("No night had it all.")


def _play(world):
    night = Night(world, 12, table_size=3, terms=TERMS)
    night.players.pop().delete(f"{night.url}/entries/mine")
    night.start()
    night.enter(world.player())
    first = night.room_ids[0]
    knock_one_out(night, first)
    out = next(each for each in night.get()["standings"] if each["place"])
    night.enter(night.player(out["player"]["id"]))
    night.play_round(check_or_fold)
    night.post("pause")
    night.play_round(check_or_fold)
    night.post("resume")
    night.play_until(lambda shown: shown["level"]["number"] > 1, check_or_fold)
    for _ in range(200):
        if (shown := night.get())["finished_at"]:
            return night
        # One table at a time, so that they go one by one and the tables become uneven.
        playing = [e for e in night.room_ids if night.table(e)["status"] == "playing"]
        for room_id in playing[:1]:
            night.play_hand(room_id, dict.fromkeys([*night.seated_at(room_id).values()][:2], shove))
        for room_id in playing[1:]:
            night.play_hand(room_id, check_or_fold)
        world.clock.advance(20)
    raise AssertionError(f"The tournament stalled: {shown}")


def place_of(log, kind, nth=0, **wanted):
    found = [
        place
        for place, each in enumerate(log)
        if each["type"] == kind and wanted.items() <= each["body"].items()
    ]
    return found[nth]


def body_of(log, kind, nth=0, **wanted):
    return log[place_of(log, kind, nth, **wanted)]["body"]


FORGERIES = {}
"""By name: a function that changes a log, and what the failure must say."""


def forged(log, name):
    """Gives the log, chained again, and the words that must be said of it."""
    forge, words = FORGERIES[name]
    forge(log := deepcopy(log))
    return rechain(log), words


def _forgery(words):
    def note(forge):
        FORGERIES[forge.__name__] = forge, words
        return forge

    return note


def _change(name, words, kind, nth=0, **fields):
    FORGERIES[name] = lambda log: body_of(log, kind, nth).update(fields), words


def _insert(log, place, kind, **fields):
    """After the record at `place`, and at its time."""
    opened = body_of(log, "tournament_opened")
    body = {name: opened[name] for name in ("tournament_id", "game")}
    body |= {"at": log[place]["body"]["at"], **fields}
    log.insert(place + 1, {"type": kind, "version": 3, "body": body})


def _next_entry(log, place):
    entries = [e for e in log[: place + 1] if e["type"].endswith(("_entered", "_withdrawn"))]
    return {"amount": TERMS["buy_in"], "number": len(entries) + 1}


def _next_deal(log, place):
    """Takes out the first deal after `place` that is of a table with no open hand there."""
    is_open = {}
    for each in log[: place + 1]:
        if each["type"] in ("table_dealt", "hand"):
            table = each["body"].get("room_id") or each["body"]["match_id"]
            is_open[table] = each["type"] == "table_dealt"
    deals = (each for each in log[place:] if each["type"] == "table_dealt")
    deal = next(each for each in deals if not is_open.get(each["body"]["room_id"]))
    log.remove(deal)
    return deal


_change("no_such_table_size", "No tournament can have", "tournament_opened", table_size=10)
_change(
    "no_such_start",
    "not in the calendar",
    "tournament_opened",
    starts_at="2030-13-01T00:00:00.000Z",
)
_change(
    "id_of_a_match", "No scheduled tournament can have", "tournament_opened", tournament_id="abc"
)
_change("no_such_rules", "no rules version 0", "tournament_started", rules_version=0)
_change("cover_for_the_absent", "from before scheduled", "tournament_started", house_rules=2)
_change("free_re_entry", "buy-in is 100", "tournament_entered", -1, amount=0, transactions=[])
_change("unpaid_re_entry", "transactions should be", "tournament_entered", -1, transactions=[])
_change(
    "backdated_entry", "is dated before", "tournament_entered", -1, at="2030-01-01T11:00:00.000Z"
)
_change("chips_changed_in_a_move", "Its stack has 99999", "player_moved", stack=99999)
_change("move_to_another_seat", "Its seat has 8", "player_moved", seat=8)
_change("level_skipped", "Its level has 3", "level_started", level=3)
_change("level_dated_early", "Its at has", "level_started", at="2030-01-01T12:01:00.000Z")
_change(
    "other_stakes", "Its stakes has", "level_started", stakes={"small_blind": 1, "big_blind": 2}
)
_change("other_fixed_prizes", "Its prizes has 1300", "entry_closed", prizes=[1300])
_change("fewer_entries", "Its entries has 3", "entry_closed", entries=3)
_change("called_early", "Its early has True", "tournament_settled", early=True)


@_forgery("No tournament can have")
def terms_that_pay_too_much(log):
    body_of(log, "tournament_opened")["terms"]["payouts"] = [90, 20]


@_forgery("entry has closed")
def entry_after_closing(log):
    place = place_of(log, "entry_closed")
    _insert(log, place, "tournament_entered", player_id="late", **_next_entry(log, place))


@_forgery("they are still in")
def entry_while_still_in(log):
    place, player_id = place_of(log, "seats_drawn"), body_of(log, "tournament_entered")["player_id"]
    _insert(log, place, "tournament_entered", player_id=player_id, **_next_entry(log, place))


@_forgery("no re-entry left")
def extra_re_entry(log):
    body_of(log, "tournament_opened")["terms"]["re_entries"] = 0


@_forgery("only before the start")
def withdrawal_after_the_start(log):
    place, player_id = place_of(log, "seats_drawn"), body_of(log, "tournament_entered")["player_id"]
    _insert(log, place, "tournament_withdrawn", player_id=player_id, **_next_entry(log, place))


def _forge_draws(occasion):
    def other_seat(log):
        seats = body_of(log, "seats_drawn", occasion=occasion)["seats"]
        seats[0]["seat"] = (seats[0]["seat"] + 1) % 3

    def other_secret(log):
        body_of(log, "seats_drawn", occasion=occasion)["secret"] = OTHER_SECRET

    FORGERIES[f"seat_in_the_{occasion}_draw"] = other_seat, "Its seats has"
    FORGERIES[f"secret_of_the_{occasion}_draw"] = other_secret, "does not match its commitment"


for _occasion in "start", "entry", "break", "final":
    _forge_draws(_occasion)


@_forgery("commits to a secret that an earlier")
def next_draw_from_a_known_secret(log):
    commitment = body_of(log, "tournament_opened")["commitment"]
    body_of(log, "seats_drawn", -1)["next_commitment"] = commitment


@_forgery("had to draw seats first")
def missing_draw(log):
    del log[place_of(log, "seats_drawn", occasion="final")]


@_forgery("the rules call for player_moved")
def missing_move(log):
    del log[place_of(log, "player_moved")]


@_forgery("cannot have a player_moved record here")
def needless_move(log):
    _insert(log, place_of(log, "seats_drawn"), "player_moved", **body_of(log, "player_moved"))


@_forgery("Its player_id has")
def wrong_player_moved(log):
    move = body_of(log, "player_moved")
    entrants = (each["player_id"] for each in body_of(log, "tournament_settled")["players"])
    move["player_id"] = next(each for each in entrants if each != move["player_id"])


@_forgery("is dated before")
def level_taken_early(log):
    """With the times that they fell due, but ahead of deals that were before those."""
    steps = [log.pop(place_of(log, e)) for e in ("break_started", "entry_closed", "level_started")]
    place = place_of(log, "tournament_resumed") + 1
    assert log[place]["type"] == "table_dealt"
    log[place:place] = steps


@_forgery("break_started was due before it")
def level_that_never_ends(log):
    log[:] = [e for e in log if e["type"] not in ("break_started", "level_started", "entry_closed")]


@_forgery("cannot have a clock_moved record here")
def level_stretched_by_an_outage_that_took_no_time(log):
    _insert(log, place_of(log, "table_dealt"), "clock_moved", by=600_000)


@_forgery("its match calls for")
def hand_at_other_stakes(log):
    """The hands are sound in themselves, and it is the terms that say otherwise."""
    terms = body_of(log, "tournament_opened")["terms"]
    terms["stakes"]["small_blind"] = terms["levels"][0]["small_blind"] = 4


@_forgery("had to wait (paused)")
def deal_in_a_pause(log):
    place = place_of(log, "tournament_resumed") - 1
    log.insert(place + 1, _next_deal(log, place))


@_forgery("had to wait (break)")
def deal_in_a_break(log):
    place = place_of(log, "level_started") - 1
    log.insert(place + 1, _next_deal(log, place))


@_forgery("had to wait (hand_for_hand)")
def deal_out_of_turn_in_hand_for_hand(log):
    place, state, table = _first_wait_for_a_round(log)
    deal = decisions.next_deal(state, table, state.reached)
    _insert(log, place, deal.TYPE, **to_builtins(deal))


def _first_wait_for_a_round(log):
    """The place of a hand after which its table waits for another's, the state, and that table."""
    first = place_of(log, "tournament_opened")
    state = Tournament.open(convert(log[first]["body"], TournamentOpened))
    for place, each in enumerate(log[first + 1 :], first + 1):
        if each["type"] != "grant":
            state.apply(convert(each["body"], RECORD_TYPES[each["type"]]))
        if state.holds().get(table := each["body"].get("match_id")) == "hand_for_hand":
            return place, state, table
    return None


@_forgery("had dealt no hand at that table")
def hand_that_was_not_dealt(log):
    del log[place_of(log, "table_dealt", -1)]


@_forgery("Its players has")
def places_swapped(log):
    *_, one, other = body_of(log, "tournament_settled")["players"]
    one["player_id"], other["player_id"] = other["player_id"], one["player_id"]


@_forgery("Its players has")
def prize_moved_with_its_coins(log):
    settled = body_of(log, "tournament_settled")
    entries = {each["account"]: each for each in settled["transactions"][0]["entries"]}
    for each, coins in zip(settled["players"], (10, -10), strict=False):
        each["prize"] += coins
        entries[f"player:{each['player_id']}"]["amount"] += coins


@_forgery("the stacks call for")
def prize_paid_to_another(log):
    settled = body_of(log, "tournament_settled")
    entries = {each["account"]: each for each in settled["transactions"][0]["entries"]}
    for each, coins in zip(settled["players"], (10, -10), strict=False):
        entries[f"player:{each['player_id']}"]["amount"] += coins


@_forgery("has already settled")
def second_settlement(log):
    log.append(deepcopy(log[place_of(log, "tournament_settled")]))


@_forgery("cannot have a tournament_settled record here")
def settlement_in_play(log):
    log.insert(place_of(log, "level_started") + 1, log.pop(place_of(log, "tournament_settled")))


@_forgery("cannot have a tournament_stopped record here")
def not_started_though_it_had(log):
    _insert(log, place_of(log, "level_started"), "tournament_stopped", cause="not_started")


@_forgery("must name an operator")
def stopped_by_no_operator(log):
    _insert(log, place_of(log, "level_started"), "tournament_stopped", cause="operator")

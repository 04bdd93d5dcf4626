"""Whether one record is what its match's format allows next. Each check raises `Wrong`."""

from collections.abc import Mapping

from casino.audit.following.followed import Followed
from casino.audit.money import InvalidRecord
from casino.matches.recorded import who_in
from casino.matches.state import Who, find, who
from games.contract import BIG_BLIND_SEAT, Json

_ENDS_ANY_FORMAT = ("operator", "damaged", "bad_result")
"""A room was closed, or its stacks were wrong (A7, V1)."""


def require_seated(dealt_in: Mapping[Who, int], seated: Mapping[Who, int]) -> None:
    if not dealt_in.keys() <= seated.keys():
        raise InvalidRecord("It has a player who did not buy in to that seat.")


def check_deal(match: Followed, hand: Json, before: Mapping[Who, int]) -> None:
    format, state = match.format, match.state
    # The terms of a hand with no deck may be part of the damage.
    if hand["deal"]["deck"] and hand["rules_version"] != match.started["rules_version"]:
        raise InvalidRecord("It was played under other rules than its match.")
    stood = {who(each): each["stack"] for each in state.as_dealt}
    require_seated(before, stood)
    counted = [
        each for each in (before if format.open_seats else stood) if each not in match.unsure
    ]
    _require_stacks(
        "It begins with stacks of {}, but its match stood at {}.", counted, before, stood
    )
    if state.at_deal is None:
        _require_paid(match)
    if bool(hand["transactions"]) != bool(hand["void"] and format.plays_on_after_a_void):
        raise InvalidRecord(
            "Only a void that play can go on from is marked in its players' statements."
        )
    if hand["deal"]["deck"]:
        _check_terms(match, hand, before)


def check_outcome(match: Followed, hand: Json) -> None:
    if sum(each["stack_after"] - each["stack_before"] for each in hand["players"]):
        raise InvalidRecord("It made or lost chips.")
    if any(each["stack"] < 0 for each in match.state.departed if who(each) not in match.unsure):
        raise InvalidRecord("Someone who left during it took away more than it left them.")


def check_change(match: Followed, kind: str, change: Json) -> None:
    state, identity = match.state, who_in(change)
    if change["number"] != state.changes + 1:
        raise InvalidRecord(
            f"Its match's buy-in or cash-out number {state.changes + 1} is missing."
        )
    if (change["kind"] == "human") != bool(change["player_id"]):
        raise InvalidRecord("A person must have a player id, and a computer none.")
    if kind == "chips_bought":
        _check_purchase(match, change)
        return
    if (amount := change["amount"]) > match.held:
        raise InvalidRecord(f"It pays {amount:,} coins from a table that holds {match.held:,}.")
    if kind == "chips_taken":
        _check_taking(match, change)
        return
    owed = change["owed"]
    if (owed and change["in_hand"]) or (change["kept"] and not (owed and change["player_id"])):
        raise InvalidRecord(
            "What a hand leaves to someone who has gone is paid, or kept, after it."
        )
    holder = find(state.departed if owed else state.players, identity)
    if holder is None and not (owed and match.has_holes):
        raise InvalidRecord("It pays someone who has no chips there.")
    if holder and identity not in match.unsure:
        # Part of their stack may be in the open hand, unless they have left that once already.
        in_part = change["in_hand"] and not find(state.departed, identity)
        if amount > holder["stack"] or (amount < holder["stack"] and not in_part):
            raise InvalidRecord(f"It pays {amount:,} coins for a stack of {holder['stack']:,}.")


def check_settlement(match: Followed, body: Json, stacks: Mapping[Who, int]) -> None:
    format, state = match.format, match.state
    counted = [each for each in stacks if each not in match.unsure]
    _require_stacks(
        "It pays out stacks of {}, but the hands left {}.", counted, stacks, match.stacks
    )
    _require_paid(match)
    if body["ended_by_void"] != bool(state.voids_running) and not _last_is_missing(match):
        raise InvalidRecord("It and its last hand disagree on whether that hand was voided.")
    if "abandoned" in body:
        if not (body["abandoned"] and format.can_be_abandoned(state)):
            raise InvalidRecord(
                "It says that its match was abandoned, which could not have ended it."
            )
    elif not (match.is_over or format.open_seats or match.last_cause in _ENDS_ANY_FORMAT):
        raise InvalidRecord(
            f"It ends its match after hand {match.dealt}, when play should have gone on."
        )
    for each in state.players:
        each["stack"] = stacks[who(each)]
    state.departed = []
    if format.held(state) != match.held:
        raise InvalidRecord(
            f"It pays out {state.chips:,} chips from a table of {match.held:,} coins."
        )
    if match.has_holes:  # The order of busting is then taken on trust, but not the prizes.
        busted = (each for each in body["players"] if not each["stack"])
        state.busts = [[each["seat"], -each.get("place", 0), 0] for each in busted]
    results = format.results(state)
    for each in body["players"]:
        stated = {name: each[name] for name in ("place", "prize") if name in each}
        if stated != (due := results.get(each["seat"], {})):
            raise InvalidRecord(
                f"It gives seat {each['seat']} {stated}, but the format gives {due}."
            )


def _last_is_missing(match: Followed) -> bool:
    """A cash game's records can run past its last hand in the file before it settles."""
    return match.format.open_seats and match.has_holes and match.last_cause is None


def _check_terms(match: Followed, hand: Json, before: Mapping[Who, int]) -> None:
    format, options = match.format, hand["options"]
    due = format.options(match.state, hand["hand_number"], [seat for seat, _ in before])
    last_unknown = match.dealt and match.state.big_blind_seat is None
    if format.moves_the_big_blind and last_unknown and BIG_BLIND_SEAT in options:
        due[BIG_BLIND_SEAT] = options[BIG_BLIND_SEAT]
    if options != due:
        raise InvalidRecord(
            f"It was dealt with options {options!s:.200}, but its match calls for {due}."
        )
    if hand.get("for_chips", False) == format.chips_are_coins:
        raise InvalidRecord("It and its match disagree on whether its chips are coins.")
    most = format.most_for_a_computer(match.state)
    if most and any(chips > most for (_, person), chips in before.items() if not person):
        raise InvalidRecord(
            f"It deals to a computer with more than the {most:,} chips that one may keep."
        )
    if format.open_seats and (hand.get("cover_played") or not any(p for _, p in before)):
        raise InvalidRecord("A cash table deals only to people, and no computer plays their chips.")


def _check_purchase(match: Followed, change: Json) -> None:
    identity, amount, terms = who_in(change), change["amount"], match.format.terms
    holder, person = match.state.at(change["seat"]), change["player_id"]
    own = holder if holder and who(holder) == identity else None
    displaces = holder and not own and (holder["player"] or not change["in_hand"])
    elsewhere = person and not own and any(person == each for _, each in match.stacks)
    if displaces or elsewhere or change["seat"] >= match.started["seats"]:
        raise InvalidRecord("It buys chips for a seat that is not theirs to take.")
    if not person and not (terms["computers"] and amount == terms["buy_in"]):
        raise InvalidRecord(
            "The house buys a computer in for the most, and only where they may play."
        )
    is_unsure = own and identity in match.unsure
    allowed = match.format.may_buy(own["stack"] if own else 0)
    if amount not in (range(1, terms["buy_in"] + 1) if is_unsure else allowed):
        raise InvalidRecord(
            f"It buys {amount:,} chips, which the table's terms do not allow that stack."
        )


def _check_taking(match: Followed, change: Json) -> None:
    identity, had = who_in(change), change["amount"] + change["stack"]
    holder = find(match.state.players, identity)
    if holder is None or change["in_hand"]:
        raise InvalidRecord("Chips are taken only between hands, and from someone who is seated.")
    if identity not in match.unsure and had != holder["stack"]:
        raise InvalidRecord(
            f"It takes chips from a stack of {had:,}, which stood at {holder['stack']:,}."
        )
    most = match.format.most_for_a_computer(match.state)
    if not change["player_id"] and change["stack"] != most:
        raise InvalidRecord("The house takes back just a computer's chips above twice the buy-in.")


def _require_paid(match: Followed) -> None:
    if any(who(each) not in match.unsure for each in match.state.departed):
        raise InvalidRecord(
            "Someone who left during the hand before was never paid what it left them."
        )


def _require_stacks(
    complaint: str, counted: list[Who], stated: Mapping[Who, int], due: Mapping[Who, int]
) -> None:
    lists = [[stacks.get(each, 0) for each in counted] for stacks in (stated, due)]
    if lists[0] != lists[1]:
        raise InvalidRecord(complaint.format(*lists))

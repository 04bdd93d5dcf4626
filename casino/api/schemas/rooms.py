"""Rooms and their events in the spec, made exact for each game."""

from marshmallow import Schema

from casino.api.schemas.hands import CHOOSERS, DealtPlayer, Seeded, hand_schema
from casino.api.schemas.players import Player
from casino.api.schemas.queries import wait_field
from casino.api.schemas.terms import FORMAT, KnockedOut, LedgerRow, Level, Range, Terms, any_stakes
from casino.core.problems import SetupError
from casino.core.registry import HostedGame
from casino.core.shapes import (
    Fields,
    OneOf,
    Union,
    extend,
    hexadecimal,
    identifier,
    moment,
    other_than,
    query_whole,
    tagged,
    title_of,
)
from casino.matches.terms import seats_of, terms_request
from casino.rooms.room import COVER_REASONS, REACTIONS
from games.fields import Request, Shape, choice, flag, many, nested, seat, signed, text, whole

VISIBILITIES = ("private", "public")
_VOIDED_HANDS = "How many of its hands are void, whether they were stopped or reversed later."


class After(Request):
    after = query_whole("Also give the events after this cursor; 0 for all of yours.")


class Watch(After):
    wait = wait_field("With `after`: seconds to wait for an event before answering without one.")


class Ready(Seeded):
    ready = flag("True unless given.", optional=True)


class NextHand(Seeded):
    hand_id = identifier("The hand under review. If that is over, nothing happens.", optional=True)
    ready = flag("True unless given. False only sends the seed.", optional=True)


class BuyIn(Seeded):
    """It may carry a seed, since the next deal can follow at once."""

    amount = whole("Within the room's `you_may_buy`.")


class Reaction(Request):
    reaction = choice(REACTIONS)


class Invite(Shape):
    game = text()
    room_id = text()
    creator = nested(Player, nullable=True)
    players = many(Player)
    seats = whole()
    buy_in = whole()
    terms = nested(Terms)
    under_way = flag("A match is running.")
    can_join = flag()
    can_watch = flag()


class Seat(Shape):
    seat = seat()
    kind = choice(["human", "computer", "empty"])
    player = nested(Player, nullable=True)
    name = text("The player's or the computer's.", nullable=True)
    ready = flag("In the lobby, Ready. In review, Next hand.")
    silent = flag("The room has not heard from this person for 60 seconds.")
    covered = flag("A computer is playing this person's seat.")
    cover_reason = choice(COVER_REASONS, nullable=True)
    stack = whole("0 outside a match.")
    sitting_out = flag("At a cash table: they check or fold, and are dealt no more hands.")
    waits_for_blind = flag("It passed them as they sat out, so they are next dealt in on it.")
    leaving = flag("They have left, and go when the match ends, or a cash table's hand does.")
    kept_until = moment("When they lose a seat that is sitting out or has no chips.", nullable=True)
    chips_to_come = whole("Bought during a hand that they are in. They play from the next deal.")
    time_bank_seconds = whole("What was left of it as this turn began.")


class Standing(DealtPlayer):
    """In a room's or a past match's standings, voided hands count for nothing."""

    stack = whole("Never below 0, though a void can cost more than the buy-in: see `net`.")
    net = signed("Won or lost in the match. Not in events.", optional=True)
    paid_out = whole(
        "The stack as it settled, before any later void. Not in events.", optional=True
    )
    owed = whole("Winnings from voided hands, yet to be repaid. Not in events.", optional=True)
    written_off = whole("Those that stay in `net`, unrepaid. Not in events.", optional=True)
    place = whole("In a tournament. Those who tie share the better one.", optional=True)
    prize = whole("In a tournament, the coins won. It is what was paid out.", optional=True)
    bought_in = whole(
        "In a cash game, whose standings have each person who sat, with all that they took away.",
        optional=True,
    )


class Match(Shape):
    id = text()
    hand_number = whole()
    hands = whole("The most that it deals. 0 in a cash game or a tournament.")
    buy_in = whole()
    standings = many(Standing, "Best first. Null until it settles.", nullable=True)
    voided_hands = whole(_VOIDED_HANDS)
    ledger = many(LedgerRow, "A cash game's, best first.", nullable=True)
    ending = flag("The cash game ends with this hand.")
    ended_early = flag("A tournament stopped before it was decided, so chips set the prizes (T8).")
    level = nested(Level, "A tournament's.", nullable=True)
    prizes = many(whole(), "A tournament's, in coins, by place.", nullable=True)
    knocked_out = many(KnockedOut, "From a tournament so far, earliest first.", nullable=True)


class PastMatch(Shape):
    id = text()
    game = text()
    room_id = text()
    visibility = choice(VISIBILITIES)
    buy_in = whole()
    hands_dealt = whole()
    voided_hands = whole(_VOIDED_HANDS)
    started_at = moment()
    finished_at = moment()
    standings = many(Standing, "Best first.")
    format = text(FORMAT)
    stakes = any_stakes("Null if its room had no terms.", {"nullable": True})
    ledger = many(LedgerRow, "A cash game's.", nullable=True)
    net = signed("What you won or lost, with voided hands counting for nothing.")


class StartBlocker(Shape):
    code = choice(["game_disabled", "not_ready", "insufficient_coins", "too_few_players"])
    seats = many(seat(), "Those that are not ready, or are short of coins.")


class _Room(Shape):
    id = text()
    visibility = choice(VISIBILITIES)
    status = choice(["lobby", "playing", "review", "closed"])
    terms = nested(Terms)
    invite_code = text("Null in a public room, and for a watcher.", nullable=True)
    you = seat("Null if you are watching, or have left.", nullable=True)
    you_are_watching = flag()
    you_may_buy = nested(Range, "Chips, at a cash table. Null if none.", nullable=True)
    watchers = whole("How many there are.")
    watching = many(Player, "Who they are. Only members are told.")
    people_needed = whole("In a lobby without computers, how many more must come.")
    creator = seat("Null in a public room.", nullable=True)
    seats = many(Seat)
    start_blockers = many(StartBlocker, "In the lobby, why Start is not possible yet.")
    match = nested(Match, "The latest.", nullable=True)
    next_commitment = hexadecimal(64, "For the next hand. Answer it with Ready or Next hand.")
    server_time = moment()
    deadline = moment(
        "When this turn, with its time bank, or this review ends at the latest. Null in review"
        " while a cash table cannot deal.",
        nullable=True,
    )
    cursor = whole("Grows with every change. Discard an answer with a lower one.")
    resync = flag("The events after your cursor are gone: draw the room afresh.")


def _event(about: str, **fields: object) -> type[Schema]:
    return type("Event", (Shape,), {**fields, "__doc__": about})


_ENVELOPE: Fields = {
    "cursor": whole(),
    "at": moment("When it happened, which may be before anyone asked."),
    "hand_id": text("The hand being played or reviewed, if any.", nullable=True),
}
_CHIPS: Fields = {
    "seat": seat(),
    "player": nested(Player, "Null for a computer.", nullable=True),
    "amount": whole(),
}
_ROOM_EVENTS = tagged(
    "",
    "Event",
    {
        "member_joined": _event("A player sat down.", seat=seat(), player=nested(Player)),
        "member_left": _event(
            "A seat is empty again.", seat=seat(), reason=choice(["left", "removed"])
        ),
        "ready_changed": _event("Ready, or Next hand.", seat=seat(), ready=flag()),
        "creator_changed": _event("Another member has the creator's role.", seat=seat()),
        "invite_changed": _event("The old invite no longer works."),
        "match_started": _event("The buy-in was paid.", match_id=text(), players=many(Standing)),
        "hand_started": _event(
            "The game's events for the deal follow.", hand_number=whole(), commitment=text()
        ),
        "turn_started": _event("A seat is to act.", seat=seat(), turn=text(), deadline=moment()),
        "deadline_moved": _event(
            "The casino is back from an outage, whose time counts against nobody.",
            deadline=moment("The room's, as play stood when the outage began.", nullable=True),
        ),
        "seat_covered": _event(
            "A computer took a person's seat over.", seat=seat(), reason=choice(COVER_REASONS)
        ),
        "seat_reclaimed": _event("A person is playing their seat again.", seat=seat()),
        "reaction": _event("A member reacted.", seat=seat(), reaction=choice(REACTIONS)),
        "hand_ended": _event("The hand settled."),
        "hand_voided": _event("The hand was voided.", reason=text()),
        "match_ended": _event(
            "The stacks went back to the wallets.", match_id=text(), standings=many(Standing)
        ),
        "room_closed": _event("Nothing more will happen here."),
        "watchers_changed": _event("A watcher came, or went.", watchers=whole()),
        "chips_bought": _event("A buy-in or a top-up at a cash table.", **_CHIPS),
        "cashed_out": _event("Chips left a cash table.", **_CHIPS),
        "chips_taken": _event(
            "Chips left a stack between hands: a person's to repay a void, or a computer's above"
            " twice the buy-in.",
            **_CHIPS,
        ),
        "sat_out": _event("At a cash table.", seat=seat(), reason=choice(COVER_REASONS)),
        "sat_in": _event("They came back.", seat=seat()),
        "last_hand_called": _event("The cash game ends after the open hand, if there is one."),
    },
    **_ENVELOPE,
)


def room_schema(game: HostedGame) -> type[Schema]:
    title = title_of(game)
    by = choice(CHOOSERS, "Who chose the move that led to this; null for the deal.", nullable=True)
    own = tagged(title, "Event", game.spec.schemas.events, **_ENVELOPE, by=by)
    if clashes := own.variants.keys() & _ROOM_EVENTS.variants.keys():
        raise SetupError(f"{game.spec.id} uses the room's own event types: {sorted(clashes)}")
    known = {**_ROOM_EVENTS.variants, **own.variants}
    later = other_than(known, "A kind that this spec does not list. Ignore it.")
    unknown = extend(Shape, f"{title}UnknownEvent", type=later, **_ENVELOPE)
    event = Union(own.name, "type", known, unknown)
    return extend(
        _Room,
        f"{title}Room",
        game=choice([game.spec.id]),
        hand=nested(hand_schema(game), "The latest.", nullable=True),
        events=many(OneOf(event), "In order, and only those that you may see."),
    )


def new_room_request(game: HostedGame) -> type[Schema]:
    assert game.spec.room
    allowed, usual = seats_of(game), game.spec.room.max_seats
    return extend(
        Request,
        f"{title_of(game)}NewRoom",
        seats=whole(least=allowed[0], most=allowed[-1], suggested=usual),
        terms=nested(terms_request(game), "Any left out are the usual ones.", optional=True),
    )

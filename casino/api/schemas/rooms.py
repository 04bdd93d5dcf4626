"""Rooms and their events in the spec, made exact for each game."""

from typing import get_args

from marshmallow import Schema, ValidationError, validates_schema

from casino.api.schemas.fields import (
    Fields,
    OneOf,
    Union,
    identifier,
    moment,
    other_than,
    query_whole,
    tagged,
    title_of,
)
from casino.api.schemas.hands import Seeded, hand_schema
from casino.api.schemas.queries import wait_field
from casino.api.schemas.typed import schema_of
from casino.core.problems import SetupError
from casino.core.registry import HostedGame
from casino.core.schemas import extend
from casino.hands.answers import HandAnswer
from casino.journal.records import Chooser
from casino.matches.formats import FORMAT_NAMES, FORMATS
from casino.matches.formats.format import Format
from casino.matches.formats.scheduled import ScheduledTournament
from casino.matches.terms import seats_of, terms_request
from casino.rooms import invites, room
from casino.rooms.answers import RoomAnswer
from casino.rooms.events import event_types
from games.contract import Json
from games.fields import (
    Request,
    Shape,
    choice,
    flag,
    many,
    nested,
    number,
    text,
    whole,
)


class After(Request):
    after = query_whole("Also give the events after this cursor; 0 for all of yours.")


class Watch(After):
    wait = wait_field("With `after`: seconds to wait for an event before answering without one.")


class Ready(Seeded):
    ready = flag("True unless given.", optional=True)


class NextHand(Seeded):
    hand_id = identifier("The hand under review. If that is over, nothing happens.", optional=True)
    ready = flag("True unless given. False only sends the seed.", optional=True)


_POST_BLIND = "At a cash table, post a live big blind as soon as you may, rather than wait for it."


class BuyIn(Seeded):
    """It may carry a seed, since the next deal can follow at once."""

    amount = whole("Within the room's `you_may_buy`.")
    post_blind = flag(_POST_BLIND, optional=True)


class HouseSeat(Request):
    amount = whole("Within the house table's `you_may_buy`, which the lobby gives.")
    post_blind = flag(_POST_BLIND, optional=True)


class Reclaim(Request):
    post_blind = flag(f"{_POST_BLIND} False takes that back.", optional=True)


class Away(Request):
    after_hand = flag("Finish the hand that you are in first.", optional=True)


class Reaction(Request):
    reaction = choice(get_args(room.Reaction))


_ENVELOPE: Fields = {
    "cursor": whole(),
    "at": moment("When it happened, which may be before anyone asked."),
    "hand_id": text("The hand being played or reviewed, if any.", nullable=True),
}


_ROOM_EVENTS = tagged(
    "", "Event", {kind: schema_of(each) for kind, each in event_types().items()}, **_ENVELOPE
)


def _terms_schema() -> type[Schema]:
    """One shape for all formats, in which each format's own terms are optional."""
    shared, own = schema_of(Format)().fields, {}
    for each in (*FORMATS.values(), ScheduledTournament):
        for name, field in schema_of(each)().fields.items():
            if name not in shared:
                own[name] = field
                field.required = False
    terms = extend(
        schema_of(Format), "Terms", format=text(FORMAT_NAMES), turn_seconds=number(), **own
    )
    terms.__doc__ = "With the defaults filled in. Those of other formats are absent."
    return terms


TERMS = _terms_schema()
INVITE = extend(schema_of(invites.Invite), "Invite", terms=nested(TERMS))


def room_schema(game: HostedGame) -> type[Schema]:
    title = title_of(game)
    by = choice(
        get_args(Chooser), "Who chose the move that led to this; null for the deal.", nullable=True
    )
    own = tagged(title, "Event", game.spec.schemas.events, **_ENVELOPE, by=by)
    if clashes := own.variants.keys() & _ROOM_EVENTS.variants.keys():
        raise SetupError(f"{game.spec.id} uses the room's own event types: {sorted(clashes)}")
    known = {**_ROOM_EVENTS.variants, **own.variants}
    later = other_than(known, "A kind that this spec does not list. Ignore it.")
    unknown = extend(Shape, f"{title}UnknownEvent", type=later, **_ENVELOPE)
    event = Union(own.name, "type", known, unknown)
    return extend(
        schema_of(RoomAnswer),
        f"{title}Room",
        game=choice([game.spec.id]),
        terms=nested(TERMS),
        hand=nested(hand_schema(game, HandAnswer), "The latest.", nullable=True),
        events=many(OneOf(event), "In order, and only those that you may see."),
    )


class _Audience(Request):
    listed = flag("Show it in the lobby, for any adult to join.", optional=True)
    club_id = identifier("Make it a table of this club, which must be yours.", optional=True)
    sit = flag("With `club_id`, an organiser may give false, and take no seat.", optional=True)

    @validates_schema
    def _agree(self, asked: Json, **_: object) -> None:
        if "club_id" in asked and asked.get("listed"):
            raise ValidationError("Must be left out: a club's tables are private.", "listed")
        if "club_id" not in asked and not asked.get("sit", True):
            raise ValidationError("Must be true, unless you give `club_id`.", "sit")


def new_room_request(game: HostedGame) -> type[Schema]:
    assert game.spec.room
    allowed, usual = seats_of(game), game.spec.room.max_seats
    return extend(
        _Audience,
        f"{title_of(game)}NewRoom",
        seats=whole(least=allowed[0], most=allowed[-1], suggested=usual),
        terms=nested(terms_request(game), "Any left out are the usual ones.", optional=True),
    )

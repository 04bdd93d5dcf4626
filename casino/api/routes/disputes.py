"""Disputing a hand, and the staff's queue of disputes (R3)."""

from typing import Annotated, get_args

from marshmallow import fields
from msgspec import Struct

from casino.api.call import Call, Encoded
from casino.api.endpoints import Endpoint, Routes
from casino.api.schemas.fields import identifier, words
from casino.api.schemas.filters import searchable
from casino.api.schemas.queries import PageQuery
from casino.audit.filters import read_filters
from casino.core.problems import invalid
from casino.disputes import answers, commands
from casino.disputes.answers import AuditDispute, DisputeFile, DisputeState, OwnDispute
from casino.disputes.limits import LONGEST_TEXT
from casino.disputes.models import DisputeStatus
from casino.hands.store import find_hand
from casino.lobby import activity
from casino.storage.paging import Page, PageOf
from games.fields import Request, choice, flag

endpoints: list[Endpoint] = []
for_players = Routes(endpoints, "History")
for_staff = Routes(endpoints, "Audit", "auditor", "/v1/audit")


def _words(about: str) -> fields.String:
    return words(LONGEST_TEXT, "in words", about)


class DisputeRequest(Request):
    text = _words("What seems wrong. Only you and the staff see it, and it goes with an erasure.")


class DisputeNoteRequest(Request):
    text = _words("Only the staff see it.")


class RulingDraft(Request):
    text = _words("For the player, who gets it with any card that they were not shown masked.")


class RulingRequest(RulingDraft):
    upheld = flag("Whether the player is right.")


class RulingPreview(Struct):
    told: Annotated[str, "What the player would read."]


class OwnDisputesQuery(PageQuery):
    hand = identifier("Only a dispute of the hand with this id.", optional=True)


class DisputesQuery(PageQuery):
    status = choice(get_args(DisputeStatus), "`open` gives the queue.", optional=True)
    player = searchable("Only disputes by the player with this id or name.")
    hand = identifier("Only disputes of the hand with this id.", optional=True)


@for_players(
    "POST /me/hands/{id}/dispute",
    "disputeHand",
    body=DisputeRequest,
    status=201,
    refusals=["already_disputed", "too_many_disputes"],
)
def dispute_hand(call: Call) -> Encoded[DisputeState]:
    """Ask the staff to look at one of your finished hands. A notice brings their ruling.

    You can dispute a hand once, and have five disputes open.
    """
    activity.catch_up(call.casino, call.caller)
    asked = (call.caller.id, call.path["id"], call.body["text"])
    return call.once(lambda tx: commands.open_dispute(tx, *asked))


@for_players("GET /me/disputes", "listMyDisputes", query=OwnDisputesQuery)
def list_own_disputes(call: Call) -> PageOf[OwnDispute]:
    """Your disputes, newest first, with their rulings."""
    asked = (call.caller.id, Page.asked(call.query), call.query.get("hand"))
    with call.casino.snapshot() as tx:
        return answers.list_own_disputes(tx, *asked)


@for_staff("GET /disputes", "listDisputes", query=DisputesQuery)
def list_disputes(call: Call) -> PageOf[AuditDispute]:
    """Disputes, newest first. With `status=open` they are the queue, so the oldest is first."""
    status, hand_id = call.query.get("status"), call.query.get("hand")
    with call.casino.snapshot() as tx:
        player_id = read_filters(tx, {"player": call.query.get("player")}).criteria.player
        if hand_id and not find_hand(tx, hand_id):
            raise invalid({"hand": ["No hand has that id."]})
        return answers.list_disputes(tx, Page.asked(call.query), status, player_id, hand_id)


@for_staff("GET /disputes/{id}", "getDispute")
def get_dispute(call: Call) -> DisputeFile:
    """A dispute, with the staff's notes and any ruling."""
    with call.casino.snapshot() as tx:
        return answers.show_file(tx, call.path["id"], may_void=call.caller.role == "operator")


@for_staff(
    "POST /disputes/{id}/notes",
    "addDisputeNote",
    body=DisputeNoteRequest,
    status=201,
    refusals=["dispute_closed"],
)
def add_note(call: Call) -> Encoded[DisputeState]:
    """Add a note for the other staff, before or after the ruling. The player never sees it."""
    return call.once(lambda tx: commands.add_note(tx, call.caller, call.path["id"], **call.body))


@for_staff("POST /disputes/{id}/ruling-preview", "previewRuling", body=RulingDraft)
def preview_ruling(call: Call) -> RulingPreview:
    """What the player would read, if a ruling had this text. It changes and keeps nothing."""
    with call.casino.read() as tx:
        return RulingPreview(commands.preview_ruling(tx, call.path["id"], call.body["text"]))


@for_staff(
    "POST /disputes/{id}/ruling", "ruleOnDispute", body=RulingRequest, refusals=["dispute_closed"]
)
def rule(call: Call) -> Encoded[DisputeState]:
    """Rule on an open dispute, once, and tell its player. Only an operator's void moves coins.

    The log records who ruled and how, but not the words.
    """
    return call.once(lambda tx: commands.rule(tx, call.caller, call.path["id"], **call.body))

"""The routes of clubs, for their members and for operators."""

from collections.abc import Callable
from functools import partial

from msgspec.json import decode

from casino.accounts.clubs import ROLES, require_role
from casino.admin import clubs as admin
from casino.api.call import Call, Encoded
from casino.api.endpoints import Endpoint, Routes
from casino.api.routes.operator import IdPageQuery, reason_field
from casino.api.schemas.fields import new_name
from casino.api.schemas.filters import searchable
from casino.api.schemas.queries import PageQuery
from casino.clubs import answers, commands
from casino.clubs.answers import Club, ClubInvite, ClubMember
from casino.lobby import activity
from casino.rooms.history import PastMatch, list_nights
from casino.rooms.visits import retry_until_caught_up
from casino.storage.context import Tx
from casino.storage.paging import Page, PageOf
from games.fields import Request, choice

_NAME = "As for a player's name, but among the open clubs."
_REASON = "Shown to its members and kept with the club, but not in the log."


class NewClub(Request):
    name = new_name(_NAME, required=True)


class RoleChange(Request):
    role = choice(ROLES, "`owner` hands the club on, and leaves you an organiser.")


class ClubsQuery(IdPageQuery):
    search = searchable("A part of a name, in any case, or a whole id.", least=0)


class ClubClosing(Request):
    reason = reason_field(_REASON)


class ClubRenaming(ClubClosing):
    name = new_name(_NAME, required=True)


endpoints: list[Endpoint] = []
operator_endpoints: list[Endpoint] = []
public = Routes(endpoints, "Clubs", "public")
route = Routes(endpoints, "Clubs")
operator = Routes(operator_endpoints, "Operator", "operator", "/v1/operator")


@route(
    "POST /clubs",
    "foundClub",
    body=NewClub,
    status=201,
    refusals=["password_needed", "suspended", "name_taken", "too_many_clubs", "not_found"],
)
def found_club(call: Call) -> Club:
    """Found a club, as its owner. You need a password.

    You can own 5 clubs, be in 20, and found 10 in a day. A retry answers 404 if you are no longer
    in the club.
    """
    club_id = once_for_id(call, lambda tx: commands.found(tx, call.caller.id, call.body["name"]))
    return _club(call, club_id)


@route("GET /me/clubs", "listMyClubs", query=PageQuery)
def list_my_clubs(call: Call) -> PageOf[Club]:
    """Your clubs, with the one that you joined last first."""
    with call.casino.snapshot() as tx:
        return answers.list_clubs(tx, call.caller.id, Page.asked(call.query))


@route("GET /clubs/{id}", "getClub")
def get_club(call: Call) -> Club:
    """A club of yours. Like all its routes, it answers 404 to anyone who is not a member."""
    return _club(call, call.path["id"])


@route("GET /clubs/{id}/members", "listClubMembers", query=PageQuery)
def list_members(call: Call) -> PageOf[ClubMember]:
    """Its owner, its organisers and then the rest, each with the longest-standing first."""
    with call.casino.snapshot() as tx:
        return answers.list_members(tx, call.caller.id, call.path["id"], Page.asked(call.query))


@route("GET /clubs/{id}/nights", "listClubNights", query=IdPageQuery)
def list_club_nights(call: Call) -> PageOf[PastMatch]:
    """The games that have finished at its tables, newest first, with standings and ledgers.

    Your `net` is 0 in one that you did not play.
    """
    activity.catch_up(call.casino, call.caller)
    with call.casino.snapshot() as tx:
        require_role(tx, call.path["id"], call.caller.id)
        page = (call.query.get("cursor"), call.query["limit"])
        return list_nights(tx, call.caller.id, call.path["id"], *page)


@route("POST /clubs/{id}/leave", "leaveClub", status=204)
def leave_club(call: Call) -> Encoded[None]:
    """Leave a club. You keep any seat that you have at its tables.

    An owner is succeeded by the longest-standing organiser, or else member. If nobody is left, the
    club closes.
    """
    return call.once(lambda tx: commands.leave(tx, call.caller.id, call.path["id"]))


@route(
    "DELETE /clubs/{id}/members/{player_id}",
    "removeClubMember",
    refusals=["organiser_only", "owner_only", "suspended"],
    keyed=True,
)
def remove_member(call: Call) -> Club:
    """Remove a member from the club and its tables, which also replaces the invite.

    Organisers can remove members, and the owner can remove organisers too.
    """
    asked = (call.caller.id, call.path["id"], call.path["player_id"])
    retry_until_caught_up(call.casino, lambda: call.once(lambda tx: commands.remove(tx, *asked)))
    return _club(call, call.path["id"])


@route(
    "PUT /clubs/{id}/members/{player_id}/role",
    "setClubRole",
    body=RoleChange,
    refusals=["owner_only", "suspended", "too_many_clubs"],
    keyed=True,
)
def set_role(call: Call) -> Club:
    """As the owner, make or unmake an organiser, or hand the club on."""
    asked = (call.caller.id, call.path["id"], call.path["player_id"], call.body["role"])
    call.once(lambda tx: commands.change_role(tx, *asked))
    return _club(call, call.path["id"])


@route("POST /clubs/{id}/invite", "replaceClubInvite", refusals=["organiser_only", "suspended"])
def replace_invite(call: Call) -> Club:
    """As an organiser, replace the invite. The old one stops working, and its members stay."""
    call.once(lambda tx: commands.replace_invite(tx, call.caller.id, call.path["id"]))
    return _club(call, call.path["id"])


@public("GET /club-invites/{code}", "getClubInvite", rate_limited=True)
def get_invite(call: Call) -> ClubInvite:
    """Which club an invite is to. It names no player. One that has been replaced answers 404."""
    with call.casino.snapshot() as tx:
        return answers.preview(tx, call.path["code"])


@route(
    "POST /club-invites/{code}",
    "joinClub",
    refusals=["suspended", "club_full", "too_many_clubs"],
)
def join_club(call: Call) -> Club:
    """Join a club by its invite. If you are a member already, you just get the club."""
    club_id = once_for_id(call, lambda tx: commands.join(tx, call.caller.id, call.path["code"]))
    return _club(call, club_id)


@operator("GET /clubs", "listClubs", query=ClubsQuery)
def list_clubs(call: Call) -> PageOf[admin.ClubSummary]:
    """Clubs, open or closed, newest first, without their invites."""
    with call.casino.snapshot() as tx:
        page = (call.query.get("cursor"), call.query["limit"])
        return admin.list_clubs(tx, call.query.get("search", ""), *page)


@operator("GET /clubs/{id}", "getClubSummary")
def get_summary(call: Call) -> admin.ClubSummary:
    """One club, with what operators have done about it and why."""
    return _summary(call)


@operator("POST /clubs/{id}/rename", "renameClub", body=ClubRenaming, refusals=["name_taken"])
def rename_club(call: Call) -> admin.ClubSummary:
    """Rename a club. Its members are told why."""
    call.once(lambda tx: admin.rename_club(tx, call.caller.id, call.path["id"], **call.body))
    return _summary(call)


@operator("POST /clubs/{id}/close", "closeClub", body=ClubClosing)
def close_club(call: Call) -> admin.ClubSummary:
    """Close a club, for good, and each of its open tables as `closeRoom` would.

    Its members are told why. If it fails midway, send it again to close the rest.
    """
    asked = (call.casino, call.caller.id, call.path["id"], call.body["reason"])
    call.once_in_steps(partial(admin.close_club, *asked))
    return _summary(call)


def once_for_id(call: Call, command: Callable[[Tx], str]) -> str:
    """Only the id of what it made or joined is kept for a retry.

    That is answered as things then stand. So no name or invite is stored twice, and someone who
    has been removed since gets neither.
    """
    return decode(call.once(lambda tx: {"id": command(tx)}), type=dict[str, str])["id"]


def _club(call: Call, club_id: str) -> Club:
    with call.casino.snapshot() as tx:
        return answers.show_club(tx, call.caller.id, club_id)


def _summary(call: Call) -> admin.ClubSummary:
    with call.casino.snapshot() as tx:
        return admin.show_club(tx, call.path["id"])

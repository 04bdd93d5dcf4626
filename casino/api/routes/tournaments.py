"""The routes of scheduled tournaments, for every room game that offers stakes."""

from collections.abc import Callable
from functools import partial

from flask import Response, request

from casino.accounts.clubs import require_role
from casino.accounts.restrictions import RESTRICTION_CODES
from casino.api.call import Call, Encoded
from casino.api.downloads import disposition
from casino.api.endpoints import Endpoint, Routes
from casino.api.routes.clubs import once_for_id
from casino.api.routes.operator import IdPageQuery
from casino.api.schemas import tournaments as schemas
from casino.api.schemas.fields import title_of
from casino.clubs.roster import roles_of
from casino.core.registry import HostedGame
from casino.lobby import activity
from casino.rooms.visits import retry_until_caught_up
from casino.storage.context import Tx
from casino.storage.paging import PageOf
from casino.tournaments import commands, following, listing, planning
from casino.tournaments.answers import SeatDrawings, Tournament, TournamentEntry, TournamentViews
from casino.tournaments.calendar import calendar_file
from casino.tournaments.listing import TournamentSummary

_NOT_ORGANISER = ("suspended", "organiser_only")
_CALENDAR = "text/calendar"

endpoints: list[Endpoint] = []


@Routes(endpoints, "History")("GET /me/tournaments", "listMyTournaments", query=IdPageQuery)
def list_mine(call: Call) -> PageOf[TournamentSummary]:
    """The scheduled tournaments that you entered, or organised outside a club, newest first."""
    activity.catch_up(call.casino, call.caller)
    with call.casino.snapshot() as tx:
        page = (call.query.get("cursor"), call.query["limit"])
        return listing.list_of_player(tx, call.caller.id, roles_of(tx, call.caller.id), *page)


@Routes(endpoints, "Clubs")("GET /clubs/{id}/tournaments", "listClubTournaments", query=IdPageQuery)
def list_of_club(call: Call) -> PageOf[TournamentSummary]:
    """Its scheduled tournaments, past and to come, with the one that was opened last first."""
    activity.catch_up(call.casino, call.caller)
    with call.casino.snapshot() as tx:
        role = require_role(tx, call.path["id"], call.caller.id)
        page = (call.query.get("cursor"), call.query["limit"])
        return listing.list_of_club(tx, call.caller.id, call.path["id"], role, *page)


def tournament_endpoints(game: HostedGame) -> list[Endpoint]:
    own: list[Endpoint] = []
    game_id, title = game.spec.id, title_of(game)
    route = Routes(own, game.spec.name, prefix=f"/v1/games/{game_id}")
    whole = partial(route, answer=schemas.TOURNAMENT)

    def show(call: Call, tournament_id: str, code: str | None = None) -> Tournament:
        return following.show(call.casino, game_id, tournament_id, call.caller.id, code)

    def run(call: Call, command: Callable[[Tx, str, str, str], None]) -> Encoded[None]:
        """Nothing is kept for a retry, which is answered as things then stand."""
        asked = game_id, call.path["id"], call.caller.id
        return retry_until_caught_up(call.casino, lambda: call.once(lambda tx: command(tx, *asked)))

    @whole(
        "POST /tournaments",
        f"schedule{title}Tournament",
        body=schemas.new_tournament_request(game),
        status=201,
        refusals=[
            *RESTRICTION_CODES,
            *("organiser_only", "not_found", "game_disabled", "too_many_tournaments"),
        ],
        adds_load=True,
    )
    def schedule(call: Call) -> Tournament:
        """Schedule a tournament of up to 500, as its organiser. You need not play in it.

        You can have 10 to come and a club 20, and you can schedule 30 in a day.
        """
        made = once_for_id(call, lambda tx: commands.schedule(tx, game, call.caller.id, call.body))
        return show(call, made)

    @whole("GET /tournaments/{id}", f"get{title}Tournament", query=schemas.Invited)
    def get(call: Call) -> Tournament:
        """A tournament, with its tables and its standings.

        It answers 404 to anyone but its organiser, its entrants, its club and those who give its
        invite.
        """
        return show(call, call.path["id"], call.query.get("invite_code"))

    @whole("GET /tournament-invites/{code}", f"preview{title}Tournament")
    def preview(call: Call) -> Tournament:
        """The tournament that an invite is to.

        A weekly one keeps its invite. That leads to the one in play for as long as you can enter
        it or are in it, and then to next week's.
        """
        return following.show_by_invite(call.casino, game_id, call.path["code"], call.caller.id)

    @whole(
        "POST /tournaments/{id}/entries",
        f"enter{title}Tournament",
        body=schemas.Invited,
        status=201,
        refusals=[
            *RESTRICTION_CODES,
            *commands.ENTRY_CODES,
            *("game_disabled", "too_many_tournaments", "insufficient_coins"),
        ],
    )
    def enter(call: Call) -> Tournament:
        """Enter, enter late or enter again, which commits the buy-in.

        Once it has started you are seated at once, at `your_room_id`.
        """
        run(call, partial(commands.enter, code=call.body.get("invite_code")))
        return show(call, call.path["id"])

    @route("GET /tournaments/{id}/entries/mine", f"getMy{title}Entry", answer=schemas.ENTRY)
    def get_entry(call: Call) -> TournamentEntry:
        """The tournament and your part in it, without its tables and its standings."""
        asked = call.casino, game_id, call.path["id"], call.caller.id
        return following.read(*asked, TournamentViews.show_entry)

    @route(
        "DELETE /tournaments/{id}/entries/mine",
        f"withdrawFrom{title}Tournament",
        status=204,
        refusals=["not_registering"],
        keyed=True,
    )
    def withdraw(call: Call) -> Encoded[None]:
        """Withdraw before the start, and get the buy-in back."""
        return run(call, commands.withdraw)

    @whole(
        "POST /tournaments/{id}/start",
        f"start{title}Tournament",
        refusals=[*_NOT_ORGANISER, "not_registering", "game_disabled", "too_few_players"],
    )
    def start(call: Call) -> Tournament:
        """As an organiser, draw the seats and deal now, even if it is scheduled for later."""
        run(call, commands.start)
        return show(call, call.path["id"])

    pausing = partial(whole, refusals=[*_NOT_ORGANISER, "cannot_pause"])

    @pausing("POST /tournaments/{id}/pause", f"pause{title}Tournament")
    def pause(call: Call) -> Tournament:
        """As an organiser, stop the clock, for an hour in all. The open hands are finished."""
        run(call, commands.pause)
        return show(call, call.path["id"])

    @pausing("POST /tournaments/{id}/resume", f"resume{title}Tournament")
    def resume(call: Call) -> Tournament:
        """As an organiser, end a pause. Play goes on in a minute, or once all choose Next hand."""
        run(call, commands.resume)
        return show(call, call.path["id"])

    @whole(
        "POST /tournaments/{id}/cancel",
        f"cancel{title}Tournament",
        body=schemas.Cancellation,
        refusals=[*_NOT_ORGANISER, "organiser_entered", "tournament_over"],
    )
    def cancel(call: Call) -> Tournament:
        """As an organiser, cancel it. Before the start, every buy-in goes back.

        In play its open hands are voided. Everyone keeps the prize that they had reached, and the
        rest goes by chips. An organiser who has entered cannot do that.
        """
        run(call, partial(commands.cancel, **call.body))
        return show(call, call.path["id"])

    @route("GET /tournaments/{id}/draws", f"list{title}SeatDraws")
    def draws(call: Call) -> SeatDrawings:
        """Each draw of its seats so far, with the secret that it was made from."""
        asked = call.casino, game_id, call.path["id"], call.caller.id
        return following.read(*asked, TournamentViews.show_draws)

    @route(
        "GET /tournaments/{id}/calendar",
        f"get{title}TournamentCalendar",
        query=schemas.Invited,
        downloads={_CALENDAR: "An iCalendar file with one event, and a reminder."},
        headers={"Content-Disposition": "A file name."},
        refusals=["no_start_time"],
    )
    def calendar(call: Call) -> Response:
        """Its start and its likely length, to add to a calendar."""
        asked = call.casino, game_id, call.path["id"], call.caller.id
        shown = following.read(*asked, TournamentViews.show_entry, call.query.get("invite_code"))
        link = f"{request.url_root}#/tournament/{game_id}/{shown.id}"
        headers = {"Content-Disposition": disposition("tournament.ics", "tournament.ics")}
        file = calendar_file(shown, str(game.spec.name), link)
        return Response(file, mimetype=_CALENDAR, headers=headers)

    @route(
        "GET /tournament-presets",
        f"list{title}TournamentPresets",
        query=schemas.PresetsQuery,
        answer=schemas.PRESETS,
    )
    def presets(call: Call) -> planning.TournamentPresets:
        """Terms to start from, each with an estimate of how long the night would last."""
        return planning.presets(game, call.query["entrants"], call.casino.settings.turn_time)

    @route(
        "POST /tournament-plans",
        f"plan{title}Tournament",
        body=schemas.plan_request(game),
        answer=schemas.PLAN,
    )
    def plan(call: Call) -> planning.TournamentPlan:
        """Check some terms, and see their levels, prizes and likely length. Nothing is kept."""
        terms = commands.terms_asked(game, call.body)
        return planning.plan(terms, call.body["entrants"], call.casino.settings.turn_time)

    return own

"""Seats people at rooms with terms, each in a browser of their own."""

from tests.web.visitor import PHONE


def sits(visit, night, seat, screen=PHONE, **options):
    visitor = visit(night.world, night.players[seat], screen=screen, **options)
    visitor.excuse("status of 409")  # The test may deal on before the page has sent its seed.
    visitor.go(f"/room/holdem/{night.id}")
    return visitor


def invite_path(room):
    *_, game, _, code = room.invite.split("/")
    return f"/join/{game}/{code}"


def row(visitor, of_list, text):
    rows = visitor.page.get_by_role("list", name=of_list).get_by_role("listitem")
    return rows.filter(has_text=text, visible=True)


def lose_answers(visitor, pattern, times=1):
    """The server gets these requests, and the page never hears."""
    visitor.excuse("ERR_FAILED")
    visitor.page.route(pattern, lambda route: (route.fetch(), route.abort()), times=times)

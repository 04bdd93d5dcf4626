"""Seats people at rooms with terms, each in a browser of their own."""

from tests.support.scenes import started
from tests.support.tables import holdem_deck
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


def with_a_side_pot(casino):
    """A match's second hand has ended. Seat 2 won the main pot, and seat 0 the side pot."""
    room = started(casino, 3)
    room.act("raise", to=4000)
    room.act("fold")
    room.act("call")
    while room.get()["status"] == "playing":
        room.act("check")
    # Seat 2 is left with 1,000, and now has the nines.
    casino.shuffler.stack(holdem_deck("9h 9d", "Kh Kd", "Qh Jd", board="9s 5c 2d Qs 7h"))
    room.step()
    room.act("raise", to=1200)
    room.act("call")
    room.act("call")
    while room.get()["status"] == "playing":
        room.act("check")
    return room


def confirm(visitor, yes):
    """In the top dialog, whose button has the words of the one that opened it."""
    visitor.page.get_by_role("dialog").last.locator(visitor.button(yes)).click()

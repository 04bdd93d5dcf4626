"""A tournament as an event for a calendar."""

from datetime import datetime, timedelta

from casino.core.problems import Problem
from casino.core.words import plural
from casino.matches.formats.scheduled import ScheduledTournament
from casino.tournaments.answers import TournamentEntry
from casino.tournaments.planning import minutes_expected

_REMINDER = timedelta(minutes=10)
_FEWEST_EXPECTED = 9
"""Whoever enters early would otherwise be given the length of a game of two."""


def calendar_file(shown: TournamentEntry, game_name: str, page_url: str) -> bytes:
    """One week's only, since each week is entered by itself."""
    from icalendar import Alarm, Calendar, Event  # Few workers ever need it.

    if shown.starts_at is None:
        raise Problem("no_start_time", "Its organiser starts it by hand, so it has no time.")
    assert isinstance(shown.terms, ScheduledTournament)
    starts, buy_in = datetime.fromisoformat(shown.starts_at), shown.terms.buy_in
    length = timedelta(minutes=minutes_expected(shown.terms, max(shown.entrants, _FEWEST_EXPECTED)))
    cost = f"The buy-in is {plural(buy_in, 'play coin')}." if buy_in else "Entry is free."
    alarm, event, calendar = Alarm(), Event(), Calendar()
    alarm.add("action", "DISPLAY")
    alarm.add("description", shown.name)
    alarm.add("trigger", -_REMINDER)
    event.add("uid", shown.id)
    event.add("dtstamp", datetime.fromisoformat(shown.server_time))
    event.add("dtstart", starts)
    event.add("dtend", starts + length)
    event.add("summary", shown.name)
    event.add("description", f"A tournament of {game_name}. {cost}\n{page_url}")
    event.add("url", page_url)
    event.add("status", "CANCELLED" if shown.status == "cancelled" else "CONFIRMED")
    event.add_component(alarm)
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//casino-tables//tournaments//EN")
    calendar.add_component(event)
    return bytes(calendar.to_ical())

"""The odds that the lobby publishes.

Counting them takes seconds, too long for a request or a start-up, so they are written down here.
`casino odds caribbean-stud --json` prints them, and a test fails if they leave the pay table.
"""

from games.contract import Odds

STRATEGY = (
    "Optimal play: always bet a pair or better, always fold less than ace-king, and with "
    "ace-king follow the advice, which weighs your cards against the dealer's up card."
)
ODDS = Odds(
    strategy=STRATEGY,
    house_edge=0.0515704225406408,
    mean_wagered=2.044509522303193,
    deviation=2.4260574404503923,
)

from marshmallow import fields

from casino.api.schemas.filters import zone_field
from games.fields import Request, Shape, many, signed, text, whole


class StatsQuery(Request):
    tz = zone_field("the days")


class GameStats(Shape):
    game = text("Its id. It may since have been removed.")
    hands = whole("Finished hands that stand.")
    voided_hands = whole()
    net = signed("Coins won or lost, after voids. A hand or a match counts once it has paid out.")
    best_win = whole("The most coins won in one hand that stands; 0 if none was won.")
    best_hand_id = text(nullable=True)


class DayBalance(Shape):
    day = fields.Date(required=True)
    balance = whole("As the day ended.")
    committed = whole("Coins that were then in an open hand or a running match, on top of that.")


class Stats(Shape):
    games = many(GameStats, "Those that you have played.")
    days = many(DayBalance, "Oldest first. A day on which no coins moved is left out.")

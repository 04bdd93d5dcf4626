"""What the routes that find players take and give."""

from casino.api.schemas.fields import identifier, moment
from casino.api.schemas.filters import period_fields, searchable, warnings_field
from casino.api.schemas.players import Player
from casino.api.schemas.queries import PageQuery
from casino.api.schemas.wallet import OWED
from casino.core.schemas import extend
from games.fields import Request, Shape, flag, nested, text, whole


class AuditPlayer(Player):  # type: ignore[misc]
    balance = whole("Coins that can be spent.")
    committed = whole("Coins in an open hand or a running match, on top of `balance`.")
    owed = whole(OWED)
    created_at = moment("When they signed up.")
    suspended = flag()
    erased = flag("Then they are found only by id, and their name is `Former player`.")


class PlayersQuery(PageQuery):
    q = searchable("A part of a name, in any case, or a whole id. Everyone without it.", least=0)
    cursor = identifier("A page's `next`.", optional=True)


class LookupQuery(Request):
    q = searchable("An id, or a whole name in any case.", least=0)


class Lookup(Shape):
    """One of the three at most is not null."""

    player = nested(AuditPlayer, nullable=True)
    hand_id = text("Of a finished hand.", nullable=True)
    match_id = text(nullable=True)
    warnings = warnings_field()


StatementQuery = extend(PageQuery, "AuditStatementQuery", **period_fields("entries made"))

"""The signed log's proofs. docs/reference/signed-log.md says how to check them."""

from casino.api.schemas.fields import query_whole
from casino.core.schemas import extend
from games.fields import Request

CONSISTENCY_QUERY = extend(
    Request,
    "ConsistencyQuery",
    **{
        "from": query_whole("The size of the earlier checkpoint.", required=True),
        "to": query_whole("The size of the later one.", required=True),
    },
)

"""The signed log's proofs. docs/signed-log.md says how to check them."""

from casino.core.shapes import extend, games_own, hexadecimal, query_whole
from games.fields import Request, Shape, many, nested, text, whole

_HASH = "32 bytes in base64."


CONSISTENCY_QUERY = extend(
    Request,
    "ConsistencyQuery",
    **{
        "from": query_whole("The size of the earlier checkpoint.", required=True),
        "to": query_whole("The size of the later one.", required=True),
    },
)


class ConsistencyProof(Shape):
    hashes = many(text(_HASH), "RFC 6962's consistency proof. Empty if `from` is 0 or equals `to`.")


class HandLeaf(Shape):
    """Its RFC 8785 form is the leaf."""

    hash = hexadecimal(64, "Of the hand's record, which holds the cards and is for auditors.")
    hand_id = text()
    commitment = text()
    result = games_own()


class Receipt(Shape):
    """Proof that a hand's commitment and result are in the signed log. It shows no hidden card."""

    checkpoint = text("As from `/v1/log/checkpoint`.")
    index = whole("Of the leaf, from 0.")
    leaf = nested(HandLeaf)
    hashes = many(text(_HASH), "RFC 6962's inclusion proof.")

"""The signed log's proofs. docs/signed-log.md says how to check them."""

from casino.audit.bodies import RestoredBody
from casino.core.shapes import extend, games_own, hexadecimal, query_whole
from games.fields import Request, Shape, choice, many, nested, text, whole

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


class RestoredRecord(Shape):
    """As an auditor's export has it."""

    sequence = whole(least=1)
    type = choice(["restored"])
    version = whole()
    previous = hexadecimal(64)
    hash = hexadecimal(64)
    body = nested(RestoredBody)


class ProvedRestore(Shape):
    record = nested(RestoredRecord)
    hashes = many(text(_HASH), "RFC 6962's inclusion proof, of the leaf at `sequence` less one.")


class Restores(Shape):
    checkpoint = text("As from `/v1/log/checkpoint`. The proofs lead to its root.")
    restores = many(ProvedRestore, "Oldest first. Empty if the casino was never restored.")

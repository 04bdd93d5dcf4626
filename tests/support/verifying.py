"""`casino verify` in this process, and a casino that signs whatever it is given."""

from hashlib import sha256

import rfc8785
from click.testing import CliRunner

from casino.cli.verify import command
from casino.journal.checkpoint import Checkpoint


def run(data, *options):
    """The exit code and the output."""
    arguments = ["-", *map(str, options)]
    result = CliRunner().invoke(command, arguments, input=data, catch_exceptions=False)
    return result.exit_code, result.output


def signed(records, key):
    return Checkpoint(key.name, len(records), _root(records)).signed_by(key)


def _root(records):
    """Straight from RFC 6962's definition, sharing nothing with the verifier."""
    if not records:
        return sha256().digest()
    if len(records) > 1:
        half = 1 << (len(records) - 1).bit_length() - 1
        return sha256(b"\1" + _root(records[:half]) + _root(records[half:])).digest()
    leaf, body = {"hash": records[0]["hash"]}, records[0]["body"]
    if records[0]["type"] == "hand":
        leaf.update(
            hand_id=body["id"], commitment=body["deal"]["commitment"], result=body["result"]
        )
    return sha256(b"\0" + rfc8785.dumps(leaf)).digest()


def grant(player_id, at, coins=5000, reason="gift", name=None):
    """A record, yet to be chained."""
    entries = [
        {"account": f"player:{player_id}", "amount": coins},
        {"account": "house", "amount": -coins},
    ]
    name = name or (player_id if reason == "welcome" else at)
    transaction = {"id": f"{name}:{reason}", "reason": reason, "at": at, "entries": entries}
    body = {"player_id": player_id, "at": at, "transactions": [transaction]}
    return {"type": "grant", "version": 2, "body": body}

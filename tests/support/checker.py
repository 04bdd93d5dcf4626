"""The checker in docs/reference/signed-log.md, and RFC 6962's tree worked out the slow way."""

import re
from hashlib import sha256
from pathlib import Path
from types import SimpleNamespace

import rfc8785

_names = {}
_page = (Path(__file__).parents[2] / "docs/reference/signed-log.md").read_text(encoding="utf-8")
exec(re.search(r"```python\n(.*?)```", _page, re.DOTALL)[1], _names)
documented = SimpleNamespace(**_names)


def text_at(host, path):
    answer = host.visitor.call("GET", f"/v1/log/{path}")
    assert answer.status == 200, answer.text
    return answer.text


def root_of_records(records):
    def root(leaves):
        if len(leaves) < 2:
            return sha256(b"".join(b"\x00" + leaf for leaf in leaves)).digest()
        left = documented.split(len(leaves))
        return documented.node(root(leaves[:left]), root(leaves[left:]))

    def leaf(record):
        body, found = record["body"], {"hash": record["hash"]}
        if record["type"] == "hand":
            commitment = body["deal"]["commitment"]
            found |= {"hand_id": body["id"], "commitment": commitment, "result": body["result"]}
        return rfc8785.dumps(found)

    return root([leaf(record) for record in records])

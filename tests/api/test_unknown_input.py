"""What the server passes over. Released programs may rely on it, so it stays so."""

from tests.api.staging import operations, stage
from tests.releases.frozen import read_spec, spec_of


def test_an_unknown_query_parameter_is_refused_only_where_others_are_taken(quick_world):
    """By the released spec: a route that gains its first parameter must still ignore others."""
    world = quick_world()
    for method, path, operation in operations(read_spec(spec_of("1.0.0"))):
        staged = stage(world, method, path)
        answer = staged.client.call(method, staged.path(path), staged.body, nonce=1)
        if any(each.get("in") == "query" for each in operation.get("parameters", ())):
            assert answer.json["errors"] == {"nonce": ["Unknown field."]}, (method, path)
        else:
            assert answer.status < 300, (method, path)


def test_get_and_delete_ignore_a_body(quick_world):
    player = quick_world().player()
    assert player.call("GET", "/v1/wallet", raw=b"{").status == 200
    assert player.call("DELETE", "/v1/tokens/current", raw=b"{").status == 204

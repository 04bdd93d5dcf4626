"""What the server refuses of input that it does not know, and what it passes over."""

from tests.api.staging import operations, stage


def test_every_route_refuses_an_unknown_query_parameter(quick_sandbox):
    world = quick_sandbox
    for method, path, _ in operations(world.spec.document):
        staged = stage(world, method, path)
        answer = staged.client.call(method, staged.path(path), staged.body, nonce=1, **staged.query)
        assert answer.json["errors"] == {"nonce": ["Unknown field."]}, (method, path)


def test_get_and_delete_ignore_a_body(quick_world):
    player = quick_world().player()
    assert player.call("GET", "/v1/wallet", raw=b"{").status == 200
    assert player.call("DELETE", "/v1/tokens/current", raw=b"{").status == 204

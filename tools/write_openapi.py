"""Rewrites openapi.yaml from the code."""

from pathlib import Path

from casino.api.routes import all_endpoints
from casino.api.spec import as_yaml, openapi_document
from casino.core.builtins import built_in_games
from casino.core.registry import register


def main() -> None:
    games = register(built_in_games())
    document = openapi_document(all_endpoints(games), games)
    (Path(__file__).parents[1] / "openapi.yaml").write_text(as_yaml(document), encoding="utf-8")


if __name__ == "__main__":
    main()

"""What is served outside /v1 for people to read."""

from collections.abc import Sequence
from functools import cache

from flask import Flask, Response

from casino.api.endpoints import Endpoint
from casino.api.spec import as_yaml, openapi_document


def serve_pages(app: Flask, endpoints: Sequence[Endpoint]) -> None:
    @cache
    def spec() -> str:
        return as_yaml(openapi_document(endpoints))

    @app.get("/openapi.yaml")
    def openapi() -> Response:
        return Response(spec(), content_type="application/yaml; charset=utf-8")

"""Statements of a period, and signing a month off (R1, R2)."""

from casino.api.endpoints import Endpoint

endpoints: list[Endpoint] = []

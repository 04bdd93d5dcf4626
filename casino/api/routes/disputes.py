"""Disputing a hand, and the staff's queue of disputes (R3)."""

from casino.api.endpoints import Endpoint

endpoints: list[Endpoint] = []

"""The file that proves one hand to an outsider."""

from casino.api.endpoints import Endpoint

endpoints: list[Endpoint] = []

import factory

from tests.support.client import Client


class PlayerFactory(factory.Factory):
    """Signs a player up through the API, and gives their client."""

    class Meta:
        model = Client

    name = factory.Sequence(lambda number: f"Player {number}")
    password = None
    adult = False

    @classmethod
    def _create(cls, model_class, host, name, password, adult):
        body = {"name": name} if password is None else {"name": name, "password": password}
        session = Client(host).post("/v1/players", body)
        player = Client(host, session["token"], session["player"])
        if adult:
            player.patch("/v1/me", {"adult": True})
        return player

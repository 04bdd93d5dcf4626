"""Release 1.0.0 kept no skeletons of names, so a migration works them out."""

from alembic import command
from sqlalchemy import text

from casino.accounts.names import skeletons_of
from casino.core.database_url import read_url
from casino.storage.connect import open_database
from casino.storage.upgrading import alembic_config

NAMES = ["WiIIa", "Zoë  m0", "N\u043era\u200d", "\u05d5\u05d5", "Straße", "李雷"]


def test_old_names_get_their_skeletons(blank_url):
    config = alembic_config()
    with (
        open_database(read_url(blank_url)) as database,
        database.sqlalchemy_transaction() as connection,
    ):
        config.attributes["connection"] = connection
        command.upgrade(config, "0013")
        connection.execute(
            text("INSERT INTO players (id, name, name_key, created_at) VALUES (:n, :n, :n, 0)"),
            [{"n": name} for name in NAMES],
        )
        command.upgrade(config, "0014")
        rows = connection.execute(text("SELECT name, looks_before, looks_after FROM players"))
        assert {name: tuple(looks) for name, *looks in rows} == {n: skeletons_of(n) for n in NAMES}

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import inspect

import wallet
from casino.core.database_url import sqlite_url
from casino.storage.connect import open_database
from casino.storage.migrate import known_revisions
from casino.storage.models import Model
from casino.storage.upgrading import alembic_config, upgrade_schema


def test_the_migrations_build_exactly_the_tables_that_the_code_declares(world):
    with world.casino.database.engine.connect() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, [Model.metadata, wallet.metadata]) == []


def test_an_upgrade_is_undone_with_its_transaction(tmp_path):
    def upgrade_and_fail(database):
        with database.sqlalchemy_transaction() as connection:
            upgrade_schema(connection)
            raise LookupError

    with open_database(sqlite_url(tmp_path / "new.db")) as database:
        with pytest.raises(LookupError):
            upgrade_and_fail(database)
        assert inspect(database.engine).get_table_names() == []


def test_the_files_are_named_for_their_revisions():
    revisions = ScriptDirectory.from_config(alembic_config()).walk_revisions()
    assert known_revisions() == [each.revision for each in revisions]

from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

import wallet
from casino.storage.models import Model


def test_the_migrations_build_exactly_the_tables_that_the_code_declares(world):
    with world.casino.read() as tx:
        context = MigrationContext.configure(tx.connection)
        assert compare_metadata(context, [Model.metadata, wallet.metadata]) == []

"""Alembic's entry point. `casino.storage.migrate` lends it an open transaction."""

from alembic import context

import wallet
from casino.storage.models import Model

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=[Model.metadata, wallet.metadata],
)
with context.begin_transaction():
    context.run_migrations()

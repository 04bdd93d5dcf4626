"""The work that needs Alembic. A worker whose database is up to date never loads it."""

from pathlib import Path
from typing import Any

from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import Connection

import wallet
from casino.storage.models import Model


def alembic_config() -> Config:
    config = Config()
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config


def upgrade_schema(connection: Connection) -> None:
    """Within the caller's transaction."""
    config = alembic_config()
    config.attributes["connection"] = connection
    command.upgrade(config, "head")


def missing_schema_parts(connection: Connection) -> list[str]:
    """Tables, indexes and keys, as a `pg_restore` that was cut short leaves out."""
    context = MigrationContext.configure(connection)
    declared: Any = [Model.metadata, wallet.metadata]  # Alembic's types omit the list.
    changes = compare_metadata(context, declared)
    added = (each[-1] for each in changes if str(each[0]).startswith("add_"))
    return [each.name or f"a key of {each.table.name}" for each in added]

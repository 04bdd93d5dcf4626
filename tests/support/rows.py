"""Searches everything that the database holds."""

from pathlib import Path

import zstandard
from sqlalchemy import inspect

SAMPLES = (Path(__file__).parents[2] / "casino/storage/packing-1.txt").read_bytes()


def as_text(value):
    """Unpacks what SQLite keeps packed, as the manual says and with none of the casino's code."""
    if isinstance(value, bytes) and value.startswith(zstandard.FRAME_HEADER):
        unpacker = zstandard.ZstdDecompressor(zstandard.ZstdCompressionDict(SAMPLES))
        return unpacker.decompress(value).decode()
    return value


def tables_holding(world, words):
    """The name of the table, for each row that has these words in any column and any case."""
    tables = inspect(world.casino.database.engine).get_table_names()
    return [
        table
        for table in sorted(tables)
        for row in world.sql(f"SELECT * FROM {table}")
        if any(words.casefold() in value.casefold() for value in row if isinstance(value, str))
    ]


def watching(world):
    """Decorates a function that is then given each statement's SQL and values."""

    def watch(note):
        world.casino.database.on_statement = note

    return watch

"""The least that a durable request can cost: Flask, and one row updated by the raw driver."""

import os
import sqlite3
from queue import LifoQueue
from typing import Any

from flask import Flask

ROWS = 16


def connect(url: str) -> Any:
    if url.startswith("sqlite"):
        connection = sqlite3.connect(url.removeprefix("sqlite:///"), isolation_level=None)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        return connection
    import psycopg

    return psycopg.connect(url, autocommit=True)


def prepare(url: str) -> None:
    connection = connect(url)
    connection.execute("CREATE TABLE floor (id INTEGER PRIMARY KEY, count INTEGER)")
    for row in range(ROWS):
        connection.execute(f"INSERT INTO floor VALUES ({row}, 0)")
    connection.close()


def create_app() -> Flask:
    url = os.environ["CASINO_DATABASE_URL"]
    mark = "?" if url.startswith("sqlite") else "%s"
    pool: LifoQueue[Any] = LifoQueue()
    for _ in range(10):
        pool.put(connect(url))
    app = Flask(__name__)

    @app.get("/v1/games")
    @app.get("/readyz")
    def ready() -> dict[str, bool]:
        return {"ready": True}

    @app.post("/count/<int:row>")
    def count(row: int) -> dict[str, int]:
        connection = pool.get()
        try:
            connection.execute(f"UPDATE floor SET count = count + 1 WHERE id = {mark}", (row,))
        finally:
            pool.put(connection)
        return {"row": row}

    return app

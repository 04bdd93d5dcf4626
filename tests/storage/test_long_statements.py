"""In a worker, a long SQLite read holds up no other request, and a writer keeps its turn."""

import subprocess
import sys

WORKER = """
from gevent import monkey, spawn
monkey.patch_all()

import sys
from flask import Flask
from sqlalchemy import text
from casino.app import create_casino

casino = create_casino(Flask("casino"), {"CASINO_DATABASE_URL": sys.argv[1]})
COUNT = text(
    "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < :last)"
    " SELECT max(i) FROM n"
)

def count(opened, last):
    with opened() as tx:
        print(tx.run(COUNT, last=last).scalar())

reads = [(casino.read, 300_000), (casino.read, 30_000)]
for tasks in [*reads, (casino.write, 1)], [(casino.write, 300_001), *reads]:
    for task in [spawn(count, *each) for each in tasks]:
        task.get()
"""


def test_a_write_and_a_shorter_read_overtake_a_long_read_but_nothing_a_long_write(sqlite_url):
    printed = subprocess.check_output([sys.executable, "-c", WORKER, sqlite_url], text=True)
    assert printed.split() == ["1", "30000", "300000", "300001", "30000", "300000"]

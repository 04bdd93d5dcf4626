"""No route's cost may grow with what is stored, so no query may read or sort a whole table."""

import re
from contextlib import closing

import psycopg
import pytest

from casino.server.housekeeping import run_housekeeping, step_tournaments
from tests.api.staging import operations, stage
from tests.support.client import HOLDEM
from tests.support.commands import connected, kind_of
from tests.support.rows import watching
from tests.support.tables import Room, play_stud
from tests.support.world import World

SMALL = {
    *("audit_queue", "audit_checkpoint", "presence", "malfunctions", "ix_rooms_due_at"),
    *("switched_off", "sandbox", "staff", "player_notes", "audit_keys", "audit_restores"),
    *("operator_invites", "audit_sign_offs", "audit_bookkeeper"),
}
"""They hold only what is in play, or the few rows that operators write."""
GROWING_PARTS = {"ledger_entries_statement", "hands_in_order", "audit_index_by_match"}
"""Partial indexes that hold most of their table. The rest are small."""
SEEKS = {"Index Cond", "Recheck Cond"}
WHOLE_BY_DESIGN = re.compile("/audit/reconciliation|/audit/players$|/audit/lookup")
"""Reconciling reads everything, and finding a part of a name reads every name."""


def use_everything(world):
    """Gives each statement that reads, with its values and the first route that ran it."""
    seen, doing = {}, ["play"]

    @watching(world)
    def note(statement, values):
        if statement.startswith(("SELECT", "UPDATE", "DELETE")):
            seen.setdefault(statement, (doing[0], values))

    ada, ben = world.players(2, adult=True)
    play_stud(ada)
    (table := Room(ada, ben)).start()
    match = table.play_out()["match"]["id"]
    for query in ({"game": "holdem"}, {"match": match}):
        ada.every("/v1/me/hands", limit=2, **query)
    for path in ("wallet/entries", "me/matches", "me/blocks"):
        ada.every(f"/v1/{path}", limit=1)
    for player in world.players(6, adult=True):
        player.post(f"{HOLDEM}/quick-match")
    for method, path, _ in operations(world.spec.document):
        doing[0] = "staging"
        staged = stage(world, method, path)
        doing[0] = f"{method} {path}"
        answer = staged.client.call(method, staged.path(path), staged.body, **staged.query)
        assert answer.status < 300, answer.text
    doing[0] = "housekeeping"
    world.clock.advance(2 * 86_400)
    step_tournaments(world.casino)
    run_housekeeping(world.casino)
    return {sql: used for sql, used in seen.items() if not WHOLE_BY_DESIGN.search(used[0])}


def sqlite_faults(connection, sql, values):
    partial = "SELECT name FROM sqlite_master WHERE type = 'index' AND sql LIKE '% WHERE %'"
    few = SMALL | {name for (name,) in connection.execute(partial)} - GROWING_PARTS
    steps = [step for *_, step in connection.execute(f"EXPLAIN QUERY PLAN {sql}", values)]
    is_page = "LIMIT" in sql and "ORDER BY" in sql
    for step in steps:
        words = step.split()
        reads_all = words[0] == "SCAN" and words[1][0].islower() and not few & {*words}
        if reads_all and not (is_page and "WHERE" not in sql):
            yield step
        if "TEMP B-TREE FOR ORDER" in step and is_page and not few & {*" ".join(steps).split()}:
            yield step


def postgres_faults(connection, sql, values):
    """Tables this small would be read whole by choice, so it is made a last resort."""
    for setting in ("seqscan", "sort", "hashjoin", "mergejoin"):
        connection.execute(f"SET enable_{setting} = off")
    partial = "SELECT indexname FROM pg_indexes WHERE indexdef LIKE '% WHERE %'"
    few = SMALL | {name for (name,) in connection.execute(partial)} - GROWING_PARTS
    with psycopg.RawCursor(connection) as cursor:
        (((plan,),),) = cursor.execute(f"EXPLAIN (FORMAT JSON) {sql}", values).fetchall()

    def faults(node, above):
        kind, names = node["Node Type"], {node.get("Relation Name"), node.get("Index Name")}
        from_one_end = above == "Limit" and "Filter" not in node and kind != "Seq Scan"
        reads_all = "Relation Name" in node and "Scan" in kind and not SEEKS & node.keys()
        if reads_all and not (names & few or from_one_end):
            yield f"{kind} of {node['Relation Name']}"
        if kind == "Sort" and above == "Limit" and not any(name in str(node) for name in few):
            yield "Sort"
        for below in node.get("Plans", ()):
            yield from faults(below, kind)

    return faults(plan["Plan"], None)


def keep_from_autovacuum(url):
    """Once it has found how small the tables are, PostgreSQL plans to read them whole."""
    with connected(url) as connection:
        tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
        for (name,) in tables.fetchall():
            connection.execute(f'ALTER TABLE "{name}" SET (autovacuum_enabled = off)')


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_no_query_reads_or_sorts_a_growing_table(kind, request, tmp_path):
    url = f"sqlite:///{tmp_path}/sandbox.db"
    if kind == "postgres":
        cluster = request.getfixturevalue("cluster")
        url = cluster.url(cluster.create_database())
    with closing(World(url, sandbox="on")) as world:
        if kind == "postgres":
            keep_from_autovacuum(url)
        seen = use_everything(world)
    assert len(seen) > 120
    faults_of = sqlite_faults if kind_of(url) == "sqlite" else postgres_faults
    with connected(url) as connection:
        assert list(faults_of(connection, "SELECT id FROM hands WHERE secret = 'x'", []))
        found = [
            f"{route}: {fault}: {' '.join(sql[sql.find('FROM') :].split())}"
            for sql, (route, values) in seen.items()
            for fault in faults_of(connection, sql, values)
        ]
    assert not found, "\n".join(found)

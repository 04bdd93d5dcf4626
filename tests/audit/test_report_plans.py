"""A report shares its worker with play, so it reads a bounded stretch at a time, and no record."""

from casino.audit.reports import selection
from casino.audit.reports.precompute import precompute
from casino.journal.sealer import seal
from tests.support.logs import AUDIT
from tests.support.rows import watching
from tests.support.tables import all_in_match, play_stud

DERIVED = ("wagers", "flows", "sharers", "decks")


def test_reports_search_by_key_and_yield_to_others_between_stretches(quick_world, monkeypatch):
    world, seen, turns = quick_world(), {}, []
    (ada, bob), auditor = world.players(2), world.staff()
    for _ in range(3):
        play_stud(ada)
        match = all_in_match(world, ada, bob)["match"]["id"]
    seal(world.casino)
    precompute(world.casino)
    monkeypatch.setattr(selection, "STRETCH", 1)
    monkeypatch.setattr(selection, "yield_to_others", lambda: turns.append(1))
    engine = world.casino.database.engine

    @watching(world)
    def note(statement, values):
        if any(f"audit_{rows}" in statement for rows in DERIVED):
            seen[statement] = values
        assert "audit_log.body" not in statement

    reports = {"returns": {"top_players": 5}, "transfers": {}, "teams": {}, "shuffles": {}}
    for report, more in reports.items():
        turns.clear()
        auditor.get(f"{AUDIT}/{report}", **more)
        assert len(turns) >= 3
        for filters in ({"player": ada.id}, {"day": "2030-01-01"}, {"match": match}):
            auditor.get(f"{AUDIT}/{report}", game="caribbean-stud", **filters, **more)

    with engine.connect() as connection:
        plans = [
            [
                step.detail
                for step in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", tuple(values))
            ]
            for sql, values in list(seen.items())
        ]
    assert len(plans) > 10
    for plan in plans:
        assert plan[0].startswith(tuple(f"SEARCH audit_{rows}" for rows in DERIVED)), plan
        assert not any(step.startswith("SCAN") for step in plan), plan

"""Holds replays and hand histories to the records that they are made from."""

from tests.support.logs import AUDIT, bodies, export


def assert_replays_reach_their_records(auditor):
    """Gives the records, so that the caller can check which kinds were among them."""
    records = bodies(export(auditor))
    for record in records:
        url = f"{AUDIT}/hands/{record['id']}"
        assert auditor.get(url)["options"] == record["options"]
        replay = auditor.get(f"{url}/replay")
        assert (replay["complete"], replay["reason"]) == (True, None), record
        assert len(replay["steps"]) == len(record["actions"]) + 1
        if record["game"] == "holdem" and record["status"] == "settled":
            seats = replay["steps"][-1]["table"]["seats"]
            assert [each["stack"] for each in seats] == [
                each["stack_after"] for each in record["players"]
            ]
    return records


def occasion_of(history):
    """When it was dealt, to the second, its table and its number, as pokerkit reads them."""
    assert history.time_zone == "UTC"
    at = f"{history.year}-{history.month:02}-{history.day:02}T{history.time.isoformat()}"
    return at, history.table, history.hand

"""`after` and `through` give a stretch of any export."""

import csv
import io

import pytest

from tests.support.client import refused
from tests.support.logs import AUDIT, download, export


@pytest.mark.parametrize(
    "filters", [{}, {"game": "holdem"}, {"player": "Ada"}, {"status": "voided"}]
)
def test_after_gives_the_end_of_the_same_export(evening, whole_log, filters):
    whole = export(evening.operator, **filters)
    for after in range(0, len(whole_log) + 1, 3):
        end = [each for each in whole if each["sequence"] > after]
        assert export(evening.operator, after=after, **filters) == end


def test_through_stops_the_export_and_may_be_past_the_head(evening, whole_log):
    assert export(evening.operator, after=3, through=7) == whole_log[3:7]
    assert export(evening.operator, through=10**6) == whole_log


def test_the_other_formats_hold_the_hands_that_follow(evening, whole_log):
    def rows(**query):
        text = download(evening.operator, format="csv", **query)
        return list(csv.DictReader(io.StringIO(text)))

    middle = next(e["sequence"] for e in whole_log if e["body"].get("id") == evening.match_hands[1])
    assert rows(after=middle) == [each for each in rows() if int(each["sequence"]) > middle] != []
    later = download(evening.operator, format="phhs", after=middle)
    assert evening.match_hands[3] in later and evening.match_hands[1] not in later
    assert download(evening.operator, format="phhs").endswith(later)


def test_the_head_gives_an_empty_file_and_beyond_it_is_refused(evening, whole_log):
    head = len(whole_log)
    answer = evening.operator.call("GET", f"{AUDIT}/export", after=head)
    assert (answer.status, answer.text, answer.headers["Casino-Empty"]) == (200, "", "true")
    assert f"casino-log-{head}-after-{head}.ndjson" in answer.headers["Content-Disposition"]
    beyond = evening.operator.call("GET", f"{AUDIT}/export", after=head + 1)
    assert beyond.status == 422 and f"Must be at most {head}" in beyond.text
    for query in ({"after": 5, "through": 4}, {"after": -1}, {"after": "x"}):
        with refused("invalid"):
            evening.operator.get(f"{AUDIT}/export", **query)

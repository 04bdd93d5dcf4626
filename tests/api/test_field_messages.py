"""A refused field says what is allowed, in words that a form can show after its label."""

import pytest
from marshmallow import fields, validate

from casino.core.schemas import extend
from games.fields import Request, card, flag, many, nested, number, text, whole
from tests.support.client import refused


def faults(field, *value):
    return extend(Request, "Asked", it=field)().validate({"it": value[0]} if value else {})["it"]


def checked(kind, check):
    return fields.List(text(), validate=check) if kind is list else kind(validate=check)


@pytest.mark.parametrize(
    ("field", "value", "allowed"),
    [
        (whole(least=1, most=1_000), 0, "be from 1 to 1,000"),
        (whole(least=5, most=5), 0, "be 5"),
        (whole(), "61", "be a whole number"),
        (whole(), None, "have a value"),
        (number(), "nan", "be a number"),
        (flag(), 1, "be true or false"),
        (text(), 1, "be text"),
        (many(text()), 1, "be a list"),
        (card(), "1s", "be written as rank then suit, such as As or Td"),
        # A plugin may use marshmallow's own fields and validators.
        (fields.Integer(), "x", "be a whole number"),
        (checked(fields.Integer, validate.Range(min=2)), 1, "be at least 2"),
        (
            checked(fields.Float, validate.Range(0, 0.5, min_inclusive=False)),
            0,
            "be more than 0 and at most 0.5",
        ),
        (checked(fields.String, validate.Length(8, 256)), "", "be 8 to 256 characters long"),
        (checked(fields.String, validate.Length(min=1)), "", "be at least 1 character long"),
        (checked(list, validate.Length(max=1)), ["a", "b"], "have at most 1 item"),
        (checked(list, validate.Length(equal=2)), [], "have 2 items"),
        (checked(list, validate.ContainsOnly("ab")), ["c"], "have only these: a, b"),
        (checked(fields.String, validate.NoneOf(["a"])), "a", "be none of: a"),
    ],
)
def test_a_message_says_what_is_allowed(field, value, allowed):
    assert faults(field, value) == [f"Must {allowed}."]


def test_so_do_those_of_a_missing_field_an_item_and_an_inner_field():
    small = whole(most=9)
    assert faults(small) == ["Must be given."]
    assert faults(many(small), [1, 10]) == {1: ["Must be from 0 to 9."]}
    inner = nested(extend(Request, "Inner", small=small))
    assert faults(inner, {"small": 10}) == {"small": ["Must be from 0 to 9."]}


def test_an_authors_own_message_is_kept():
    own = fields.Integer(
        validate=validate.Range(1, 6, error="Name a face of the die."),
        error_messages={"invalid": "Give digits."},
    )
    assert (faults(own, 7), faults(own, "x")) == (["Name a face of the die."], ["Give digits."])


def test_a_validator_that_two_fields_share_is_worded_for_each():
    short = validate.Length(max=1)
    assert faults(checked(fields.String, short), "ab") == ["Must be at most 1 character long."]
    assert faults(checked(list, short), ["a", "b"]) == ["Must have at most 1 item."]


def test_the_api_answers_with_them(world):
    with refused("invalid") as problem:
        world.visitor.post("/v1/players", {"password": "short"})
    assert problem["errors"] == {
        "name": ["Must be given."],
        "password": ["Must be 8 to 256 characters long."],
    }

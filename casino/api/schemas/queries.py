"""Query parameters that many routes share."""

from marshmallow import fields, validate

from casino.api.schemas.fields import matching, query_whole
from games.fields import Request

MAX_WAIT = 25


class PageQuery(Request):
    cursor = matching("[0-9]{1,18}", "the `next` of a page", "A page's `next`.", optional=True)
    limit = query_whole("The most items to give.", 1, 200, load_default=50)


def wait_field(about: str) -> fields.Float:
    return fields.Float(validate=validate.Range(0, MAX_WAIT), metadata={"description": about})

from typing import Any

from marshmallow import ValidationError, fields, validate

from casino.accounts.names import LONGEST, SHORTEST, clean_name


class _Name(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        try:
            return clean_name(super()._deserialize(value, attr, data, **kwargs))
        except ValueError as fault:
            raise ValidationError(str(fault)) from None


def new_name(about: str, *, required: bool = False) -> fields.String:
    length = validate.Length(SHORTEST, LONGEST)
    return _Name(required=required, validate=length, metadata={"description": about})

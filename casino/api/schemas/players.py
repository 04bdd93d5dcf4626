from typing import Any

from marshmallow import ValidationError, fields, validate

from casino.accounts.names import LONGEST, SHORTEST, clean_name
from casino.api.schemas.fields import moment
from casino.api.schemas.typed import schema_of
from casino.core import values
from casino.core.clock import parse_timestamp
from games.fields import Request, Shape, flag, nested, text


class _Name(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        try:
            return clean_name(super()._deserialize(value, attr, data, **kwargs))
        except ValueError as fault:
            raise ValidationError(str(fault)) from None


class _Moment(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        try:
            return parse_timestamp(super()._deserialize(value, attr, data, **kwargs))
        except ValueError:
            raise ValidationError("Must be a time such as 2026-01-31T18:00:00Z.") from None


def _new_password(about: str) -> fields.String:
    return fields.String(validate=validate.Length(8, 256), metadata={"description": about})


def new_name(about: str, *, required: bool = False) -> fields.String:
    length = validate.Length(SHORTEST, LONGEST)
    return _Name(required=required, validate=length, metadata={"description": about})


class SignUp(Request):
    name = new_name(
        "In any script, but no word may mix Latin with Cyrillic or Greek."
        " It must not look like anyone else's.",
        required=True,
    )
    password = _new_password("Leave it out to play as a guest, who may set one later.")


class SignIn(Request):
    name = text()
    password = text()


class OwnersRequest(Request):
    current_password = text(
        "Needed if the account has a password, and refused if wrong. A guest's is ignored.",
        optional=True,
    )


class ProfileChange(OwnersRequest):
    adult = flag("The player's own statement, which Quick Match requires.", optional=True)
    password = _new_password("Setting one signs the player's other devices out.")
    name = new_name("Once in 24 hours. Past play shows the new one too.")


class BreakRequest(OwnersRequest):
    until = _Moment(
        required=True,
        metadata={
            "description": "From now to a year away. Nobody can shorten it.",
            "format": "date-time",
        },
    )


class RecoveryRequest(Request):
    name = text()
    code = text("In either case, with or without its hyphens.")
    password = _new_password(
        "A new one. Without it the old one stays, until an operator's code is used."
    )


class RecoveryCode(Shape):
    code = text("It is shown only now. With the player's name it signs in once.")


Player: Any = schema_of(values.Player)


class Session(Shape):
    player = nested(Player)
    token = text(
        "Send as `Authorization: Bearer TOKEN`. It expires after 90 days unused,"
        " but a guest's never does."
    )


class Recovered(Session):
    code = text("The next recovery code. The one that you sent is used up.")


class BlockedPlayer(Player):  # type: ignore[misc]
    at = moment("When they were blocked.")

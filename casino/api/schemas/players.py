from typing import Any

from marshmallow import ValidationError, fields, validate

from casino.accounts.names import LONGEST, SHORTEST, clean_name
from casino.core.shapes import moment
from games.fields import Request, Shape, choice, flag, many, nested, text


class _Name(fields.String):
    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> str:
        try:
            return clean_name(super()._deserialize(value, attr, data, **kwargs))
        except ValueError as fault:
            raise ValidationError(str(fault)) from None


def _new_password(about: str) -> fields.String:
    return fields.String(validate=validate.Length(8, 256), metadata={"description": about})


class SignUp(Request):
    name = _Name(
        required=True,
        validate=validate.Length(SHORTEST, LONGEST),
        metadata={"description": "In any script. Unique whatever its case or Unicode form."},
    )
    password = _new_password("Leave it out to play as a guest, who may set one later.")


class SignIn(Request):
    name = text()
    password = text()


class ProfileChange(Request):
    adult = flag("The player's own statement, which Quick Match requires.", optional=True)
    password = _new_password("Setting one signs the player's other devices out.")


class Player(Shape):
    id = text()
    name = text("Chosen by the player: render it as text, never as markup.")


class Session(Shape):
    player = nested(Player)
    token = text("Send as `Authorization: Bearer TOKEN`. It expires after 90 days unused.")


class Activity(Shape):
    """Something to resume."""

    game = text()
    kind = choice(["hand", "room", "ticket"])
    id = text()
    url = text("The path to GET it from.")
    left = flag("A room that you have left. Taking another seat or a ticket gives it up.")
    playing = flag("An open hand, or a room whose match is running.")


class Profile(Player):
    adult = flag()
    guest = flag("True until a password is set. A guest who loses their token loses the account.")
    active = many(Activity)


class BlockedPlayer(Player):
    at = moment("When they were blocked.")

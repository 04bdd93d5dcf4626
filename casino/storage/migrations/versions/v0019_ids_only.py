"""Hands and rooms of version 3 have no empty slot for a name. Those of version 2 read as they are.

So nothing is converted. This revision only makes code that needs the slots refuse the database.
"""

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    pass

"""What statements are summed from, and the months that were signed off."""

revision = "0025"
down_revision = "0024"


def upgrade() -> None:
    pass

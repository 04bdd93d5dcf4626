"""Lets a test damage what the database would otherwise protect."""


def unguarded(world):
    """Takes off the triggers that keep the ledger, the log and its tree append-only."""
    if "sqlite" in world.environ["CASINO_DATABASE_URL"]:
        for (trigger,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'trigger'"):
            world.sql(f"DROP TRIGGER {trigger}")
    else:
        world.sql("DROP FUNCTION IF EXISTS refuse_change, keep_checked_tree CASCADE")
    return world

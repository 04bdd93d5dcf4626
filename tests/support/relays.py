"""Wake-ups from other processes, for a casino in this one."""

from contextlib import contextmanager

from casino.server.background import Background


@contextmanager
def relaying(world):
    background = Background(world.casino, chores=False)
    # A relay rings everyone once it is listening.
    with world.casino.notifier.listen("started") as started:
        background.start()
        assert started.wait(30)
    try:
        yield world.casino.notifier
    finally:
        background.stop()

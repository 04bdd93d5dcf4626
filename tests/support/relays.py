"""Wake-ups from other processes, for a casino in this one."""

from contextlib import contextmanager
from threading import Event

from casino.server.background import Background


@contextmanager
def relaying(world):
    background = Background(world.casino, chores=False)
    # A relay rings everyone once it is listening.
    with listening(world.casino.notifier, "started") as started:
        background.start()
        assert started.wait(30)
    try:
        yield world.casino.notifier
    finally:
        background.stop()


@contextmanager
def listening(notifier, topic):
    """Gives an event that a notification on `topic` sets."""
    woken = Event()
    with notifier.on(topic, woken.set):
        yield woken

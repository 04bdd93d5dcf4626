"""Has a `World` keep a heartbeat as a real server does. Moving its clock is then an outage."""

from casino.lobby.outages import watch_for_outages


def serve(world):
    """No background task has run yet."""
    watch_for_outages(world.casino)
    return world


def run_for(seconds, *worlds):
    """Time in which these servers are running."""
    for second in range(seconds + 1):
        for world in worlds:
            world.clock.advance(1 if second else 0)
            world.casino.heartbeat.beat()


def restart_after(world, seconds):
    world.clock.advance(seconds)
    world.restart()
    serve(world)

"""Sharing a gevent worker, where nothing else runs until the running code waits."""

import time


def let_others_run() -> None:
    # Not 0: gevent then resumes its caller up to 50 times before it looks at any socket.
    time.sleep(1e-9)

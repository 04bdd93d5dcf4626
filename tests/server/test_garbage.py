"""A worker walks its whole heap only when the heap has grown, yet old garbage does not pile up."""

import gc
import subprocess
import sys

from casino.storage.context import Tx
from tests.support.client import STUD

WORKER = """
import gc, sys, weakref
from casino.server.garbage import Collector

class Loop:
    def __init__(self):
        self.me = self

collector = Collector()
young, old = weakref.ref(Loop()), weakref.ref(kept := Loop())
collector.collect()
del kept
for _ in range(2000):
    collector.collect()
    churn = [[] for _ in range(1100)]
print(young() is None, old() is None)
growth = [[] for _ in range(sys.getallocatedblocks())]
collector.collect()
print(old() is None)
"""


def test_young_garbage_goes_at_once_and_old_garbage_when_the_heap_grows():
    printed = subprocess.check_output([sys.executable, "-c", WORKER], text=True)
    assert printed.split() == ["True", "False", "True"]


def test_a_play_leaves_no_transaction_for_the_collector(quick_world):
    player = quick_world().player()
    gc.collect()
    gc.disable()
    try:
        player.post(f"{STUD}/hands", {"ante": 1}, key="deal")
        casino = player.host.casino
        assert not [each for each in gc.get_objects() if type(each) is Tx and each.casino is casino]
    finally:
        gc.enable()

import subprocess
import sys

from tests.support.server import ROOT

# In a process of its own, since gevent's patches cannot be undone.
SCRIPT = """
from gevent import monkey; monkey.patch_all()
import gevent, socket
from casino.core.cooperation import yield_to_others

ours, theirs = socket.socketpair()
reader = gevent.spawn(ours.recv, 1)
gevent.sleep(0.01)
theirs.send(b"x")
turns = 0
while not reader.ready():
    yield_to_others()
    turns += 1
print(turns)
"""


def test_letting_others_run_lets_in_one_that_waits_on_a_socket():
    turns = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=ROOT, timeout=60)
    assert int(turns) <= 3

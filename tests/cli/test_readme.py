"""What the README tells a newcomer to type."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.installed import PACKAGES
from tests.support.needs import missing
from tests.support.server import ROOT
from tests.support.tables import play_stud


def test_the_curl_games_play_to_the_end(serve, sqlite_url):
    if not shutil.which("curl"):
        missing("curl")
    server = serve(sqlite_url, bot_delay_seconds=0.01)
    script = "\n".join(re.findall(r"```bash\n(.*?)```", (ROOT / "README.md").read_text(), re.S))
    env = {**os.environ, "API": f"{server.url}/v1"}
    env["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), env["PATH"]])

    played = subprocess.run(
        ["bash", "-c", script], env=env, capture_output=True, text=True, timeout=120
    )

    assert played.stderr == ""
    table, explanation, standings, wallet = played.stdout.splitlines()
    assert "dealer_cards" in table
    assert "ante" in explanation
    assert "'computer'" in standings
    assert json.loads(wallet)["committed"] == 0


def test_the_wheel_checks_a_game_and_serves_from_any_folder(installed, tmp_path):
    def files(root):
        found = (path for name in PACKAGES for path in (root / name).rglob("*"))
        return {p.relative_to(root) for p in found if p.is_file() and "__pycache__" not in p.parts}

    for_tsc = {Path("casino/web/types.d.ts"), Path("casino/web/table.d.ts")}
    assert files(installed.site) == files(ROOT) - for_tsc
    checked = installed.run(tmp_path, "casino", "check-game", "caribbean-stud")
    assert "OK. caribbean-stud passed" in checked
    server = installed.serve(tmp_path)
    try:
        assert play_stud(server.player())["status"] == "settled"
        assert server.visitor.call("GET", "/").status == 200
    finally:
        server.stop()
    assert (tmp_path / "casino.db").exists()

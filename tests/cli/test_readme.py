"""What the README tells a newcomer to type."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.needs import missing
from tests.support.server import ROOT, Server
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


def test_the_wheel_checks_a_game_and_serves_from_any_folder(tmp_path):
    source, site, elsewhere = (tmp_path / name for name in ("source", "site", "elsewhere"))
    for package in ("casino", "games", "wallet"):
        shutil.copytree(ROOT / package, source / package)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-deps"]
    subprocess.run([*pip, "--no-build-isolation", "--target", site, source], check=True)
    shutil.rmtree(source)
    elsewhere.mkdir()

    def files(root):
        found = (
            path for name in ("casino", "games", "wallet") for path in (root / name).rglob("*")
        )
        return {p.relative_to(root) for p in found if p.is_file() and "__pycache__" not in p.parts}

    assert files(site) == files(ROOT) - {Path("casino/web/types.d.ts")}  # only for tsc
    run = f'cd "{elsewhere}" && PYTHONPATH="{site}" exec "{site}/bin/casino"'
    checked = subprocess.check_output(["sh", "-c", f"{run} check-game caribbean-stud"], text=True)
    assert "OK. caribbean-stud passed" in checked
    server = Server("", command=["sh", "-c", f"{run} serve --port 0"])
    try:
        assert play_stud(server.player())["status"] == "settled"
        assert server.visitor.call("GET", "/").status == 200
    finally:
        server.stop()
    assert (elsewhere / "casino.db").exists()

"""Runs the benchmarks, each in a process of its own: `python -m benchmarks [NAME...]`."""

import subprocess
import sys

NAMES = (
    "evaluator",
    "advice",
    "computer",
    "review",
    "farming",
    "night_length",
    "replay",
    "audit",
    "throughput",
    "waiting",
    "evening",
    "tournament",
    "lobby",
    "page",
    "fairness",
    "footprint",
    "peer",
    "pipeline",
    "scale",
    "long_tables",
    "reports",
    "dumping",
    "teams",
    "statement",
    "watch",
    "shuffles",
)


def main() -> None:
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"No benchmark is named {', '.join(sorted(unknown))}. Try: {', '.join(NAMES)}.")
    failed = []
    for name in sys.argv[1:] or NAMES:
        print(f"\n== {name}", flush=True)
        if subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]):
            failed.append(name)
    if failed:
        sys.exit(f"\nDid not finish: {', '.join(failed)}")


if __name__ == "__main__":
    main()

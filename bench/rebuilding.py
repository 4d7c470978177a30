"""Runs the command of every shipped kernel again, and lists those that come out otherwise."""

import argparse
import json
import shlex
import subprocess
import sys
import tempfile
import time
from os import environ
from pathlib import Path

from reaching import COMMAND

from slicesmith.search.store import SHIPPED


def rebuilds(entry: Path, jobs: int) -> bool:
    """Compares the entry with the one that its command leaves in an empty store."""
    stored = json.loads(entry.read_text())
    command = [*COMMAND, *shlex.split(stored["command"])[1:], "--jobs", str(jobs)]
    with tempfile.TemporaryDirectory() as home:
        subprocess.run(command, env=environ | {"SLICESMITH_HOME": home}, capture_output=True)
        found = [json.loads(path.read_text())["kernel"]["code"] for path in Path(home, "store").glob("*.json")]
    return stored["kernel"]["code"] in found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="only commands that hold this")
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    failures = 0
    for entry in sorted(SHIPPED.glob("*.json")):
        if arguments.only in (command := json.loads(entry.read_text())["command"]):
            started, is_same = time.monotonic(), rebuilds(entry, arguments.jobs)
            failures += not is_same
            print(
                f"{'same' if is_same else 'DIFFERS':8}{time.monotonic() - started:6.1f} s  {entry.name}  {command}",
                flush=True,
            )
    return int(bool(failures))


if __name__ == "__main__":
    sys.exit(main())

"""Compares the ciphers in generated/ with those of a git revision, and lists what has become worse."""

import argparse
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from layouts import STEPS, measure, options_of, weighed_cycles
from reaching import print_heading, print_row

from slicesmith import api
from slicesmith.search.store import SHIPPED

Entry = dict[str, Any]
GENERATED = SHIPPED.parent


def git(*arguments: str) -> str:
    return subprocess.run(["git", *arguments], cwd=GENERATED, check=True, stdout=subprocess.PIPE, text=True).stdout


def compared(revision: str, words: list[str]) -> Iterator[tuple[Path, Entry, Entry]]:
    """The revision's ciphers whose paths have all the words, each with today's."""
    for path in map(Path, git("ls-tree", "-r", "--name-only", "--end-of-options", revision).splitlines()):
        if "ciphers" in path.parts and path.suffix == ".json" and all(word in str(path) for word in words):
            if (GENERATED / path).exists():
                before = git("show", "--end-of-options", f"{revision}:./{path}")
                yield path.with_suffix(""), json.loads(before), json.loads((GENERATED / path).read_text())
            else:
                print_row(path.with_suffix(""), "the entry is gone")


def cycles_of(entry: Entry) -> dict[str, int]:
    prefix = f"{entry['cipher'].replace('-', '_')}_"
    return {name.removeprefix(prefix): routine["cycles"] for name, routine in entry["routines"].items()}


def sizes_of(entry: Entry) -> dict[str, int]:
    return {"flash": entry["flash"], "RAM": entry["ram"]}


def grown(before: dict[str, int], now: dict[str, int]) -> str:
    """A routine that is gone counts too."""
    names = (name for name in before if name not in now or now[name] > before[name])
    return ", ".join(f"{name} {before[name]} to {now.get(name, 'none')}" for name in names)


def worse(entries: Iterator[tuple[Path, Entry, Entry]]) -> None:
    print_heading(["Entry", "Slower", "Larger", "Its own measure"])
    for name, before, now in entries:
        slower, larger = (grown(figures(before), figures(now)) for figures in (cycles_of, sizes_of))
        if slower or larger:
            print_row(name, slower, larger, f"{measure(now) / measure(before) - 1:+.1%}")


def capped(entries: Iterator[tuple[Path, Entry, Entry]]) -> None:
    """Builds each entry that has grown again, within the revision's flash and RAM."""
    print_heading(["Entry", "Flash / RAM then", "Now", "Weighed cycles", "Slower"])
    for name, before, stored in entries:
        if not grown(sizes_of(before), sizes_of(stored)):
            continue
        row = name, f"{before['flash']} / {before['ram']}"
        options = options_of(before) | {"max_flash": before["flash"], "max_ram": before["ram"]}
        try:
            now = api.cipher(before["cipher"], before["isa"], steps=STEPS, jobs=1, **options).figures()
        except api.NoProgramError:
            print_row(*row, "none within the caps", "", "")
        else:
            change = f"{weighed_cycles(now) / weighed_cycles(before) - 1:+.1%}"
            print_row(*row, f"{now['flash']} / {now['ram']}", change, grown(cycles_of(before), cycles_of(now)))


def main() -> None:
    parts = {"worse": worse, "capped": capped}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    parser.add_argument("revision")
    parser.add_argument("words", nargs="*", help="only the entries whose paths have all these words")
    arguments = parser.parse_args()
    parts[arguments.part](compared(arguments.revision, arguments.words))


if __name__ == "__main__":
    main()

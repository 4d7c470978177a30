"""Proves the ciphers in generated/ against their specs, and prints the CPU seconds of each.

python bench/proving.py [WORD...]    only the files whose paths hold all of the words
"""

import json
import sys
import time
from pathlib import Path

from reaching import GENERATED, peak_megabytes

from slicesmith import api
from slicesmith.check.emitted import prove_emitted
from slicesmith.check.proofs import Proof
from slicesmith.ciphers.catalogue import find_description
from slicesmith.ciphers.description import Cipher
from slicesmith.isa.loader import load_target

BUILD_OPTIONS = ("scenario", "abi", "fix_order", "max_flash", "max_ram", "only", "aligned", "blocks_per_key", "tables")


def proof_of(path: Path) -> tuple[Proof, list[str]]:
    """The proof of the build that a JSON file describes, and the routines that it should cover."""
    entry = json.loads(path.read_text())
    files = {name: path.with_name(name).read_text() for name in entry["files"]}
    description, target = find_description(entry["cipher"]), load_target(entry["isa"])
    sources = [text for name, text in files.items() if not name.endswith(".h")]
    has_keys = entry["scenario"] or any("_set_key" in text or "_flash_key" in text for text in sources)
    if not isinstance(description, Cipher) or (has_keys and not entry["fix_order"]):
        return prove_emitted(description, target, files), list(entry["routines"])
    # Only a new build knows the order of a keystream's bits, or the form of round keys that no routine makes.
    options = {key: entry[key] for key in BUILD_OPTIONS if key in entry}
    result = api.cipher(entry["cipher"], entry["isa"], prove=True, jobs=1, **options)
    if result.files != files:
        verdict = "proved" if set(entry["routines"]) <= set(result.proved) else "not proved"
        return Proof(notes=(f"stale; a new build is {verdict}",)), list(entry["routines"])
    return Proof(result.proved, result.notes), list(entry["routines"])


def main(words: list[str]) -> int:
    unproved = 0
    for path in sorted(GENERATED.glob("*/ciphers/**/*.json")):
        name = str(path.relative_to(GENERATED).with_suffix(""))
        if all(word in name for word in words):
            started = time.process_time()
            proof, routines = proof_of(path)
            peak = peak_megabytes()
            is_proved = set(routines) <= set(proof.proved)
            unproved += not is_proved
            verdict = f"proved, {len(routines)} routines" if is_proved else "; ".join(proof.notes)
            print(f"{name:48} {time.process_time() - started:6.1f} s {peak:5} MB at most  {verdict}", flush=True)
    return int(unproved > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

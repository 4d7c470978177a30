"""Proves deep circuits equal a round at a time, by SAT sweeping over XORs.

Random trials show which gates are XORs of earlier atoms. Each such guess is proved in a small window, and the gate is
then replaced by that XOR. Where two programs agree after every round, all of one program's gates vanish in this way.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import islice
from operator import or_, xor

from .bits import Bit, NoVerdictError, atom_mask, atoms_of, samples_of, top_atom
from .circuit import Circuit
from .logic import Logic
from .triggers import trigger
from .windows import Window, windows

# Z3 settles most single layers in this time, and then sweeping would only be slower.
QUICK_SECONDS = 1.0
# Trials beyond the number of atoms: a false relation among uniform bits has a chance of 2 ** -SPARE_TRIALS.
SPARE_TRIALS = 64
# A window is decided by truth tables up to so many leaves, and kept as a cut up to so many.
MAX_TABLE_LEAVES = 12
MAX_CUT_LEAVES = 8
# The numbers of gates at which a window with more leaves goes to Z3, and the time for each.
SOLVED_WINDOWS = (48, 256)
WINDOW_SECONDS = 0.5
# Circuits with more gates than this are too deep for Z3, as whole ciphers are.
MAX_QUICK_GATES = 4000
# The method of the Four Russians eliminates this many rows at once.
_BATCH = 8


def refute(logic: Logic, bits: Sequence[Bit], data: Collection[int] = ()) -> dict[int, int] | None:
    """Does what `Logic.find` does, for circuits of any depth. `data` are the variables that pass through all rounds."""
    bits = [bit for bit in map(logic.cuts.simplified, bits) if bit]
    if not bits or not logic.is_exact or logic.test(bits) is not None:
        return logic.find(bits)
    circuit = Circuit(logic, bits)
    if (found := trigger(logic, circuit, data)) is not None:
        return found
    if len(circuit.gates) <= MAX_QUICK_GATES:
        with suppress(NoVerdictError), logic.limited(QUICK_SECONDS):
            return logic.find(bits)
    sweep = _Sweep(logic, circuit)
    left = Circuit(sweep.merged, map(sweep.image, bits))
    atoms = {top_atom(sweep.images[atom]): atom for atom in circuit.variables}
    found = trigger(sweep.merged, left, {new for new, old in atoms.items() if old in data})
    found = sweep.merged.find(left.bits) if found is None else found
    logic.methods |= sweep.merged.methods
    return None if found is None else {atoms[atom]: value for atom, value in found.items()}


class _Sweep:
    """Builds a circuit again in the logic `merged`, without the gates that are proved to be XORs of earlier atoms."""

    def __init__(self, logic: Logic, circuit: Circuit) -> None:
        self.merged = merged = Logic(logic.deadline)
        self.images = {
            atom: merged.variable(*logic.variables[atom], samples_of(logic.bit_of(atom))) for atom in circuit.variables
        }
        guesses = dict(_relations(logic, circuit))
        # The atoms whose guess has failed, and all that they feed: windows there would fail too, and slowly.
        diverged = 0
        for atom, (inputs, table) in circuit.gates.items():
            merged.check_time()
            self.images[atom] = merged.gate(list(map(self.image, inputs)), table)
            if any(bit & diverged for bit in inputs):
                diverged |= 1 << atom
            elif atom in guesses:
                if self._is_zero(self.images[atom] ^ (guess := self.image(guesses[atom]))):
                    self.images[atom] = guess
                elif atom_mask(guess):
                    diverged |= 1 << atom

    def image(self, bit: Bit) -> Bit:
        return reduce(xor, map(self.images.__getitem__, atoms_of(bit)), bit & 1)

    def _is_zero(self, bit: Bit) -> bool:
        logic, before, large = self.merged, 0, list[Window]()
        if samples_of(bit) or not bit:
            return not bit
        for window in islice(windows(logic, [bit]), SOLVED_WINDOWS[-1] + 1):
            # A gate that brings in more leaves than it takes away cannot be the one that makes all cancel.
            if len(window.leaves) <= min(before, MAX_TABLE_LEAVES):
                cut = window.cut(logic)
                if cut.tables_of([bit]) == (0,):
                    self._keep(window)
                    return True
            before = len(window.leaves)
            if len(window.gates) in SOLVED_WINDOWS:
                large.append(window)
        return any(self._is_unsatisfiable(each, bit) for each in large or [window])

    def _keep(self, window: Window) -> None:
        """The later gates of the same S-box then need no window."""
        logic = self.merged
        logic.methods.add("truth-tables")
        if len(window.leaves) <= MAX_CUT_LEAVES:
            kept = logic.cuts.open(window.leaves)
            for bit, table in window.cut(logic).by_bit.rows.values():
                logic.cuts.add(kept, bit, table)

    def _is_unsatisfiable(self, window: Window, bit: Bit) -> bool:
        small, (own,) = window.apart(self.merged, [bit])
        with suppress(NoVerdictError), small.limited(WINDOW_SECONDS):
            if small.find([own]) is None:
                self.merged.methods |= small.methods
                return True
        return False


def _relations(logic: Logic, circuit: Circuit) -> Iterator[tuple[int, Bit]]:
    """Each atom that in random trials is an XOR of earlier ones, with that XOR. This is Gaussian elimination.

    A row holds an atom's values in `width` trials, and above them the set of independent atoms that were added to it.
    """
    width = len(circuit.variables) + len(circuit.gates) + SPARE_TRIALS
    values = circuit.atom_values({atom: logic.random.getrandbits(width) for atom in circuit.variables}, width)
    atoms, rows, basis = [0, *values], [(1 << width) - 1, *values.values()], list[Bit]()
    for start in range(0, len(atoms), _BATCH):
        logic.check_time()
        pivots: dict[int, int] = {}
        for atom, row in zip(atoms[start : start + _BATCH], rows):
            for pivot, other in pivots.items():
                row ^= other if row & pivot else 0
            lowest = row & -row
            if not row or lowest >> width:
                digits = bin(row >> width)[:1:-1]
                yield atom, reduce(xor, (bit for bit, digit in zip(basis, digits) if digit == "1"), 0)
                continue
            row |= 1 << width + len(basis)
            basis.append(logic.bit_of(atom) if atom else 1)
            pivots = {pivot: other ^ row if other & lowest else other for pivot, other in pivots.items()}
            pivots[lowest] = row
        sums, mask = {0: 0}, sum(pivots)
        for pivot, row in pivots.items():
            sums |= {key | pivot: total ^ row for key, total in sums.items()}
        rows = [row ^ sums[row & mask] for row in rows[_BATCH:]]
        if start % (16 * _BATCH) == 0:
            # The trials that are used up are dropped, which keeps the rows and their keys short.
            used = reduce(or_, rows, 1 << width)
            spent = (used & -used).bit_length() - 1
            rows, width = [row >> spent for row in rows], width - spent

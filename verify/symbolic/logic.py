"""Builds bits from variables and gates, and finds values that set them."""

import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache, reduce
from itertools import islice
from operator import or_
from random import Random

from ...sboxes.truth_tables import apply_table
from ...specs.gf2 import Rows, applied, transpose
from .bits import (
    EVERY_TRIAL,
    FIRST_ATOM,
    TRIALS,
    Bit,
    Bits,
    Gate,
    Patterns,
    constant,
    every_combination,
    independent,
    number_of,
    samples_of,
    top_atom,
)
from .bits import NoVerdictError as NoVerdictError
from .circuit import Circuit, solve
from .cuts import Cut, Cuts
from .tables import AND, separated

# A bit takes an eighth of a byte for each atom, so this many need up to half a gigabyte.
MAX_ATOMS = 60_000
# Up to so many variables, trying every combination is quicker than asking Z3.
MAX_ENUMERATED = 12

# A cipher looks each of its tables up many times.
_tables_of = lru_cache(maxsize=256)(transpose)
_composed = lru_cache(maxsize=1 << 14)(apply_table)


class Sample(dict[int, int]):
    """The values of the variables in one of the trials that every bit carries."""

    trial: int


class Logic:
    # Whether it can show that an address is a fixed distance from an unknown pointer.
    follows_pointers = True

    def __init__(self, deadline: float) -> None:
        self.deadline = deadline
        self.random = Random(0)
        # By atom: a gate, or a variable's name and position.
        self.gates: dict[int, Gate] = {}
        self.variables: dict[int, tuple[Hashable, int]] = {}
        self.variable_atoms = 0
        self._atom_samples: dict[int, int] = {}
        self.cuts = Cuts()
        # Beyond MAX_ATOMS, gates give only their values in the trials: bits can still be tested, but not proved equal.
        self.max_atoms, self.is_exact = MAX_ATOMS, True
        # What the proofs so far rest on, beyond XORs that cancel.
        self.methods: set[str] = set()
        # The inputs and the result of each AND, by a hash that the inputs share with their complements and their XOR.
        self._products = defaultdict[int, list[tuple[Bits, Bit]]](list)
        # It may replace a new AND gate by a bit that it has proved equal.
        self.merge: Callable[[Bit], Bit] | None = None
        # It may tell a new cut of earlier gates that are functions of its inputs.
        self.on_new_cut: Callable[[Cut], None] | None = None
        self._refuted: set[str] = set()
        # The last values that `number` saw, the atoms that they make true, and how many gates there were.
        self._evaluated: tuple[Patterns | None, int, int] = None, 0, 0

    @staticmethod
    def lasting(seconds: float) -> "Logic":
        return Logic(time.monotonic() + seconds)

    @property
    def prover(self) -> str:
        return next((name for name in ("z3", "truth-tables") if name in self.methods), "xor-cancellation")

    @contextmanager
    def limited(self, seconds: float) -> Iterator[None]:
        """Brings the deadline forward for a while."""
        deadline, self.deadline = self.deadline, min(self.deadline, time.monotonic() + seconds)
        try:
            yield
        finally:
            self.deadline = deadline

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise NoVerdictError("the time ran out; give it more with --time, or check the code in parts")

    def bit_of(self, atom: int) -> Bit:
        return 1 << atom | self._atom_samples[atom] << 1

    def _new_atom(self, samples: int) -> int:
        atom = FIRST_ATOM + len(self._atom_samples)
        self._atom_samples[atom] = samples
        return atom

    def word(self, name: Hashable, width: int) -> Bits:
        """New variables."""
        return tuple(self.variable(name, position, self._pattern(TRIALS)) for position in range(width))

    def variable(self, name: Hashable, position: int, samples: int) -> Bit:
        atom = self._new_atom(samples)
        self.variables[atom] = name, position
        self.variable_atoms |= 1 << atom
        return self.bit_of(atom)

    def _gate(self, gate: Gate) -> Bit:
        samples = apply_table(gate.table, list(map(samples_of, gate.inputs)), EVERY_TRIAL)
        self.is_exact &= len(self._atom_samples) < self.max_atoms
        if not self.is_exact:
            return samples << 1
        atom = self._new_atom(samples)
        self.gates[atom] = gate
        return self.bit_of(atom)

    def both(self, a: Bit, b: Bit) -> Bit:
        a, b = min(a, b), max(a, b)
        if a < 2 or a ^ b < 2:
            return b if a in (1, b) else 0
        if not self.is_exact:
            return self._gate(Gate((a, b)))
        wanted = [(cut, tables[0] & tables[1]) for cut, tables in self.cuts.holding((a, b))]
        found = self._known(wanted)
        return self._shared(self._product(a, b) if found is None else found, wanted)

    def _known(self, wanted: Sequence[tuple[Cut, int]]) -> Bit | None:
        """The bit with one of these tables, if it has been built."""
        found = [bit for cut, table in wanted if (bit := cut.bit_of(table)) is not None]
        if not found:
            return None
        self.methods.add("truth-tables")
        for other in found[1:]:
            self.cuts.equate(found[0], other)
        return self.cuts.simplified(found[0])

    def _shared(self, bit: Bit, wanted: Sequence[tuple[Cut, int]]) -> Bit:
        for cut, table in wanted if self.is_exact else ():
            self.cuts.add(cut, bit, table)
        return bit

    def _product(self, a: Bit, b: Bit) -> Bit:
        """The AND of two bits. One gate serves for their ANDs and ORs, and those of their complements and XOR."""
        alike = self._products[hash(frozenset((a >> 1, b >> 1, (a ^ b) >> 1)))]
        for inputs, product in alike:
            plane = Cut(inputs)
            plane.add(product, AND)
            if tables := plane.tables_of((a, b)):
                return plane.bit_of(tables[0] & tables[1]) or 0
        if (found := self._as_sum(a, b)) is None:
            found = self._gate(Gate((a, b)))
            if self.is_exact:
                found = self.merge(found) if self.merge else found
                alike.append(((a, b), found))
        return found

    def _factors(self, bit: Bit) -> Bits:
        """The inputs of the AND gate that it is, or whose complement it is; or else the bit alone."""
        gate = self.gates.get(top_atom(bit))
        is_gate = gate and gate.table == AND and len(gate.inputs) == 2 and bit ^ self.bit_of(top_atom(bit)) < 2
        return gate.inputs if gate and is_gate else (bit,)

    def _as_sum(self, a: Bit, b: Bit) -> Bit | None:
        """The AND of two bits, if one level down it is a plain XOR: as in the carry of x + x, or (x | y) & ~(x & y)."""
        sides = self._factors(a), self._factors(b)
        if len(sides[0]) == len(sides[1]) == 1:
            return None
        cut = Cut(independent([*sides[0], *sides[1]]))
        tables = []
        for bit, side in zip((a, b), sides):
            table = reduce(int.__and__, cut.tables_of(side) or ())
            tables.append(table ^ cut.ones if side[1:] and bit & 1 else table)
        for bit, table in zip((a, b), tables):
            cut.add(bit, table)
        return cut.bit_of(tables[0] & tables[1])

    def either(self, a: Bit, b: Bit) -> Bit:
        return self.both(a ^ 1, b ^ 1) ^ 1

    def choice(self, condition: Bit, chosen: Bit, other: Bit) -> Bit:
        return other ^ self.both(condition, chosen ^ other)

    def equal(self, a: Sequence[Bit], b: Sequence[Bit]) -> Bit:
        return reduce(self.both, (x ^ y ^ 1 for x, y in zip(a, b, strict=True)), 1)

    def sum(self, a: Bits, b: Bits, carry: Bit) -> Bits:
        total = []
        for position, (x, y) in enumerate(zip(a, b), 1):
            total.append(x ^ y ^ carry)
            if min(x, y, carry) > 1:
                # Flags, and the subtraction that undoes this sum, are functions of the same three bits.
                self.cut_at((x, y, carry))
            if position < len(a):
                # The majority of three, from a constant if there is one: then it is a plain AND or OR.
                first, second, third = sorted((x, y, carry))
                carry = first ^ self.both(first ^ second, first ^ third)
        return tuple(total)

    def cut_at(self, bits: Sequence[Bit]) -> list[tuple[Cut, Rows]]:
        """The cuts of whose inputs the bits are functions, with the bits' tables. If there is none, they become one."""
        if found := self.cuts.holding(bits):
            return found
        cut = self.cuts.open(independent(bits))
        if self.on_new_cut:
            self.on_new_cut(cut)
        return [(cut, cut.tables_of(bits) or ())]

    def gate(self, inputs: Sequence[Bit], table: int) -> Bit:
        """Another logic's gate, on this one's bits."""
        return self.both(*inputs) if (len(inputs), table) == (2, AND) else self.function(inputs, table)

    def function(self, inputs: Sequence[Bit], table: int) -> Bit:
        """The function with that truth table, of any bits."""
        total = table & 1
        for positions, part in separated(table, len(inputs)):
            own = tuple(inputs[position] for position in positions)
            total ^= self._inseparable(own, part) if own[1:] else own[0]
        return total

    def _inseparable(self, inputs: Bits, table: int) -> Bit:
        if (index := number_of(inputs)) is not None:
            return table >> index & 1
        if not self.is_exact:
            return self._gate(Gate(inputs, table))
        wanted = [(cut, _composed(table, tables, cut.ones)) for cut, tables in self.cut_at(inputs)]
        if (found := self._known(wanted)) is None:
            found = self._gate(Gate(wanted[0][0].inputs, wanted[0][1]))
        return self._shared(found, wanted)

    def substitute(self, index: Sequence[Bit], entries: Sequence[int], width: int) -> Bits:
        """A look-up in a whole table of numbers. Its index becomes a cut."""
        if self.is_exact and number_of(index) is None:
            self.cut_at(index)
        return tuple(self.function(index, table) for table in _tables_of(tuple(entries), width))

    def look_up(self, index: Sequence[Bit], table: Mapping[int, Bits]) -> Bits:
        """A look-up among any bits. The index must be one of the table's."""
        if len(table) == 1:
            return next(iter(table.values()))
        top = (min(table) ^ max(table)).bit_length() - 1
        low, high = ({at: entry for at, entry in table.items() if at >> top & 1 == side} for side in (0, 1))
        return tuple(
            self.choice(index[top], *pair) for pair in zip(self.look_up(index, high), self.look_up(index, low))
        )

    def support(self, bits: Iterable[Bit]) -> list[int]:
        """The variables on which the bits depend, as far as their form shows."""
        return Circuit(self, bits).variables

    def sample(self, trial: int) -> Sample:
        values = Sample({atom: self._atom_samples[atom] >> trial & 1 for atom in self.variables})
        values.trial = trial
        return values

    def number(self, bits: Sequence[Bit], values: Patterns) -> int:
        """The value of a word in one trial. It is quick for many words in a row with the same `values`."""
        if isinstance(values, Sample):
            return sum((samples_of(bit) >> values.trial & 1) << position for position, bit in enumerate(bits))
        known, true, count = self._evaluated
        if known is not values:
            true, count = 1 | sum(1 << atom for atom, value in values.items() if value), 0
        for atom, gate in islice(self.gates.items(), count, None) if count < len(self.gates) else ():
            true |= (gate.table >> applied(gate.inputs, true) & 1) << atom
        self._evaluated = values, true, len(self.gates)
        return applied(bits, true)

    def evaluated(self, bits: Sequence[Bit], values: Patterns) -> Bits:
        """The constants that the bits are in one trial."""
        return constant(self.number(bits, values), len(bits))

    def _pattern(self, trials: int) -> int:
        quarter = trials // 4

        def rare() -> int:
            """Ones in a sixteenth of the trials, but not in the first."""
            return reduce(int.__and__, (self.random.getrandbits(quarter) for _ in range(4))) & ~1

        mostly_ones = rare() ^ (1 << quarter) - 1
        return self.random.getrandbits(trials - 2 * quarter) << 2 * quarter | mostly_ones << quarter | rare()

    def patterns(self, atoms: Iterable[int], trials: int = TRIALS) -> dict[int, int]:
        """Fresh trials, of the same kinds as those that the bits carry."""
        return {atom: self._pattern(trials) for atom in atoms}

    def test(self, bits: Iterable[Bit]) -> Sample | None:
        """The first trial that sets one of the bits."""
        hits = reduce(or_, map(samples_of, bits), 0)
        return self.sample((hits & -hits).bit_length() - 1) if hits else None

    def find(self, bits: Iterable[Bit], fixed: Patterns | None = None) -> dict[int, int] | None:
        """Values of the variables that set one of the bits, or None if it is proved that there are none."""
        bits, fixed = [bit for bit in dict.fromkeys(bits) if bit], fixed or {}
        if not fixed and (found := self.test(bits)) is not None:
            return found
        if not self.is_exact:
            raise NoVerdictError(f"the code makes more than the limit of {MAX_ATOMS} gates; check it in parts")
        if not bits:
            return None
        circuit = Circuit(self, bits)
        free = [atom for atom in circuit.variables if atom not in fixed]
        is_complete = len(free) <= MAX_ENUMERATED
        if is_complete or fixed:
            trials = 1 << len(free) if is_complete else TRIALS
            patterns = every_combination(free) if is_complete else self.patterns(free)
            patterns |= {atom: -value % (1 << trials) for atom, value in fixed.items()}
            if hits := reduce(or_, circuit.values(patterns, trials)):
                return {atom: pattern >> (hits & -hits).bit_length() - 1 & 1 for atom, pattern in patterns.items()}
        if is_complete:
            self.methods.add("truth-tables")
            return None
        for text, numbers in circuit.problems(fixed):
            self.check_time()
            if text not in self._refuted and (model := solve(text, len(numbers), self.deadline)) is not None:
                return {atom: model[numbers[atom]] for atom in circuit.variables if atom in numbers} | dict(fixed)
            self._refuted.add(text)
        self.methods.add("z3")
        return None

    def values_of(self, bits: Sequence[Bit], condition: Bit, most: int) -> list[int] | None:
        """Every value that the bits can take under the condition, or None if there are more than `most`."""
        circuit = Circuit(self, (*bits, condition))
        is_complete = len(circuit.variables) <= MAX_ENUMERATED and self.is_exact
        trials = 1 << len(circuit.variables) if is_complete else 16 * most
        patterns = every_combination(circuit.variables) if is_complete else self.patterns(circuit.variables, trials)
        seen = transpose(circuit.values(patterns, trials), trials)
        found = {value ^ 1 << len(bits) for value in seen if value >> len(bits)}
        while not is_complete and len(found) <= most:
            known = self.look_up(bits, {value: constant(value, len(bits)) for value in found}) if found else None
            other = self.find([self.both(condition, self.equal(bits, known) ^ 1 if known else 1)])
            if other is None:
                break
            found.add(self.number(bits, other))
        return sorted(found) if len(found) <= most else None

"""The first-order test of shared code: no value, and no change from one value to the next, may depend on a secret.

A word passes if its distribution over the shares and the fresh bits is the same for all secrets, whatever else the
registers hold. The model knows nothing of glitches, buses or pipelines.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from functools import reduce
from operator import or_, xor

from ..specs.gf2 import components, transpose
from ..support.sequences import chunks
from .symbolic.bits import Bit, Bits, every_combination, independent, top_atom
from .symbolic.circuit import Circuit
from .symbolic.logic import Logic
from .symbolic.windows import without

# All values of so many variables are counted.
MAX_COUNTED = 16


class Finding(Enum):
    SAFE = "does not depend on a secret"
    LEAKS = "depends on a secret"
    UNDECIDED = "is too large to be tested"


def observations(name: str, old: Bits, new: Bits) -> Iterator[tuple[str, Bits]]:
    """What the model sees of one write."""
    yield f"the value of {name}", new
    yield f"the change of {name} from its old value to the new one", tuple(map(xor, old, new))


def distributions(circuit: Circuit, masks: Sequence[int], fixed: Sequence[int]) -> list[Counter[int]]:
    """How often the circuit gives each value over all values of the masks, for each value of the `fixed` variables."""
    trials = 1 << len(masks) + len(fixed)
    values = transpose(circuit.values(every_combination([*masks, *fixed]), trials), trials)
    return list(map(Counter, chunks(values, 1 << len(masks))))


class FirstOrderTest:
    """The secrets and the masks are variables. A first share is the XOR of its secret and the other shares."""

    def __init__(self, logic: Logic, secrets: Iterable[Bit], masks: Iterable[Bit]) -> None:
        self.logic = logic
        self.secrets = set(map(top_atom, secrets))
        self.masks = {top_atom(bit) for bit in masks if bit > 1}

    def finding(self, word: Sequence[Bit]) -> Finding:
        findings = {self._counted(part) for part in self._parts(self._unmasked(independent(word)))}
        return next((each for each in (Finding.LEAKS, Finding.UNDECIDED) if each in findings), Finding.SAFE)

    def _unmasked(self, bits: list[Bit]) -> list[Bit]:
        """A mask that enters no gate makes one bit uniform and independent of the rest, so that bit is left out."""
        while True:
            circuit = Circuit(self.logic, bits)
            in_gates = reduce(or_, (bit for gate in circuit.gates.values() for bit in gate.inputs), 0)
            count = len(bits)
            for mask in (atom for atom in circuit.variables if atom in self.masks and not in_gates >> atom & 1):
                if hidden := next((bit for bit in bits if bit >> mask & 1), 0):
                    bits = [bit ^ hidden if bit >> mask & 1 else bit for bit in bits if bit != hidden]
            if len(bits) == count:
                return bits

    def _parts(self, bits: Sequence[Bit]) -> list[list[Bit]]:
        """Sets of bits that share no mask, and so are independent once all else is fixed."""
        masks = (self.masks.intersection(self.logic.support([bit])) for bit in bits)
        # Each bit also reads a variable of its own, so that those without a mask stay apart.
        supports = [sum(1 << len(bits) + atom for atom in atoms) | 1 << at for at, atoms in enumerate(masks)]
        return [[bits[at] for at in members] for _, members in components(supports)]

    def _counted(self, bits: Sequence[Bit]) -> Finding:
        circuit = Circuit(self.logic, bits)
        masks, secrets = ([atom for atom in circuit.variables if atom in side] for side in (self.masks, self.secrets))
        others = [atom for atom in circuit.variables if atom not in self.masks and atom not in self.secrets]
        if not secrets or self._hides_behind_shares(bits):
            return Finding.SAFE
        if len(circuit.variables) > MAX_COUNTED:
            return Finding.UNDECIDED
        counts = distributions(circuit, masks, [*secrets, *others])
        is_steady = all(each == counts[index >> len(secrets) << len(secrets)] for index, each in enumerate(counts))
        return Finding.SAFE if is_steady else Finding.LEAKS

    def _hides_behind_shares(self, bits: Sequence[Bit]) -> bool:
        """Whether the bits are a function of XORs of variables that themselves say nothing of the secrets."""
        circuit = Circuit(self.logic, bits)
        gates = reduce(or_, (1 << atom for atom in circuit.gates), 0)
        sums = (*bits, *(bit for gate in circuit.gates.values() for bit in gate.inputs))
        left = self._unmasked(independent([without(self.logic, bit, gates) for bit in sums]))
        return self.secrets.isdisjoint(self.logic.support(left))

"""Proves assembled routines equal to a cipher's spec, for all keys and all data.

The spec runs first, on unknown bits, and each of its S-boxes and adders becomes a cut. When the code then runs, it can
only build those cuts' functions again, so right code ends with the very same bits. Sweeping decides whatever is left.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from ..isa.meaning import Node as Operation
from ..support.sequences import chunks
from ..verify.symbolic.bits import Bit, Bits, constant
from ..verify.symbolic.counters import CounterSweep
from ..verify.symbolic.execution import Execution
from ..verify.symbolic.logic import Logic
from ..verify.symbolic.places import STACK, Cell, Place
from ..verify.symbolic.words import BitWords
from .calls import KEY_ROLES, MODE_ROLES, Buffers, Call, bits_of, rearranged
from .description import Design
from .duties import Counter, Duties
from .spec.graph import Graph, Kind, Node
from .symbolic_calls import Caller, FailingInputs, failing_inputs

_OPERATIONS = {Kind.AND: "and", Kind.OR: "or", Kind.ADD: "add", Kind.SUBTRACT: "sub", Kind.MULTIPLY: "mul"}


class Order(NamedTuple):
    """How a number lies in memory."""

    number: Callable[[bytes], int]
    in_memory: Callable[[int, int], bytes]

    @classmethod
    def of_bytes(cls, order: Literal["big", "little"]) -> "Order":
        return cls(lambda data: int.from_bytes(data, order), lambda number, size: number.to_bytes(size, order))

    def read(self, bits: Bits) -> Bits:
        return rearranged(bits, lambda data: self.number(data).to_bytes(len(data), "little"))

    def write(self, bits: Bits) -> Bits:
        return rearranged(bits, lambda data: self.in_memory(int.from_bytes(data, "little"), len(data)))


@dataclass(frozen=True)
class Implementation:
    """Assembled routines for a spec, and how they are called."""

    caller: Caller
    graph: Graph
    key_order: Order
    block_order: Order
    # Those that set keys come before the ones that need them.
    calls: Sequence[Call]
    counter: Counter
    # The key, if the round keys are built in.
    key: bytes | None = None
    # Under --fix-order, the design whose blocks and layouts CTR follows.
    fix_order: Design | None = None

    @property
    def block_bytes(self) -> int:
        return self.graph.block.width // 8

    def lengths(self, call: Call) -> list[int]:
        """The bytes of data for which a routine is proved. The longest goes on from one block to the next."""
        size = self.block_bytes
        if call.length or call.role not in MODE_ROLES:
            return [call.length or size]
        if call.role == "cbc_decrypt":
            # Two blocks may go together, and only a third then follows them.
            return [size, 2 * size, 3 * size]
        return [1, 2 * size + 1] if call.role == "ctr" and "bytes" in call.arguments else [size, 2 * size]

    def calls_before(self, call: Call) -> list[Call]:
        return [each for each in self.calls[: self.calls.index(call)] if each.role in KEY_ROLES]


def bits_of_node(words: BitWords, node: Node, values: dict[Node, list[Bit]]) -> list[Bit]:
    if node.kind is Kind.AFFINE:
        return node.affine_bits(values)
    operands = [tuple(values[each]) for each in node.operands]
    if box := node.table:
        groups = chunks(operands[0], box.inputs)
        return [bit for group in groups for bit in words.logic.substitute(group, box.table, box.outputs)]
    return list(words.apply(Operation(_OPERATIONS[node.kind], node.width), operands, [node.width] * 2))


class Reference:
    """The spec under one key. It keeps the bits of every node, for each block that it has encrypted."""

    def __init__(self, logic: Logic, graph: Graph, key: Bits) -> None:
        self.logic, self.graph, self.words = logic, graph, BitWords(logic)
        self._of_key = {graph.key: list(key)}
        self.runs: dict[Bits, dict[Node, list[Bit]]] = {}

    def encrypt(self, block: Bits) -> Bits:
        if block not in self.runs:
            values = self.runs[block] = self._of_key | {self.graph.block: list(block)}
            for node in (node for node in self.graph.nodes if node not in values):
                self.logic.check_time()
                values[node] = bits_of_node(self.words, node, values)
            self._of_key = {node: bits for node, bits in values.items() if not node.reads_block}
        return tuple(self.runs[block][self.graph.output])


class Attempt(NamedTuple):
    """A routine's run on unknown data, after the runs that set its keys."""

    runs: Sequence[Execution]
    iv: Bits
    plaintext: Bits
    # By the place in which the routine leaves it: each bit that is 1 where the routine is wrong.
    faults: Mapping[Place, Bits]


@dataclass
class Prover:
    """Routines that are proved by one prover share the spec's gates and the runs of the key schedule."""

    code: Implementation
    logic: Logic
    # Whether the runs keep every value, so that a fault can be located.
    keeps_results: bool = False
    # By the names of the key schedules that have run: their runs, and the memory after them.
    _prepared: dict[tuple[str, ...], tuple[list[Execution], dict[Place, Bits]]] = field(default_factory=dict)
    _counting: CounterSweep | None = None

    def __post_init__(self) -> None:
        code = self.code
        self.key = self.logic.word("key", code.graph.key.width) if code.key is None else bits_of(code.key)
        self.reference = Reference(self.logic, code.graph, code.key_order.read(self.key))
        self._block = cache(lambda name, number: self.logic.word((name, number), code.graph.block.width))

    def refute(self, call: Call) -> FailingInputs | None:
        """Inputs on which a routine is wrong; None if it is proved right at each of its lengths."""
        for length in self.code.lengths(call):
            attempt = self.attempt(call, length)
            faults = (bit for bits in attempt.faults.values() for bit in bits)
            inputs = {"key": self.key, "iv": attempt.iv, "plaintext": attempt.plaintext}
            if found := failing_inputs(self.logic, faults, inputs, keys=["key"]):
                return found
        return None

    def attempt(self, call: Call, length: int) -> Attempt:
        code = self.code
        iv = self._block("iv", 0) if call.role in MODE_ROLES else constant(0, code.graph.block.width)
        blocks = range(-(-length // code.block_bytes))
        plain = tuple(bit for number in blocks for bit in self._block("plaintext", number))[: 8 * length]
        duties = Duties(self.logic, self._encrypted, code.counter, code.fix_order)
        if call.role == "ctr" and not self._counting:
            self._counting = CounterSweep(self.logic, duties.counter.as_number(iv))
            # All carries are built before the first S-box is.
            counter = iv
            for _ in range(max(code.lengths(call)) // code.block_bytes + duties.keystream_blocks):
                counter = duties.counter.following(self.logic, counter)
        duty = duties.of(call.role, iv, plain)
        runs, memory = self._after(code.calls_before(call))
        # A key that shares its place with the round keys is gone by now.
        keys = {"key": self.key} if not runs or "key" in call.arguments else {}
        run = self._run(call, memory, {**keys, **duty.given})
        wanted = duty.results(call, code.caller.fixed)
        faults = {
            place: tuple(x ^ y for x, y in zip(run.bits(place), part))
            for name, bits in wanted.items()
            for place, part in code.caller.spread(call, name, bits)
        }
        return Attempt([*runs, run], iv, plain, faults)

    def _encrypted(self, block: Bits) -> Bits:
        with self._counting.paused() if self._counting else nullcontext():
            return self.code.block_order.write(self.reference.encrypt(self.code.block_order.read(block)))

    def _after(self, calls: Sequence[Call]) -> tuple[list[Execution], dict[Place, Bits]]:
        names = tuple(call.name for call in calls)
        if calls and names not in self._prepared:
            runs, memory = self._after(calls[:-1])
            run = self._run(calls[-1], memory, {"key": self.key} if not runs or "key" in calls[-1].arguments else {})
            left = {cell: run.bits(cell) for cell in run.path.memory if cell.base != STACK}
            given = {place: bits for place, bits in run.entry.known.items() if isinstance(place, Cell)}
            self._prepared[names] = [*runs, run], {p: b for p, b in given.items() if not p.base} | left  # type: ignore[operator]
        return self._prepared.get(names, ([], {}))

    def _run(self, call: Call, memory: Mapping[Place, Bits], buffers: Buffers) -> Execution:
        return self.code.caller.run(self.logic, call, buffers, memory, self.keeps_results)


def _family(call: Call) -> str:
    """Encryption and decryption share their gates. Other routines would only make each other's bits longer."""
    return call.role.removesuffix("encrypt").removesuffix("decrypt")


def refutations(
    code: Implementation, deadline: float, methods: set[str]
) -> Iterator[tuple[Call, FailingInputs | None]]:
    """Each routine in turn, with None once it is proved. `methods` gathers what the proofs rest on.

    Raises NoVerdictError when the time is over.
    """
    provers: dict[str, Prover] = {}
    for call in sorted((call for call in code.calls if call.role not in KEY_ROLES), key=_family):
        family = _family(call)
        provers = {family: provers.get(family) or Prover(code, Logic(deadline))}
        found = provers[family].refute(call)
        methods.add(provers[family].logic.prover)
        yield call, found

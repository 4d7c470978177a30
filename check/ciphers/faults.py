"""The round, the layer and the line at which a cipher's routine leaves its spec, and a change that mends it."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from ...ciphers.calls import Buffers, Call, bits_of
from ...ciphers.proving import Prover, Reference
from ...ciphers.spec.graph import Graph, Node
from ...ciphers.symbolic_calls import Caller
from ...support.errors import SlicesmithError
from ...verify.kernels import random_state
from ...verify.simulators.interpreter import Memory
from ...verify.symbolic.bits import Bit, number_of, top_atom
from ...verify.symbolic.logic import Logic
from ...verify.symbolic.places import Place, stack_pointer_of
from ...verify.symbolic.stepping import Event
from ..image import unprotected
from ..locating import Dataflow, Fingerprints
from ..mending import Experiment, Mender, Start, State
from ..places import Cell
from ..reading.listing import Listing
from .setup import Setup
from .testing import Answer, buffers_of, duty_of
from .vectors import Vector, random_vectors

# The random vectors on which a change is tested, after the one that failed.
EXPERIMENTS = 2


class _Point(NamedTuple):
    """What goes into a nonlinear layer of the spec, or what comes out."""

    node: Node
    is_output: bool
    # Whether the code has all of its bits somewhere, or their complements.
    is_reached: bool

    def describe(self, graph: Graph) -> str:
        side = "output" if self.is_output else "input"
        return f"the {side} of the {self.node.kind.value} layer of round {graph.depths[self.node]}"


def located(setup: Setup, answer: Answer, seconds: float, deadline: float) -> Iterator[str]:
    """Sentences for the diagnosis. The search for a mend takes about so many seconds."""
    if (graph := setup.cipher.graph) is None:
        return
    with suppress(SlicesmithError):
        code, call, length = setup.implementation(graph), answer.call, len(answer.given)
        prover = Prover(code, Logic(deadline), keeps_results=True)
        attempt = prover.attempt(call, length)
        plain = duty_of(setup, call, answer.vector, length)
        words = (prover.key, attempt.iv, attempt.plaintext)
        numbers = (
            bits_of(answer.vector.key),
            plain.given["iv"],
            plain.data if "decrypt" in call.role else plain.given["block"],
        )
        values = {top_atom(bit): value for pair in zip(words, numbers) for bit, value in zip(*pair) if bit > 1}
        prints = Fingerprints(prover.logic, setup.routine.target, values)
        events = [event for run in attempt.runs for event in run.events]
        flow = Dataflow(events, [place for place, bits in attempt.faults.items() if any(bits)])
        start = len(events) - len(attempt.runs[-1].events)
        sentences, astray = traced(prover.reference, prints, flow, start, call.role.endswith("decrypt"))
        yield from sentences

        def proves(listing: Listing) -> bool:
            return (
                Prover(replace(code, caller=replace(code.caller, program=listing)), Logic(deadline)).refute(call)
                is None
            )

        vectors = [answer.vector, *random_vectors(setup.cipher, setup.orders, 8, setup.key)[-EXPERIMENTS:]]
        experiments = [_experiment(setup, [*code.calls_before(call), call], each, length) for each in vectors]
        mender = Mender(setup.routine.listing, experiments, proves)
        if mend := mender.search(list(flow.suspects(astray)), seconds, deadline):
            yield mend.describe(setup.routine.listing)


def traced(
    reference: Reference, prints: Fingerprints, flow: Dataflow, start: int, is_backwards: bool
) -> tuple[list[str], list[Event]]:
    """Where the code leaves the spec, in words; and the events from `start` on that are astray."""
    blocks, logic = list(reference.runs.values()), reference.logic
    inputs = prints.of_bits(map(logic.bit_of, logic.variables))
    known = prints.of_bits(bit for block in blocks for bits in block.values() for bit in bits) | inputs
    own = prints.of_events(each for each in flow.events if each in flow.live) | inputs
    departures = (_departure(reference.graph, block, prints, own, is_backwards) for block in blocks)
    sentences = list(islice(filter(None, departures), 1))
    if astray := flow.astray(prints, known, start):
        sentences.append(f"the first value that the spec never has arises at {flow.describe(astray[0])}")
    return sentences, astray


def _departure(
    graph: Graph, values: dict[Node, list[Bit]], prints: Fingerprints, own: set[int], is_backwards: bool
) -> str:
    def points(node: Node) -> Iterator[_Point]:
        yield _Point(node, False, prints.of_bits(bit for each in node.operands for bit in values[each]) <= own)
        yield _Point(node, True, prints.of_bits(values[node]) <= own)

    order = [point for node in graph.nodes if node.is_nonlinear and node.reads_block for point in points(node)]
    order = order[::-1] if is_backwards else order
    last = max((index for index, point in enumerate(order) if point.is_reached), default=-1)
    if last == len(order) - 1:
        return f"it follows the spec up to {order[last].describe(graph)}, and leaves it after that" if order else ""
    missed = f"{order[last + 1].describe(graph)} (line {order[last + 1].node.line} of the spec)"
    if last < 0:
        return f"it has left the spec by {missed}"
    return f"it follows the spec up to {order[last].describe(graph)}, but for constants, and has left it by {missed}"


def _experiment(setup: Setup, calls: Sequence[Call], vector: Vector, length: int) -> Experiment:
    duties, last = [duty_of(setup, call, vector, length) for call in calls], calls[-1]
    given = [(call, buffers_of(setup, call, vector, duty)) for call, duty in zip(calls, duties)]
    kept = set(setup.saved_by(last)) - unprotected(setup.routine, last.name)
    return experiment_of(setup.routine.listing, setup.caller, given, duties[-1].results(last, setup.fixed), kept)


def experiment_of(
    listing: Listing, caller: Caller, calls: Sequence[tuple[Call, Buffers]], wanted: Buffers, kept: Collection[str] = ()
) -> Experiment:
    """Calls in a row, on known buffers. The last must leave the `wanted` buffers, and the `kept` registers alone."""
    target, starts = listing.target, list[Start]()
    for call, buffers in calls:
        registers, given = caller.numbers(call, buffers)
        state = random_state(target, Random(0), stack_pointer_of(target)) | registers
        memory = given if starts else caller.assumed_bytes | given
        starts.append(Start.of_call(listing, call.address, state, {("data", at): byte for at, byte in memory.items()}))
    arguments = call.registers(caller.addresses, {**buffers, **wanted}, target.word_bits)
    right: dict[Place, int | None] = {name: state[name] for name in kept if name not in arguments}
    right |= {place: number_of(part) for name in wanted for place, part in caller.spread(call, name, wanted[name])}

    def is_right(state: State, memory: Memory) -> bool:
        return all(
            value == (memory[place.memory, place.offset] if isinstance(place, Cell) else state[place])
            for place, value in right.items()
        )

    return Experiment(starts, is_right)

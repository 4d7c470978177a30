"""The round, the layer and the line at which a permutation's routine leaves its spec, and a change that mends it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from operator import xor
from random import Random

from ...ciphers.calls import Call, bytes_of
from ...ciphers.permutations.proving import PermutationProver
from ...ciphers.proving import Order, Reference, bits_of_node
from ...ciphers.signatures import Signature
from ...ciphers.spec.graph import Graph
from ...ciphers.spec.permutation import Permutation
from ...ciphers.symbolic_calls import Caller, call_from_c
from ...support.errors import SlicesmithError
from ...verify.kernels import random_state
from ...verify.simulators.interpreter import Memory
from ...verify.symbolic.bits import Bits, NoVerdictError, Patterns, constant
from ...verify.symbolic.logic import Logic
from ...verify.symbolic.places import stack_pointer_of
from ...verify.symbolic.words import BitWords
from ..ciphers.faults import EXPERIMENTS, traced
from ..ciphers.setup import SPACING
from ..locating import Dataflow, Fingerprints, random_values
from ..mending import Experiment, Mender, Start, State
from ..reading.listing import Listing
from ..verdict import MENDING_SECONDS


def located(
    listing: Listing, spec: Permutation, role: str, signature: Signature, orders: Mapping[str, Order], deadline: float
) -> Iterator[str]:
    """Sentences for the diagnosis; none if the routine passes the random tests.

    `role` is the spec's name for it. The first of the `orders` is the user's, which may be wrong as well as the code.
    """
    target, label = listing.target, listing.label(signature.function)
    assert label
    with suppress(SlicesmithError):
        arguments = [int(name) if name.isdigit() else name for name, _ in signature.arguments]
        call = call_from_c(target, role, signature.function, label[0], arguments)
        caller = Caller.from_c(listing, {"state": stack_pointer_of(target) // SPACING * SPACING - 2 * SPACING})
        (variant, is_inverse), logic = spec._calls[role], Logic(deadline)
        graph, named = spec._graphs[variant], next(iter(orders))
        nearest = named if is_inverse else _nearest_order(caller, call, graph, orders, deadline)
        order, reference, before = orders[nearest], Reference(logic, graph, ()), logic.word("state", spec.state_bits)
        after = order.write(reference.encrypt(order.read(before)))
        given, wanted = (after, before) if is_inverse else (before, after)
        run = caller.run(logic, call, {"state": given}, {}, keeps_results=True)
        faults = {place: [*map(xor, run.bits(place), bits)] for place, bits in caller.spread(call, "state", wanted)}
        if (failing := logic.test(bit for bits in faults.values() for bit in bits)) is None:
            return
        flow = Dataflow(run.events, [place for place, bits in faults.items() if any(bits)])
        sentences, astray = traced(reference, Fingerprints(logic, target, failing), flow, 0, is_inverse)
        if nearest != named:
            yield f"it comes nearer to the spec with --block-order {nearest}, for which the following holds"
        yield from sentences

        def proves(mended: Listing) -> bool | None:
            prover = PermutationProver(replace(caller, program=mended), spec, order, deadline, set())
            with suppress(NoVerdictError):
                return next(prover.refutations([call])).state is None
            return None

        def known(bits: Bits, values: Patterns) -> bytes:
            return bytes_of(constant(logic.number(bits, values), len(bits)))

        vectors = [failing, *(random_values(logic) for _ in range(EXPERIMENTS))]
        experiments = [_experiment(listing, caller, call, known(given, each), known(wanted, each)) for each in vectors]
        if mend := Mender(listing, experiments, proves).search(list(flow.suspects(astray)), MENDING_SECONDS, deadline):
            yield mend.describe(listing)


def _nearest_order(caller: Caller, call: Call, graph: Graph, orders: Mapping[str, Order], deadline: float) -> str:
    """The first order under which the code has the most bits that the spec's first nonlinear layer gives."""
    logic = Logic(deadline)
    state, words = logic.word("state", graph.block.width), BitWords(logic)
    prints = Fingerprints(logic, caller.program.target, random_values(logic))
    own = prints.of_events(caller.run(logic, call, {"state": state}, {}, keeps_results=True).events)

    def nearness(name: str) -> int:
        values = {graph.key: [], graph.block: list(orders[name].read(state))}
        for node in (node for node in graph.nodes if node not in values):
            values[node] = bits_of_node(words, node, values)
            if node.is_nonlinear and node.reads_block:
                return len(prints.of_bits(values[node]) & own)
        return 0

    return max(orders, key=nearness)


def _experiment(listing: Listing, caller: Caller, call: Call, given: bytes, wanted: bytes) -> Experiment:
    target, address = caller.program.target, caller.addresses["state"]
    state = random_state(target, Random(0), stack_pointer_of(target)) | dict(target.abi.constants)
    registers = call.registers(caller.addresses, {}, target.word_bits)
    state |= {name: sum(bit << at for at, bit in enumerate(bits)) for name, bits in registers.items()}

    def is_right(_: State, memory: Memory) -> bool:
        return all(memory["data", at] == byte for at, byte in enumerate(wanted, address))

    memory = {("data", at): byte for at, byte in enumerate(given, address)}
    return Experiment([Start.of_call(listing, call.address, state, memory)], is_right)

"""The round, the layer and the line at which a permutation's routine leaves its spec, and a change that mends it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from operator import xor

from ...ciphers.calls import Call
from ...ciphers.permutations.proving import PermutationProver, duty_of
from ...ciphers.proving import Order, bits_of_node
from ...ciphers.signatures import Signature
from ...ciphers.spec.graph import Graph
from ...ciphers.spec.permutation import Permutation
from ...ciphers.symbolic_calls import Caller
from ...support.errors import SlicesmithError
from ...verify.symbolic.bits import Patterns
from ...verify.symbolic.logic import Logic
from ...verify.symbolic.words import BitWords
from ..ciphers.faults import EXPERIMENTS, experiment_of, traced
from ..ciphers.setup import below_stack
from ..locating import Dataflow, Fingerprints, random_values
from ..mending import Experiment, Mender
from ..reading.listing import Listing
from ..verdict import MENDING_SECONDS
from .proving import callee


def located(
    listing: Listing, spec: Permutation, role: str, signature: Signature, orders: Mapping[str, Order], deadline: float
) -> Iterator[str]:
    """Sentences for the diagnosis; none if the routine passes the random tests.

    `role` is the spec's name for it. The first of the `orders` is the user's, which may be wrong as well as the code.
    """
    with suppress(SlicesmithError):
        target, call = listing.target, callee(listing, role, signature)
        caller = Caller.from_c(listing, below_stack(target, ["state"]))
        (variant, is_inverse), logic, named = spec._calls[role], Logic(deadline), next(iter(orders))
        nearest = named if is_inverse else _nearest_order(caller, call, spec._graphs[variant], orders, deadline)
        reference, _, given, wanted = duty_of(logic, spec, role, orders[nearest])
        run = caller.run(logic, call, {"state": given}, {}, keeps_results=True)
        faults = {place: [*map(xor, run.bits(place), bits)] for place, bits in caller.spread(call, "state", wanted)}
        if (failing := logic.test(bit for bits in faults.values() for bit in bits)) is None:
            return
        flow = Dataflow(run.events, [place for place, bits in faults.items() if any(bits)])
        sentences, astray = traced(reference, Fingerprints(logic, target, failing), flow, 0, is_inverse)
        if nearest != named:
            yield f"it comes nearer to the spec with --block-order {nearest}, for which the following holds"
        yield from sentences

        def proves(mended: Listing) -> bool:
            prover = PermutationProver(replace(caller, program=mended), spec, orders[nearest], deadline, set())
            return next(prover.refutations([call])).example is None

        def experiment(values: Patterns) -> Experiment:
            before, after = ({"state": logic.evaluated(bits, values)} for bits in (given, wanted))
            return experiment_of(listing, caller, [(call, before)], after)

        experiments = [experiment(each) for each in (failing, *(random_values(logic) for _ in range(EXPERIMENTS)))]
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

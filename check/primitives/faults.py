"""The round, the layer and the line at which a permutation's routine leaves its spec, and a change that mends it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from operator import xor
from random import Random

from ...ciphers.calls import Call, bytes_of
from ...ciphers.permutations.proving import PermutationProver
from ...ciphers.proving import Order, Reference
from ...ciphers.signatures import Signature
from ...ciphers.spec.permutation import Permutation
from ...ciphers.symbolic_calls import Caller, call_from_c
from ...support.errors import SlicesmithError
from ...verify.kernels import random_state
from ...verify.symbolic.bits import Bits, NoVerdictError, Patterns, constant
from ...verify.symbolic.concrete import Memory, State
from ...verify.symbolic.logic import Logic
from ...verify.symbolic.places import stack_pointer_of
from ..ciphers.faults import EXPERIMENTS, traced
from ..ciphers.setup import SPACING
from ..locating import Dataflow, Fingerprints, random_values
from ..mending import Experiment, Mender, Start
from ..reading.listing import Listing
from ..verdict import MENDING_SECONDS


def located(
    listing: Listing, spec: Permutation, role: str, signature: Signature, order: Order, deadline: float
) -> Iterator[str]:
    """Sentences for the diagnosis; none if the routine passes the random tests. `role` is the spec's name for it."""
    target, label = listing.target, listing.label(signature.function)
    assert label
    with suppress(SlicesmithError):
        arguments = [int(name) if name.isdigit() else name for name, _ in signature.arguments]
        call = call_from_c(target, role, signature.function, label[0], arguments)
        caller = Caller.from_c(listing, {"state": stack_pointer_of(target) // SPACING * SPACING - 2 * SPACING})
        (variant, is_inverse), logic = spec._calls[role], Logic(deadline)
        reference, before = Reference(logic, spec._graphs[variant], ()), logic.word("state", spec.state_bits)
        after = order.write(reference.encrypt(order.read(before)))
        given, wanted = (after, before) if is_inverse else (before, after)
        run = caller.run(logic, call, {"state": given}, {}, keeps_results=True)
        faults = {place: [*map(xor, run.bits(place), bits)] for place, bits in caller.spread(call, "state", wanted)}
        if (failing := logic.test(bit for bits in faults.values() for bit in bits)) is None:
            return
        flow = Dataflow(run.events, [place for place, bits in faults.items() if any(bits)])
        sentences, astray = traced(reference, Fingerprints(logic, target, failing), flow, 0, is_inverse)
        yield from sentences

        def proves(mended: Listing) -> bool | None:
            prover = PermutationProver(replace(caller, program=mended), spec, order, deadline, set())
            with suppress(NoVerdictError):
                return next(prover.refutations([call])).state is None
            return None

        def known(bits: Bits, values: Patterns) -> bytes:
            return bytes_of(constant(logic.number(bits, values), len(bits)))

        vectors = [failing, *(random_values(logic) for _ in range(EXPERIMENTS))]
        experiments = [_experiment(caller, call, known(given, each), known(wanted, each)) for each in vectors]
        if mend := Mender(listing, experiments, proves).search(list(flow.suspects(astray)), MENDING_SECONDS, deadline):
            yield mend.describe(listing)


def _experiment(caller: Caller, call: Call, given: bytes, wanted: bytes) -> Experiment:
    target, address = caller.program.target, caller.addresses["state"]
    state = random_state(target, Random(0), stack_pointer_of(target)) | dict(target.abi.constants)
    registers = call.registers(caller.addresses, {}, target.word_bits)
    state |= {name: sum(bit << at for at, bit in enumerate(bits)) for name, bits in registers.items()}

    def is_right(_: State, memory: Memory) -> bool:
        return all(memory["data", at] == byte for at, byte in enumerate(wanted, address))

    memory = {("data", at): byte for at, byte in enumerate(given, address)}
    return Experiment([Start(call.address, None, state, memory)], is_right)

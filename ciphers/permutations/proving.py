"""Proves assembled routines equal to a permutation's spec, for all states. ciphers/proving.py has the method."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import xor
from typing import NamedTuple

from ...support.sequences import chunks
from ...verify.symbolic.bits import Bits, NoVerdictError, constant
from ...verify.symbolic.logic import Logic
from ..calls import Call
from ..proving import Order, Reference
from ..spec.permutation import Permutation
from ..symbolic_calls import Caller, FailingInputs, failing_inputs


class Refutation(NamedTuple):
    name: str
    # None once the routine is proved right.
    example: FailingInputs | None


class Duty(NamedTuple):
    """What a routine must do to an unknown state, as that lies in memory."""

    reference: Reference
    # The variables, which the spec takes. An inverse is given what the spec makes of them.
    variables: Bits
    given: Bits
    wanted: Bits


def duty_of(logic: Logic, spec: Permutation, role: str, order: Order) -> Duty:
    """The duty of the routine that the spec calls `role`."""
    variant, is_inverse = spec._calls[role]
    reference, before = Reference(logic, spec._graphs[variant], ()), logic.word("state", spec.state_bits)
    after = order.write(reference.encrypt(order.read(before)))
    return Duty(reference, before, after, before) if is_inverse else Duty(reference, before, before, after)


@dataclass
class PermutationProver:
    # Its buffers are "state", "lane" and "bytes".
    caller: Caller
    spec: Permutation
    order: Order
    deadline: float
    # What the proofs rest on.
    methods: set[str]

    def _refutation(self, logic: Logic, call: Call, given: Bits, actual: Bits, wanted: Bits) -> Refutation:
        found = failing_inputs(logic, map(xor, actual, wanted), {"bytes": given})
        self.methods.add(logic.prover)
        return Refutation(call.name, found)

    def lane_layout(self, absorb: Call, squeeze: Call) -> tuple[list[int], list[Refutation]]:
        """For each bit of a lane, the bit of its bytes that it holds; and the verdicts on the two routines.

        The layout is whatever `absorb` makes of a lane of zeros. It must only move bits.
        """
        logic, width = Logic(self.deadline), 8 * (self.spec.lane_bytes or 0)
        lane, data = logic.word("lane", width), logic.word("bytes", width)
        held = self.caller.after(logic, absorb, {"lane": constant(0, width), "bytes": data})["lane"]
        if sorted(held) != sorted(data):
            raise NoVerdictError(f"{absorb.name} does more than to move the bits of its bytes")
        absorbed = self.caller.after(logic, absorb, {"lane": lane, "bytes": data})["lane"]
        squeezed = self.caller.after(logic, squeeze, {"lane": held, "bytes": lane})["bytes"]
        return [*map(data.index, held)], [
            self._refutation(logic, absorb, lane + data, absorbed, tuple(map(xor, lane, held))),
            self._refutation(logic, squeeze, data, squeezed, data),
        ]

    def refutations(self, calls: Sequence[Call], layout: Sequence[int] = range(8)) -> Iterator[Refutation]:
        """A call's role is the spec's name for the routine. An inverse is proved to undo the spec, for every state.

        Raises NoVerdictError when the time is over.
        """

        def held(bits: Bits) -> Bits:
            return tuple(lane[at] for lane in chunks(bits, len(layout)) for at in layout)

        for call in calls:
            logic = Logic(self.deadline)
            _, before, given, wanted = duty_of(logic, self.spec, call.role, self.order)
            actual = self.caller.after(logic, call, {"state": held(given)})["state"]
            yield self._refutation(logic, call, before, actual, held(wanted))

"""`--prove` for a permutation: a user's routines, or those that `cipher` has just written."""

import time
from collections.abc import Iterator, Mapping
from pathlib import Path

from ...ciphers.calls import Call
from ...ciphers.permutations.proving import PermutationProver, Refutation
from ...ciphers.proving import Order
from ...ciphers.signatures import Signature
from ...ciphers.spec.permutation import LANE_ROUTINES, Permutation
from ...ciphers.symbolic_calls import Caller, call_from_c
from ...isa.target import Target
from ...support.errors import InputError, VerificationError
from ...support.files import temporary_folder
from ...verify.symbolic.bits import NoVerdictError
from ...verify.symbolic.places import stack_pointer_of
from ..ciphers.generated import SECONDS, Proof
from ..ciphers.setup import SPACING
from ..reading.routine import Routine
from ..selecting import reader_of
from .calls import CallFinder
from .permutations import StateOrder, lane_roles, permutation_roles, state_order

SCOPE = "the code does the same wherever the buffers lie"


def refutations(
    routine: Routine,
    spec: Permutation,
    calls: Mapping[tuple[str, str], Signature],
    order: StateOrder,
    deadline: float,
    methods: set[str],
    is_aligned: bool = False,
) -> Iterator[Refutation]:
    """Of the routines that permute, and of those that reach the lanes. Each buffer lies across a multiple of 256."""

    def callee(option: str, title: str) -> Call:
        call = calls[option, title]
        label = routine.listing.label(call.function)
        assert label
        if any("long" in each.c_type or "32" in each.c_type for each in call.arguments) and target.address_bits < 32:
            raise NoVerdictError(f"{call.function} takes a number that is wider than a pointer")
        arguments = [int(name) if name.isdigit() else name for name, _ in call.arguments]
        return call_from_c(target, title, call.function, label[0], arguments)

    target = routine.target
    top, word = stack_pointer_of(target) // SPACING * SPACING, target.abi.alignment
    odd = word if is_aligned else 3
    offsets = {"state": word if spec.lane_bytes else odd, "lane": word, "bytes": odd}
    addresses = {name: top - SPACING * number - offset for number, (name, offset) in enumerate(offsets.items(), 2)}
    caller = Caller.from_c(routine.listing, addresses)
    prover = PermutationProver(caller, spec, Order(order.number, order.in_memory), deadline, methods)
    permuting = [callee(option, title) for option, title in calls if option == "permute"]
    if lanes := [callee("lanes", name) for name in LANE_ROUTINES if ("lanes", name) in calls]:
        layout, verdicts = prover.lane_layout(*lanes)
        yield from verdicts
        yield from prover.refutations(permuting, layout)
    else:
        yield from prover.refutations(permuting)


def read_back(target: Target, files: Mapping[str, str]) -> Routine:
    """The emitted assembly, which is the first of the files, read as any user's."""
    name, text = next(iter(files.items()))
    with temporary_folder() as folder:
        (source := Path(folder, Path(name).name)).write_text(text)
        return reader_of(target, {}, {}).program([source], [])


def prove_permutation(spec: Permutation, target: Target, files: Mapping[str, str]) -> Proof:
    """Proves what the real tools build from the emitted assembly."""
    proved = list[str]()
    try:
        routine = read_back(target, files)
        roles = [*lane_roles(spec), *(role for role in permutation_roles(spec) if role.option == "permute")]
        calls = CallFinder(routine, {}).by_usual_names(roles)
        if any(role[:2] not in calls for role in lane_roles(spec)):
            raise InputError(f"without {' and '.join(LANE_ROUTINES)}, nothing says what the state's layout is")
        for each in refutations(routine, spec, calls, state_order(spec, {}), time.monotonic() + SECONDS, set()):
            if each.state is not None:
                raise VerificationError(f"{each.name} differs from the spec, for the bytes {each.state.hex()}")
            proved.append(each.name.removeprefix(target.directives.symbol_prefix))
    except (InputError, NoVerdictError) as error:
        return Proof(tuple(proved), (f"not proved{' beyond those listed' if proved else ''}: {error}",))
    notes = [f"the proof assumes: {SCOPE}", *routine.unconfirmed]
    return Proof(tuple(proved), (*notes, *(["the C of the modes is not proved"] if spec.c_source else [])))

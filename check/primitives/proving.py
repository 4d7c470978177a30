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
from ...support.errors import InputError
from ...support.files import temporary_folder
from ...verify.symbolic.bits import NoVerdictError
from ..ciphers.setup import below_stack
from ..proofs import ANY_ADDRESSES, SECONDS, Proof, refuted, straddling
from ..reading.listing import Listing
from ..reading.routine import Routine
from ..selecting import reader_of
from .calls import CallFinder
from .permutations import StateOrder, lane_roles, permutation_roles, state_order


def callee(listing: Listing, role: str, signature: Signature) -> Call:
    """A function of the listing, as C calls it."""
    label, target = listing.label(signature.function), listing.target
    assert label
    if target.address_bits < 32 and any("long" in each.c_type or "32" in each.c_type for each in signature.arguments):
        raise NoVerdictError(f"{signature.function} takes a number that is wider than a pointer")
    arguments = [int(name) if name.isdigit() else name for name, _ in signature.arguments]
    return call_from_c(target, role, signature.function, label[0], arguments)


def refutations(
    routine: Routine,
    spec: Permutation,
    calls: Mapping[tuple[str, str], Signature],
    order: StateOrder,
    deadline: float,
    methods: set[str],
    is_aligned: bool = False,
) -> Iterator[Refutation]:
    """The verdicts on the routines that permute or reach the lanes. Each buffer lies across a multiple of 256."""

    listing, target = routine.listing, routine.target
    aligned = {"state": is_aligned or bool(spec.lane_bytes), "lane": True, "bytes": is_aligned}
    addresses = {name: straddling(target, at, aligned[name]) for name, at in below_stack(target, list(aligned)).items()}
    caller = Caller.from_c(listing, addresses)
    prover = PermutationProver(caller, spec, Order(order.number, order.in_memory), deadline, methods)
    permuting = [callee(listing, title, each) for (option, title), each in calls.items() if option == "permute"]
    if lanes := [callee(listing, name, calls["lanes", name]) for name in LANE_ROUTINES if ("lanes", name) in calls]:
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
            if each.example:
                raise refuted(each.name, each.example)
            proved.append(each.name.removeprefix(target.directives.symbol_prefix))
    except (InputError, NoVerdictError) as error:
        return Proof.cut_short(proved, error)
    limits = ["the C of the modes is not proved"] if spec.c_source else []
    return Proof.of_all(proved, [ANY_ADDRESSES], [*routine.unconfirmed, *limits])

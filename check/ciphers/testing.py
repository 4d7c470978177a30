"""A user's routines in the simulator, against the cipher's model."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from ...ciphers.calls import BLOCK_ROLES, KEY_ROLES, MODE_ROLES, Buffers, Call, bits_of, bytes_of
from ...ciphers.duties import Counter, Duty
from ...support.errors import VerificationError
from ...support.sequences import xor_bytes
from ...verify.simulators.simulation import Outcome, Run, simulator
from ..image import unprotected
from ..results import CheckResult
from ..simulating import Simulation
from ..watching import Failure, lost_register
from .byte_orders import ByteOrder, Orders, byte_orders
from .running import CipherWatcher
from .setup import Setup
from .vectors import Vector, duties_of

# Where no simulator has RAM at the code's addresses, the interpreter runs only so many vectors of each kind.
INTERPRETED_VECTORS = 4
# The runs with other bits in the registers that show whether a result depends on them.
REPEATS = 8
# A shorter result might lie anywhere by chance.
MIN_SOUGHT_BITS = 32


def mode_of(call: Call) -> str:
    """The mode of the vectors that are meant for a routine."""
    return "block" if call.role in BLOCK_ROLES else call.role[:3]


def length_of(setup: Setup, call: Call, vector: Vector, number: int) -> int | None:
    """The bytes of a vector's data that a routine gets; None if the vector is not for it. The first gets two blocks."""
    size, whole = setup.cipher.block_bytes, len(vector.plaintext)
    if call.role in KEY_ROLES:
        return 0
    if vector.mode:
        is_own = vector.mode == mode_of(call)
        fits = whole == call.length if call.length else "bytes" in call.arguments or whole % size == 0
        return whole if is_own and fits else None
    if call.length or call.role in BLOCK_ROLES:
        return call.length or size
    if call.role == "ctr" and "bytes" in call.arguments:
        return (size + 1, 2 * size, 1, 3 * size, size - 1, 2 * size + 3, size)[number % 7]
    return (2, 1, 3)[number % 3] * size


def duty_of(setup: Setup, call: Call, vector: Vector, length: int) -> Duty:
    if call.role in KEY_ROLES:
        return Duty({}, (), ())
    iv = vector.iv if call.role in MODE_ROLES else bytes(len(vector.iv))
    plain = (vector.plaintext * -(-length // len(vector.plaintext or b"0")))[:length]
    return duties_of(setup.cipher, setup.orders, vector.key, setup.counter).of(call.role, bits_of(iv), bits_of(plain))


def buffers_of(setup: Setup, call: Call, vector: Vector, duty: Duty) -> Buffers:
    return {"key": bits_of(vector.key), **duty.given} if setup.is_given_key(call) else duty.given


class Answer(NamedTuple):
    call: Call
    vector: Vector
    duty: Duty
    # The data that the routine left; and then its IV, if it must update that.
    actual: bytes
    # All of the memory after it.
    ram: bytes = b""

    @property
    def given(self) -> bytes:
        return bytes_of(self.duty.given["block"])

    @property
    def expected(self) -> bytes:
        return bytes_of(self.duty.data + self.duty.iv if self.call.updates_iv else self.duty.data)


class _Block(NamedTuple):
    """One use of the cipher, as it lies in memory."""

    key: bytes
    before: bytes
    after: bytes


@dataclass(frozen=True)
class Tested:
    result: CheckResult
    # With the order of its pointers as the code shows it.
    setup: Setup
    # The first wrong answer, if nothing so plain as a byte order explains it.
    unexplained: Answer | None
    # Registers that nothing has set, and on which a wrong answer depends.
    unset: set[str]


def tested(setup: Setup, vectors: Sequence[Vector]) -> Tested:
    watcher = CipherWatcher(setup)
    for call in setup.calls:
        first = vectors[0]._replace(mode="")
        duty = duty_of(setup, call, first, length_of(setup, call, first, 0) or 0)
        watcher.watch(call, buffers_of(setup, call, first, duty))
    setup, real = replace(setup, calls=watcher.calls), simulator(setup.routine.target)
    lengths = (length_of(setup, call, each, n) or 0 for call in setup.calls for n, each in enumerate(vectors))
    sizes = dict.fromkeys(("block", "input", "output"), max(lengths))
    simulation = watcher.simulation(real, sizes | {"key": setup.cipher.key_bytes, "iv": setup.cipher.block_bytes})
    elsewhere = (
        () if simulation.machine is real else (f"not simulated: the RAM of {real.name} starts at {real.ram_start:#x}",)
    )
    if elsewhere:
        vectors = [
            *vectors[:INTERPRETED_VECTORS],
            *[each for each in vectors[INTERPRETED_VECTORS:] if each.mode][:INTERPRETED_VECTORS],
        ]
    answers, faults = _answers(setup, watcher, simulation, vectors)
    wrong = next((answer for answer in answers if answer.actual != answer.expected), None)
    unset, cause = set[str](), ""
    if wrong:
        own, unset = [each for each in answers if each.call is wrong.call], watcher.unset_sources(wrong.call)
        cause = _plain_cause(setup, own) or _misplaced(simulation, own)
        if cause or (unset and _is_steady(setup, watcher, simulation, wrong)):
            unset = set()
        faults.insert(0, cause or _count_of_wrong(own, unset))
    count = len({answer.vector for answer in answers})
    result = watcher.result(faults, _failure(wrong) if wrong else None, count, simulation.machine.name)
    costs = ({"role": c.role, "name": c.name, "cycles": watcher.traces[c.role].path.cycles[0]} for c in setup.calls)
    result = replace(result, routines=tuple(costs), not_verified=elsewhere)
    return Tested(result, setup, None if cause else wrong, unset)


def _answers(
    setup: Setup, watcher: CipherWatcher, simulation: Simulation, vectors: Sequence[Vector]
) -> tuple[list[Answer], list[str]]:
    """Memory carries over from a key schedule to the later routines, as it would in a program."""
    answers, faults, rams = list[Answer](), list[str](), [simulation.ram] * len(vectors)
    for call in setup.calls:
        lengths = {number: length_of(setup, call, vector, number) for number, vector in enumerate(vectors)}
        duties = {n: duty_of(setup, call, vectors[n], length) for n, length in lengths.items() if length is not None}
        runs = [simulation.staged(call, rams[n], buffers_of(setup, call, vectors[n], d)) for n, d in duties.items()]
        try:
            outcomes = simulation.run(runs)
        except VerificationError as error:
            raise VerificationError(f"in {call.name}, {error}") from None
        for run, outcome in zip(runs, outcomes, strict=True):
            faults += _breaches(setup, watcher, call, run, outcome)
        if call.role in KEY_ROLES:
            rams = [outcome.ram for outcome in outcomes]
            continue
        for (number, duty), outcome in zip(duties.items(), outcomes):
            data = simulation.buffer(call, outcome, call.result_buffer(setup.fixed), len(duty.data) // 8)
            iv = simulation.buffer(call, outcome, "iv", len(duty.iv) // 8) if call.updates_iv else b""
            answers.append(Answer(call, vectors[number], duty, data + iv, outcome.ram))
    return answers, faults


def _is_steady(setup: Setup, watcher: CipherWatcher, simulation: Simulation, answer: Answer) -> bool:
    """Whether other bits in unset registers give the same answer. Taints overstate, as where bits are shifted out."""
    again, _ = _answers(setup, watcher, simulation, [answer.vector] * REPEATS)
    results = [each.actual[: len(each.given)] for each in again if each.call is answer.call]
    return all(max(results, key=len).startswith(each) for each in results)


def _misplaced(simulation: Simulation, answers: Sequence[Answer]) -> str:
    """Says where the right results lie, if that is in one other place."""
    offsets = {each.ram.find(bytes_of(each.duty.data)) for each in answers if len(each.duty.data) >= MIN_SOUGHT_BITS}
    if len(offsets) != 1 or -1 in offsets or all(each.actual.startswith(bytes_of(each.duty.data)) for each in answers):
        return ""
    call, address = answers[0].call, simulation.machine.ram_start + min(offsets)
    buffers = (name for name in call.arguments if simulation.caller.addresses.get(name) == address)
    place = next((f"its argument {name}" for name in buffers), None)
    place = place or simulation.listing.name_of(address, is_flash=False)
    return f"{call.name} leaves the right result at {place}; name its input and its output"


def _breaches(setup: Setup, watcher: CipherWatcher, call: Call, run: Run, outcome: Outcome) -> Iterator[str]:
    routine = setup.routine
    lost = [n for n in (*setup.saved_by(call), *setup.convention.constants) if outcome.state[n] != run.state[n]]
    for name in lost:
        operands = (register for group in call.values.values() for register in group)
        if name not in {*unprotected(routine, call.name), *operands}:
            yield lost_register(call.name, name, watcher.traces[call.role].events)


def _failure(answer: Answer) -> Failure:
    name = f"{'block and iv' if answer.call.updates_iv else 'block'} after {answer.call.name}"
    iv = {"iv": answer.vector.iv} if answer.call.role in MODE_ROLES else {}
    return {"key": answer.vector.key, **iv, "block": answer.given}, {name: answer.expected}, {name: answer.actual}


def _count_of_wrong(answers: Sequence[Answer], unset: set[str]) -> str:
    count = sum(each.actual != each.expected for each in answers)
    text = f"{answers[0].call.name} is wrong on {count} of {len(answers)} vectors"
    if unset:
        return f"{text}; its result depends on {', '.join(sorted(unset))}, which nothing has set (see --assume)"
    return f"{text}, in any byte order" if answers[0].call.role in BLOCK_ROLES and count == len(answers) else text


def _plain_cause(setup: Setup, answers: Sequence[Answer]) -> str:
    call = answers[0].call
    if all(each.actual.startswith(each.given) for each in answers):
        return f"{call.name} leaves the block as it is; are its arguments right?"
    if call.role in MODE_ROLES:
        return _other_conventions(setup, answers)
    for is_reversed in (False, True):
        blocks = [_Block(each.vector.key, each.given, each.actual) for each in answers]
        if orders := _fitting_orders(setup, blocks, is_forward=(call.role == "encrypt") != is_reversed):
            clauses = [f"{call.name} works in the other direction"] if is_reversed else []
            return "; ".join([*clauses, *_other_orders(setup, call, orders)])
    return ""


def _other_orders(setup: Setup, call: Call, orders: Orders) -> Iterator[str]:
    if sides := [(side, new) for side, new, old in zip(Orders._fields, orders, setup.orders) if new != old]:
        found = " and ".join(f"the {side} as {order.describe()}" for side, order in sides)
        flags = " ".join(f"--{side}-order {order.name}" for side, order in sides)
        yield f"the byte order is another: {call.name} is right if it takes {found} ({flags})"


def _first_block(answer: Answer) -> _Block:
    """What the cipher itself got and gave for a mode's first block."""
    iv, key = answer.vector.iv, answer.vector.key
    given, actual = answer.given[: len(iv)], answer.actual[: len(iv)]
    if answer.call.role == "ctr":
        return _Block(key, iv, xor_bytes(given, actual))
    plain, secret = (given, actual) if answer.call.role == "cbc_encrypt" else (actual, given)
    return _Block(key, xor_bytes(iv, plain), secret)


def _other_conventions(setup: Setup, answers: Sequence[Answer]) -> str:
    """The byte orders and the way of counting under which a mode is right."""
    call, size = answers[0].call, setup.cipher.block_bytes
    blocks = [_first_block(each) for each in answers if len(each.given) >= size]
    if not (orders := _fitting_orders(setup, blocks, is_forward=True)):
        return ""
    others = (Counter(is_little, bits) for is_little in (False, True) for bits in (None, 64, 32, 16, 8))
    for counter in (setup.counter, *(each for each in others if call.role == "ctr" and (each.bits or 0) < 8 * size)):
        if all(_is_right(replace(setup, orders=orders, counter=counter), each) for each in answers):
            name = ByteOrder(counter.is_little_endian).name + (f"-{counter.bits}" if counter.bits else "")
            counting = f"{call.name} counts in another way: it is right with --counter {name}"
            return "; ".join([*_other_orders(setup, call, orders), *([counting] if counter != setup.counter else [])])
    return ""


def _is_right(setup: Setup, answer: Answer) -> bool:
    """Whether a mode's answer is right in another set-up. A decryption is, if it encrypts to what was given."""
    size = len(answer.given)
    if answer.call.role == "cbc_decrypt":
        encryption = replace(answer.call, role="cbc_encrypt")
        duty = duty_of(setup, encryption, answer.vector._replace(plaintext=answer.actual[:size]), size)
        return bytes_of(duty.data) == answer.given and answer.actual[size:] == answer.expected[size:]
    return answer.actual == answer._replace(duty=duty_of(setup, answer.call, answer.vector, size)).expected


def _fitting_orders(setup: Setup, blocks: Sequence[_Block], is_forward: bool) -> Orders | None:
    cipher, model = setup.cipher, cache(setup.cipher.model)

    def fits(orders: Orders, block: _Block) -> bool:
        plain, secret = (block.before, block.after) if is_forward else (block.after, block.before)
        return model(orders.key.number(block.key), orders.block.number(plain)) == orders.block.number(secret)

    # Round keys that are built in have no byte order.
    keys = byte_orders(cipher.key_bytes) if setup.key is None else [setup.orders.key]
    pairs = (Orders(key, block) for key in keys for block in byte_orders(cipher.block_bytes))
    return next((orders for orders in (setup.orders, *pairs) if all(fits(orders, block) for block in blocks)), None)

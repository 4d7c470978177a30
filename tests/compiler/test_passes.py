"""The IR against the description that it was recorded from, and each pass against the IR's interpreter."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from slicesmith.api.describing import Matrix
from slicesmith.compiler.interpreter import Interpreter
from slicesmith.compiler.ir.analysis import Places, free_variables, has_secret_addresses
from slicesmith.compiler.ir.interpreter import run
from slicesmith.compiler.ir.printer import printed
from slicesmith.compiler.ir.program import Opcode, Program, Region
from slicesmith.compiler.ir.recorder import Recorder
from slicesmith.compiler.lowering import simplify
from slicesmith.compiler.passes.arguments import align_arguments
from slicesmith.compiler.passes.dead_code import remove_dead_code
from slicesmith.compiler.passes.dead_results import remove_dead_results
from slicesmith.compiler.passes.folding import fold_constants
from slicesmith.compiler.passes.forwarding import forward_loads
from slicesmith.compiler.passes.inlining import in_every_function
from slicesmith.compiler.passes.masks import merge_shifts_and_masks
from slicesmith.compiler.passes.outlining import outline
from slicesmith.compiler.passes.pressure import RegisterFile
from slicesmith.compiler.passes.regrouping import regroup_constants
from slicesmith.compiler.passes.rotations import chain_rotations, join_rotations, split_rotations
from slicesmith.compiler.passes.specialising import specialise
from slicesmith.compiler.passes.subexpressions import reuse_subexpressions
from slicesmith.compiler.passes.unrolling import Unrolling, unroll

SEEDS, SIZE = range(24), 160
ROOMY, TIGHT = RegisterFile(64, 32, 32), RegisterFile(5, 32, 32)
SBOX = [0xC, 5, 6, 0xB, 9, 0, 0xA, 0xD, 3, 0xE, 0xF, 8, 4, 7, 1, 2]


def random_step(random, code, words, memory):
    """New words from the last few, with the repeats and the special numbers that passes look for."""
    a, b, bits = random.choice(words[-2:]), random.choice(words), words[0].bits
    number = random.choice([0, -1, 0xFF, 0xF0F0, random.getrandbits(bits)])
    count, place = random.choice([1, 2, 3, 8, bits - 1]), random.randrange(6) * random.choice([1, bits // 8])
    turn = Matrix(tuple(1 << (5 * at + 1) % bits | 1 for at in range(bits)), bits)
    steps = [
        lambda: [a ^ b, b ^ a, a - b, b - a],
        lambda: [a & number & 0x3C3C | b, (a | number) + 1 + number],
        lambda: [(a + b) ^ (b ^ number), b],
        lambda: [a ^ number ^ 5, a - a, a & a, code.constant(number, bits).rotl(count) + 3],
        lambda: [a << count << 1, (a & 0x0FF0) >> count & 0x333, a >> count >> count & 0xFFFF],
        lambda: [a & 0xF0 ^ a & 0x3C, a & number | a & 1],
        lambda: [a.rotl(count) ^ b, a.rotl(count + 1), a.rotl(3).rotr(count)],
        lambda: [a.xor_rotl(b, count), a.merged(b, number), a.copy()],
        lambda: [code.join(a.split(8)), code.join([a, b]).split(bits)[1], a.reversed_bytes().reversed_bytes()],
        lambda: [code.join(a.split(8)[::-1]) & 0xFFFF, code.constant(7, bits)],
        lambda: code.exchange(a, b, 4),
        lambda: code.sbox(SBOX, words[-4:]),
        lambda: code.linear(Matrix((1, 3), 2), [a, b]) + code.packed([a], turn),
        lambda: code.compute("t = a >> 3 ^ b; b ^= t; a += t", a=a, b=b),
        lambda: memory.store(a, place) or [memory.load(bits, place)],
        lambda: memory.store(a.split(8)[0], place) or [memory.load(bits, count)],
        lambda: memory.copy().write(a, b) or memory.copy().xor([b, a]),
        lambda: memory.copy().xor_into(a) or [memory.copy().read(bits)],
    ]
    return random.choice(steps)()


def random_routine(seed):
    bits = Random(seed).choice([16, 32])

    def mix(salt, code, words, memory):
        random, pool = Random(seed * 8 + salt), list(words)
        for _ in range(8):
            pool += random_step(random, code, pool, memory)
        for at, word in enumerate(pool[4:]):
            pool[at % 4] = pool[at % 4].rotl(1) + word if random.random() < 0.9 else pool[at % 4]
        return pool[:4]

    def describe(code, data, other):
        table = code.table("table", range(3, 900, 7), 16)

        def inner(state):
            count, *words = state
            words = code.shared("part", lambda code, words, at: mix(1, code, words, at), words, data)
            entries = [table.read(16), table.look_up(count, 16)][: bits // 16]
            words = [*words[1:], words[0] ^ code.join(entries) ^ data.read(bits)]
            return [count + 1, *mix(2, code, words, data)]

        def outer(words):
            words = code.rounds(5, inner, [code.constant(0, 8), *words], [data, table])[1:]
            other.store(words[0], 2)
            return data.xor(mix(3, code, words, other), backwards=True)

        words = code.repeat(3, outer, mix(0, code, [data.read(bits) for _ in range(4)], data), [data, table])
        data.write(data.read_back(bits), *code.shared("part", lambda code, w, at: mix(1, code, w, at), words, other))

    return describe


def recorded(describe, *regions):
    return Program((Recorder("t").routine("run", regions or [Region(4)], describe),))


@cache
def random_program(seed):
    return recorded(random_routine(seed), Region(4), Region(1))


def outcome(program, seed):
    """Both pointers get the same buffer, since no pass may assume otherwise."""
    memory = bytearray(Random(seed).randbytes(SIZE))
    run(program.public[0], [memory, memory])
    return memory


def opcodes(program):
    return Counter(op.opcode for function in program.functions for op in function.body.walk())


def each_function(change):
    return lambda program: in_every_function(program, change)


def unrolled(factor, copies=1):
    return each_function(lambda f: unroll(f, {op.body: Unrolling(factor, copies) for op in f.body.walk() if op.body}))


def inlined(program):
    return in_every_function(program, lambda function: function, ["t_part"])


PASSES = {
    "fold": each_function(fold_constants),
    "dead code": each_function(remove_dead_code),
    "masks": each_function(lambda function: merge_shifts_and_masks(fold_constants(function))),
    "regroup": each_function(lambda function: regroup_constants(fold_constants(function))),
    "subexpressions": each_function(lambda function: reuse_subexpressions(function, ROOMY)),
    "forward": each_function(lambda function: forward_loads(function, ROOMY)),
    "chain": each_function(lambda function: chain_rotations(function, 8)),
    "join": each_function(lambda function: join_rotations(function, 8)),
    "split": each_function(lambda function: split_rotations(function, 8)),
    "unroll twice": unrolled(2),
    "unroll later": unrolled(2, 2),
    "unroll fully": unrolled(5),
    "inline": inlined,
    "outline": lambda program: outline(program, "t"),
    "outline finely": lambda program: outline(program, "t", is_fine=True),
    "outline around the rounds": lambda program: outline(program, "t", is_fine=True, spares_rounds=True),
    "specialise": lambda program: specialise(program, 4, has_separate_flash=True),
    "all": lambda program: each_function(lambda f: simplify(f, ROOMY))(inlined(unrolled(5)(program))),
}


def test_the_ir_does_what_the_description_does_on_numbers():
    for seed in SEEDS:
        code = Interpreter()
        data = code.buffer(Random(seed).randbytes(SIZE))
        random_routine(seed)(code, data, data.copy())
        assert outcome(random_program(seed), seed) == data.data != Random(seed).randbytes(SIZE)


@pytest.mark.parametrize("name", PASSES)
def test_a_pass_changes_the_ir_but_not_what_it_does(name):
    changed = 0
    for seed in SEEDS[:: 4 if name in ("all", "unroll fully") else 1]:
        before, after = random_program(seed), PASSES[name](random_program(seed))
        assert outcome(after, seed) == outcome(before, seed), seed
        assert not any(free_variables(function.body) for function in after.functions)
        changed = changed or printed(after) != printed(before)
    assert changed or name == "specialise"


@pytest.mark.parametrize("used", [[], [0], [1], [0, 1]])
def test_a_subroutine_gives_back_only_the_pointers_that_are_used(used):
    def inner(code, words, first, second):
        second.skip(2)
        return [words[0] ^ first.read(32) - second.read(32)]

    def describe(code, data, other):
        words, pointers = [data.load(32)], [data.copy(), other.copy()]
        words = code.shared("outer", lambda code, *given: code.shared("inner", inner, *given), words, *pointers)
        for at in used:
            words[0] += pointers[at].read(32)
        data.store(words[0])

    before = recorded(describe, Region(4), Region(1))
    after = remove_dead_results(before)
    assert [len(function.body.results) for function in after.functions] == [1 + len(used), 1 + len(used), 0]
    assert outcome(after, 0) == outcome(before, 0)
    if used:
        outer, places = after.functions[1].body, Places(after.functions[1], 4)
        assert places.travel(outer.parameters[-1], outer.results[-1]) == [4, 6][used[-1]]


def test_a_wrong_pass_would_be_noticed():
    def with_last_write_reversed(function):
        ops = list(function.body.ops)
        at = max(at for at, op in enumerate(ops) if op.opcode is Opcode.WRITE)
        ops[at] = ops[at]._replace(operands=(ops[at].operands[0], *ops[at].operands[:0:-1]))
        return type(function)(function.name, type(function.body)(function.body.parameters, ops, ()), function.regions)

    assert outcome(Program((with_last_write_reversed(random_program(0).public[0]),)), 0) != outcome(
        random_program(0), 0
    )


@pytest.mark.parametrize(
    ("compute", "left"),
    [
        (lambda a, b: a ^ 5 ^ 5 | b & 0, {}),
        (lambda a, b: a.rotl(3).rotr(11).rotl(1), {"rotl": 1}),
        (lambda a, b: a >> 24 & 0xFF, {"shr": 1}),
        (lambda a, b: (a & 0xFF0) >> 4 & 0x3C, {"shr": 1, "and": 1}),
        (lambda a, b: a & 0xF0 ^ a & 0x0F, {"and": 1}),
        (lambda a, b: (a + b) ^ (b + a), {}),
        (lambda a, b: a.code.join(a.reversed_bytes().reversed_bytes().split(8)), {}),
    ],
)
def test_what_is_left_of_an_expression(compute, left):
    program = recorded(lambda code, data: data.store(compute(data.load(32), data.load(32, 4)), 8))
    counts = opcodes(each_function(lambda function: simplify(function, ROOMY))(program))
    assert {opcode.value: n for opcode, n in counts.items() if opcode not in (Opcode.LOAD, Opcode.STORE)} == left


def test_a_loop_carries_no_variable_that_it_leaves_unchanged():
    def describe(code, data, other):
        def inner(words):
            return [words[0] + words[1], *words[1:]]

        def outer(words):
            total, step, fixed = code.repeat(3, inner, words)
            return [step ^ fixed, total, fixed]

        data.write(*code.repeat(4, outer, [data.read(32) for _ in range(3)]))

    before = recorded(describe, Region(4), Region(4))
    after = each_function(fold_constants)(before)
    assert [len(op.results) for op in after.public[0].body.walk() if op.body] == [2, 1]
    assert outcome(after, 0) == outcome(before, 0)


def test_a_word_stays_in_a_register_only_if_there_is_room():
    def describe(code, data):
        words = [data.load(32, 4 * at) for at in range(4)]
        data.store(words[0] + words[1], 16)
        data.store(words[2] + words[3], 20)
        data.store(data.load(32, 16) ^ data.load(32, 20), 24)

    loads = [opcodes(each_function(lambda f, r=r: forward_loads(f, r))(recorded(describe))) for r in (ROOMY, TIGHT)]
    assert [each[Opcode.LOAD] for each in loads] == [4, 6]


@pytest.mark.parametrize(("step", "inside", "after"), [(4, 4, 4), (2, 2, 4), (3, 1, 2)])
def test_alignment_through_a_loop(step, inside, after):
    (function,) = recorded(lambda code, data: code.repeat(6, lambda _: data.skip(step), [], [data])).public
    places, (loop,) = Places(function, word_bytes=4), function.body.ops
    assert [region.alignment for region in places.regions([*loop.body.parameters, *loop.results])] == [inside, after]


def test_a_subroutine_gets_the_worst_alignment_of_its_callers_and_one_copy_for_each_memory():
    def describe(code, data):
        for pointer in (data, data, code.table("table", [1], 8)):
            code.shared("part", lambda code, _, at: [at.read(16)], [], pointer)

    def regions(has_separate_flash):
        return [each.regions for each in specialise(recorded(describe), 4, has_separate_flash).functions[:-1]]

    assert regions(False) == [(Region(2),)] and regions(True) == [(Region(2),), (Region(4, is_constant=True),)]


def test_a_subroutine_takes_its_words_in_the_order_in_which_the_one_before_gives_them():
    def describe(code, data):
        a, b, c = code.shared("first", lambda _, w: [w[0] ^ w[1], w[1], ~w[2]], [data.read(8) for _ in range(3)])
        data.write(*code.shared("second", lambda _, w, at: [w[0] - w[1], w[2], at.read(8)], [c, a, b], data))

    before, after = recorded(describe), align_arguments(recorded(describe))
    first, second = (op for op in after.public[0].body.ops if op.opcode is Opcode.CALL)
    assert second.operands[:3] == first.results
    memories = [bytearray(range(1, 99, 9)) for _ in range(2)]
    for program, memory in zip((before, after), memories):
        run(program.public[0], [memory])
    assert memories[0] == memories[1]


def test_an_order_of_words_is_handed_on_through_the_subroutines_around_a_call():
    def outer(code, words):
        a, b, c = code.shared("inner", lambda _, w: [w[0] ^ w[1], w[1] + w[2], ~w[2]], [words[2], words[0], words[1]])
        return [b, a, c]

    def describe(code, data):
        words = code.shared("read", lambda _, __, at: [at.read(8) for _ in range(3)], [], data)
        code.shared("write", lambda _, w, at: at.write(*w) or (), code.shared("outer", outer, words), data)

    before, after = recorded(describe), align_arguments(recorded(describe))
    read, middle, write = (op for op in after.public[0].body.ops if op.opcode is Opcode.CALL)
    (inner,), body = middle.detail.body.ops, middle.detail.body
    assert (middle.operands, write.operands[:3]) == (read.results[:3], middle.results)
    assert (inner.operands, inner.results) == (body.parameters, body.results)
    memories = [bytearray(range(1, 99, 9)) for _ in range(2)]
    for program, memory in zip((before, after), memories):
        run(program.public[0], [memory])
    assert memories[0] == memories[1]


def test_a_constant_joins_the_word_that_is_overwritten_anyway():
    def describe(code, data):
        x, y, number = (data.read(8) for _ in range(3))
        data.write(x ^ (number ^ 0x3C), y ^ number)

    function = remove_dead_code(regroup_constants(recorded(describe).public[0]))
    x, _, number = (op.results[-1] for op in function.body.ops if op.opcode is Opcode.READ)
    first, second, _ = (op for op in function.body.ops if op.opcode is Opcode.XOR)
    assert first.operands[0] is x and second.operands == (first.results[0], number)
    run(function, [memory := bytearray([1, 2, 0x80, 0, 0])])
    assert list(memory[3:]) == [0xBD, 0x82]


def test_a_body_that_uses_words_from_around_it_stays_in_place():
    def describe(code, data):
        key = data.read(8)
        for _ in range(2):
            data.write(*code.shared("part", lambda code, words: [words[0] ^ key ^ data.read(8)], [data.load(8)]))

    memory, program = bytearray([1, 2, 4, 8, 16]), recorded(describe)
    run(program.public[0], [memory])
    assert list(memory) == [1, 2, 1, 8, 1] and len(program.functions) == 1


def test_a_secret_index_is_seen_also_if_a_loop_hands_it_on():
    def describe(code, data):
        table = code.table("table", range(256), 8)
        code.repeat(2, lambda words: [table.look_up(words[0], 8) ^ data.load(8)], [code.constant(0, 8)])

    assert has_secret_addresses(recorded(describe).public[0])


def test_a_masked_choice_between_two_words_becomes_a_merge():
    def describe(code, data, _):
        a, b, c = (data.read(32) for _ in range(3))
        data.write((a ^ b) & 0xFF0 ^ b, a ^ (a ^ c) & 0xF, (b ^ c) & 0xF ^ a)

    program = recorded(describe, Region(4), Region(4))
    merged = PASSES["masks"](program)
    assert opcodes(merged)[Opcode.MERGE] == 2 and outcome(merged, 0) == outcome(program, 0)

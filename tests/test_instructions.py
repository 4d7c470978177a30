"""Every form of every target, against the real assembler, a third party's simulator and Z3."""

from random import Random

import pytest
import z3

from slicesmith.isa.domain import INTEGERS, evaluate, join, split
from slicesmith.isa.loader import _FOLDER, load_target, parse_target, target_names
from slicesmith.isa.machine import Machine
from slicesmith.isa.operands import Immediate, Label, RegisterClass
from slicesmith.isa.parser import parse_instruction
from slicesmith.isa.program import Instruction
from slicesmith.verify.assemblers import build, start_section
from slicesmith.verify.kernels import random_state
from slicesmith.verify.simulation import Run, simulator
from slicesmith.verify.terms import TERMS

RAM_BYTES = 256


def edgy(random, bits):
    top = 1 << bits
    if random.random() < 0.35:
        return random.choice([0, 1, top - 1, top // 2, top // 2 - 1, 0x80, 0x7F, 0xFF, 0x0F]) % top
    return random.getrandbits(bits)


def random_operand(kind, random, label, near_zero):
    if isinstance(kind, RegisterClass):
        return random.choice(list(kind.spellings))
    if isinstance(kind, Label):
        return label
    if not isinstance(kind, Immediate):
        chosen = random.sample(kind.registers, random.randint(max(2, kind.least), 5))
        return tuple(name for name in kind.registers if name in chosen)
    while True:
        spread = random.getrandbits(8) << random.randrange(kind.bits), random.getrandbits(8) * 0x01010101
        value = random.choice([random.choice(kind.candidates), *spread]) % (1 << kind.bits)
        value = random.randrange(0, 32, 4) if near_zero else value
        if kind.accepts(value):
            return value


def addressing_names(form):
    meaning = form.meaning
    addresses = [node.args[0] for node in meaning.nodes if node.op == "load"]
    return meaning.sources(*addresses, *(store.address for store in meaning.stores))


def random_instruction(form, random, label="there"):
    in_address = addressing_names(form)
    while True:
        operands = {n: random_operand(kind, random, label, n in in_address) for n, kind in form.operands.items()}
        if form.accepts(operands):
            return Instruction(form, operands)


def prepare(target, machine, image, number, instruction, random):
    """A random state in which the instruction's addresses are valid, and the interpreter set up on it."""
    state = random_state(target, random, machine.ram_start + 192)
    state |= {name: edgy(random, target.word_bits) for name in target.general}
    ram = bytearray(random.randbytes(RAM_BYTES))
    meaning = instruction.meaning
    in_flash = any(node.op == "load" and node.name == "flash" for node in meaning.nodes)
    for name in addressing_names(instruction.form) - {"sp"}:
        if places := instruction.registers_of(name):
            address = (0 if in_flash else machine.ram_start) + random.randrange(32, 96, 4)
            state.update(zip(places, split(INTEGERS, address, target.word_bits, len(places))))
    there = image.symbols[f"there{number}"]
    if "pc" in meaning.writes and not instruction.operands:
        aim_return(target, instruction, state, ram, machine.ram_start, there)

    def unwritten(memory, address):
        return image.data[address] if memory == "flash" else ram[address - machine.ram_start]

    following = {"next": image.symbols[f"after{number}"]}
    model = Machine(target, INTEGERS, state | following, unwritten=unwritten, labels={f"there{number}": there})
    return state, ram, model


def aim_return(target, instruction, state, ram, ram_start, there):
    """Leaves the state as the target's own call would, had it stood just before `there`."""
    call = parse_instruction(target, target.idioms["call"][0], {"label": "f"})
    caller = Machine(target, INTEGERS, state | {"next": there}, labels={"f": 0}).run([call])
    state.update({name: caller.state[name] for name in state})
    for (_, address), value in caller.memory.items():
        ram[address - ram_start] = value


def differences(target, forms, copies, states):
    random = Random(1)
    code = [random_instruction(form, random, f"there{n}") for n, form in enumerate(forms * copies)]
    lines = [f"before{n}: {line}\nafter{n}: nop\nthere{n}: nop" for n, line in enumerate(code)]
    image = build(target, {"all.S": start_section(target, lines)})
    machine = simulator(target)
    runs, expected = [], []
    for number, instruction in enumerate(code):
        start, after = image.symbols[f"before{number}"], image.symbols[f"after{number}"]
        if after - start != instruction.cost.bytes:
            yield f"{instruction}: {after - start} bytes"
        for attempt in range(states):
            state, ram, model = prepare(target, machine, image, number, instruction, random)
            before = bytes(ram)
            model.execute(instruction)
            for (_, address), value in model.memory.items():
                ram[address - machine.ram_start] = value
            stop = model.state.get("pc", after)
            runs.append(Run(start, stop, state, before, traced=attempt == 0))
            cycles = instruction.cost.cycles + instruction.form.taken_cycles * (stop != after)
            expected.append((instruction, model.state, bytes(ram), cycles))
    for run, outcome, (instruction, state, ram, cycles) in zip(runs, machine.run(image, runs), expected, strict=True):
        for name in set(run.state) - set(instruction.form.unsimulated_flags):
            if outcome.state[name] != state[name]:
                yield f"{instruction}: {name} is {outcome.state[name]:#x}, not {state[name]:#x}"
        if outcome.ram != ram:
            yield f"{instruction}: memory differs"
        if run.traced and (outcome.trace != [run.start] or outcome.cycles not in (None, cycles)):
            yield f"{instruction}: {outcome.cycles} cycles in {len(outcome.trace)} steps"


@pytest.mark.parametrize("name", target_names())
def test_every_form_agrees_with_assembler_and_simulator(name):
    target = load_target(name)
    assert sorted(set(differences(target, list(target.forms), copies=4, states=6)))[:20] == []


@pytest.mark.parametrize(
    ("name", "mnemonic", "right", "wrong"),
    [
        ("avr", "com", "logic(~d); C = 1", "logic(~d); C = 0"),
        ("avr", "swap", 'd <<< 4"\ncycles = 1', 'd <<< 4"\ncycles = 2'),
        ("msp430", "swpb", "d <<< 8", "d <<< 7"),
        ("cortex-m3", "mul", 'n * m"\ncycles = 1\nbytes = 4', 'n * m"\ncycles = 1\nbytes = 2'),
        ("cortex-m3", "bics", "d & ~m", "m & ~d"),
    ],
)
def test_a_wrong_definition_is_noticed(name, mnemonic, right, wrong):
    text = (_FOLDER / f"{name}.toml").read_text()
    assert right in text
    target = parse_target(text.replace(right, wrong))
    assert list(differences(target, list(target.by_mnemonic[mnemonic]), copies=2, states=4))


@pytest.mark.parametrize("name", target_names())
def test_printed_instructions_parse_back(name):
    target, random = load_target(name), Random(2)
    for form in target.forms * 3:
        instruction = random_instruction(form, random)
        assert parse_instruction(target, str(instruction)) == instruction


@pytest.mark.parametrize("name", target_names())
def test_z3_and_interpreter_agree(name):
    target, random = load_target(name), Random(3)
    for form in target.forms:
        meaning = form.meaning
        widths = {node.name: node.width for node in meaning.nodes if node.op == "var"}
        numbers = {name: edgy(random, width) for name, width in widths.items()}
        terms = {name: TERMS.constant(numbers[name], width) for name, width in widths.items()}
        plain = evaluate(meaning, INTEGERS, numbers, lambda m, a, size: join(INTEGERS, [0xA5] * size, 8))
        solved = evaluate(meaning, TERMS, terms, lambda m, a, size: join(TERMS, [TERMS.constant(0xA5, 8)] * size, 8))
        assert [z3.simplify(term).as_long() for term in solved] == plain, form

"""Every form of every target, against the real assembler, a third party's simulator and Z3."""

from random import Random

import pytest
import z3
from made_up_targets import parse_target

from slicesmith.isa.domain import INTEGERS, evaluate, join
from slicesmith.isa.loader import load_target, target_names
from slicesmith.isa.parser import parse_instruction
from slicesmith.isa.target_files import FOLDER
from slicesmith.verify.instructions import Comparison, edgy, random_instruction
from slicesmith.verify.simulators.simulation import simulator
from slicesmith.verify.terms import TERMS

# Their inherited forms are tried on the target that they come from.
INHERITS = {"cortex-m4": "cortex-m3", "cortex-m33": "cortex-m3", "rv32e": "rv32i", "rv32imc": "rv32i"}


def own_forms(target):
    parent = load_target(INHERITS[target.name]).forms if target.name in INHERITS else ()
    inherited = {(form.syntax, form.cost) for form in parent}
    return [form for form in target.forms if (form.syntax, form.cost) not in inherited] or target.forms[:8]


@pytest.mark.parametrize("name", [name for name in target_names() if load_target(name).tools.assembler])
def test_every_form_agrees_with_assembler_and_simulator(name):
    target = load_target(name)
    forms = own_forms(target)
    searched = [form for form in forms if form.is_searched]
    # The forms of the two slow simulators' targets come in families that share a meaning, so each needs fewer runs.
    copies, states = (3, 2) if name in ("mcs51", "msp430") else (4, 6)
    done = Comparison(target, simulator(target)).compare(searched, copies, states)
    done.compare([form for form in forms if not form.is_searched], copies=3, states=min(states, 3))
    # Random operands can make an address that lies outside the simulator's memory.
    done.compare([form for form in forms if form not in done.simulated], copies=6, states=8)
    # The 8051's stack lies in a memory of its own, so only whole routines try what uses it.
    untried = {"push", "pop", "lcall", "ret", "mov <d:direct>, @r0"} if name == "mcs51" else set()
    # A table of distances must follow its jump, so only compiled code tries that.
    untried |= {"tbb", "tbh"}
    left = [form for form in forms if form not in done.simulated and not untried & {form.mnemonic, form.syntax}]
    assert done.faults == {} and left == []


@pytest.mark.parametrize(
    ("name", "mnemonic", "right", "wrong"),
    [
        ("avr", "com", "logic(~d); C = 1", "logic(~d); C = 0"),
        ("avr", "swap", 'd <<< 4"\ncycles = 1', 'd <<< 4"\ncycles = 2'),
        ("msp430", "swpb", "d <<< 8", "d <<< 7"),
        ("cortex-m3", "mul", 'n * m"\ncycles = 1\nbytes = 4', 'n * m"\ncycles = 1\nbytes = 2'),
        ("cortex-m3", "bics", "d & ~m", "m & ~d"),
        ("cortex-m0", "rors", "d >>> m[4:0]", "d <<< m[4:0]"),
        ("rv32i", "bgeu", "a >= b", "a < b"),
        ("rv32i-zbb", "orn", "a | ~b", "~a | b"),
    ],
)
def test_a_wrong_definition_is_noticed(name, mnemonic, right, wrong):
    text = (FOLDER / f"{name}.toml").read_text()
    assert right in text
    target = parse_target(text.replace(right, wrong))
    assert Comparison(target, simulator(target)).compare(target.by_mnemonic[mnemonic]).faults


@pytest.mark.parametrize("name", target_names())
def test_printed_instructions_parse_back(name):
    target, random = load_target(name), Random(2)
    for form in own_forms(target) * 3:
        instruction = random_instruction(form, random)
        parsed = parse_instruction(target, str(instruction))
        assert parsed == instruction or (form.shortens and form in parsed.form.shorter and parsed.cost == form.cost)


@pytest.mark.parametrize("name", target_names())
def test_z3_and_interpreter_agree(name):
    target, random = load_target(name), Random(3)
    for form in own_forms(target):
        meaning = form.meaning
        widths = {node.name: node.width for node in meaning.nodes if node.op == "var"}
        numbers = {name: edgy(random, width) for name, width in widths.items()}
        terms = {name: TERMS.constant(numbers[name], width) for name, width in widths.items()}
        plain = evaluate(meaning, INTEGERS, numbers, lambda m, a, size: join(INTEGERS, [0xA5] * size, 8))
        solved = evaluate(meaning, TERMS, terms, lambda m, a, size: join(TERMS, [TERMS.constant(0xA5, 8)] * size, 8))
        assert [z3.simplify(term).as_long() for term in solved] == plain, form

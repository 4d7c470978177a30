"""`--start`: the circuit or kernel that a user already has."""

import re
import time
from dataclasses import replace
from pathlib import Path

from ..emit.kernel_json import kernel_from_json
from ..emit.text import counted, high_first
from ..isa.kernel import Kernel, Pins
from ..isa.loader import load_target, target_names
from ..isa.target import Target
from ..sboxes.equations import MAX_GATES, gate_named, read_equations
from ..sboxes.table import Sbox
from ..search.sbox.job import Start
from ..search.sbox.tracing import netlist_of
from ..support.errors import InputError, VerificationError
from ..support.files import read_text
from ..support.schema import get, located
from ..support.stored import json_object
from ..verify.kernels import prove_kernel
from .inferring import with_inferred_inputs
from .places import places_of
from .selecting import routine_of, setting_of

ASSEMBLY_SUFFIXES = (".s", ".sx", ".asm", ".inc")
INFERENCE_SECONDS = 30


def read_start(path: Path, sbox: Sbox, target: Target, pins: Pins) -> Start:
    text = read_text(path)
    # A target without an assembler may be a netlist, whose listings are lists of gates.
    is_assembly = path.suffix.lower() in ASSEMBLY_SUFFIXES or (target.tools.assembler and _is_assembly(text, target))
    kernel = _kernel_in_assembly(path, sbox, target, pins) if is_assembly else None
    with located(str(path)):
        if kernel:
            return _from_kernel(kernel, sbox)
        if path.suffix.lower() == ".json" or re.match(r'\s*\{\s*"', text):
            return _from_kernel(_kernel_in_json(text, sbox, target), sbox)
        given, names = read_equations(text, sbox.inputs)
        netlist, bits = given.fitted(sbox)
    inputs = ", ".join(f"{name} as bit {bit}" for name, bit in zip(names, bits))
    return Start(netlist, f"a circuit of {counted(len(given.gates), 'gates')}, with {inputs}")


def _is_assembly(text: str, target: Target) -> bool:
    """Inline assembly in C, or a listing with an instruction that is no common name of a gate."""
    starts = {word.lower() for word in re.findall(r"^\s*(\w+)[ \t]+\w+[ \t]*,", text, re.MULTILINE)}
    mnemonics = {word for word in starts if word in target.by_mnemonic and not gate_named(word)}
    return bool(mnemonics or re.search(r"\b(?:__)?asm(?:__)?\b[\w\s]{0,30}\(", text))


def _kernel_in_json(text: str, sbox: Sbox, target: Target) -> Kernel:
    data = json_object(text)
    # An entry of the store holds its kernel.
    data = get(data, "kernel", dict, data)
    name = get(data, "isa", str, target.name)
    if name != target.name and name not in target_names():
        raise InputError(f"it is a kernel for {name}, whose file only --isa can give")
    return kernel_from_json(target if name == target.name else load_target(name), sbox, data)


def _kernel_in_assembly(path: Path, sbox: Sbox, target: Target, pins: Pins) -> Kernel:
    """The kernel in a file, up to its return. Its outputs are not known yet."""
    routine = routine_of(path, target, {})
    code = []
    for _, step in routine.steps_in_a_row():
        if step.fault or step.test or (step.jumps and step.targets):
            raise step.error(step.fault or "--start takes only straight-line code")
        code += [step.instruction] if step.instruction and not step.jumps else []
    inputs = pins.inputs
    if not inputs:
        setting = with_inferred_inputs(setting_of(routine, {}), {}, time.monotonic() + INFERENCE_SECONDS)
        places = places_of(setting.inputs)
        inputs = tuple((place,) for place in places if isinstance(place, str) and place in target.general)
        if not len(inputs) == len(places) == sbox.inputs:
            raise InputError(f"{path} does not read just {sbox.inputs} registers; name its inputs with --in")
    return Kernel(target, sbox, tuple(code), inputs, ())


def _from_kernel(kernel: Kernel, sbox: Sbox) -> Start:
    if len(kernel.code) > MAX_GATES:
        raise InputError(f"it has more than the limit of {MAX_GATES} instructions")
    if any("pc" in line.meaning.writes for line in kernel.code):
        raise InputError("--start takes only straight-line code")
    traced, ends = netlist_of(kernel, sbox)
    netlist, bits = traced.fitted(sbox)
    how = f"a kernel of {counted(kernel.cost.cycles, 'cycles')} on {kernel.target.name}"
    if not kernel.outputs:
        values = netlist.values(sbox.input_tables, (1 << len(sbox.table)) - 1)
        holders = {values[value if value >= sbox.inputs else bits[value]]: name for name, value in ends.items()}
        outputs = [holders.get(sbox.truth_table(output)) for output in range(sbox.outputs)]
        inputs = tuple(kernel.inputs[bits.index(bit)] for bit in range(sbox.inputs))
        how += f", with bit 0 first in {', '.join(map(high_first, inputs))}"
        if None in outputs or len(inputs[0]) > 1:
            return Start(netlist, how)
        kernel = replace(kernel, inputs=inputs, outputs=tuple((str(name),) for name in outputs))
    try:
        prove_kernel(kernel)
    except VerificationError:
        return Start(netlist, f"the gates of {how}")
    return Start(netlist, how, kernel)

"""A kernel as JSON data, and back."""

from collections.abc import Mapping
from typing import Any

from ..isa.errors import InputError
from ..isa.kernel import Kernel, Spec
from ..isa.operands import Registers
from ..isa.parser import parse_instruction
from ..isa.schema import expect, get, get_list
from ..isa.target import Target

FORMAT = 1


def kernel_to_json(kernel: Kernel) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "isa": kernel.target.name,
        "code": [str(instruction) for instruction in kernel.code],
        "inputs": [list(group) for group in kernel.inputs],
        "outputs": [list(group) for group in kernel.outputs],
        "clobbers": list(kernel.clobbers),
        "constants": dict(kernel.constants),
        "instructions": len(kernel.code),
        "cycles": kernel.cost.cycles,
        "bytes": kernel.cost.bytes,
        "complemented": {"inputs": list(kernel.complemented_inputs), "outputs": list(kernel.complemented_outputs)},
        "flags": list(kernel.flags),
        "stack_bytes": kernel.stack_bytes,
        "spec": kernel.spec.to_json(),
    }


def kernel_from_json(target: Target, spec: Spec, data: Mapping[str, Any]) -> Kernel:
    """Nothing here shows that the code meets `spec`: verify it."""

    def groups(key: str, count: int) -> tuple[Registers, ...]:
        listed = get_list(data, key, list)
        if len(listed) != count or not all(listed):
            raise InputError(f"{key} must list the registers of {count} operands")
        return tuple(tuple(target.register(expect(name, str, "a register")) for name in group) for group in listed)

    constants, complemented = get(data, "constants", dict, {}), get(data, "complemented", dict, {})
    return Kernel(
        target=target,
        spec=spec,
        code=tuple(parse_instruction(target, line) for line in get_list(data, "code", str)),
        inputs=groups("inputs", len(spec.input_names)),
        outputs=groups("outputs", len(spec.output_names)),
        constants={target.register(name): get(constants, name, int) for name in constants},
        complemented_inputs=get_list(complemented, "inputs", int),
        complemented_outputs=get_list(complemented, "outputs", int),
        stack_bytes=get(data, "stack_bytes", int, 0),
    )

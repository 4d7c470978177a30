"""Rewrites a kernel of an accumulator machine for that machine's register view, in the same order of operations."""

import itertools
from dataclasses import replace

from .accumulator import RESULT, SOURCE, Compound, accumulator_of, register_view
from .kernel import Kernel
from .operands import Operand
from .parser import parse_instruction
from .program import Instruction, rename, virtual


def lifted(kernel: Kernel) -> Kernel | None:
    """The kernel with a virtual register for each value; None if an instruction has no counterpart in the view."""
    target, view, accumulator = kernel.target, register_view(kernel.target), accumulator_of(kernel.target)
    assert accumulator
    compounds = {form.operation: form for form in view.forms if isinstance(form, Compound)}
    fresh, code = map(virtual, itertools.count()), list[Instruction]()
    # For each real register, the virtual one that has its value.
    values = {name: next(fresh) for name in target.general}
    inputs = tuple(rename(group, values) for group in kernel.inputs)
    for given in kernel.code:
        line = parse_instruction(target, str(given))
        form, own = line.form, accumulator.names_in(line.form)
        results = target.results_of(form)
        if results and all(node.op == "var" and line.registers_of(node.name) for node in results.values()):
            values |= {
                line.registers_of(name)[0]: values[line.registers_of(node.name)[0]] for name, node in results.items()
            }
            continue
        if (own and form not in compounds) or not results.keys() <= {*own, *form.operands}:
            return None
        operands: dict[str, Operand] = {SOURCE: (values[accumulator.name],)} | dict(line.renamed(values).operands)
        for name in results:
            (register,), result = line.registers_of(name), next(fresh)
            if name not in own and name in form.reads:
                # It works in place, and the old value may be wanted again.
                code.append(
                    Instruction(
                        compounds[accumulator.store.form],
                        {SOURCE: operands[name], accumulator.store.operand: (result,)},
                    )
                )
            operands[RESULT if name in own else name], values[register] = (result,), result
        counterpart = compounds[form] if own else form
        code.append(Instruction(counterpart, {name: operands[name] for name in counterpart.operands}))
    outputs = tuple(rename(group, values) for group in kernel.outputs)
    return replace(kernel, target=view, code=tuple(code), inputs=inputs, outputs=outputs)

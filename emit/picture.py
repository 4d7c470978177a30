"""A kernel's data flow in Graphviz's DOT: a box for each instruction, and an arrow for each value that it reads."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ..isa.domain import INTEGERS
from ..isa.kernel import Kernel, memory_place
from ..isa.recording import Access, Recorder
from .header import kernel_price, title
from .text import comment, plain_lines, signed_names, symbol


def _label(text: str) -> str:
    return '"' + "\\n".join(plain_lines([text.replace('"', "'")])) + '"'


def _accesses(kernel: Kernel) -> Iterator[tuple[set[str], set[str]]]:
    """The places that each instruction reads and writes. No address depends on the data, so any data will do."""

    def places(accesses: Sequence[Access]) -> set[str]:
        addresses = (each.address + at for each in accesses for at in range(each.size))
        return {memory_place(address * 8 // kernel.target.word_bits) for address in addresses}

    machine = Recorder(kernel.target, INTEGERS, defaultdict(int), unwritten=lambda *_: 0)
    for line in kernel.code:
        machine.step(line)
        yield places(machine.loads), places(machine.stores)


def _arrows(kernel: Kernel) -> Iterator[tuple[str, str, str]]:
    """The picture's arrows: each is its source, its reader, and the place that carries the value."""
    flags = set(kernel.target.flags)
    wanted: dict[str, list[str]] = defaultdict(list)
    for index, group in enumerate(kernel.outputs):
        for place in group:
            wanted[place].append(f"out{index}")
    # Backwards, so that a flag is followed only if something needs it.
    for number, (line, (loaded, stored)) in reversed(list(enumerate(zip(kernel.code, _accesses(kernel))))):
        meaning = line.meaning
        roots = [node for name, node in meaning.writes.items() if name not in flags or name in wanted]
        roots += [node for store in meaning.stores for node in (store.address, store.value)]
        for place in sorted(line.writes | stored):
            yield from ((f"line{number}", reader, place) for reader in wanted.pop(place, []))
        for place in sorted({p for name in meaning.sources(*roots) for p in line.registers_of(name)} | loaded):
            if place not in kernel.pointer:
                wanted[place].append(f"line{number}")
    for index, group in enumerate(kernel.inputs):
        yield from ((f"in{index}", reader, place) for place in group for reader in wanted[place])


def picture(kernel: Kernel, name: str, notes: Sequence[str]) -> str:
    def ends(side: str, rank: str, names: Sequence[str], complemented: Sequence[int]) -> str:
        labels = map(_label, signed_names(names, complemented))
        return (
            f"  {{ rank={rank}; {' '.join(f'{side}{i} [shape=ellipse, label={x}];' for i, x in enumerate(labels))} }}"
        )

    lines = [
        *comment([title(kernel), "", *notes]),
        f'digraph "{symbol(name)}" {{',
        f"  label={_label(f'{title(kernel)} {kernel_price(kernel)}.')};",
        '  node [shape=box, fontname="monospace"];',
        '  edge [fontname="monospace", fontsize=10];',
        ends("in", "source", kernel.spec.input_names, kernel.complemented_inputs),
        ends("out", "sink", kernel.spec.output_names, kernel.complemented_outputs),
        *(f"  line{number} [label={_label(f'{number + 1}: {line}')}];" for number, line in enumerate(kernel.code)),
    ]
    for source, reader, place in reversed(list(_arrows(kernel))):
        style = ", style=dashed" if place in kernel.target.flags else ""
        lines.append(f"  {source} -> {reader} [label={_label(kernel.spelling(place))}{style}];")
    return "\n".join([*lines, "}"]) + "\n"

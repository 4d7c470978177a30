"""Compares the forms of a target's file with the real assembler, and with a third party's simulator."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from ..isa.calling import called
from ..isa.domain import INTEGERS, split
from ..isa.machine import Bytes, Machine
from ..isa.operands import Immediate, Label, Operand, OperandKind, RegisterClass
from ..isa.program import Instruction
from ..isa.target import Form, Target
from ..support.errors import VerificationError
from .assemblers import FILLER, Image, build, check_byte_order, start_section
from .encodings import assembler_text
from .kernels import random_state
from .simulators.simulation import Outcome, Run, Simulator

RAM_BYTES = 256
ATTEMPTS = 2000
# So many instructions are assembled together; they fit in the smallest flash.
BATCH = 400
# Finding one rejected instruction takes several runs of the assembler.
MAX_REJECTED = 20
# The memory in which a target keeps control bits, such as the one for interrupts. Simulators start with them clear.
STATUS = "status"


def edgy(random: Random, bits: int) -> int:
    """A random number that is often one of the edge cases of flags and carries."""
    top = 1 << bits
    if random.random() < 0.35:
        return random.choice([0, 1, top - 1, top // 2, top // 2 - 1, 0x80, 0x7F, 0xFF, 0x0F]) % top
    return random.getrandbits(bits)


def _operand(kind: OperandKind, random: Random, label: str, near: int | None) -> Operand:
    if isinstance(kind, RegisterClass):
        return random.choice(list(kind.spellings))
    if isinstance(kind, Label):
        return label
    if not isinstance(kind, Immediate):
        chosen = random.sample(kind.registers, min(len(kind.registers), max(kind.least, random.randint(2, 5))))
        return tuple(name for name in kind.registers if name in chosen)
    if near is not None:
        lowest = near - 32 if kind.candidates[-1] < 0 else near
        return (lowest + random.randrange(0, 32, 4)) % (1 << kind.bits)
    ends, byte = (kind.candidates[0], kind.candidates[-1]), random.getrandbits(8)
    inner = random.choice(kind.candidates[: 1 << 62])
    return random.choice([*ends, inner, inner, byte << random.randrange(kind.bits), byte * 0x01010101]) % (
        1 << kind.bits
    )


def _addresses(form: Form) -> list[list[str]]:
    """For each address that the form uses, the names on which that depends, in the order of its operands."""
    meaning = form.meaning
    sources = (meaning.sources(address) for _, address in meaning.accesses)
    return [[name for name in dict.fromkeys([*form.operands, *sorted(each)]) if name in each] for each in sources]


def _loads_its_base(form: Form, operands: Mapping[str, Operand]) -> bool:
    """A short load of a list that leaves its base alone has no encoding, unless the base is in the list."""
    bases = [operands[name] for names in _addresses(form) for name in names if name in operands]
    if not form.list_operand or set(form.meaning.writes) != {form.list_operand} or form.cost.bytes > 2:
        return True
    return all(isinstance(base, tuple) and base[0] in Instruction(form, operands).writes for base in bases)


def random_instruction(
    form: Form, random: Random, label: str = "there", ram_start: int | None = None
) -> Instruction | None:
    """The form with random operands. With `ram_start`, its addresses are such as a simulator can follow."""
    near: dict[str, int] = {}
    for names in () if ram_start is None else _addresses(form):
        is_absolute = all(isinstance(form.operands.get(name), Immediate) for name in names)
        near |= dict.fromkeys(names, (ram_start or 0) if is_absolute else 0)
    for attempt in range(ATTEMPTS):
        near = {} if attempt > ATTEMPTS // 2 else near
        operands = {name: _operand(kind, random, label, near.get(name)) for name, kind in form.operands.items()}
        if form.accepts(operands) and _loads_its_base(form, operands):
            return Instruction(form, operands)
    return None


@dataclass
class Comparison:
    """What differs for each form, and the forms that were assembled and that were run."""

    target: Target
    machine: Simulator | None
    random: Random = field(default_factory=lambda: Random(1))
    faults: dict[Form, str] = field(default_factory=dict)
    assembled: set[Form] = field(default_factory=set)
    simulated: set[Form] = field(default_factory=set)
    _rejected: int = 0
    _unaimed: set[int] = field(default_factory=set)

    def compare(self, forms: Sequence[Form], copies: int = 4, states: int = 6) -> "Comparison":
        """The first copy of a form has any operands that it takes, to try the assembler's ranges."""
        check_byte_order(self.target, self._build([]))
        starts = [None, *[self.machine.ram_start if self.machine else None] * (copies - 1)]
        pairs = enumerate((form, start) for form in forms for start in starts)
        drawn = {n: random_instruction(form, self.random, f"there{n}", start) for n, (form, start) in pairs}
        code = [(number, line) for number, line in drawn.items() if line]
        self._unaimed = {number for number, line in code if line.meaning.uses_memory and not number % copies}
        for at in range(0, len(code), BATCH):
            self._assemble(code[at : at + BATCH], states)
        return self

    def _build(self, code: Sequence[tuple[int, Instruction]]) -> Image:
        # A short load from a label needs it on a word boundary.
        align = ".balign 4\n" if self.target.code_alignment > 1 else ""
        lines = [
            f"{align}before{n}: {assembler_text(self.target, line)}\nafter{n}: {FILLER}\n"
            f"{align if line.meaning.uses_memory and 'pc' not in line.writes else ''}there{n}: {FILLER}"
            for n, line in code
        ]
        return build(self.target, {"forms.S": start_section(self.target, [FILLER, *lines, *[FILLER] * 64])})

    def _assemble(self, code: Sequence[tuple[int, Instruction]], states: int) -> None:
        code = [(number, line) for number, line in code if line.form not in self.faults]
        if not code or self._rejected == MAX_REJECTED:
            return
        try:
            image = self._build(code)
        except VerificationError as error:
            if len(code) == 1:
                self._rejected += 1
                self.assembled.discard(code[0][1].form)
                self._fault(code[0][1], f"the assembler rejects it ({str(error).rpartition('rror: ')[2]})")
            else:
                self._assemble(code[: len(code) // 2], states)
                self._assemble(code[len(code) // 2 :], states)
            return
        self.assembled.update(line.form for _, line in code)
        for number, line in code:
            size = image.symbols[f"after{number}"] - image.symbols[f"before{number}"]
            # An assembler that shortens instructions also shortens a jump as near as these.
            is_shortened = size < line.cost.bytes and "pc" in line.meaning.writes and self.target.has_short_forms
            if size != line.cost.bytes and not is_shortened:
                self._fault(line, f"it assembles to {size} bytes, not {line.cost.bytes}")
                self.assembled.discard(line.form)
        if machine := self.machine:
            aimed = [each for each in code if each[0] not in self._unaimed]
            trials = (_trial(self, machine, image, *each, attempt == 0) for each in aimed for attempt in range(states))
            self._simulate(machine, image, [trial for trial in trials if trial])

    def _simulate(self, machine: Simulator, image: Image, trials: Sequence["_Trial"]) -> None:
        if not (trials := [trial for trial in trials if trial.line.form not in self.faults]):
            return
        try:
            outcomes = machine.run(image, [trial.run for trial in trials])
        except VerificationError as error:
            if len(trials) == 1:
                return self._fault(trials[0].line, str(error))
            self._simulate(machine, image, trials[: len(trials) // 2])
            return self._simulate(machine, image, trials[len(trials) // 2 :])
        for trial, outcome in zip(trials, outcomes, strict=True):
            self.simulated.add(trial.line.form)
            if difference := next(trial.differences(outcome), None):
                self._fault(trial.line, f"in {machine.name}, {difference}")

    def _fault(self, line: Instruction, fault: str) -> None:
        self.faults.setdefault(line.form, f"`{line}`: {fault}")


@dataclass(frozen=True)
class _Trial:
    """A run, and how the target's file says that it ends."""

    line: Instruction
    run: Run
    state: dict[str, int]
    ram: bytes
    cycles: int

    def differences(self, outcome: Outcome) -> Iterator[str]:
        for name in (name for name in self.run.state if name in outcome.state):
            if outcome.state[name] != self.state[name] and name not in self.line.form.unsimulated_flags:
                yield f"{name} becomes {outcome.state[name]:#x}, not {self.state[name]:#x}"
        if outcome.ram != self.ram:
            yield "it leaves other bytes in memory"
        if self.run.traced and any(not 0 <= at - self.run.start < self.line.cost.bytes for at in outcome.trace):
            yield "it does not jump where the file says"
        if self.run.traced and outcome.cycles not in (None, self.cycles):
            yield f"it takes {outcome.cycles} cycles, not {self.cycles}"


def _trial(
    comparison: Comparison, machine: Simulator, image: Image, number: int, line: Instruction, is_traced: bool
) -> _Trial | None:
    """A random trial; None if the instruction would leave the memory or the code that is set up for it."""
    target, random, base = comparison.target, comparison.random, machine.ram_start
    start, after, there = (image.symbols[f"{name}{number}"] for name in ("before", "after", "there"))
    state = random_state(target, random, base + 192) | {name: edgy(random, target.word_bits) for name in target.general}
    in_flash = any(node.op == "load" and node.name == "flash" for node in line.meaning.nodes)
    for names in _addresses(line.form):
        # The first register of an address is its base, and any other an index.
        for index, places in enumerate(filter(None, map(line.registers_of, names))):
            if places != ("sp",):
                offset = random.randrange(32, 64, max(4, target.word_bits // 8))
                aimed = offset - 32 & 12 if index else (image.start if in_flash else base) + offset
                aimed %= 1 << target.word_bits * len(places)
                state.update(zip(places, split(INTEGERS, aimed, target.word_bits, len(places))))
    memory = {("data", base + at): byte for at, byte in enumerate(random.randbytes(RAM_BYTES))}
    if "pc" in line.meaning.writes and not line.operands and "call" in target.idioms:
        # A return finds the state as the target's own call would leave it, had that stood just before `there`.
        caller = called(target, INTEGERS, state, stop=there)
        memory |= caller.memory
        state = {name: caller.state[name] for name in state}

    def unwritten(name: str, at: int) -> int:
        if name == STATUS:
            return 0
        if (name != "flash" and in_flash) or not 0 <= at - image.start < len(image.data):
            raise KeyError(name)
        return image.data[at - image.start]

    for entry, before in _aimed_jumps(target, line, state, memory, there):
        following = {"next": after, "beyond": there}
        model = Machine(target, INTEGERS, entry | following, dict(before), unwritten, labels={f"there{number}": there})
        try:
            model.execute(line)
        except KeyError:
            return None
        stop = model.state.get("pc", after)
        ram = bytes(byte for (name, _), byte in model.memory.items() if name != STATUS)
        if len(ram) == RAM_BYTES and stop in (after, there):
            cycles = line.cycles_when(stop != after)
            return _Trial(line, Run(start, stop, entry, bytes(before.values()), is_traced), model.state, ram, cycles)
    return None


def _aimed_jumps(
    target: Target, line: Instruction, state: dict[str, int], memory: Bytes, there: int
) -> Iterator[tuple[dict[str, int], Bytes]]:
    """The state as it is; then, for an indirect jump, with each usual spelling of `there` wherever it may look."""
    yield state, memory
    if (node := line.meaning.writes.get("pc")) is not None:
        names = [name for source in sorted(line.meaning.sources(node)) for name in line.registers_of(source)]
        general = [name for name in target.general if name in names]
        offsets = [each for each in line.operands.values() if isinstance(each, int)]
        for value in (there | 1, there, there >> 1, *((there - each) & target.word_mask for each in offsets)):
            parts = split(INTEGERS, value, target.word_bits, len(general))
            data = value.to_bytes(target.address_bits // 8, target.byte_order) * RAM_BYTES
            yield state | dict(zip(general, parts)), dict(zip(memory, data))
            yield state, dict(zip(memory, data))

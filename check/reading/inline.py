"""Gives the operands of asm statements their registers, for checking them without the C around them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from ...isa.operands import Registers
from ...isa.program import AnyLine
from ...isa.target import Target
from ...support.errors import InputError
from .arithmetic import calculate
from .c_syntax import Asm, COperand, Token, declared_registers
from .dialect import Dialect
from .names import register_groups, register_names
from .source import Line, Origin

REFERENCE = re.compile(r"%(?:([a-zA-Z]?)(?:(\d{1,2})|\[(\w+)\])|([%=~{|}]))")
CONSTANT = re.compile(r"[inI-P]+")
_C = Dialect("c", is_gnu=False)
# How far back a variable's declaration is looked for, where the compiler has not told its size.
_DECLARATION_TOKENS = 2000

# An operand's registers, or the text of a constant or of a place in memory.
Value = Registers | str
# By the first token of its statement and its number.
OperandKey = tuple[int, int]


@dataclass
class Binding:
    """The registers of asm statements' operands."""

    lines: list[Line] = field(default_factory=list)
    # By every name under which a user may know an operand.
    places: dict[str, Registers] = field(default_factory=dict)
    inputs: list[Registers] = field(default_factory=list)
    outputs: list[Registers] = field(default_factory=list)
    # How the template spells each register.
    spellings: dict[str, str] = field(default_factory=dict)
    # Whether any register was chosen here, and not by the file.
    is_chosen: bool = False
    # The outputs to which the compiler may give the register of an input.
    late_outputs: list[Registers] = field(default_factory=list)
    # Where a variable that is both an input and an output ends, which need not be where it began.
    results: dict[str, Registers] = field(default_factory=dict)
    # The variables whose operands got the same registers here, though a compiler need not give them those.
    shared: list[str] = field(default_factory=list)

    @property
    def only_inputs(self) -> set[str]:
        """The registers of the inputs that are no outputs."""
        return set[str]().union(*self.inputs).difference(*self.outputs)

    def early_outputs(self, code: Sequence[AnyLine]) -> set[str]:
        """The outputs that are written before the last input is read, though a compiler may give both one register."""
        inputs, late = self.only_inputs, set[str]().union(*self.late_outputs).difference(*self.inputs)
        last = max((at for at, line in enumerate(code) if line.reads & inputs), default=0)
        return {name for name in late if any(name in line.writes for line in code[:last])}


@dataclass
class Binder:
    """Binds statements that follow one another. `sizes` and `constants` are what the compiler says of operands."""

    target: Target
    dialect: Dialect
    tokens: Sequence[Token]
    sizes: Mapping[OperandKey, int]
    constants: Mapping[OperandKey, str]
    binding: Binding = field(default_factory=Binding)
    taken: set[str] = field(default_factory=set)
    variables: dict[str, Registers] = field(default_factory=dict)

    def bind(self, statements: Sequence[Asm]) -> Binding:
        for before, after in pairwise(statements):
            if between := [each for each in self.tokens[before.span.stop : after.span.start] if each.text != ";"]:
                raise InputError(f"{between[0].origin}: C stands between the asm statements; select one with --lines")
        for line in (line for each in statements for line in each.lines if re.search(r"%l[\d\[]", line.text)):
            raise InputError(f"{line.origin}: this jumps into the C around it; select the whole function")
        texts = [text for each in statements for text in (*(line.text for line in each.lines), *each.clobbers)]
        self.taken |= literal_registers(self.target, self.dialect, " ".join(texts))
        for statement in statements:
            values: dict[int, Value] = {}
            # Those with the least choice come first, and those that are tied to another last.
            for number in sorted(range(len(statement.operands)), key=lambda n: self._freedom(statement, n)):
                values[number] = self._value(statement, number, values, is_alone=len(statements) == 1)
            for number, operand in enumerate(statement.operands):
                if isinstance(registers := values[number], tuple):
                    self._record(operand, number, registers, is_output=number < len(statement.outputs))
            self.binding.lines += self.filled(statement, values)
        return self.binding

    def _freedom(self, statement: Asm, number: int) -> int:
        if _tied(statement, number) is not None:
            return len(self.target.general) + 1
        operand = statement.operands[number]
        return 0 if self._own_register(operand, statement) else len(self._allowed(_letters(operand)))

    def _value(self, statement: Asm, number: int, values: Mapping[int, Value], is_alone: bool) -> Value:
        operand, origin = statement.operands[number], self.tokens[statement.span.start].origin
        if (tied := _tied(statement, number)) is not None:
            if not is_alone and statement.outputs[tied].expression != operand.expression:
                raise InputError(f"{origin}: an operand is tied to another variable; select one statement with --lines")
            return values.get(tied, ())
        letters = _letters(operand)
        allowed = self._allowed(letters)
        if not allowed and CONSTANT.fullmatch(letters):
            return self.constants.get((statement.span.start, number)) or self._constant(operand)
        if not allowed and set(letters) & set("moQ"):
            return self._memory(origin)
        if not allowed:
            raise InputError(f"{origin}: the constraint {operand.constraint!r} is not supported")
        expression, first = operand.expression.strip("()"), self._own_register(operand, statement)
        # Only from one statement to the next, or in a register of the file's choice, must a variable stay in place.
        is_apart = is_alone and not first and operand.constraint.startswith("=")
        key = f"={expression}" if is_apart else expression
        if key not in self.variables or not set(self.variables[key]) <= {*allowed, *self._from(first)}:
            span = self._span(statement, number)
            self.variables[key] = self._from(first)[:span] or self._free(allowed, span, origin)
            self.taken.update(self.variables[key])
            self.binding.is_chosen |= not first and len(allowed) > span
        elif self.variables[key] in values.values() and not first and expression not in self.binding.shared:
            self.binding.shared.append(expression)
        return self.variables[key]

    def _from(self, first: str) -> Registers:
        general = self.target.general
        return general[general.index(first) :] if first in general else ()

    def _constant(self, operand: COperand) -> str:
        def refuse(name: str) -> int:
            raise InputError(name)

        try:
            return self.dialect.constant_operand.format(calculate(operand.expression, _C, refuse))
        except InputError:
            # Only a name or an address means to the assembler what it means in C.
            is_name = re.fullmatch(r"&?\w+", operand.expression)
            return self.dialect.constant_operand.format(operand.expression.lstrip("&") if is_name else "unknown.value")

    def _memory(self, origin: Origin) -> str:
        """An operand in memory gets a pointer of its own."""
        groups = {group: name for name, group in register_groups(self.target).items()}
        allowed = tuple(name for group in groups for name in group) or self.target.allocatable
        pointer = self._free(allowed, self.target.address_bits // self.target.word_bits, origin)
        self.taken.update(pointer)
        self.binding.is_chosen = True
        return self.dialect.memory_operand.format(groups.get(pointer, pointer[0]))

    def _span(self, statement: Asm, number: int) -> int:
        """How many registers an operand takes."""
        operand, word = statement.operands[number], self.target.word_bits // 8
        size = self.sizes.get((statement.span.start, number)) or self._declared_size(operand, statement)
        references = (
            m for line in statement.lines for m in REFERENCE.finditer(line.text) if _names(m, number, operand)
        )
        letters = [match[1] for match in references]
        if "a" in letters or set(_letters(operand)) <= set(self.dialect.pointer_constraints):
            size = max(size, self.target.address_bits // 8)
        return max(1, -(-size // word), *(self.dialect.modifiers.get(letter, 0) + 1 for letter in letters))

    def _before(self, statement: Asm) -> Sequence[Token]:
        start = statement.span.start
        return self.tokens[max(0, start - _DECLARATION_TOKENS) : start]

    def _declared_size(self, operand: COperand, statement: Asm) -> int:
        name, text = re.escape(operand.expression.strip("()")), " ".join(each.text for each in self._before(statement))
        bits = re.findall(rf"\bu?int(8|16|32|64)_t (?:(?:(?!u?int\d)[^;{{}}])*, )?{name}\b", text)
        return int(bits[-1]) // 8 if bits else 0

    def _own_register(self, operand: COperand, statement: Asm) -> str:
        """The register that the file gives a variable, if any."""
        registers = declared_registers(self._before(statement), operand)
        return register_names(self.target, self.dialect).get(registers[-1].lower(), "") if registers else ""

    def _allowed(self, letters: str) -> Registers:
        if "r" in letters or "g" in letters:
            return self.target.allocatable
        general, chosen = self.target.general, set[str]()
        for ends in (each.split("..") for letter in letters for each in self.dialect.constraints.get(letter, ())):
            if set(ends) <= set(general):
                chosen.update(general[general.index(ends[0]) : general.index(ends[-1]) + 1])
        return tuple(name for name in dict.fromkeys((*self.target.allocatable, *general)) if name in chosen)

    def _free(self, allowed: Registers, span: int, origin: Origin) -> Registers:
        """If the constraint leaves no choice, the template may well name the registers itself."""
        general = self.target.general
        groups = [general[start : start + span] for start in map(general.index, allowed) if start % min(span, 2) == 0]
        groups = [group for group in groups if len(group) == span]
        for group in groups:
            if self.taken.isdisjoint(group) or len(groups) == 1:
                return group
        raise InputError(f"{origin}: {self.target.name} has too few registers for the operands")

    def _record(self, operand: COperand, number: int, registers: Registers, is_output: bool) -> None:
        binding, reference = self.binding, f"[{operand.name}]" if operand.name else str(number)
        for name in (f"%{number}", f"%{reference}", operand.name, operand.expression):
            binding.places.setdefault(name, registers)
        if not is_output and binding.places[operand.expression] in set(binding.outputs) - set(binding.inputs):
            binding.results[operand.expression] = binding.places[operand.expression]
            binding.places[operand.expression] = registers
        letters = {index: letter for letter, index in reversed(list(self.dialect.modifiers.items()))}
        for index, register in enumerate(registers):
            binding.spellings.setdefault(register, f"%{letters.get(index, '') if registers[1:] else ''}{reference}")
        if (not is_output or "+" in operand.constraint) and registers not in binding.inputs:
            binding.inputs.append(registers)
        if operand.constraint.startswith("=") and "&" not in operand.constraint:
            binding.late_outputs.append(registers)
        if is_output and registers not in binding.outputs:
            binding.outputs.append(registers)

    def filled(self, statement: Asm, values: Mapping[int, Value]) -> list[Line]:
        """The template with its operands in place. What is not understood stays, for the assembler to refuse."""

        def text_of(match: re.Match[str]) -> str:
            letter, sign = match[1], match[4]
            if sign:
                return {"=": str(statement.span.start), "~": ""}.get(sign, sign)
            value = next((each for n, each in values.items() if _names(match, n, statement.operands[n])), None)
            if isinstance(value, str):
                bare = value.removeprefix(self.dialect.constant_operand.removesuffix("{}"))
                return {"": value, "z": value, "c": bare, "n": f"-({bare})"}.get(letter, match[0])
            if value and letter == "a":
                return next((name for name, group in register_groups(self.target).items() if group == value), match[0])
            index = 0 if letter in ("", "z") else self.dialect.modifiers.get(letter, -1)
            return value[index] if value and 0 <= index < len(value) else match[0]

        if not statement.is_extended:
            return list(statement.lines)
        return [Line(REFERENCE.sub(text_of, line.text), line.origin) for line in statement.lines]


def literal_registers(target: Target, dialect: Dialect, template: str) -> set[str]:
    """The registers that a template names itself, and not through an operand."""
    known, groups = register_names(target, dialect), register_groups(target)
    words = re.findall(r"(?<![%\w\[])\w+|(?<=\[)(?<!%\[)\w+", template.lower())
    return {name for word in words for name in ([known[word]] if word in known else groups.get(word, ()))}


def _letters(operand: COperand) -> str:
    return operand.constraint.strip("=+&%")


def _tied(statement: Asm, number: int) -> int | None:
    """The number of the output whose registers an operand shares."""
    letters = _letters(statement.operands[number])
    for other, output in enumerate(statement.outputs):
        if letters in (str(other), f"[{output.name}]"):
            return other
    return None


def _names(reference: re.Match[str], number: int, operand: COperand) -> bool:
    return reference[2] == str(number) or bool(operand.name and reference[3] == operand.name)

"""The IR as text, for `cipher --dump-ir`."""

from collections.abc import Iterator, Sequence

from ...emit.text import plain_lines
from .analysis import secrets
from .program import Block, Constant, Function, Op, Opcode, Program, Region, Type, Until, Value, Variable

INDENT = "  "


def _number(number: int) -> str:
    return str(number) if number < 10 else f"{number:#x}"


def _numbers(numbers: Sequence[int]) -> str:
    return "[" + " ".join(f"{number:x}" for number in numbers) + "]"


def _detail(op: Op) -> str:
    match op.opcode:
        case Opcode.MERGE:
            return f"{op.detail:#x}"
        case Opcode.COMPUTE:
            return '"' + " ".join(op.detail.text.split()) + '"'
        case Opcode.SBOX:
            return _numbers(op.detail.table)
        case Opcode.LINEAR:
            return _numbers(op.detail.rows)
        case Opcode.PACKED:
            return " then ".join(_numbers(matrix.rows) for matrix in op.detail)
        case Opcode.ADDRESS | Opcode.TABLE:
            return str(op.detail.label())
        case _:
            return "" if op.detail is None else str(op.detail)


class _Printer:
    def __init__(self, function: Function) -> None:
        self.function, self.secrets, self.layer = function, secrets(function), ""
        self.numbers: dict[Variable, int] = {}

    def use(self, value: Value) -> str:
        if isinstance(value, Constant):
            return str(value.signed) if value.type is Type.STRIDE else _number(value.number)
        return f"%{self.numbers.setdefault(value, len(self.numbers))}"

    def uses(self, values: Sequence[Value]) -> str:
        return ", ".join(map(self.use, values))

    def define(self, variable: Variable) -> str:
        if variable.type is Type.WORD:
            return f"{self.use(variable)}:{'s' if variable in self.secrets else 'u'}{variable.bits}"
        return f"{self.use(variable)}:{variable.type.value}"

    def parameter(self, variable: Variable, region: Region) -> str:
        words = [self.define(variable)]
        if variable.type in (Type.POINTER, Type.STRIDE):
            words.append(f"align {region.alignment}")
        if region.is_constant:
            words.append("constant")
        return " ".join(words)

    def lines(self) -> Iterator[str]:
        function = self.function
        parameters = ", ".join(map(self.parameter, function.body.parameters, function.regions))
        yield f"{'function' if function.is_public else 'subroutine'} {function.name}({parameters}) {{"
        yield from self.block(function.body, "return")
        yield "}"

    def block(self, block: Block, ending: str) -> Iterator[str]:
        for op in block.ops:
            yield from (INDENT + line for line in self.op(op))
        yield f"{INDENT}{ending} {self.uses(block.results)}".rstrip()

    def op(self, op: Op) -> Iterator[str]:
        if op.layer and op.layer != self.layer:
            self.layer = op.layer
            yield from (f"; {line}" for line in plain_lines([op.layer]))
        results = f"{', '.join(map(self.define, op.results))} = " if op.results else ""
        if op.body:
            pairs = (f"{self.define(each)} = {self.use(start)}" for each, start in zip(op.body.parameters, op.starts))
            yield f"{results}loop {self.count(op)} ({', '.join(pairs)}) {{"
            yield from self.block(op.body, "next")
            yield "}"
        elif op.opcode is Opcode.CALL:
            yield f"{results}call {op.detail.name}({self.uses(op.operands)})"
        else:
            yield f"{results}{op.opcode.value} {', '.join(filter(None, [self.uses(op.operands), _detail(op)]))}"

    def count(self, loop: Op) -> str:
        if loop.detail.until is Until.RETURN:
            return "forever"
        if loop.detail.copies > 1:
            return f"{loop.detail.passes} times, {loop.detail.copies} to a branch"
        return f"{self.use(loop.operands[0]) if loop.detail.until is Until.LENGTH else loop.detail.passes} times"


def printed(program: Program) -> str:
    tables = [f"table {name} = {_numbers(data)}" for name, data in program.tables.items()]
    functions = ["\n".join(_Printer(function).lines()) for function in program.functions]
    return "\n\n".join([*tables, *functions]) + "\n"

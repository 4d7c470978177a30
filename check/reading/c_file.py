"""The assembly of a C file.

A function that is nothing but assembly is read as it stands, and so is a statement whose operands the user asks about.
The real compiler must then print the same text for them. All else is what the compiler makes of it.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from ...isa.target import Target
from ...support.errors import InputError, quoted
from .assembly import OPEN_SYNTAX, misread
from .c_constants import with_constant_parameters
from .c_syntax import Asm, COperand, Function, Token, parameters_of, statements_in, template_lines, tokens_of, top_level
from .inline import CONSTANT, REFERENCE, Binder, Binding, OperandKey
from .names import register_names
from .source import MISSING, Line, Origin, Sources, line_mark, origin_in_c

_SELECTED = "__selected__"
_USED = "__attribute__((used))"
_MARK = re.compile(r"\s*#slicesmith (\w+) (\d+) ?(\d*) ?(.*)")
# Complaints about an asm statement itself, and not about names that a missing header would have declared.
_ABOUT_ASM = re.compile(r"constraint|operand|clobber|register name|%-code|output code", re.IGNORECASE)


def is_c(path: Path, text: str) -> bool:
    if path.suffix.lower() in (".h", ".hpp", ".txt"):
        return bool(re.search(r'\basm\b|__asm|\\[nt] *"|\\n *\\t|\bvoid \w+\(.*\)\s*\{', text))
    return path.suffix.lower() in (".c", ".cc", ".cpp")


class CFile:
    def __init__(
        self, target: Target, sources: Sources, path: Path, abi: str, call: str = "", variables: Sequence[str] = ()
    ) -> None:
        """`call` is a use of one of the preprocessor's macros, whose arguments may be `variables` of a word each."""
        self.target, self.sources, self.path = target, sources, path
        others = sources.dialect.conventions.get(abi, {}).get("arguments", ())
        # The compiler's registers for arguments, each with the one in which another ABI passes the same argument.
        self._renaming = {own[0]: other for own, other in zip(target.abi.arguments, others)}
        declared = ", ".join(f"__UINT{target.word_bits}_TYPE__ {name}" for name in variables) or "void"
        tail = Line(f"void {_SELECTED}({declared}) {{ {call}; }}", Origin(f"{path}, the macro {call}", 0))
        lines = sources.preprocessed(path, tail if call else None, is_c=True)
        self.missing = [line for line in lines if line.text.startswith(MISSING)]
        self._parse(tokens_of([line for line in lines if not line.text.startswith(MISSING)]))
        # The values that parameters of the selected function have been given, and how operands in memory are read.
        self.assumptions: list[str] = []
        self.level = "-Os"
        # Why the compiler gave nothing, if it was asked.
        self.complaint = ""
        # The functions that others can call and that went through it, or would have.
        self.compiled: list[str] = []
        # Why it has not confirmed our reading of an asm statement.
        self.doubts: list[str] = []
        self._sizes: dict[OperandKey, int] = {}
        self._constants: dict[OperandKey, str] = {}

    def _parse(self, tokens: list[Token]) -> None:
        self.tokens, self.parts = tokens, list(top_level(tokens))
        self.functions = {part.name: part for part in self.parts if isinstance(part, Function)}
        self.loose = [part for part in self.parts if isinstance(part, Asm)]

    def specialise(self, function: str, arguments: Sequence[str] | None) -> None:
        """Gives a function the constants that its asm statements need. Its callers are then no longer right."""
        tokens, self.assumptions = with_constant_parameters(self.tokens, self.functions[function], arguments)
        if self.assumptions:
            self._parse(tokens)

    @property
    def called(self) -> list[Asm]:
        """What the macro gave: asm statements, or the strings of one."""
        function = self.functions[_SELECTED]
        strings = range(function.body.start, function.body.stop - 1)
        if strings and self.tokens[strings.start].text.startswith('"'):
            return [Asm(function.body, strings, template_lines(self.tokens[strings.start : strings.stop]))]
        return list(function.statements)

    def statements(self) -> list[Asm]:
        return list(statements_in(self.tokens, range(len(self.tokens))))

    def words(self, span: range) -> list[str]:
        return [token.text for token in self.tokens[span.start : span.stop]]

    @cached_property
    def _arrays(self) -> set[str]:
        """The names of the arrays that are declared outside functions."""
        declarations = (self.words(part) for part in self.parts if isinstance(part, range))
        return {name for words in declarations for name, following in pairwise(words) if following == "["}

    def _function_of(self, statement: Asm) -> Function | None:
        return next((each for each in self.functions.values() if statement.span.start in each.body), None)

    def _tables(self, statement: Asm) -> dict[int, str]:
        """The operands that are only the address of such an array, each as the compiler would print it."""
        function = self._function_of(statement)
        parameters = self.words(range(function.head.stop, function.body.start)) if function else []
        return {
            number: self.sources.dialect.constant_operand.format(each.expression)
            for number, each in enumerate(statement.operands)
            if each.constraint in ("", "i") and each.expression in self._arrays and each.expression not in parameters
        }

    def uses_variables(self, statement: Asm) -> bool:
        return not self._tables(statement).keys() >= set(statement.used_operands)

    def is_only_assembly(self, function: Function) -> bool:
        if not function.statements or any(map(self.uses_variables, function.statements)):
            return False
        if self._depends_on_frame(function):
            return False
        inside = {index for each in function.statements for index in each.span}
        last = function.statements[-1].span.start
        others = [(index, self.tokens[index].text) for index in function.body if index not in inside]
        return all(text == ";" or (text == "return" and index > last) for index, text in others)

    def _depends_on_frame(self, function: Function) -> bool:
        """Whether the compiler puts something on the stack, and the assembly returns past it or reads the stack."""
        known = register_names(self.target, self.sources.dialect)
        clobbers = {known.get(name.lower()) for each in function.statements for name in each.clobbers}
        if clobbers.isdisjoint(self.target.abi.saved) or self._is_naked(function):
            return False
        text = " ".join(line.text.lower() for each in function.statements for line in each.lines)
        words = {known.get(word, word) for word in re.findall(r"\w+", text)}
        returns = {line.split()[0] for line in self.target.idioms.get("return", ())}
        return not words.isdisjoint({"sp", self.sources.dialect.program_counter, *returns})

    def _is_naked(self, function: Function) -> bool:
        declarations = [self.words(part) for part in self.parts if isinstance(part, range)]
        declarations.append(self.words(range(function.head.start, function.body.start)))
        return any(function.name in words and {"naked", "__naked__"} & set(words) for words in declarations)

    def _binder(self) -> Binder:
        return Binder(self.target, self.sources.dialect, self.tokens, self._sizes, self._constants)

    def bind(self, statements: Sequence[Asm]) -> Binding:
        return self._binder().bind(statements)

    def in_own_syntax(self, lines: Sequence[Line], origin: Origin) -> list[Line]:
        """Compilers write Thumb in unified syntax, but a template may be meant for the divided one."""
        if not self.sources.dialect.unified_by:
            return list(lines)
        return [Line(OPEN_SYNTAX, origin), *lines, Line(".syntax unified", origin)]

    def assembly(self, wanted: Collection[str], left_out: Sequence[Asm]) -> list[Line]:
        """All of the file but the statements that are `left_out`. Of static functions, the `wanted` ones are kept."""
        plain = [each for each in self.functions.values() if each.name != _SELECTED and self.is_only_assembly(each)]
        unchanged = [*self.loose, *(statement for function in plain for statement in function.statements)]
        self._confirm(left_out, [each for each in unchanged if each not in left_out])
        whole = Origin(str(self.path), 0)
        lines = [*self.missing, *self._templates(self.loose, left_out, whole), *self._compiled(wanted, plain, left_out)]
        for function in plain:
            name, origin = function.name, function.origin
            head = [".text", f".balign {self.target.code_alignment}", f".type {name}, %function", f"{name}:"]
            if "static" not in self.words(function.head):
                head.append(f".global {name}")
            # What follows a naked function is up to the linker.
            end = [".4byte 0"] if self._is_naked(function) else self.target.idioms.get("return", ())
            lines += (Line(text, origin) for text in head)
            lines += self._templates(function.statements, left_out, origin)
            lines += (Line(text, origin) for text in end)
        return lines

    def _templates(self, statements: Sequence[Asm], left_out: Sequence[Asm], origin: Origin) -> list[Line]:
        binder = self._binder()
        lines = [
            line for each in statements if each not in left_out for line in binder.filled(each, self._tables(each))
        ]
        return self.in_own_syntax(lines, origin) if lines else []

    def _confirm(self, selected: Sequence[Asm], others: Sequence[Asm]) -> None:
        """Compiles the whole file, to compare the compiler's text of these statements with ours."""
        statements = {each.span.start: each for each in (*selected, *others) if each.template}
        if not statements:
            return
        texts = [token.text for token in self.tokens]
        holders = [each for each in self.functions.values() if any(start in each.body for start in statements)]
        for function in holders:
            self._keep(texts, function)
        for statement in statements.values():
            self._mark(texts, statement)
            if texts[statement.span.start].startswith('"'):
                texts[statement.span.start] = f"__asm__({texts[statement.span.start]}"
                texts[statement.template.stop - 1] += ")"
            elif statement in selected and statement.operands:
                self._ask_about_operands(texts, statement)
        try:
            printed = self._blocks(self._compile(texts, selected))
        except _CompilerError as error:
            return self.doubts.append(str(error))
        missing = (self.tokens[start].origin for start in statements if start not in printed)
        self.doubts += (f"{origin}: the compiler leaves this asm statement out" for origin in missing)
        return self._compare(statements, printed)

    def _compare(self, statements: Mapping[int, Asm], printed: Mapping[int, Sequence[str]]) -> None:
        for start, lines in printed.items():
            if not _is_printed_as(statements[start], lines):
                raise InputError(misread(self.tokens[start].origin))

    def _ask_about_operands(self, texts: list[str], statement: Asm) -> None:
        """Adds statements that print the size of each operand, or its value if it is a constant."""
        start, questions = statement.span.start, []
        for number, operand in enumerate(statement.operands):
            expression = " ".join(self.words(operand.span))
            if CONSTANT.fullmatch(operand.constraint):
                questions.append(f'"#slicesmith constant {start} {number} %0" :: "{operand.constraint}" {expression}')
            else:
                # After a comma, an array has the size of a pointer, as it has as an operand.
                size = f"sizeof((0, {expression}))"
                questions.append(f'"#slicesmith size {start} {number} %0" :: "n" ({size})')
        is_volatile = any("volatile" in word for word in self.words(range(start, statement.template.start)))
        asked = " ".join(f"__asm__ volatile({question});" for question in questions)
        texts[start] = f"{{ {asked} {texts[start]} {'' if is_volatile else 'volatile'}"
        texts[statement.span.stop - 1] += " }"

    def _blocks(self, assembly: str) -> dict[int, list[str]]:
        """The lines that the compiler has printed for each marked statement. Also notes its answers about operands."""
        blocks: dict[int, list[str]] = {}
        lines: list[str] = []
        for line in assembly.split("\n"):
            if not (mark := _MARK.fullmatch(line)):
                lines += [line] if line.strip() else []
            elif mark[1] == "end":
                blocks[int(mark[2])], lines = lines, []
            elif mark[1] == "size":
                self._sizes[int(mark[2]), int(mark[3])] = int(mark[4].strip("#$ "))
            elif mark[1] == "constant":
                self._constants[int(mark[2]), int(mark[3])] = mark[4].strip()
            else:
                lines = []
        return blocks

    def _mark(self, texts: list[str], statement: Asm) -> None:
        first, last, number = statement.template.start, statement.template.stop - 1, statement.span.start
        texts[first] = rf'"\n#slicesmith begin {number}\n" {texts[first]}'
        texts[last] += rf' "\n#slicesmith end {number}\n"'

    def _keep(self, texts: list[str], function: Function) -> None:
        """Has the compiler emit a function, even if it is inline or nothing calls it."""
        for index in function.head:
            if re.fullmatch(r"(__)?(always_)?inline(__)?", texts[index]):
                texts[index] = ""
        texts[function.head.start] = f"{_USED} {texts[function.head.start]}"

    def _compiled(self, wanted: Collection[str], plain: Sequence[Function], left_out: Sequence[Asm]) -> list[Line]:
        """What the compiler makes of the variables, and of the functions that we do not read ourselves."""
        texts, statements = [token.text for token in self.tokens], dict[int, Asm]()
        has_variables, self.compiled = False, []
        for part in self.parts:
            if isinstance(part, Asm):
                _blank(texts, part.span)
            elif isinstance(part, range):
                words = self.words(part)
                if ("=" in words or "(" not in words) and not {"typedef", "extern"} & set(words) and words != [";"]:
                    has_variables = True
                    # Only assembly may use it, which the compiler does not see.
                    texts[part.start : part.stop] = [f"{_USED} static" if each == "static" else each for each in words]
            elif part in plain or part.name == _SELECTED or any(each in left_out for each in part.statements):
                _blank(texts, [i for i in part.head if re.fullmatch(r"(__)?(always_)?inline(__)?", texts[i])])
                _blank(texts, range(part.body.start - 1, part.body.stop))
                texts[part.body.stop] = ";"
            else:
                if part.name in wanted:
                    self._keep(texts, part)
                if part.name in wanted or not {"static", "extern"} & set(self.words(part.head)):
                    self.compiled.append(part.name)
                for statement in (each for each in part.statements if each.template):
                    statements[statement.span.start] = statement
                    self._mark(texts, statement)
                    self._move_out_of_frame(texts, part, statement)
                    # GCC prints the address of a table under an empty constraint; clang would give it a register.
                    for number in self._tables(statement):
                        texts[statement.operands[number].span.start - 1] = '"i"'
        try:
            assembly = self._compile(texts, ()) if has_variables or self.compiled else ""
        except _CompilerError as error:
            self.complaint, assembly = str(error), ""
        if self._renaming:
            # A register whose name is pieced together from several strings was renamed only on the way out.
            self._compare(statements, self._blocks(assembly))
        return list(self._located(assembly, statements))

    def pointers_in_memory(self, function: Function, statement: Asm) -> list[COperand]:
        """The "m" inputs that a statement uses, and that are pointers among its function's parameters."""
        pointers = (words for words in parameters_of(self.tokens, function) if {"*", "["} & set(words))
        names = {word for words in pointers for word in words}
        used = (statement.operands[number] for number in statement.used_operands)
        return [each for each in used if each.constraint == "m" and each.expression in names]

    def _move_out_of_frame(self, texts: list[str], function: Function, statement: Asm) -> None:
        """Another ABI's frame is unknown. A static copy of a parameter is reached whatever the statement has pushed."""
        for operand in self.pointers_in_memory(function, statement) if self._renaming else ():
            name = operand.expression
            _blank(texts, operand.span)
            texts[operand.span.start] = f"(*({{ static const void *__copy; __copy = {name}; &__copy; }}))"
            assumption = f'the "m" operand {name} of {function.name} reaches its variable, even after a push'
            self.assumptions += [] if assumption in self.assumptions else [assumption]

    def _compile(self, texts: Sequence[str], selected: Sequence[Asm]) -> str:
        parts, origin = [self._lacking_types()], None
        for token, text, following in zip(self.tokens, texts, [*texts[1:], ""]):
            # Only GCC takes an empty constraint, for an operand that may be anything.
            text = '"X"' if text == '""' and following == "(" else text
            if text and token.origin != origin:
                origin = token.origin
                # In preprocessed text, a mark has no keyword.
                parts.append(f"\n{line_mark(origin._replace(line=origin.line or 1)).replace('#line', '#', 1)}\n")
            parts.append(text)
        if not self.sources.tools.compiler:
            raise _CompilerError("the target's file names no compiler")
        text = _renamed(" ".join(parts) + "\n", {other: own for own, other in self._renaming.items()})
        output = self.sources.tools.compile(text, self.level)
        # For size, GCC keeps off the Cortex-M0's high registers, which an asm statement may need.
        if _ABOUT_ASM.search(output.messages) and (fast := self.sources.tools.compile(text, "-O2")).has_succeeded:
            output, self.level = fast, "-O2"
        messages = {origin_in_c(each): each.message for each in reversed(output.complaints)}
        is_stand_in = bool(self.sources.dialect.stands_in_for)
        for statement in selected:
            function = self._function_of(statement)
            # Where a function is inlined, its parameters may be the constants that they are not here.
            is_inline = function and any("inline" in word for word in self.words(function.head))
            for origin in dict.fromkeys(self.tokens[index].origin for index in statement.span[:-1]):
                if _ABOUT_ASM.search(messages.get(origin, "")) and not is_inline and not is_stand_in:
                    raise InputError(f"{origin}: the compiler says: {messages[origin]}")
        if output.complaints:
            first = output.complaints[0]
            # Clang quotes a whole template, with our marks, where it cannot fill it in.
            where, message = origin_in_c(first) if first.line else self.path, first.message.partition(": '#")[0]
            raise _CompilerError(f"{where}: the compiler says: {message}")
        return _renamed(output.text, self._renaming)

    def _lacking_types(self) -> str:
        """A header that is missing has usually included stdint.h or stddef.h."""
        names = ["size", *(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))]
        declarations = (self.words(part) for part in self.parts if isinstance(part, range))
        declared = {word for words in declarations if "typedef" in words for word in words}
        lacking = [name for name in names if self.missing and f"{name}_t" not in declared]
        return "".join(f"typedef {self.sources.plain(f'__{name.upper()}_TYPE__')} {name}_t;\n" for name in lacking)

    def _located(self, assembly: str, statements: Mapping[int, Asm]) -> Iterator[Line]:
        """The compiler's lines, each with its line of an asm statement, or else with that of its function."""
        outside, template = Origin(str(self.path), 0), list[Origin]()
        before, after = self.in_own_syntax([], outside) or (None, None)
        for text in assembly.split("\n"):
            if mark := _MARK.fullmatch(text):
                template = [line.origin for line in statements[int(mark[2])].lines] if mark[1] == "begin" else []
                yield from filter(None, [before if mark[1] == "begin" else after])
            elif template and text.strip():
                yield Line(text, template.pop(0))
            else:
                label = re.match(r"(\w+):", text)
                outside = self.functions[label[1]].origin if label and label[1] in self.functions else outside
                yield Line(text, outside)

    def unknown_function(self, name: str) -> InputError:
        if name not in self.functions or not self.complaint:
            return InputError(f"{self.path} has no function {quoted(name)}")
        has_assembly = self.functions[name].statements
        hint = "name the asm statement's operands in --in, such as %0" if has_assembly else "give -I or -D"
        return InputError(f"{self.complaint}; to check {quoted(name)} without the compiler, {hint}")


class _CompilerError(InputError):
    """The file does not compile, for a cause outside the selected statements."""


def _is_printed_as(statement: Asm, printed: Sequence[str]) -> bool:
    """Whether the compiler's lines are the template's, whatever it has put for the operands."""
    for line, text in zip(statement.lines, printed):
        pieces = REFERENCE.split(line.text)[:: REFERENCE.groups + 1] if statement.is_extended else [line.text]
        if not re.fullmatch(".*".join(re.escape("".join(piece.split())) for piece in pieces), "".join(text.split())):
            return False
    return len(statement.lines) == len(printed)


def _renamed(text: str, registers: Mapping[str, str]) -> str:
    """C or assembly with other registers. In a string of C, a name may follow an escape."""
    names = rf"(?i)(?:\b|(?<=\\[nt]))(?:{'|'.join(registers)})\b"

    def other(name: re.Match[str]) -> str:
        return registers[name[0]] if name[0].islower() else registers[name[0].lower()].upper()

    return re.sub(names, other, text) if registers else text


def _blank(texts: list[str], indices: Sequence[int]) -> None:
    for index in indices:
        if index < len(texts):
            texts[index] = ""

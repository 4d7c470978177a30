"""The part of a file that a user asks about: a function, a macro, a range of lines, or all of it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ...support.comments import without_comments
from ...support.errors import InputError, quoted, suggestion
from ...support.files import read_text
from ...support.graphs import closure
from .arguments import ArgumentChooser
from .assembly import BEFORE_USE, Assembly, misread, selection_start
from .atmel import AtmelAssembly, header_folder
from .c_file import CFile, is_c
from .c_syntax import Asm
from .dialect import Dialect, dialect_for, dialects_of
from .expansion import Expander, Statement
from .inline import Binding
from .listing import Listing
from .loading import WITH_PREPROCESSOR, WITHOUT_PREPROCESSOR, Loader
from .macros import Macro, split_operands
from .names import Names
from .source import Line, Origin, Sources
from .tools import Tools

ENTRY, STOP = ".Lselection.entry", ".Lselection.stop"
_CALL = Origin("the arguments of the macro", 0)
_RUNS = ("code", "fault")
_MOST_NAMES_SHOWN = 12


@dataclass(frozen=True)
class Selection:
    function: str | None = None
    macro: str | None = None
    arguments: Sequence[str] | None = None
    lines: range | None = None
    # The words that name the inputs. They stand in for missing arguments, and may name operands of C.
    inputs: Sequence[str] = ()
    # Whether a function is taken as its callers call it: with their constants, and their register for the return.
    is_as_called: bool = False


@dataclass(frozen=True)
class BuildOptions:
    """-I, -D, --dialect and --abi."""

    folders: Sequence[Path]
    defines: Mapping[str, str]
    dialect: str | None
    abi: str


class SourceFile:
    def __init__(self, path: Path, empty: Listing, options: BuildOptions) -> None:
        """`empty` names the target, and says where its flash and RAM start."""
        self.target, self.path, self.text = empty.target, path, read_text(path)
        self.is_c, self._abi = is_c(path, self.text), options.abi
        self.dialect = self._dialect(options.dialect)
        folders = [*options.folders, path.parent, *([] if self.dialect.is_gnu else header_folder())]
        self.sources = Sources(self.dialect, Tools(self.target, folders), options.defines)
        self._loader = Loader(self.sources, path, self.text, replace(empty, dialect=self.dialect), options.dialect)
        self.assembly: Assembly | AtmelAssembly
        self.c: CFile | None = None
        self._lines_of_c: list[Line] = []
        self.binding = Binding()
        # How the selection is described, and whether C could call it.
        self.what, self.is_exported = "", False
        # For a macro: its arguments by their parameters, and its name.
        self.parameters: dict[str, str] = {}
        self.arguments: list[str] = []
        self._selection = Selection()
        self.macro: Macro | None = None
        # The aliases that the selected code uses.
        self.called: dict[str, str] = {}
        self.function: str | None = None
        self.lines: range | None = None
        # The name of the preprocessor's macro, if one is selected.
        self.defined = ""

    def _dialect(self, chosen: str | None) -> Dialect:
        gnu, *others = dialects_of(self.target)
        choices = dict.fromkeys(("gnu", WITH_PREPROCESSOR, WITHOUT_PREPROCESSOR), gnu) | {d.name: d for d in others}
        if chosen is None:
            return gnu if self.is_c else dialect_for(self.target, self.path, self.text)
        if chosen not in choices:
            raise InputError(f"--dialect must be {' or '.join(choices)} for {self.target.name}")
        return choices[chosen]

    @property
    def expander(self) -> Expander:
        return self.assembly.expander

    def read(self, functions: Sequence[str] = (), left_out: Sequence[Asm] = ()) -> None:
        if self.is_c:
            self.c = self.c or CFile(self.target, self.sources, self.path, self._abi)
            self._lines_of_c = self.c.assembly(functions, left_out)
        self._load(())

    def _load(self, tail: Sequence[Line]) -> None:
        loader = self._loader
        self.assembly = loader.assembly(self._lines_of_c, tail, is_c=True) if self.is_c else loader.load(tail)

    @property
    def has_chosen_registers(self) -> bool:
        """Whether the code's operands could as well lie in other registers than those given to them here."""
        return self.binding.is_chosen or (self.has_guessed_arguments and not self._selection.inputs)

    @property
    def has_guessed_arguments(self) -> bool:
        return bool(self.arguments) and self._selection.arguments is None

    def knows(self, name: str) -> bool:
        names = (*self.sources.macros, *self.expander.all_aliases, *self.binding.places, *self.parameters)
        return name in names or name.lower() in self.expander.all_aliases or bool(self.expander.names.register(name))

    @property
    def missing(self) -> list[str]:
        """The included files that were not found."""
        return list(dict.fromkeys(each.word for each in self.expander.statements if each.kind == "missing"))

    def assumptions(self) -> list[str]:
        assembly = self.assembly
        found = [f"{name}, which was not found, changes nothing in the code" for name in self.missing]
        supplied = [f"{name} = {value:#x}" for name, value in assembly.supplied.items() if not name.startswith("__")]
        if supplied:
            found.append(f"{', '.join(supplied)}, which the file does not define")
        found += self.c.assumptions if self.c else ()
        has_own_lines = not self.c or self.c.statements()
        if isinstance(assembly, Assembly) and assembly.is_syntax_guessed and has_own_lines:
            found.append(f"{assembly.syntax} syntax")
        if isinstance(assembly, Assembly) and assembly.lost_at:
            found.append(f"the disassembly is right, which is read since {misread(assembly.lost_at)}")
        if self.c and self.c.compiled and not self.c.complaint:
            compiler = self.sources.tools.compiler[0]
            found.append(f"the C in {', '.join(self.c.compiled[:4])} is compiled with {compiler} {self.c.level}")
        if self.binding.is_chosen:
            shared = ", ".join(self.binding.shared)
            own = "each operand of the asm statement has registers of its own"
            found.append(f"{own}, but the operands that are {shared} share theirs" if shared else own)
        return found

    def doubts(self) -> list[str]:
        """Why the real tools have not confirmed our reading."""
        in_c = [*self.c.doubts, *filter(None, [self.c.complaint])] if self.c else []
        caveat = self.assembly.caveat if isinstance(self.assembly, Assembly) else ""
        return [*self.assembly.doubts, *in_c, *filter(None, [caveat])]

    def select(self, selection: Selection) -> None:
        self._selection, self.lines = selection, selection.lines
        if self.is_c:
            selection = self._read_c(selection)
            if self.what:
                return
        else:
            self.read()
        if selection.macro is not None:
            self._select_macro(selection)
        elif selection.lines is not None:
            self._select_lines(selection, selection.lines)
        elif selection.function is not None:
            self._select_function(selection.function)
        else:
            self._select_all(selection)

    def _read_c(self, selection: Selection) -> Selection:
        """Selects asm statements, if that is what is asked for."""
        self.c = file = CFile(self.target, self.sources, self.path, self._abi)
        if selection == Selection(inputs=selection.inputs, is_as_called=selection.is_as_called) and not file.loose:
            own = [name for name, each in file.functions.items() if each.origin.file == str(self.path)]
            chosen = [name for name in own if file.functions[name].statements] or own
            if len(chosen) != 1:
                raise InputError(f"{self.path}: choose with --function or --macro{_among(chosen)}")
            selection = replace(selection, function=chosen[0])
        if selection.is_as_called and selection.function in file.functions:
            file.specialise(selection.function, selection.arguments)
        statements, what = self._statements_in_c(selection, file)
        self.read([selection.function or "-"], statements)
        if statements:
            self.binding, span = self.c.bind(statements), selection.lines
            lines = [line for line in self.binding.lines if span is None or self._is_in(line.origin, span)]
            self._append(self.c.in_own_syntax(lines, _CALL), what)
        return selection

    def _statements_in_c(self, selection: Selection, file: CFile) -> tuple[list[Asm], str]:
        """The selected asm statements with their description. There are none if the compiler's output is meant."""
        span = selection.lines
        if selection.macro is not None and selection.macro in self.sources.macros:
            call = self._preprocessor_call(selection, Names(self.target, self.dialect))
            variables = [each for each in self.arguments if each in self.sources.parameters.get(self.defined, ())]
            self.c = CFile(self.target, self.sources, self.path, self._abi, call, variables)
            if not self.c.called:
                raise InputError(f"{self.path}: the macro {selection.macro} holds no assembly")
            return self.c.called, f"the assembly of the macro {_call_text(selection.macro, self.arguments)}"
        if selection.function is not None and selection.function in file.functions:
            statements = list(file.functions[selection.function].statements)
            if any(map(file.uses_variables, statements)) and _is_about_operands(file, statements, selection):
                return statements, f"the assembly in {selection.function}, without the C around it"
        elif span is not None:
            found = [each for each in file.statements() if any(self._is_in(line.origin, span) for line in each.lines)]
            return found, f"lines {span.start} to {span.stop - 1}"
        elif selection.function is None and selection.macro is None:
            return file.loose, "the asm statement"
        return [], ""

    def _is_in(self, origin: Origin, span: range) -> bool:
        return origin.file == str(self.path) and origin.line in span

    def _set_arguments(self, parameters: Sequence[str], arguments: Sequence[str]) -> None:
        self.arguments = list(arguments)
        for parameter, argument in zip(parameters, arguments):
            self.parameters |= {parameter: argument, parameter.lstrip("\\"): argument}

    def _preprocessor_call(self, selection: Selection, names: Names) -> str:
        name = self.defined = selection.macro or ""
        parameters, arguments = self.sources.parameters.get(name), selection.arguments
        if parameters is None:
            return name
        if arguments is None:
            found = re.search(rf"(?<!define )\b{name}\s*\(((?:[^()]|\([^()]*\))*)\)", without_comments(self.text))
            use = [self.sources.plain(each) for each in split_operands(found[1])] if found else []
            chooser = ArgumentChooser(names, parameters, self.sources.plain(self._body_in_preprocessor(name)))
            if self.is_c and "asm" in chooser.body:
                # The operands of an asm statement are variables, but a count must stay a constant.
                constants = dict(each for each in zip(parameters, use) if each[1].isdigit())
                arguments = [constants.get(each, each) for each in parameters]
            else:
                arguments = chooser.chosen(use, selection.inputs)
        self._set_arguments(parameters, arguments)
        return f"{name}({', '.join(arguments)})"

    def _body_in_preprocessor(self, name: str) -> str:
        """The text of one of the preprocessor's macros, with that of the macros that it uses."""
        macros = self.sources.macros

        def used_by(name: str) -> list[str]:
            return [word for word in re.findall(r"\w+", macros[name]) if word in self.sources.parameters]

        return "\n".join(macros[each] for each in closure([name], used_by))

    def _select_macro(self, selection: Selection) -> None:
        name = selection.macro or ""
        if macro := self.expander.macros.get(name.lower()):
            return self._use(macro, selection)
        if name not in self.sources.macros or self.is_c:
            hint = suggestion(name, self.expander.macros) or _among(self.expander.macros)
            raise InputError(f"{self.path} defines no macro {quoted(name)}{hint}")
        call = Line(self._preprocessor_call(selection, self.expander.names), _CALL)
        where = Origin(f"{self.path}, the macro {name}", 0)
        lines = [Line(line.text, where) for line in self.sources.preprocessed(self.path, call) if line.origin == _CALL]
        self._append(lines, f"the macro {_call_text(name, self.arguments)}")

    def _use(self, macro: Macro, selection: Selection, part: Sequence[Line] = ()) -> None:
        """Selects one more use of a macro, or of a `part` of its body, with the names as they were at the first."""
        expander, names = self.expander, self.expander.names.copy()
        if first := expander.first_uses.get(macro.name):
            names.symbols |= first.symbols
            names.aliases |= first.aliases
        names.aliases = expander.all_aliases | names.aliases
        arguments = selection.arguments
        if arguments is None:
            chooser = ArgumentChooser(names, macro.required, self.sources.plain(self._body(macro)))
            arguments = chooser.chosen(self._example(macro), selection.inputs)
        self._set_arguments(macro.parameters, arguments)
        self.macro, name = replace(macro, body=part or macro.body), f"{macro.name}_lines" if part else macro.name
        before = [Line(text, BEFORE_USE) for text in expander.names.directives_towards(names)]
        if part:
            before += [Line(f".macro {name} {', '.join(macro.declared)}", BEFORE_USE), *part, Line(".endm", BEFORE_USE)]
        words = [self.sources.plain(each) for each in arguments]
        words = [f'"{each}"' if macro.is_gnu and re.search("[ ,]", each) else each for each in words]
        what = f"the macro {_call_text(macro.name, arguments)}"
        self._append([Line(_call_text(name, words), _CALL)], what, before)

    def _example(self, macro: Macro) -> Sequence[str]:
        """The arguments of the macro's first use, or those that a file of slicesmith's shows in its header."""
        if uses := self.expander.uses.get(macro.name.lower()):
            return uses[0].arguments
        shown = re.search(rf"Example: +{re.escape(macro.name)} ([^/]*)\*/", self.text)
        return re.findall(r"\w+", shown[1]) if shown else []

    def _body(self, macro: Macro) -> str:
        """A macro's instructions, with those of the macros that it uses."""
        macros = self.expander.macros

        def used_by(name: str) -> list[str]:
            return [
                word for line in macros[name].body for word in re.findall(r"\w+", line.text.lower()) if word in macros
            ]

        lines = (line.text for name in closure([macro.name.lower()], used_by) for line in macros[name].body)
        return "\n".join(text for text in lines if not text.startswith("."))

    def _append(self, lines: Sequence[Line], what: str, before: Sequence[Line] = ()) -> None:
        """Reads the file again with `lines` at its end, and selects them."""
        start = [".text", f".balign {self.target.code_alignment}"] if self.dialect.is_gnu else [".cseg"]
        self._load([*before, *(Line(text, BEFORE_USE) for text in start), *lines])
        self.assembly.assemble()
        self._mark(selection_start(self.expander.lines), len(self.expander.lines), what)

    def _mark(self, start: int, stop: int, what: str) -> None:
        """Selects the expanded lines from the position `start` up to `stop`."""
        statements = self.expander.statements
        selected = [each for each in statements if start <= each.position < stop]
        for statement in selected:
            for register, name in statement.called.items():
                self.called.setdefault(name, register)
        first = sum(each.position < start for each in statements)
        statements.insert(first + len(selected), Statement("label", STOP, "", _CALL, position=stop))
        statements.insert(first, Statement("label", ENTRY, "", _CALL, position=start))
        self.what = what

    def _running(self) -> list[Statement]:
        """The statements that could run. Data without a label, next to code, may be instructions as numbers."""
        self.assembly.assemble()
        found, data = list[Statement](), list[Statement]()
        section, previous = ".text", None
        for each in self.expander.statements:
            section = each.word if each.kind == "section" else section
            has_bytes = each.kind in ("data", "space", "skip", "zero")
            if each.kind == "code" or (each.kind == "fault" and section.startswith(".text")):
                found += [*data, each]
                data = []
            elif has_bytes and previous and found and found[-1] is previous and previous.kind != "fault":
                found.append(each)
            elif has_bytes and (data or not previous or previous.kind == "section"):
                data.append(each)
            else:
                data = []
            previous = each
        return found

    def left_out(self, label: str) -> str:
        """Advice for a label that the files hold, though the assembler never comes to it."""
        is_written = any(re.search(rf"(?m)^\s*{re.escape(label)}\s*:", text) for text in self.sources.texts)
        return "; a conditional or a comment leaves it out (see -D)" if is_written else ""

    def _select_function(self, name: str) -> None:
        key, running = self.expander.names.key(name), self._running()
        labels = [each for each in self.expander.statements if each.kind == "label"]
        first = next((each.position for each in labels if each.word == key), None)
        if first is None and self.c:
            raise self.c.unknown_function(name)
        if first is None:
            names = [each.word for each in labels if "." not in each.word]
            hint = "; it is a macro, so give --macro" if name.lower() in self.expander.macros else self.left_out(name)
            raise InputError(
                f"{self.path} has no label {quoted(name)}{hint or suggestion(name, names) or _among(names)}"
            )
        self.function, self.is_exported = name, self.is_c or name in self.expander.exported
        self._mark(first, max([first, *(each.position for each in running)]) + 1, f"the function {name}")

    def _select_lines(self, selection: Selection, span: range) -> None:
        what = f"lines {span.start} to {span.stop - 1}"
        if chosen := [each for each in self._running() if self._is_in(each.origin.chain()[-1], span)]:
            return self._mark(chosen[0].position, chosen[-1].position + 1, what)
        for macro in self.expander.macros.values():
            if part := [line for line in macro.body if self._is_in(line.origin, span)]:
                self._use(macro, selection, part)
                self.what = f"{what} of {self.what}"
                return None
        raise InputError(f"{self.path}: {what} hold no code that is assembled")

    def _select_all(self, selection: Selection) -> None:
        expander = self.expander
        if expander.macros and not any(each.kind == "code" for each in expander.statements):
            inner = {line.text.split()[0].lower() for each in expander.macros.values() for line in each.body}
            outer = [name for name in expander.macros if name not in inner]
            if len(outer) != 1:
                raise InputError(f"{self.path}: choose a macro with --macro{_among(outer)}")
            return self._select_macro(replace(selection, macro=outer[0]))
        if not (running := self._running()):
            raise InputError(f"{self.path} holds no code")
        statements = expander.statements
        functions = [
            each.word
            for index, each in enumerate(statements)
            if each.kind == "label"
            and each.word in expander.exported
            and next((other.kind for other in statements[index:] if other.kind != "label"), "") in _RUNS
        ]
        if len(functions) > 1:
            raise InputError(f"{self.path}: choose a function with --function{_among(functions)}")
        if functions:
            return self._select_function(functions[0])
        self._mark(running[0].position, running[-1].position + 1, "the whole file")


def _is_about_operands(file: CFile, statements: Sequence[Asm], selection: Selection) -> bool:
    """Whether the user asks about the operands of a function's asm statements, and not about its arguments."""
    try:
        binding = file.bind(statements)
    except InputError:
        if any(word.startswith("%") for word in selection.inputs):
            raise
        return False
    is_named = any(re.sub(r"^\[?(%\[\w+\]|%?\w+).*", r"\1", word) in binding.places for word in selection.inputs)
    return is_named or not selection.inputs or bool(binding.places and not binding.is_chosen)


def _call_text(name: str, arguments: Sequence[str]) -> str:
    return f"{name} {', '.join(arguments)}".strip()


def _among(names: Iterable[str]) -> str:
    listed = list(names)
    shown = listed if len(listed) <= _MOST_NAMES_SHOWN else [*listed[:_MOST_NAMES_SHOWN], "..."]
    return f"; it has {', '.join(shown)}" if listed else ""

"""Files read and linked, with the selected code among them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import accumulate, islice
from pathlib import Path

from ...isa.operands import Registers
from ...isa.target import Target
from ...support.errors import InputError
from ...support.numbers import rounded_up
from ...verify.symbolic.program import is_call
from . import sdcc
from .assembly import Assembly, misread
from .atmel import AtmelAssembly
from .c_syntax import parameters_of
from .decoding import built_listing
from .dialect import dialects_of
from .layout import lay_out
from .linking import defined_in
from .listing import Listing, Step
from .names import register_names
from .selection import ENTRY, STOP, BuildOptions, Selection, SourceFile

RUNTIME = Path(__file__).with_name("runtime.c")
_RUNTIME_NAME = re.compile(r"(?<![\w.$])(?:__[a-z]\w+|mem(?:cpy|set|move|cmp))\b")


def _extent(listing: Listing, file: SourceFile) -> tuple[int, int]:
    """The addresses at which the selected code starts and stops. Refuses it if any of it did not build."""
    if isinstance(file.assembly, Assembly) and file.assembly.lost_at and file.what:
        if not (label := listing.label(file.function or "")):
            raise InputError(f"{misread(file.assembly.lost_at)}; only --function can be checked in this file")
        return label[0], listing.flash_end
    if ENTRY not in listing.labels[0] or STOP not in listing.labels[0]:
        if file.what:
            raise InputError(f"{file.path}: {file.what} lies in a section that is not loaded")
        return 0, 0
    statements = file.expander.statements
    first, last = (next(n for n, each in enumerate(statements) if each.word == name) for name in (ENTRY, STOP))
    selected = statements[first:last]
    entry, stop = listing.labels[0][ENTRY][0], listing.labels[0][STOP][0]
    # With subsections or .org, the last line need not lie last.
    own = {(each.position, each.origin) for each in selected}
    while (step := listing.steps.get(stop)) and (file.function or (step.statement.position, step.origin) in own):
        stop += step.cost.bytes
    if file.function:
        # Past the next named label, it is the function's code only if the function runs into it.
        labels = (n for n, each in enumerate(selected) if each.kind == "label" and not each.word.startswith("."))
        own = {(each.position, each.origin) for each in selected[: next(islice(labels, 1, None), None)]}
    for step in (listing.steps[address] for address in sorted(listing.refused)):
        if (step.statement.position, step.origin) in own:
            raise step.error(step.fault)
    return entry, stop


def _with_own_link(routine: "Routine") -> "Routine":
    """A function whose first return is by another link register, which it has not set, is called through that one."""
    target, links, written = routine.target, routine.listing.dialect.links, set[str]()
    for _, step in sorted(each for each in routine.listing.steps.items() if each[0] >= routine.entry):
        line = step.instruction
        if line and "pc" in line.writes and not step.targets and not is_call(line):
            for link in (links.keys() & line.reads) - written:
                idioms = {name: tuple(lines) for name, lines in links[link].items()}
                listing = replace(routine.listing, target=replace(target, idioms={**target.idioms, **idioms}))
                note = f"it is called with its return address in {link}"
                return replace(routine, listing=listing, assumptions=[*routine.assumptions, note], has_own_link=True)
            break
        written |= line.writes if line else set()
    return routine


def _explained(error: InputError, files: Sequence[SourceFile]) -> InputError:
    """Adds a likely cause: a header that is missing, C that did not compile, or arguments that we have guessed."""
    causes = [each.c.complaint for each in files if each.c and each.c.complaint]
    causes += [f"{name} was not found" for each in files for name in each.missing]
    if files[0].c and re.search("undefined symbol .* as an immediate", str(error)):
        causes.append("if an operand is a constant only where the function is inlined, `check --function` can give it")
    if causes and re.search("is not defined|is no macro|no routine|name the routines|assembler says", str(error)):
        return InputError(f"{error} ({causes[0]})")
    if files[0].has_guessed_arguments and re.search("says:|has operands", str(error)):
        return InputError(f"{error} (in {files[0].what}; give other arguments with --args)")
    return error


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))


@dataclass(frozen=True)
class Reader:
    """All that reading needs, apart from the files."""

    target: Target
    flash_start: int
    ram_start: int
    options: BuildOptions
    # Bytes of RAM for symbols that the user names and the files may not define.
    externals: Mapping[str, int] = field(default_factory=dict)

    def routine(self, path: Path, selection: Selection, others: Sequence[Path] = ()) -> "Routine":
        file = self._file(path)
        file.select(selection)
        files = [file, *self._read(others, ())]
        try:
            routine = self._linked(files)
        except InputError as error:
            raise _explained(error, files) from None
        return _with_own_link(routine) if selection.is_as_called and file.function else routine

    def program(self, paths: Sequence[Path], functions: Sequence[str]) -> "Routine":
        """Reads whole files, with nothing selected. Refuses one whose functions do not compile."""
        files = self._read(paths, functions)
        for file in files:
            if file.c and file.c.complaint and file.c.compiled:
                lacking = f" ({file.missing[0]} was not found; give its folder with -I)" if file.missing else ""
                raise InputError(file.c.complaint + lacking)
        return self._linked(files)

    @property
    def _empty(self) -> Listing:
        return Listing(self.target, dialects_of(self.target)[0], self.flash_start, self.ram_start)

    def _file(self, path: Path) -> SourceFile:
        return SourceFile(path, self._empty, self.options)

    def _read(self, paths: Sequence[Path], functions: Sequence[str]) -> list[SourceFile]:
        files = list(map(self._file, paths))
        for file in files:
            file.read(functions)
            file.assembly.assemble()
        return files

    def _linked(self, files: Sequence[SourceFile]) -> "Routine":
        first = files[0]
        defined = {name for each in files for name in (*each.expander.labels, *each.expander.forward)}
        defined |= {s.word for each in files for s in each.expander.statements if s.kind == "common"}
        keys = {first.expander.names.key(name): size for name, size in self.externals.items() if not first.knows(name)}
        externals = {key: size for key, size in keys.items() if key not in defined}
        empty, doubts, assumptions = replace(self._empty, dialect=first.dialect), [], list[str]()
        gnu = [each.assembly for each in files if isinstance(each.assembly, Assembly)]
        if len(gnu) == len(files) and first.sources.tools.chain:
            listing, assumptions = self._with_runtime(empty, gnu, externals, defined)
        else:
            listing = lay_out(empty, [each.assembly.expander.unit for each in files], externals)
            if self.target.tools.assembler == "sdcc" and len(files) == 1 and not first.macro:
                doubts += sdcc.doubts_about(listing, first.text)
            elif not first.sources.tools.chain:
                doubts.append(f"the file of {self.target.name} names none whose output we can read")
            elif len(files) == 1 and isinstance(first.assembly, AtmelAssembly):
                first.assembly.confirm(listing)
            else:
                doubts.append("Atmel's assembler links no files; use .include")
        entry, stop = _extent(listing, first)
        assumptions = [*(note for each in files for note in each.assumptions()), *assumptions]
        doubts += (doubt for each in files for doubt in each.doubts()[:1])
        unconfirmed = [f"the assembler has not confirmed our reading: {doubt}" for doubt in doubts]
        return Routine(listing, files, list(dict.fromkeys(assumptions)), entry, stop, unconfirmed)

    def _with_runtime(
        self, empty: Listing, assemblies: Sequence[Assembly], externals: Mapping[str, int], defined: set[str]
    ) -> tuple[Listing, list[str]]:
        """Links the files with the functions that compilers call by themselves. Also says which of those are ours."""
        texts = (each.operands for assembly in assemblies for each in assembly.expander.statements)
        called = sorted({name for text in texts for name in _RUNTIME_NAME.findall(text)} - defined)
        library = assemblies[0].tools.from_libraries(called) if called else b""
        lacking = set(called) - defined_in(library)
        ours = sorted(lacking & set(_RUNTIME_NAME.findall(RUNTIME.read_text()))) if lacking else []
        if ours and assemblies[0].tools.compiler:
            runtime = SourceFile(RUNTIME, self._empty, BuildOptions((), {}, None, self.options.abi))
            runtime.read()
            assert isinstance(runtime.assembly, Assembly)
            assemblies = [*assemblies, runtime.assembly]
        notes = [f"the library's {', '.join(ours)} are slicesmith's, with other cycles than yours"] if ours else []
        return built_listing(empty, assemblies, externals, library), notes


@dataclass
class Routine:
    listing: Listing
    files: Sequence[SourceFile]
    # What the reading rests on.
    assumptions: list[str]
    # The addresses of the selected code's first instruction, and of what follows its last.
    entry: int
    stop: int
    # Empty if the real tools have built the files as they are, and to the bytes of the listing.
    unconfirmed: Sequence[str] = ()
    # Whether it returns through another register than the ABI's, so that C cannot call it.
    has_own_link: bool = False

    @property
    def target(self) -> Target:
        return self.listing.target

    @property
    def file(self) -> SourceFile:
        return self.files[0]

    def clobbers_of(self, function: str) -> set[str]:
        """The registers that a C function's asm statements declare, which the compiler would save."""
        known = register_names(self.target, self.file.dialect)
        functions = (each.c.functions[function] for each in self.files if each.c and function in each.c.functions)
        return {
            known.get(name.lower(), name) for each in functions for part in each.statements for name in part.clobbers
        }

    def is_compiled(self, function: str) -> bool:
        """Whether our compiler has made a function, which then saves the registers that the target's ABI protects."""
        return any(each.c and function in each.c.compiled for each in self.files)

    def check_abi(self, name: str) -> None:
        """Under another ABI than the compiler's, C may stand beside assembly, but neither may call the other.

        Compiled code gets that ABI's registers for its arguments, which is enough only for arguments of one word.
        """
        in_c = {each.name: (file.c, each) for file in self.files if file.c for each in file.c.functions.values()}
        compiled = {function for function in in_c if self.is_compiled(function)}
        labels = (label for file in self.files for label in file.expander.exported - compiled)
        by_hand = {label for label in labels if (self.listing.label(label) or (-1,))[0] in self.listing.steps}
        convention = self.listing.dialect.conventions[name]
        lacking = f"and no compiler here has the ABI {name}"
        for file, function in (in_c[each] for each in sorted(compiled)):
            named = {word for each in function.statements for line in each.lines for word in _words(line.text.lower())}
            relies_on_abi = (named - self.clobbers_of(function.name)) & set(convention["arguments"])
            takes_pointers = all({"*", "["} & set(words) for words in parameters_of(file.tokens, function))
            if (relies_on_abi and not takes_pointers) or by_hand & set(file.words(function.body)):
                raise InputError(f"{function.origin}: {function.name} mixes C and assembly, {lacking}")
            copied = [each for s in function.statements for each in file.pointers_in_memory(function, s)]
            used = (s.operands[n] for s in function.statements for n in s.used_operands)
            in_frame = (each for each in used if each.constraint == "m" and each not in copied)
            if relies_on_abi and (operand := next(in_frame, None)):
                cause = f"may count on where {name} keeps {operand.expression} in its frame"
                raise InputError(f'{function.origin}: {function.name} {cause}; with "r" in place of "m" it is read')
        for source in self.files:
            templates = [line for each in source.c.statements() for line in each.lines] if source.c else []
            for line in templates if source.c else source.expander.lines:
                if called := compiled & _words(line.text):
                    raise InputError(f"{line.origin}: assembly calls {min(called)}, which is C, {lacking}")

    def unknown(self, message: str) -> InputError:
        return InputError(f"{self.file.path}: {message}")

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise _explained(error, self.files) from None

    def steps_in_a_row(self) -> Iterator[tuple[int, Step]]:
        """The selected steps with their addresses, up to the first that is a fault or may jump, and with that."""
        address = self.entry
        while (step := self.listing.steps.get(address)) and (address < self.stop or self.file.function):
            yield address, step
            if step.fault or step.jumps:
                return
            address += step.cost.bytes

    def with_code(self, steps: Sequence[Step]) -> "Routine":
        """A routine whose selected code is `steps`, placed after all of the file's."""
        entry = rounded_up(self.listing.flash_end, 4)
        *addresses, stop = accumulate((step.cost.bytes for step in steps), initial=entry)
        listing = replace(self.listing, steps=dict(zip(addresses, steps)), flash_end=stop, built={})
        return replace(self, listing=listing, entry=entry, stop=stop)

    def registers(self, name: str) -> Registers | None:
        """The registers that a name stands for: an alias, a parameter, an operand of C, or a number."""
        file = self.file
        if found := file.binding.places.get(name):
            return found
        text = file.sources.plain(file.parameters.get(name, name))
        known = register_names(self.target, file.dialect)
        register = known.get(text.lower()) or file.called.get(text) or file.expander.all_aliases.get(text.lower())
        register = register or file.expander.all_aliases.get(text)
        number = self.constant(text) if file.dialect.has_numbered_registers and not name[:1].isdigit() else None
        if not register and number is not None and 0 <= number < len(self.target.general):
            register = self.target.general[number]
        return (register,) if register and register in self.target.widths else None

    def constant(self, text: str) -> int | None:
        try:
            return self.file.expander.names.value(self.file.sources.plain(text))
        except InputError:
            return None

    def address(self, name: str) -> int | None:
        """The address of a symbol in RAM."""
        label = self.listing.label(name)
        return self.constant(name) if label is None else None if label[1] else label[0]

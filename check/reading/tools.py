"""Runs the real preprocessor, compiler, assembler, linker and disassembler on text that users wrote."""

import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ...isa.target import Target
from ...support.errors import InputError
from ...support.files import temporary_folder
from ...support.processes import Limits, NoAnswerError, run
from ...verify.assemblers import TOOLCHAINS, Toolchain, toolchain
from ...verify.tools import require

OUTPUT = "output"
# The largest real files that we tried need a tenth of these.
TOOL_LIMITS = Limits(seconds=60, cpu_seconds=4, memory_bytes=1 << 29, output_bytes=32 << 20)
COMPILER_LIMITS = Limits(seconds=200, cpu_seconds=20, memory_bytes=2 << 30, output_bytes=32 << 20)
# It expands the macros of a target without a GNU toolchain, since it takes no operand's sign for a comment.
_EXPANDING_ASSEMBLER = (TOOLCHAINS["avr-gcc"].assemble[0], "-c")
_LIBRARIES = ("libc.a", "libgcc.a")

ERROR = re.compile(r"^([^\n:]+):(?:(\d+):)?(?:\d+:)? (?:fatal )?error: (.*)", re.IGNORECASE | re.MULTILINE)


class LimitError(InputError):
    """Stops the reading, wherever in the file it happens."""


class Complaint(NamedTuple):
    file: str
    # 0 if the tool names none.
    line: int
    message: str


class Output(NamedTuple):
    """What a tool did. `files` holds those that it wrote."""

    has_succeeded: bool
    files: Mapping[str, bytes]
    printed: str
    messages: str

    @property
    def data(self) -> bytes:
        return self.files.get(OUTPUT, b"")

    @property
    def text(self) -> str:
        return self.data.decode(errors="replace")

    @property
    def complaints(self) -> list[Complaint]:
        """There is at least one if the tool has failed."""
        messages = re.sub(r"(?m)^collect2: .*", "", self.messages)
        found = [Complaint(file, int(line or 0), text[:200]) for file, line, text in ERROR.findall(messages)]
        if found or self.has_succeeded:
            return found
        return [Complaint("", 0, (messages.strip().splitlines() or ["it failed"])[-1][:200])]


def run_tool(command: Sequence[str], files: Mapping[str, str | bytes], limits: Limits = TOOL_LIMITS) -> Output:
    """Runs a tool in a new folder that holds `files`."""
    with temporary_folder() as folder:
        for file, content in files.items():
            (folder / file).write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
        try:
            # Their messages are read, so they must be in English.
            done = run(["env", "LC_ALL=C", require(command[0]), *command[1:]], folder=folder, limits=limits)
        except NoAnswerError as error:
            raise LimitError(
                f"{command[0]} needs more than the limit of {error.cause} for this file; does a macro run away?"
            ) from None
        written = {path.name: path.read_bytes() for path in folder.iterdir() if path.name not in files}
    return Output(done.returncode == 0, written, done.stdout, done.stderr)


@dataclass(frozen=True)
class Tools:
    """The tools of one target. `folders` are searched for included files."""

    target: Target
    folders: Sequence[Path] = ()

    @property
    def chain(self) -> Toolchain | None:
        """The target's toolchain; None if it has no tools that write ELF."""
        chain = toolchain(self.target) if self.target.tools.assembler else None
        return chain if chain and chain.disassemble else None

    def _command(self, words: Sequence[str]) -> list[str]:
        return [word.format(cpu=self.target.tools.cpu) for word in words]

    @property
    def _includes(self) -> list[str]:
        return [f"-I{folder.absolute()}" for folder in self.folders]

    @property
    def compiler(self) -> list[str]:
        """GCC where it is installed, since assembly for GNU as is mostly written for it. Empty if there is none."""
        if not self.chain:
            return []
        has_gcc = self.chain.gcc and shutil.which(self.chain.gcc[0])
        words = self._command(self.chain.gcc if has_gcc else self.chain.compile_c)
        return [word for word in words if word not in ("-c", "-ffunction-sections")]

    def preprocess(self, files: Mapping[str, str], options: Sequence[str], knows_target: bool) -> Output:
        """Preprocesses the first of `files`. Without `knows_target`, no name is predefined."""
        is_installed = bool(self.compiler and shutil.which(self.compiler[0]))
        command = self.compiler if is_installed else ["cc"]
        if not (is_installed and knows_target):
            command = [*command, "-undef", "-nostdinc"]
        return run_tool(
            [*command, "-E", "-dD", "-w", *self._includes, *options, next(iter(files)), "-o", OUTPUT], files
        )

    def compile(self, text: str, level: str) -> Output:
        """Compiles preprocessed C to assembly."""
        if not self.compiler:
            raise InputError("the target's file names no compiler")
        command = [*self.compiler, "-S", level, "-w", "-std=gnu11", "-fno-jump-tables"]
        if command[0] == "clang":
            # Clang would otherwise assemble the asm statements itself, and drop their marks.
            command += ["-fno-integrated-as", "-fno-addrsig", "-fno-crash-diagnostics"]
        return run_tool([*command, "input.i", "-o", OUTPUT], {"input.i": text}, COMPILER_LIMITS)

    def assemble(self, files: Mapping[str, str]) -> Output:
        """Assembles the first of `files`, which may include the others."""
        command = self._command(self.chain.assemble if self.chain else _EXPANDING_ASSEMBLER)
        # GCC's driver keeps -I to itself.
        passing = ["-Xassembler"] if command[0].endswith("gcc") else []
        command += [
            *(word for option in self._includes for word in (*passing, option)),
            next(iter(files)),
            "-o",
            OUTPUT,
        ]
        output = run_tool(command, files)
        if "internal compiler error" in output.messages and command[0] == "avr-gcc":
            # avr-as 2.26 crashes on an instruction that the part lacks. The target's file lacks it too.
            return run_tool([*command, "-Wa,-mall-opcodes"], files)
        return output

    def link(self, objects: Mapping[str, bytes], script: str) -> Output:
        """Writes its output in spite of errors in single instructions."""
        assert self.chain
        # Without --verbose, GNU ld names only the first few branches that are out of reach.
        options = [self.chain.linker_prefix + option for option in ("--noinhibit-exec", "--verbose", "-X")]
        command = [*self._command(self.chain.link), *options, "-T", "link.ld", *objects, "-o", OUTPUT]
        return run_tool(command, {**objects, "link.ld": script})

    def from_libraries(self, symbols: Sequence[str]) -> bytes:
        """One object file with all that GCC's own libraries have for `symbols`. Empty if the compiler is another."""
        if not self.compiler or not self.compiler[0].endswith("gcc") or not shutil.which(self.compiler[0]):
            return b""
        libraries = [run_tool([*self.compiler, f"-print-file-name={name}"], {}).printed.strip() for name in _LIBRARIES]
        command = [*self.compiler, "-nostdlib", "-r", *(f"-Wl,-u,{name}" for name in symbols), "-o", OUTPUT]
        return run_tool([*command, *(path for path in libraries if Path(path).is_absolute())], {}).data

    def disassemble(self, executable: bytes) -> str:
        assert self.chain
        return run_tool([*self.chain.disassemble, "-d", "-z", "input"], {"input": executable}).printed

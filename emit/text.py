"""Makes users' text safe to stand in assembly or C."""

import re
import textwrap
from collections.abc import Container, Iterable, Sequence

_KEYWORDS = frozenset(
    re.findall(
        r"\w+",
        # C and C++; then Verilog.
        """alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept const
        const_cast consteval constexpr constinit continue decltype default delete double dynamic_cast else enum explicit
        export extern false float for friend goto inline int linux long main mutable namespace new noexcept not not_eq
        nullptr operator or_eq private protected public register reinterpret_cast requires restrict return short signed
        sizeof state static static_assert static_cast struct switch template this thread_local throw true try typedef
        typeid typename typeof union unix unsigned using virtual void volatile while xor xor_eq
        always assign automatic begin buf bufif0 bufif1 casex casez cell cmos config deassign defparam design disable
        edge end endcase endconfig endfunction endgenerate endmodule endprimitive endspecify endtable endtask event
        force forever fork function generate genvar highz0 highz1 ifnone incdir include initial inout input instance
        integer join large liblist library localparam logic macromodule medium module nand negedge nmos nor
        noshowcancelled notif0 notif1 output parameter pmos posedge primitive pull0 pull1 pulldown pullup rcmos real
        realtime reg release repeat rnmos rpmos rtran rtranif0 rtranif1 scalared showcancelled small specify specparam
        strong0 strong1 supply0 supply1 table task time tran tranif0 tranif1 tri tri0 tri1 triand trior trireg use uwire
        vectored wait wand weak0 weak1 wire wone wor wreal xnor pulsestyle_ondetect pulsestyle_onevent""",
    )
)


def identifier(text: str) -> str:
    name = re.sub(r"[^A-Za-z0-9]+", "_", text).strip("_").lower()[:60]
    return name if name[:1].isalpha() else f"kernel_{name}".rstrip("_")


def symbol(text: str, taken: Container[str] = ()) -> str:
    """The name of a function or a module. Very short ones are registers to some assembler."""
    name = identifier(text)
    is_taken = name in _KEYWORDS or name in taken or len(name) < 3 or name.endswith("_t")
    return f"{name}_kernel" if is_taken else name


def unused(name: str, taken: Container[str]) -> str:
    """The name, with as many underscores after it as set it apart from those taken."""
    while name in taken:
        name += "_"
    return name


def high_first(registers: Sequence[str]) -> str:
    """The registers of one value as users write them: r25:r24."""
    return ":".join(reversed(registers))


def counted(number: int, plural: str) -> str:
    return f"{number} {plural.removesuffix('s') if number == 1 else plural}"


def signed_names(names: Iterable[str], complemented: Container[int]) -> list[str]:
    """The names of operands, with ~ before those whose index is among the `complemented`."""
    return [f"~{name}" if index in complemented else name for index, name in enumerate(names)]


def ranges(registers: Iterable[str]) -> str:
    """The registers, with three or more in a row written as a target's file would: r16..r31."""
    runs: list[list[str]] = []
    for name in registers:
        if runs and name == re.sub(r"\d+$", lambda number: str(int(number[0]) + 1), runs[-1][-1]):
            runs[-1].append(name)
        else:
            runs.append([name])
    return " ".join(f"{run[0]}..{run[-1]}" if run[2:] else " ".join(run) for run in runs)


def plain_lines(lines: Iterable[str]) -> list[str]:
    """The lines, wrapped, and with nothing that could end a comment or continue it past its end."""
    body = []
    for line in lines:
        plain = re.sub(r"[^ -~]|\\", " ", line)
        plain = re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)", " ", plain)
        wrapped = textwrap.wrap(plain, 104, subsequent_indent="    ", break_long_words=False, break_on_hyphens=False)
        body += wrapped or [""]
    return body


def comment(lines: Iterable[str]) -> list[str]:
    return ["/*", *(f" * {line}".rstrip() for line in plain_lines(lines)), " */"]

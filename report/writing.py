"""Writes the report: a page, tables and plots of what `regenerate` built."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ..support.errors import InputError
from ..support.files import check_writable, write_files
from .ciphers import cipher_sections, headline, other_comparisons, plots
from .document import Heading, markdown, page
from .figures import compare
from .inputs import CipherEntry, read_ciphers, read_kernels
from .kernels import kernel_sections
from .plots import svg_file


@dataclass(frozen=True)
class Report:
    """The files that were written, and a row for each kernel and each cipher entry."""

    files: tuple[str, ...]
    kernels: tuple[dict[str, Any], ...]
    ciphers: tuple[dict[str, Any], ...]


def _cipher_row(entry: CipherEntry) -> dict[str, Any]:
    names = ("file", "cipher", "isa", "abi", "scenario", "fix_order", "flash", "ram", "cycles_are")
    comparisons = [
        {"published": asdict(c.published), "cycles": c.cycles, "saving": round(c.saving, 4), "misses": c.misses}
        for c in filter(None, [compare(entry), *other_comparisons([entry])])
    ]
    return {name: getattr(entry, name) for name in names} | {"cycles": entry.cycles or None, "comparisons": comparisons}


def write_report(source: Path, destination: Path) -> Report:
    if not source.is_dir():
        raise InputError(f"{source} is not a folder")
    kernels, entries = read_kernels(source), read_ciphers(source)
    if not kernels and not entries:
        raise InputError(f"{source} holds no stored kernel and no cipher; give a folder that regenerate wrote")
    of_kernels, of_ciphers = list(kernel_sections(kernels)), list(cipher_sections(entries))
    files = {
        "report.html": page("slicesmith report", [*of_ciphers, Heading("Kernels"), *of_kernels]),
        "kernels.md": markdown([Heading("Kernels", 1), *of_kernels]),
        "ciphers.md": markdown([Heading("Ciphers", 1), *of_ciphers]),
        "headline.md": markdown(headline(entries)),
    } | {plot.file: svg_file(plot.title, plot.panels, plot.note) for plot in plots(entries).values()}
    for name in files:
        check_writable(destination / name)
    write_files(destination, files)
    written = tuple(str(destination / name) for name in files)
    return Report(written, tuple(map(asdict, kernels)), tuple(map(_cipher_row, entries)))

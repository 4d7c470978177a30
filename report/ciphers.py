"""The report's tables and plots of ciphers."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from msgspec.structs import astuple

from ..emit.text import identifier
from ..support.sequences import grouped
from .document import Block, Cell, Heading, Plot, Table, saving_cell
from .figures import Comparison, Costs, compare, merits, rivals
from .inputs import ABIS, CipherEntry
from .plots import Panel
from .public_code import public_code_table
from .published_ciphers import citation, published_ciphers
from .rivals import rival_table

_SCENARIOS = (
    "Scenario 1 is the key schedule, then CBC encryption and decryption of 128 bytes. "
    "Scenario 2 is CTR over 16 bytes, with the round keys in flash."
)
_AIM = "An entry meets a published figure if it takes fewer cycles, with no more flash and no more RAM."
_FIX_ORDER = "FixOrder skips the reordering of bits, so it is not standard CTR."
_FELICS = "FELICS's mode loops are compiled C, and its ARM cycles come from a board. Our ARM cycles are modelled."
_COUNTING = {
    "bare": (
        "Bare routines, beside Bao et al.",
        "These are built with --abi bare, and counted as Bao et al. count: routines take no arguments, use fixed "
        "addresses and save no register. They cannot be compared with routines that C can call.",
    ),
    "c": (
        "Callable from C, beside FELICS",
        "These are built with --abi c, and counted as FELICS counts: with mode loops, saved registers and peak stack.",
    ),
}
_MERIT = (
    'This is FELICS\'s figure (Dinu et al., "Triathlon of Lightweight Block Ciphers for the Internet of Things"), '
    "with equal weights. On one target it is flash over the least flash, plus RAM over the least RAM, plus cycles "
    "over the least cycles. Lower is better, and 3 is the lowest possible. The figure of merit is the mean over the "
    "targets. The least values are taken within each table below, over our entries and the published figures that "
    "they are compared with, so the numbers cannot be set beside those of another table or of FELICS's own ranking. "
    "A cipher with several entries on a target counts with its best. FixOrder is left out, and so are targets with "
    "no published figure."
)
_ROUNDS = (
    "Cycles for one round of one block: those of the named routine in each layer, divided by its rounds and blocks. "
    "Work outside the rounds is spread over them."
)
_PLOTS = (
    "Lower and further left is better; the axes need not start at zero. Hollow points are other variants that the "
    "generator tried. Their figures are estimated, not simulated."
)
_MEASURES = {"block": "one block", "byte": "a byte", "ctr": "16 bytes of CTR"}


def _costs(*costs: int | None) -> str:
    return " / ".join(f"{cost:,}" for cost in costs)


def _scenario(entry: CipherEntry) -> str:
    scenario = str(entry.scenario or "none")
    return f"{scenario}, FixOrder" if entry.fix_order else scenario


def _caveats(entries: Sequence[CipherEntry]) -> Iterator[str]:
    if any(entry.abi == "c" and compare(entry) for entry in entries):
        yield _FELICS
    if any(entry.fix_order for entry in entries):
        yield _FIX_ORDER


def _outcome(comparison: Comparison) -> list[Cell]:
    misses = comparison.misses
    return [
        saving_cell(comparison.cycles, comparison.published.cycles),
        Cell(f"misses {', '.join(misses)}", "bad") if misses else Cell("met", "good"),
    ]


def _beside(entry: CipherEntry) -> list[Cell | str]:
    ours = _costs(entry.flash, entry.ram, entry.cycles)
    if not (comparison := compare(entry)):
        return [ours, "-", "-", "-"]
    theirs = comparison.published
    return [ours, _costs(theirs.flash, theirs.ram, theirs.cycles), *_outcome(comparison)]


def headline(entries: Sequence[CipherEntry]) -> list[Block]:
    """For each of Bao et al.'s standard figures, our best entry."""
    compared = filter(None, (compare(entry) for entry in entries if entry.abi == "bare" and not entry.fix_order))
    best = [
        min(group, key=lambda c: (len(c.misses), c.cycles))
        for group in grouped(compared, lambda c: c.published).values()
    ]
    if not best:
        return ["There is no bare entry with a published figure."]
    targets = ", ".join(dict.fromkeys(comparison.entry.isa.upper() for comparison in best))
    columns = [targets, "Scenario", "slicesmith", "Bao et al.", "Cycles saved", "Figure"]
    shown = len(columns) if any(comparison.misses for comparison in best) else len(columns) - 1
    rows = [[c.entry.cipher, _scenario(c.entry), *_beside(c.entry)][:shown] for c in best]
    how = " or ".join(sorted({comparison.entry.cycles_are for comparison in best}))
    counting = f"Flash bytes / RAM bytes / cycles, counted as Bao et al. count (--abi bare). Our cycles are {how}."
    return [
        Table(columns[:shown], rows),
        f"{counting} {_SCENARIOS}",
        *rival_table(entries),
        *public_code_table(entries),
    ]


def _scenario_tables(entries: Sequence[CipherEntry]) -> Iterator[Block]:
    columns = ["Cipher", "Target", "Scenario", "Flash / RAM / cycles", "Published", "Cycles saved", "Figure"]
    for abi in ABIS:
        if group := [entry for entry in entries if entry.scenario and entry.abi == abi]:
            title, counting = _COUNTING[abi]
            yield Heading(title)
            yield " ".join([counting, *_caveats(group)])
            rows = [[e.cipher, e.isa, _scenario(e), *_beside(e), e.cycles_are, e.variant] for e in group]
            yield Table([*columns, "Our cycles", "Variant"], rows)


def other_comparisons(entries: Sequence[CipherEntry]) -> list[Comparison]:
    whole = (entry for entry in entries if not entry.only)
    return [comparison for entry in whole for measure in _MEASURES if (comparison := compare(entry, measure))]


def _other_row(comparison: Comparison) -> list[Cell | str]:
    entry, theirs = comparison.entry, comparison.published
    what = _MEASURES[theirs.measure]
    if theirs.measure == "byte" and entry.profile:
        what += f" of {entry.profile.routine}, over {entry.profile.bytes} bytes"
    ours = f"{entry.flash:,} / {comparison.cycles:,.0f}"
    figures = [ours, f"{_costs(theirs.flash) if theirs.flash else '-'} / {theirs.cycles:,}"]
    return [entry.cipher, entry.isa, entry.abi, what, *figures, *_outcome(comparison), entry.cycles_are, theirs.source]


def _other_figures(entries: Sequence[CipherEntry]) -> Iterator[Block]:
    if comparisons := other_comparisons(entries):
        yield Heading("Other published figures")
        yield "Each of these papers counts in its own way, so the comparison is rougher."
        columns = ["Cipher", "Target", "ABI", "Cycles of", "Flash / cycles", "Published", "Cycles saved", "Figure"]
        yield Table([*columns, "Our cycles", "Source"], list(map(_other_row, comparisons)))


def _merit_table(entries: Sequence[CipherEntry], targets: Sequence[str]) -> Table:
    scores: dict[tuple[str, str], dict[str, float]] = {}
    for isa, group in grouped(entries, lambda entry: entry.isa).items():
        field: list[tuple[tuple[str, str], Costs]] = []
        for entry in group:
            field.append(((entry.cipher, "slicesmith"), (entry.flash, entry.ram, entry.cycles)))
            if comparison := compare(entry):
                theirs = comparison.published
                field.append(((entry.cipher, theirs.source), (theirs.flash or 0, theirs.ram or 0, theirs.cycles)))
        for (who, _), merit in zip(field, merits([costs for _, costs in field])):
            scores.setdefault(who, {})[isa] = min(merit, scores.get(who, {}).get(isa, merit))
    rows = []
    for who, score in sorted(scores.items(), key=lambda item: (-len(item[1]), fmean(item[1].values()))):
        each = [f"{score[isa]:.2f}" if isa in score else "-" for isa in targets] if len(targets) > 1 else []
        rows.append([*who, *each, f"{fmean(score.values()):.2f}" if len(score) == len(targets) else "-"])
    return Table(["Cipher", "Code by", *(targets if len(targets) > 1 else []), "Figure of merit"], rows)


def _merit_tables(entries: Sequence[CipherEntry]) -> Iterator[Block]:
    tables: list[Block] = []
    for abi in ABIS:
        targets = list(dict.fromkeys(figure.isa for figure in published_ciphers() if figure.abi == abi))
        ranked = [e for e in entries if e.abi == abi and e.isa in targets and not e.fix_order]
        for scenario in (1, 2):
            if group := [entry for entry in ranked if entry.scenario == scenario]:
                tables += [
                    Heading(f"Scenario {scenario}, --abi {abi}", 3),
                    _merit_table(group, targets),
                    *_caveats(group),
                ]
    if tables:
        yield from (Heading("Figure of merit"), _MERIT, *tables)


def _routine_tables(entries: Sequence[CipherEntry]) -> Iterator[Block]:
    if listed := [entry for entry in entries if not entry.scenario and entry.routines]:
        yield Heading("Routines")
        yield "Entries with no scenario, by routine. Flash and stack are in bytes."
    for cipher, group in grouped(listed, lambda entry: entry.cipher).items():
        rows = [
            [e.folder, e.abi, name, *(f"{cost:,}" for cost in astuple(routine)), e.cycles_are]
            for e in group
            for name, routine in e.routines.items()
        ]
        yield Table(["Folder", "ABI", "Routine", "Flash", "Stack", "Cycles", "Our cycles"], rows, cipher)


def _round_tables(entries: Sequence[CipherEntry]) -> Iterator[Block]:
    profiled = [(entry, entry.profile) for entry in entries if entry.profile and entry.profile.cycles]
    if profiled:
        yield from (Heading("Where a round's cycles go"), _ROUNDS)
    for cipher, group in grouped(profiled, lambda pair: pair[0].cipher).items():
        layers = list(dict.fromkeys(name for _, profile in group for name in profile.layers))
        rows: list[list[Cell | str]] = []
        for entry, profile in group:
            spent = (profile.layers.get(name, 0) for name in layers)
            parts = (Cell(f"{n / profile.all_rounds:,.1f}", share=n / profile.cycles) if n else "-" for n in spent)
            routine = profile.routine.removeprefix(entry.prefix)
            total = f"{profile.cycles / profile.all_rounds:,.1f}"
            rows.append([entry.isa, entry.abi, _scenario(entry), f"{entry.flash:,}", routine, total, *parts])
        yield from (
            Heading(cipher, 3),
            Table(["Target", "ABI", "Scenario", "Flash", "Routine", "Round", *layers], rows),
        )


def _plotted(entry: CipherEntry) -> tuple[str, float, list[Comparison]]:
    """What the cycles are of, how many they are, and the published figures that count the same."""
    if entry.scenario:
        return f"scenario {_scenario(entry)}", entry.cycles, rivals(entry, "scenario")
    if others := rivals(entry, "block"):
        return _MEASURES["block"], others[0].cycles, others
    return (f"{entry.profile.bytes} bytes", entry.profile.cycles, []) if entry.profile else ("", 0, [])


def _panel(title: str, entries: Sequence[CipherEntry]) -> Panel:
    ours = sorted({(entry.flash, round(_plotted(entry)[1])) for entry in entries})
    estimated = {(point.flash, point.cycles) for entry in entries if entry.scenario for point in entry.frontier}
    theirs = [comparison.published for comparison in _plotted(entries[0])[2]]
    published = [(figure.flash or 0, figure.cycles) for figure in theirs]
    source = theirs[0].source if theirs else ""
    return Panel(title, entries[0].cycles_are, ours, sorted(estimated - {*ours}), published, source)


def plots(entries: Sequence[CipherEntry]) -> dict[str, Plot]:
    """A plot for each cipher. Figures that are counted differently never share a panel."""
    made: dict[str, Plot] = {}
    for cipher, group in grouped(
        (entry for entry in entries if not entry.only and _plotted(entry)[1]), lambda entry: entry.cipher
    ).items():
        shown = [entry for entry in group if entry.scenario] or group
        parts = grouped(shown, lambda entry: f"{entry.isa}, --abi {entry.abi}, {_plotted(entry)[0]}")
        stem = identifier(cipher).replace("_", "-")
        while f"{stem}.svg" in {plot.file for plot in made.values()}:
            stem += "-2"
        panels, note = [_panel(*part) for part in parts.items()], " ".join([_PLOTS, *_caveats(shown)])
        made[cipher] = Plot(f"{cipher}: flash against cycles", f"{stem}.svg", panels, note)
    return made


def cipher_sections(entries: Sequence[CipherEntry]) -> Iterator[Block]:
    if not entries:
        yield "The folder holds no cipher."
        return
    yield f"{_SCENARIOS} {_AIM} Nothing here has run on real hardware."
    beside_public_code = {
        "Beside the best public code": rival_table(entries),
        "Further ciphers beside public code": public_code_table(entries, with_folders=True),
    }
    for title, table in beside_public_code.items():
        if table:
            yield from (Heading(title), *table)
    entries = [entry for entry in entries if not entry.only]
    for section in (_scenario_tables, _other_figures, _merit_tables):
        yield from section(entries)
    if drawn := plots(entries):
        yield from (Heading("Flash against cycles"), " ".join([_PLOTS, *_caveats(entries)]))
    for cipher, plot in drawn.items():
        yield from (Heading(cipher, 3), plot)
    yield from _round_tables(entries)
    yield from _routine_tables(entries)
    compared = [*filter(None, map(compare, entries)), *other_comparisons(entries)]
    if sources := sorted({comparison.published.source for comparison in compared}):
        yield Heading("Sources")
        yield from map(citation, sources)

"""The optimizer's loop. Each pass searches the sites of one height, edits a copy of the file, and confirms that copy.

Lines of plain instructions come first, so a macro is improved in its body if that suits all its uses.
Later passes take in the lines that use macros, and write those out where that saves more.
"""

import math
import re
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ...isa.program import cost_of
from ...isa.target import Target
from ...search.effort import Effort
from ...search.options import effort_of, store_of
from ...support.errors import InputError, SlicesmithError
from ...support.files import read_saved
from ...support.options import choice
from ..reading.listing import Step
from ..reading.routine import Routine
from ..selecting import paths_of, reader_of, routine_of
from .confirming import is_confirmed
from .contract import Contract, OptimizeOptions, contract_of, straight_code
from .editing import Edit, edited, lines_of
from .effects import Context, State
from .flow import Flow
from .graph import Node
from .outline import Outline
from .programs import Program, instructions_of, shape_of
from .proving import Prover
from .sites import Site, SiteFinder
from .spelling import step_of
from .stretches import Claim, Searcher, Stretch
from .wiring import is_assembled_apart
from .xors import is_mostly_xors

# A stretch's part of the budget grows with its length and its uses, up to these. The first pass gets the most.
LONG_STRETCH, MANY_USES, FIRST_PASS_WEIGHT = 64, 3, 3
# When a copy is not confirmed, so many more are built to find the edits that are.
MAX_REBUILDS = 16
# The names of conditionals that are each tried with -D, if new code is longer than the old.
MAX_SETTINGS = 8
# What a name stands for that the file does not define: an address in RAM that also fits in a byte. Lines with it stay.
STAND_IN, MAX_EXTERNALS = 0x80, 200
_UNDEFINED = re.compile(r"([A-Za-z_]\w*)['`]? is not defined|undefined (?:reference to|symbol:?) [`']?(\w+)")


@dataclass
class Optimizer:
    path: Path
    target: Target
    options: OptimizeOptions
    # Where the copies are built.
    folder: Path
    # Symbols that the file uses, but leaves to the files that include it.
    externals: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Of the one search that covered the whole selection, if one did.
    claim: Claim | None = None
    # The selection's code, if it is cheaper than what could be put in the file.
    apart: list[Step] | None = None

    def __post_init__(self) -> None:
        options, self.effort, self.state = self.options, effort_of(self.options), State(self.target)
        minimize = choice("--minimize", options.get("minimize", "cycles"), ("cycles", "bytes"))
        self.prover = Prover(self.effort)
        self.searcher = Searcher(minimize, None if options.get("fresh") else store_of(options), self.prover)
        self.saved = read_saved(self.path)
        self.lines = lines_of(self.saved.text)
        routine = self._first_reading()
        with routine.explaining():
            self.contract: Contract = contract_of(routine, self.options, self.state, self.prover)
            self.original = self.flow = self._flow_of(routine)
            self._check_readable()
        # New code must not widen what is guessed of the old.
        boundary = replace(self.contract.boundary, temporaries=self.flow.temporaries)
        self.contract = replace(self.contract, boundary=boundary)

    def _first_reading(self) -> Routine:
        try:
            routine = routine_of(self.path, self.target, self.options, is_as_called=False)
        except InputError as error:
            if "choose a function" in str(error):
                # Where `check` must be told a function, all are meant.
                self.options = self.options | {"lines": f"1-{len(self.lines)}"}
            elif not _UNDEFINED.search(str(error)) or self.externals or not self._link_stand_ins():
                raise
            try:
                return self._first_reading()
            except InputError as later:
                raise (error if self.externals else later) from None
        if routine.file.dialect.is_gnu:
            return (
                self._first_reading()
                if not self.externals and _undefined(routine) and self._link_stand_ins()
                else routine
            )
        return self._with_externals(routine)

    def _link_stand_ins(self) -> bool:
        """Links a file that defines, with no code, what the user's leaves to the linker. False if there is nothing."""
        linked = paths_of(self.options.get("link"))
        self.externals = sorted(_undefined(reader_of(self.target, self.options, {}).program([self.path, *linked], ())))
        stand_ins = self.folder / "stand-ins.s"
        stand_ins.write_text(
            "".join(f".text\n.balign 4\n.global {name}\n{name}: .space 4\n" for name in self.externals)
        )
        self.options = self.options | {"link": [*linked, stand_ins]}
        return bool(self.externals)

    def _with_externals(self, routine: Routine) -> Routine:
        """Atmel's dialect has no linker, so a file's variables may be defined by the file that includes it."""
        again, options, names = routine, self.options, list[str]()
        while len(names) < MAX_EXTERNALS and (new := sorted(_undefined(again).difference(names))):
            names += new
            options = _defining(options, [f"{name}={STAND_IN}" for name in new])
            again = routine_of(self.path, self.target, options, is_as_called=False)
        if again.unconfirmed:
            return routine
        self.options, self.externals = options, names
        return again

    def _flow_of(self, routine: Routine) -> Flow:
        return Flow(routine, Outline(routine, self.externals), self.state, self.contract.boundary)

    def _check_readable(self) -> None:
        """Code that does not build is refused. What builds, but is unknown to us, only stays as it is."""
        steps = [node.step for node in self.flow.selected if node.step]
        faulty = [step for step in steps if step.fault]
        refused = [step for step in faulty if self.flow.routine.unconfirmed and not _UNDEFINED.search(step.fault)]
        if refused or (faulty and len(faulty) == len(steps)):
            raise (refused or faulty)[0].error((refused or faulty)[0].fault)
        if faulty:
            more = f", like {len(faulty) - 1} more" if faulty[1:] else ""
            self.notes.append(f"{faulty[0].origin} stays as it is{more}, with everything live there: {faulty[0].fault}")
        causes = (self.flow.pinned_by[node].step for node in self.flow.selected if node in self.flow.pinned_by)
        if origins := list(dict.fromkeys(step.origin for step in causes if step)):
            more = f", as at {len(origins) - 1} more places" if origins[1:] else ""
            self.notes.append(f"the code around {origins[0]} stays as it is, since a jump may be computed there{more}")
        own = str(self.path)
        if others := sorted({step.origin.chain()[-1].file for step in steps if step.origin.chain()[-1].line} - {own}):
            self.notes.append(f"only {own} is rewritten; the code in {', '.join(others)} needs a run of its own")

    def run(self) -> None:
        finder = SiteFinder(self.flow)
        heights = range(max((unit.height for unit in finder.units), default=0) + 1)
        weights = [sum(self._weights(finder.sites(height))) for height in heights]
        weights[0] *= FIRST_PASS_WEIGHT
        if is_assembled_apart(self.flow.routine):
            weights.append(min(len(self.flow.selected), LONG_STRETCH))
        with self.effort.interruptible():
            for height in heights:
                if weights[height] and not self.effort.is_over:
                    finder = finder if finder.flow is self.flow else SiteFinder(self.flow)
                    share = self.effort.share(weights[height] / sum(weights[height:]))
                    self._apply(self._edits(finder.sites(height), share))
            if is_assembled_apart(self.flow.routine):
                self._improve_apart()
            elif self._is_pinned_function():
                self._improve_unpinned()
        self.searcher.is_exhausted &= not self.effort.is_over
        if self.flow is self.original and not self.apart and self._lacks_scratch():
            self.notes.append("new code had no free register to work in; name any that it may use with --scratch")

    def _lacks_scratch(self) -> bool:
        """Whether the selection is straight-line code that could be rewritten, with no dead register after it."""
        if not (straight := straight_code(self.flow.routine)) or not straight[0]:
            return False
        nodes = [node for node in self.flow.selected if any(node.step is step for step in straight[0])]
        return any(node.is_free for node in nodes) and self.contract.pool <= set(
            self.state.names(self.flow.context(nodes).live)
        )

    def _weights(self, sites: Sequence[Site]) -> list[int]:
        """A site that is like an earlier one needs no budget."""
        shapes, weights = set(self.searcher.searched), []
        for site in sites:
            shape, size = shape_of(site.instances[0].code, site.context), len(site.instances[0].code)
            weights.append(0 if shape in shapes else min(size, LONG_STRETCH) * min(len(site.instances), MANY_USES))
            shapes.add(shape)
        return weights

    def _edits(self, sites: Sequence[Site], effort: Effort) -> list[Edit]:
        # Long rows of XORs gain the most for their time. Short stretches often end early, and leave theirs to the rest.
        sites = sorted(
            sites,
            key=lambda site: (not is_mostly_xors(self.target, site.instances[0].code), len(site.instances[0].code)),
        )
        edits, weights = [], self._weights(sites)
        for number, site in enumerate(sites):
            if self.effort.is_over:
                break
            first, weight = site.instances[0], max(1, weights[number])
            share = effort.share(weight / (weight + sum(weights[number + 1 :])))
            code = self._improved(first.nodes, site.context, share, site)
            if code != first.code:
                edits.append(Edit(site, code))
        return edits

    def _improved(self, nodes: Sequence[Node], context: Context, effort: Effort, site: Site | None) -> Program:
        routine, trial = self.flow.routine, self.contract.trial
        steps, straight = [node.step for node in nodes if node.step], straight_code(routine)
        is_whole = bool(straight and [id(step) for step in straight[0]] == [id(step) for step in steps])
        stretch = Stretch(
            self.searcher,
            routine,
            steps,
            context,
            self.contract.pool.intersection(site.names) if site else self.contract.pool,
            partial(self._admits, nodes, site),
            trial.setting if trial and is_whole else None,
        )
        self.effort.progress.best = None
        stretch.improve(effort)
        self.claim = (stretch.claim or self.claim) if is_whole else self.claim
        return instructions_of(stretch.steps)

    def _admits(self, nodes: Sequence[Node], site: Site | None, code: Program) -> bool:
        """Whether new code for these nodes is right in every instance, and within the contract."""
        if site and not site.fits_all(code):
            return False
        changes = [(nodes, code)]
        if site:
            renamed = (tuple(line.renamed(names) for line in code) for names in site.renamings)
            changes = [(instance.nodes, each) for instance, each in zip(site.instances, renamed)]
        for old, new in changes[1:]:
            before = instructions_of([node.step for node in old if node.step])
            if not self.prover.is_equivalent(before, new, self.flow.context(old)):
                return False
        return self.contract.permits(self.flow.routine, self._selection_with(changes))

    def _selection_with(self, changes: Sequence[tuple[Sequence[Node], Program]]) -> list[Step]:
        new = {node: code if node is nodes[0] else () for nodes, code in changes for node in nodes}
        steps: list[Step] = []
        for node in self.flow.selected:
            assert node.step
            steps += [step_of(line, node.step.origin) for line in new[node]] if node in new else [node.step]
        return steps

    def _apply(self, edits: list[Edit]) -> None:
        """Takes all edits, or else as many as can be confirmed."""
        good, waiting, best = list[Edit](), [edits] if edits else [], None
        for _ in range(MAX_REBUILDS):
            if not waiting:
                break
            tried = waiting.pop()
            if built := self._built([*good, *tried]):
                good, best = [*good, *tried], built
            elif len(tried) > 1:
                waiting += [tried[len(tried) // 2 :], tried[: len(tried) // 2]]
        for edit in [edit for edit in edits if not any(edit is each for each in good)][:3]:
            line = edit.site.units[0].lines[0].code
            self.notes.append(f"cheaper code was found from `{line}` on, but the copy with it was not confirmed")
        if best:
            self._note_constants(good)
            routine, self.lines, self.options = best
            self.flow = self._flow_of(routine)

    def _built(self, edits: Sequence[Edit]) -> tuple[Routine, list[str], OptimizeOptions] | None:
        """The copy with these edits, if the real tools build it and it is proved."""
        lines, options = edited(self.lines, edits), self.options.copy()
        if span := self.flow.routine.file.lines:
            options["lines"] = f"{span.start}-{max(span.start, span.stop - 1 + len(lines) - len(self.lines))}"
        if self.flow.routine.file.arguments:
            options["args"] = self.flow.routine.file.arguments
        with suppress(SlicesmithError):
            routine = self._read(lines, options)
            is_longer = any(cost_of(edit.code).bytes > cost_of(edit.site.instances[0].code).bytes for edit in edits)
            if is_confirmed(self.flow, edits, routine, self.prover, self.searcher.minimize) and (
                not is_longer or self._builds_in_other_settings(lines, options)
            ):
                return routine, lines, options
        return None

    def _read(self, lines: Sequence[str], options: OptimizeOptions) -> Routine:
        copy = Path(tempfile.mkdtemp(dir=self.folder), self.path.name)
        copy.write_text("".join(lines), encoding="utf-8", newline="")
        folders = [self.path.parent, *paths_of(options.get("include"))]
        return routine_of(copy, self.target, options | {"include": folders}, is_as_called=False)

    def _builds_in_other_settings(self, lines: Sequence[str], options: OptimizeOptions) -> bool:
        """Longer code may put a branch out of reach where a conditional adds more."""

        def faults(text: Sequence[str], chosen: OptimizeOptions, name: str) -> float:
            try:
                routine = self._read(text, _defining(chosen, [name]))
            except InputError:
                return math.inf
            return len(routine.unconfirmed) + sum(bool(step.fault) for step in routine.listing.steps.values())

        names = self.flow.outline.setting_names()[:MAX_SETTINGS]
        return all(faults(lines, options, name) <= faults(self.lines, self.options, name) for name in names)

    def _note_constants(self, edits: Sequence[Edit]) -> None:
        routine, outline = self.flow.routine, self.flow.outline
        gone = [
            line
            for edit in edits
            for number, unit in enumerate(edit.site.units)
            if number not in edit.kept_units()
            for line in unit.lines
        ]
        words = (word for line in outline.reach(gone) for word in re.findall(r"(?<![\w\\.#])[A-Za-z_]\w*", line.code))
        named = (word for word in dict.fromkeys(words) if outline.key(word) in outline.definitions)
        if constants := [word for word in named if routine.constant(word) is not None]:
            self.notes.append(f"the new code has the file's values of {', '.join(constants)} built in")
        relied: dict[str, int] = {}
        for edit in edits:
            old, new = (
                {name for line in code for name in line.reads} for code in (edit.site.instances[0].code, edit.code)
            )
            needed = self.state.names(edit.site.context.live_before(edit.code))
            constants_there = self.state.constants(edit.site.context.known)
            relied |= {name: value for name, value in constants_there.items() if name in new - old and name in needed}
        if relied:
            values = ", ".join(f"{name} = {value:#x}" for name, value in relied.items())
            self.notes.append(f"the new code counts on {values}, as the code before it leaves them")

    def _is_pinned_function(self) -> bool:
        return bool(self.flow.routine.file.function) and not self.flow.pinned_by.keys().isdisjoint(self.flow.selected)

    def _improve_unpinned(self) -> None:
        """Searches a straight function as if the file held nothing else. The file cannot take the result."""
        in_file = self.flow
        if in_file.is_steady and (straight := straight_code(in_file.routine)):
            try:
                self.flow = self._flow_of(in_file.routine.with_code([*straight[0], *straight[1]]))
                self._improve_apart()
            finally:
                self.flow = in_file

    def _improve_apart(self) -> None:
        """Searches the selection for this one use, whether or not the file can take the result."""
        flow, changes = self.flow, []
        steps = [node.step for node in flow.selected if node.step]
        if not flow.is_steady or not straight_code(flow.routine):
            return
        rows: list[list[Node]] = [[]]
        for node in flow.selected:
            if node.is_join or not node.is_free:
                rows.append([])
            if node.is_free:
                rows[-1].append(node)
        left = sum(map(len, rows))
        for row in filter(None, rows):
            changes.append((row, self._improved(row, flow.context(row), self.effort.share(len(row) / left), None)))
            left -= len(row)
        new, minimize = self._selection_with(changes), self.searcher.minimize
        if cost_of(new).ranked(minimize) < cost_of(steps).ranked(minimize):
            self.apart = new if self.contract.permits(flow.routine, new) else None


def _undefined(routine: Routine) -> set[str]:
    listing = routine.listing
    causes = [*(step.fault for step in listing.steps.values()), *map(str, listing.flash.values()), *routine.unconfirmed]
    return {"".join(names) for cause in causes for names in _UNDEFINED.findall(cause)}


def _defining(options: OptimizeOptions, defines: Sequence[str]) -> OptimizeOptions:
    given = options.get("define") or ()
    return options | {"define": [given, *defines] if isinstance(given, str) else [*given, *defines]}

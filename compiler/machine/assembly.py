"""The finished routines of one source file: their sections, and their figures with all that they call."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ...isa.parser import idiom_ways
from ...isa.target import Target
from ...support.graphs import closure
from .finishing import Finished
from .listing import Line
from .literals import with_literals
from .shapes import reach_of
from .stack import stack_of


@dataclass(frozen=True)
class Assembly:
    target: Target
    # Each routine stands after those that it calls.
    routines: Mapping[str, Finished]
    # For each routine, the name of its section.
    sections: Mapping[str, str]
    tables: Mapping[str, bytes]

    def reached_from(self, name: str) -> set[str]:
        """The routine, and all that it calls."""
        return set(closure([name], lambda caller: self.routines[caller].calls))

    def cycles(self, name: str) -> int:
        """The cycles of one call, from the counts of the lines. They are expected, not simulated."""
        routine = self.routines[name]
        inner = sum(count * self.cycles(callee) for callee, count in routine.calls.items())
        return sum(line.cycles for line in routine.lines) + inner

    def runs(self, calls: Mapping[str, float]) -> dict[str, float]:
        """How often each routine runs, if the public ones are called so often."""
        runs = dict.fromkeys(self.routines, 0.0) | dict(calls)
        for name, routine in reversed(list(self.routines.items())):
            for callee, count in routine.calls.items():
                runs[callee] += runs[name] * count
        return runs

    def stack_bytes(self, name: str, with_return_addresses: bool = True) -> int:
        routine = self.routines[name]
        deepest = max((self.stack_bytes(callee, with_return_addresses) for callee in routine.calls), default=0)
        own = routine.frame_bytes + (stack_of(self.target).return_address_bytes if with_return_addresses else 0)
        return own + deepest


def _with_near_calls(assembly: Assembly, is_linked_whole: bool) -> Assembly:
    """Routines that the same public ones reach share a section, so --gc-sections still drops all that is unused."""
    routines = assembly.routines
    reached = {name: assembly.reached_from(name) for name, routine in routines.items() if routine.is_public}
    users = {name: frozenset(public for public in reached if name in reached[public]) for name in routines}
    if is_linked_whole:
        users = dict.fromkeys(routines, frozenset(reached))
    last_with = {users[name]: name for name in routines}
    sections = {name: last_with[users[name]] for name in routines}

    def shortened(name: str, line: Line) -> Line:
        if line.callee and sections[line.callee] == sections[name]:
            size = sum(routines[other].size for other in routines if sections[other] == sections[name])
            for near, *more in idiom_ways(assembly.target, "near_call", label=line.callee):
                if not more and size <= reach_of([near], line.callee):
                    return replace(line, instruction=near)
        return line

    shorter = {
        name: replace(routine, lines=[shortened(name, line) for line in routine.lines]) if routine.calls else routine
        for name, routine in routines.items()
    }
    return replace(assembly, routines=shorter, sections=sections)


def assembly_of(
    target: Target, routines: Mapping[str, Finished], tables: Mapping[str, bytes], is_linked_whole: bool
) -> Assembly:
    has_near_calls = "near_call" in target.idioms and len(target.idioms["call"]) == 1
    # A pool lies at the end of a section, so it is within reach only if its routine has that section to itself.
    has_own_sections = not has_near_calls and any("<name>" in line for line in target.directives.code)
    if "literal" in target.idioms and has_own_sections:
        routines = {name: with_literals(target, routine) for name, routine in routines.items()}
    assembly = Assembly(target, routines, {name: name for name in routines}, tables)
    return _with_near_calls(assembly, is_linked_whole) if has_near_calls else assembly

from collections.abc import Sequence
from typing import ClassVar

IMPOSSIBLE: int
MAX_NODES: int
MAX_REGISTERS: int
MAX_SHORT_INPUTS: int
SKETCH_TABLES: list[int]
USES_AVX2: bool
SHARDS: int

class Control:
    @property
    def steps(self) -> int: ...
    @property
    def best(self) -> int: ...
    def stop(self) -> None: ...

class Gate:
    def __init__(self, table: int, arity: int, overwriting: Sequence[int], elsewhere: int, /) -> None: ...

class AccumulatorForm:
    def __init__(self, gate: int, operand: int, writes_accumulator: bool, overwrites: int, cost: int, /) -> None: ...

class Spills:
    def __init__(self, load: int, store: int, pointer_registers: int, holds_operands: bool, /) -> None: ...

class SboxProblem:
    def __init__(
        self,
        inputs: int,
        table: Sequence[int],
        places: Sequence[int],
        registers: int,
        gates: Sequence[Gate],
        free_not: bool,
        wide_copy: int,
        halves: Sequence[int],
        is_linear: bool,
        spills: Spills,
        accumulator_forms: Sequence[AccumulatorForm],
        exchange: int,
        /,
    ) -> None: ...

class Node:
    gate: int
    operands: list[int]
    def __init__(self, gate: int, operands: Sequence[int], /) -> None: ...

class Circuit:
    nodes: list[Node]
    outputs: list[int]
    def __init__(self, nodes: Sequence[Node], outputs: Sequence[int], /) -> None: ...

class Step:
    gate: int
    to: int
    sources: list[int]

class Climate:
    def __init__(self, temperature: float, placement_weight: float, tie_chance: float, /) -> None: ...

class Solution:
    cost: int
    steps: list[Step]
    outputs: list[int]
    complemented_inputs: int
    complemented_outputs: int

def pack_cost(first: int, second: int, registers: int, /) -> int: ...
def anneal(
    problem: SboxProblem,
    starts: Sequence[Circuit],
    seed: int,
    runs: Sequence[tuple[int, int]],
    climate: Climate,
    ceiling: int,
    jobs: int,
    control: Control,
    /,
) -> list[Solution]: ...
def wander(
    problem: SboxProblem, start: Circuit, walks: int, stages: int, temperature: float, ceiling: int, control: Control, /
) -> list[Solution]: ...
def anneal_masked(
    problem: SboxProblem,
    starts: Sequence[Circuit],
    seed: int,
    runs: Sequence[tuple[int, int]],
    temperature: float,
    jobs: int,
    control: Control,
    /,
) -> list[tuple[Solution, Circuit]]: ...
def sketch(
    problem: SboxProblem, orders: Sequence[Sequence[int]], seed: int, jobs: int, control: Control, /
) -> list[Circuit]: ...

class Verdict:
    OPEN: ClassVar[Verdict]
    REFUTED: ClassVar[Verdict]
    FOUND: ClassVar[Verdict]

class Freedom:
    def __init__(self, fuses_copies: bool, keeps_constants: bool, /) -> None: ...

class Enumeration:
    def __init__(self, problem: SboxProblem, freedom: Freedom, /) -> None: ...
    def grow(self, depth: int, max_bytes: int, jobs: int, control: Control, /) -> int: ...
    def search(
        self, budget: int, depth: int, shards: Sequence[int], jobs: int, control: Control, /
    ) -> list[Verdict]: ...
    def program(self, budget: int, depth: int, shard: int, /) -> Solution: ...

MAX_SLOTS: int
MAX_GOALS: int
MAX_GOAL_BITS: int
MAX_WRITES: int

class SlotUse:
    def __init__(self, operand: int, part: int, bits: int, /) -> None: ...

class WordOperation:
    def __init__(
        self,
        price: int,
        tie_break: int,
        operands: Sequence[Sequence[Sequence[int]]],
        reads: Sequence[SlotUse],
        writes: Sequence[SlotUse],
        gates: Sequence[Sequence[int]],
        results: Sequence[int],
        /,
    ) -> None: ...

class WordGoal:
    def __init__(self, value: Sequence[int], care: int, place: int, /) -> None: ...

class WordProblem:
    def __init__(
        self,
        operations: Sequence[WordOperation],
        start: Sequence[Sequence[int]],
        writable: int,
        goals: Sequence[WordGoal],
        /,
    ) -> None: ...

class WordStep:
    operation: int
    choices: list[int]

class WordProgram:
    price: int
    tie_break: int
    steps: list[WordStep]
    outputs: list[int]

def search_words(
    problem: WordProblem,
    seed: int,
    runs: Sequence[tuple[int, int, int]],
    ceiling: tuple[int, int],
    jobs: int,
    control: Control,
    /,
) -> list[WordProgram]: ...

class XorProgram:
    additions: list[tuple[int, int]]
    outputs: list[int]
    def __init__(self, additions: Sequence[tuple[int, int]], outputs: Sequence[int], /) -> None: ...

def factor_matrix(
    rows: Sequence[int],
    inverse: Sequence[int],
    seed: int,
    runs: Sequence[tuple[int, int, int]],
    longest: int,
    jobs: int,
    control: Control,
    /,
) -> list[XorProgram]: ...
def shorten_xors(
    programs: Sequence[XorProgram], seed: int, first_run: int, steps: int, jobs: int, control: Control, /
) -> list[XorProgram]: ...

class Cell:
    def __init__(self, table: int, arity: int, price: int, /) -> None: ...

class CellGate:
    cell: int
    operands: list[int]
    def __init__(self, cell: int, operands: Sequence[int], /) -> None: ...

class CellNetlist:
    gates: list[CellGate]
    outputs: list[int]
    def __init__(self, gates: Sequence[CellGate], outputs: Sequence[int], /) -> None: ...

class CellProblem:
    def __init__(self, cells: Sequence[Cell], inputs: Sequence[Sequence[int]], max_depth: int, /) -> None: ...

class CellRun:
    def __init__(self, start: CellNetlist, number: int, steps: int, hot: float, cold: float, /) -> None: ...

def anneal_cells(
    problem: CellProblem, runs: Sequence[CellRun], seed: int, jobs: int, control: Control, /
) -> list[CellNetlist]: ...

class ColouringProblem:
    def __init__(
        self,
        pool: int,
        lives: Sequence[tuple[int, int]],
        ways: Sequence[Sequence[tuple[int, int, Sequence[tuple[int, int, int, int, int]]]]],
        terms: Sequence[tuple[int, int, Sequence[int]]],
        copy_cost: tuple[int, int],
        byte_price: int,
        register_prices: Sequence[int],
        /,
    ) -> None: ...

def colour(problem: ColouringProblem, seed: int, moves: int, persistence: int, /) -> list[int]: ...

class SchedulingProblem:
    def __init__(
        self,
        steps: Sequence[tuple[Sequence[tuple[Sequence[int], Sequence[int], Sequence[int]]], Sequence[int]]],
        values: int,
        registers: int,
        load_cycles: int,
        store_cycles: int,
        copy_cycles: int,
        /,
    ) -> None: ...

def schedule(problem: SchedulingProblem, moves: int, /) -> list[int]: ...

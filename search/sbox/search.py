"""One search for an S-box's kernel: which engine runs when, and what has been found and proved."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ...isa.kernel import Kernel
from ...sboxes.netlist import Netlist
from ...sboxes.table import Sbox
from ..answer import Answer, Outcome
from ..driver import Phase, Search
from ..effort import Effort, StopReason
from ..sat.solver import Solver
from ..task import Bound, Found
from .annealing import Annealer, wander
from .checkpoint import Checkpoint
from .enumeration import MAX_INPUTS, Enumerator
from .exact import Synthesiser, fewest_gates
from .gates import MAX_ARITY
from .nonlinearity import fewest_ands
from .problem import Solution
from .refining import Refiner
from .relaxation import Relaxation, cost_step, counting_bound, nonlinear_rank, relaxations
from .request import AND_GATES, AND_PRICE, SboxRequest
from .starts import circuit_from, circuit_of, starting_circuits
from .tracing import netlist_of
from .windows import improve_windows
from .workers import ClusterWorkers, Workers

ENGINES = ("auto", "anneal", "enumerate", "sat", "z3")
# A very short proof is always tried: it ends the search early for small S-boxes.
QUICK_PROOF_STEPS = 150_000
# For a kernel of more instructions it only gives a first bound, so a timed search anneals first.
MAX_QUICKLY_PROVED = 12
# With more gates of three operands, as in ternary logic, a step takes so long that only tiny S-boxes get one.
MANY_TERNARY_GATES, MAX_TERNARY_INPUTS = 8, 3
# Beside a proof, annealing gets this many steps at once, and then this share of them.
HEAD_START_STEPS = 600_000
ANNEALING_SHARE = 0.08
GATE_BOUND_STEPS = 400_000
# For the tie-break, once the cost is known to be least.
POLISH_STEPS = 400_000
# The default search anneals for this share of its budget, then tries windows for that share of the rest.
FIRST_SHARE, WINDOW_SHARE = 0.8, 0.25
# The most that these take of what is left: the head start before a quick proof, and that proof.
HEAD_START_SHARE, QUICK_PROOF_SHARE = 0.5, 0.2
# The same with --prove: the head start, and the bounds on gates. A solver that works alone gives those more.
PROVING_HEAD_START_SHARE, GATE_BOUND_SHARE, SOLVER_GATE_BOUND_SHARE = 0.3, 0.1, 0.2
# The part of the work on such bounds that goes to the nonlinear gates.
AND_BOUND_SHARE = 0.5
# With --minimize and-gates: the share of the first annealing, and then the solver's.
AND_ANNEALING_SHARE, AND_SOLVER_SHARE = 0.1, 0.6
UNLIMITED = 1 << 20


@dataclass(frozen=True)
class Engines:
    """The engines that a search may use, and their resources."""

    engine: str = "auto"
    prove: bool = False
    max_bytes: int = 1 << 30
    checkpoint: Path | None = None
    scheduler: str | None = None
    solver: Solver = field(default_factory=Solver)


@dataclass(frozen=True)
class SboxTask(SboxRequest):
    engines: Engines = field(default_factory=Engines)
    # The user's circuit, and the user's kernel if it was one.
    start: Netlist | None = None
    start_kernel: Kernel | None = None

    def quick_bound(self) -> Bound:
        problem = self.problem(for_bound=True)
        rank = nonlinear_rank(problem)
        return Bound(rank if self.minimize == AND_GATES else counting_bound(problem), "counting", rank, rank)

    def search(self, effort: Effort, known: Kernel | None, bound: Bound) -> Found:
        workers = ClusterWorkers(self.engines.scheduler) if self.engines.scheduler else Workers()
        with closing(workers), closing(self.engines.solver):
            return _SboxSearch(self, effort, workers, known, bound).run()

    def neighbours(self, kernel: Kernel, effort: Effort) -> Iterator[Kernel]:
        assert isinstance(self.sbox, Sbox)
        sides = (kernel.complemented_inputs, kernel.complemented_outputs)
        table = self.sbox.flipped(*(sum(1 << at for at in side) for side in sides))
        plain = replace(self, sbox=table, free_not=False)
        problem = plain.problem()
        if problem.is_large:
            return
        netlist, _ = netlist_of(replace(kernel, complemented_inputs=(), complemented_outputs=()), table)
        start = circuit_from(problem, netlist.fitted(table)[0])
        for solution in wander(problem, start, kernel.cost.ranked(self.minimize), effort):
            yield replace(
                plain.kernel(solution), spec=self.sbox, complemented_inputs=sides[0], complemented_outputs=sides[1]
            )


class _SboxSearch(Search):
    def __init__(self, task: SboxTask, effort: Effort, workers: Workers, known: Kernel | None, bound: Bound) -> None:
        super().__init__(task, effort, known, bound)
        self.task, self.engines, self.solver, self.workers = task, task.engines, task.engines.solver, workers
        # The problem for which bounds are proved. It has every gate that some register takes.
        self.bounded = task.problem(for_bound=True)
        problem = task.problem()
        kind = Refiner if problem.is_large else Annealer
        starts = starting_circuits(problem, effort.seed)
        self.annealer = kind(problem, starts, workers, is_alone=not self.engines.prove)
        if task.start:
            self.annealer.start_from(circuit_from(problem, task.start))
        if task.start_kernel and task.is_within_model(task.start_kernel) and (given := task.adopt(task.start_kernel)):
            self.incumbent.offer(given)
        # The last solution of the annealer that was offered as a kernel.
        self.offered: Solution | None = None

    def phases(self) -> Iterator[Phase]:
        engine, effort = self.engines.engine, self.effort
        if self.task.minimize == AND_GATES:
            yield self._minimise_ands
        elif engine == "anneal" or (engine == "auto" and self.bounded.is_large and not self.engines.prove):
            yield partial(self._anneal, effort)
        elif engine != "auto":
            yield partial(self._prove, effort, self._checkpoint() if engine == "enumerate" else Checkpoint())
        elif self.engines.prove:
            yield self._anneal_and_prove
            if self.obstacle:
                yield partial(self._anneal, effort)
        else:
            yield partial(self._anneal, effort.share(HEAD_START_SHARE).limited(HEAD_START_STEPS))
            kernel = self.incumbent.kernel
            if effort.is_timed and kernel and len(kernel.code) > MAX_QUICKLY_PROVED * self.task.span:
                yield partial(self._anneal, effort.share(FIRST_SHARE))
                yield self._try_quick_proof
            else:
                yield self._try_quick_proof
                yield partial(self._anneal, effort.share(FIRST_SHARE))
            yield self._improve_windows
            yield partial(self._anneal, effort)

    def finish(self) -> None:
        if self.is_optimal() and self.engines.engine == "auto":
            self.annealer.advance(self.effort.limited(POLISH_STEPS))
        self._offer_annealed()

    def why_no_program(self, stopped: StopReason) -> str:
        room = f"{self.task.register_limit} registers"
        if self.bounded.is_large and not self.annealer.problem.spills:
            room += ", and it cannot spill"
        proved = f"none costs less than {self.incumbent.bound.value} {self.task.minimize}"
        return f"no program was found with {room} (stopped: {stopped}); {proved}"

    def is_optimal(self) -> bool:
        best = self.annealer.best
        # Writing a large kernel takes a second, so it waits while the bound is far off.
        is_far = best and self.annealer.problem.total(best.steps)[0] > 2 * self.incumbent.bound.value
        if is_far and self.bounded.is_large and self.task.minimize != AND_GATES:
            return False
        self._offer_annealed()
        return self.incumbent.is_optimal

    def _offer_annealed(self) -> None:
        if self.annealer.best and self.annealer.best is not self.offered:
            self.offered = self.annealer.best
            self.incumbent.offer(self.task.kernel(self.offered))

    def _anneal(self, effort: Effort) -> None:
        self.annealer.advance(effort, self.is_optimal)

    def _checkpoint(self) -> Checkpoint:
        return Checkpoint.open(self.bounded, self.effort.steps, self.engines.checkpoint, self.effort.notes)

    def _try_quick_proof(self) -> None:
        is_ternary = sum(gate.arity == MAX_ARITY for gate in self.bounded.gates) > MANY_TERNARY_GATES
        if self.bounded.sbox.inputs <= (MAX_TERNARY_INPUTS if is_ternary else MAX_INPUTS):
            self._prove(self.effort.share(QUICK_PROOF_SHARE).limited(QUICK_PROOF_STEPS), Checkpoint())
        self.obstacle = None

    def _improve_windows(self) -> None:
        problem, best = self.annealer.problem, self.annealer.best
        if best and problem.is_plain:
            self.annealer.offer(improve_windows(problem, best, self.solver, self.effort.share(WINDOW_SHARE)))

    def _anneal_and_prove(self) -> None:
        checkpoint = self._checkpoint()
        self._anneal(self.effort.share(PROVING_HEAD_START_SHARE).limited(HEAD_START_STEPS))
        self._bound_gates(self.effort.share(GATE_BOUND_SHARE))
        self._prove(self.effort, checkpoint)

    def _bound_gates(self, effort: Effort) -> None:
        """Proves bounds on the gates and on the nonlinear gates, for any number of registers."""
        if self.bounded.is_large:
            self._offer_annealed()
        kernel, bound = self.incumbent.kernel, self.incumbent.bound
        most = len(kernel.code) // self.task.span if kernel else UNLIMITED
        for_ands = effort.share(AND_BOUND_SHARE).limited(GATE_BOUND_STEPS)
        ands, _ = fewest_ands(self.bounded, bound.nonlinear_gates, most, self.solver, for_ands)
        gates = max(ands, fewest_gates(self.bounded, bound.gates, most, self.solver, effort.limited(GATE_BOUND_STEPS)))
        cheapest = min((gate.least for gate in self.bounded.gates[1:]), default=0)
        self.incumbent.raise_bound(Bound(gates * cheapest, self.solver.method, gates, ands))

    def _anneal_beside_proof(self) -> bool:
        """Gives annealing its share of the steps. True if that has made the proof needless."""
        owed = HEAD_START_STEPS + ANNEALING_SHARE * self.effort.progress.steps - self.annealer.steps_done
        if self.engines.engine == "auto" and self.engines.prove and owed >= HEAD_START_STEPS:
            self._anneal(self.effort.limited(owed))
        return self.is_optimal()

    def _decider(self, relaxation: Relaxation, checkpoint: Checkpoint) -> Enumerator | Synthesiser:
        if self.engines.engine in ("sat", "z3") or self.bounded.sbox.inputs > MAX_INPUTS:
            return Synthesiser(relaxation, self.solver, self.incumbent.bound.gates)
        return Enumerator(relaxation, self.workers, self.engines.max_bytes, checkpoint, self._anneal_beside_proof)

    def _prove(self, effort: Effort, checkpoint: Checkpoint) -> None:
        self.incumbent.raise_bound(Bound(checkpoint.bound, Enumerator.method))
        if self.engines.engine in ("sat", "z3"):
            self._bound_gates(effort.share(SOLVER_GATE_BOUND_SHARE))
        for relaxation in relaxations(self.bounded):
            is_finished = checkpoint.is_placed and not relaxation.is_placed
            if not is_finished and not self._solve_relaxation(relaxation, effort, checkpoint):
                break
        if self.is_optimal() or not (effort.is_timed or effort.interrupt.is_set()):
            checkpoint.discard()
        else:
            checkpoint.save(effort.notes)
            if checkpoint.path:
                effort.notes.append("the proof is unfinished; the same command resumes it, also with more --time")

    def _solve_relaxation(self, relaxation: Relaxation, effort: Effort, checkpoint: Checkpoint) -> bool:
        """Raises the bound. True if it met the relaxation's own minimum, so that a harder problem must go on."""
        decider = self._decider(relaxation, checkpoint)

        def decide(cost: int) -> Answer[Solution]:
            checkpoint.move_to(cost, relaxation.is_placed)
            return decider.decide(relaxation.budget(cost), effort)

        answer = self.raise_bound_by(decide, cost_step(self.bounded), decider.method, self._anneal_beside_proof)
        if answer.witness:
            self._learn(relaxation.restored(answer.witness), effort)
            self.obstacle = StopReason.EXHAUSTED if relaxation == relaxations(self.bounded)[-1] else None
        elif not effort.is_spent and not self.is_optimal():
            gave_up = StopReason.EXHAUSTED if effort.is_timed else StopReason.STEPS
            self.obstacle = StopReason.MEMORY if decider.is_out_of_memory else gave_up
        return answer.outcome is Outcome.FOUND

    def _learn(self, relaxed: Solution, effort: Effort) -> None:
        """Hands a proof's program to the annealer. With an accumulator or spills, only its circuit is of use."""
        problem = self.annealer.problem
        if problem.is_plain:
            self.annealer.offer(self.bounded.with_outputs_placed(relaxed))
        elif all(step.gate < len(problem.gates) for step in relaxed.steps):
            self.annealer.learn(effort, circuit_of(replace(problem, spills=None), relaxed))

    def _minimise_ands(self) -> None:
        """A solver finds the ANDs. Annealing then makes the program cheap, at a high price for any further one."""
        effort = replace(self.effort, cost_unit=AND_PRICE)
        self.annealer.advance(effort.share(AND_ANNEALING_SHARE))
        self._offer_annealed()
        known, most = self.incumbent.bound.value, self.incumbent.cost or UNLIMITED
        ands, circuit = fewest_ands(self.bounded, known, most, self.solver, effort.share(AND_SOLVER_SHARE))
        self.incumbent.raise_bound(Bound(ands, self.solver.method, ands, ands))
        if circuit:
            self.annealer.start_from(circuit.built(self.annealer.problem), only=True)
        self.annealer.advance(effort.limited(10 * POLISH_STEPS) if circuit or self.is_optimal() else effort)

"""What the balanced goal weighs besides the plain sums of cycles and flash."""

from dataclasses import replace

from slicesmith.compiler.choosing import Chooser, Entrant
from slicesmith.compiler.costs import CostModel, Figures, Goal
from slicesmith.compiler.ir.program import Program, Region
from slicesmith.compiler.ir.recorder import Recorder
from slicesmith.compiler.kernels import KernelLibrary
from slicesmith.isa.loader import load_target

COSTS = CostModel({"toy_first": 1, "toy_second": 1}, Figures(0, 0, 0))


def program(*shapes):
    """Each routine has a shape: the passes of its loop, and the steps in each. Equal shapes share their code."""
    recorder = Recorder("toy")

    def routine(name, passes, steps):
        def one_pass(words):
            a, b = words
            for count in range(1, steps + 1):
                a, b = b, a + b.rotl(count % 31 + 1)
            return [a, b]

        def run(code, data):
            words = [data.load(32), data.load(32, 4)]
            data.write(*code.shared(f"loop_{passes}", lambda code, words: code.repeat(passes, one_pass, words), words))

        return recorder.routine(name, [Region(4)], run)

    return Program(tuple(routine(name, *shape) for name, shape in zip(("first", "second"), shapes)))


def best(costs, *programs):
    kernels = KernelLibrary(load_target("cortex-m3"), provider=None)
    return Chooser([Entrant(each, costs) for each in programs], "toy", kernels, keeps_abi=True).best(Goal())


def test_flash_that_a_firmware_would_not_link_weighs_less():
    """A second path saves 14% of the cycles, for nearly twice the flash."""
    programs = program((50, 60), (50, 60)), program((50, 60), (36, 60))
    assert best(COSTS, *programs).candidate.entrant == 0
    built = best(replace(COSTS, uses=[["toy_first"], ["toy_second"]]), *programs)
    assert built.candidate.entrant == 1 and built.costs.calls == COSTS.calls


def test_a_short_routine_with_a_least_share_is_not_sacrificed_for_a_few_bytes():
    costs, toy = replace(COSTS, calls={"toy_first": 1, "toy_second": 100}), program((8, 2), (50, 60))
    plain, weighed = best(costs, toy), best(replace(costs, least_shares={"toy_first": 0.1}), toy)
    assert weighed.assembly.cycles("toy_first") < plain.assembly.cycles("toy_first")

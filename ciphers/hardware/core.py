"""The top module of a core: a datapath in a ring with the ports, the round keys and the control."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...emit.text import counted
from ...support.sequences import chunks
from .circuits import Circuits
from .datapaths import DATAPATHS, Datapath, RoundDatapath
from .keys import write_addend
from .rounds import Rounds
from .schedule import schedule_of
from .steps import Counter
from .verilog import ONE, ZERO, Module, Nets, choice_of, joined, width_for, xor_of


@dataclass(frozen=True)
class Core:
    module: Module
    datapath: Datapath
    # Whether the key must stay at its port until the result has left.
    holds_key: bool


def addend_of(module: Module, datapath: Datapath, whole: Nets) -> Nets:
    """The part of the whole state's addend that belongs to the bits that pass in this cycle."""
    parts = [[whole[bit] for bit in beat] for beat in datapath.beats]
    if all(part == parts[0] for part in parts):
        return parts[0]
    cases = [(datapath.positions.among([at]), joined(part)) for at, part in enumerate(parts) if set(part) != {ZERO}]
    return module.wire("addend", datapath.width, choice_of(cases, joined([ZERO] * datapath.width)))


def variants_note(rounds: Rounds) -> str:
    return ", ".join(f"{number}: {name}" for number, name in enumerate(rounds.variants))


def _summary(title: str, datapath: Datapath) -> list[str]:
    rounds, period = datapath.rounds, datapath.positions.period
    lengths = sorted({len(steps) - 1 for steps in rounds.variants.values()}, reverse=True)
    lines = [
        f"{title}: {counted(period, 'cycles')} for each of {' or '.join(map(str, lengths))} rounds.",
        "",
        f"After a cycle with `start`, the core reads data_in for {counted(period, 'cycles')}, while `taking` is high. "
        "After the rounds, the result is on data_out for as long, while `giving` is high. "
        + ("The next input enters meanwhile." if rounds.overlaps else "Then it takes the next input."),
    ]
    if not isinstance(datapath, RoundDatapath):
        first = joined([f"block[{bit}]" for bit in datapath.port_bits[0]])
        lines.append(f"The state passes column by column, from the top left. The first cycle has {first}.")
    elif period > 1:
        lines.append("Each of those cycles carries a block of its own. They all take the same key and variant.")
    if datapath.shares > 1:
        lines.append(f"The data is in {datapath.shares} shares, share 0 the lowest. Keys and constants are not shared.")
    return lines


def _write_control(module: Module, datapath: Datapath, variant: Nets) -> None:
    rounds, positions = datapath.rounds, datapath.positions
    counter = Counter(datapath.signals, [len(run) for run in rounds.runs])

    def at_end(register: str, value: str) -> str:
        return value if positions.period == 1 else f"(round_ends ? {value} : {register})"

    module.note("The control.")
    if positions.period > 1:
        positions.count(module, "start")
    register = step = module.declare("step_register", counter.width, "reg")
    first = joined(module.wire("first_step", counter.width, counter.first(variant)))
    if rounds.overlaps:
        module.clocked(register, at_end(joined(register), f"(taking ? {first} : {counter.following(step)})"))
        ending = module.bit("ending", f"~taking & ({counter.is_at(-2, step, variant)})")
    else:
        step = module.wire("step", counter.width, f"taking ? {first} : {joined(register)}")
        module.clocked(register, at_end(joined(register), counter.following(step)))
        ending = module.bit("ending", counter.is_at(-2, step, variant))
    module.clocked(["taking"], f"start | {at_end('taking', ending if rounds.overlaps else 'giving')}")
    module.clocked(["giving"], f"~start & {at_end('giving', ending)}")
    counter.decode(module, step)


def _wired(datapath: Datapath, port: Sequence[str], block_bits: Sequence[int]) -> Nets:
    """A port's nets in the order of the datapath's bits, which stand for these bits of a block."""
    places = {bit: at for at, bit in enumerate(datapath.port_bits[0])}
    return [port[places[block_bits[bit]]] for bit in datapath.beats[0]]


def core_of(title: str, rounds: Rounds, architecture: str, shares: int, circuits: Circuits) -> Core:
    # Without an addition after it, the inverting multiplexer at the input leaves the state complemented.
    datapath = DATAPATHS[architecture](rounds, circuits, shares, rounds.overlaps)
    module, schedule = Module(circuits.prefix, _summary(title, datapath)), schedule_of(rounds)
    width, is_serial = datapath.width, datapath.positions.period > 1
    module.port("input", "clk")
    module.port("input", "start", note="begins anew; also the reset")
    held = "hold it until `giving` begins" if rounds.overlaps else "hold it until `giving` ends"
    variant = module.port("input", "variant", width_for(len(rounds.variants)), f"{variants_note(rounds)}; {held}")
    key = module.port("input", "key", rounds.key_bits, "read while `taking`" if schedule.following else held)
    data_in = module.port("input", "data_in", shares * width)
    inputs = [_wired(datapath, each, rounds.input_bits) for each in chunks(data_in, width)]
    data_out = module.port("output", "data_out", shares * width, "shows the secret state unless `giving` is high")
    outputs = [_wired(datapath, each, rounds.output_bits) for each in chunks(data_out, width)]
    module.port("output reg", "taking")
    module.port("output reg", "giving")
    if is_serial:
        datapath.positions.declare(module)
    entering = [module.declare(datapath.named("entering", share), width) for share in range(shares)]

    mixed = datapath.write(module, entering, inputs)
    whole = write_addend(module, circuits, datapath.signals, schedule, key, "round_ends" if is_serial else ONE)
    choice = "" if rounds.mixes_input else ", and the choice between the input and the round's result"
    module.note(f"The addition{choice}.")
    addends = [addend_of(module, datapath, whole), *[[ZERO] * width] * (shares - 1)]
    for share, (given, result, addend) in enumerate(zip(inputs, mixed, addends)):
        if rounds.overlaps:
            result = module.wire(datapath.named("result", share), width, xor_of(result, addend))
        if rounds.mixes_input:
            module.assign(entering[share], xor_of(result, addend))
        else:
            chosen = circuits.selected_complement(module, datapath.named("complement", share), "taking", given, result)
            module.assign(entering[share], joined(chosen) if rounds.overlaps else f"~({xor_of(chosen, addend)})")
        module.assign(outputs[share], joined(result if rounds.overlaps else entering[share]))
    module.port("input", "fresh", datapath.fresh_bits, "new random bits in each cycle")
    _write_control(module, datapath, variant)
    return Core(module, datapath, bool(key) and not schedule.following)

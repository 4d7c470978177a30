"""Small seeded S-box problems, and a brute force that prunes nothing and shares no code with the engines."""

import itertools
from dataclasses import replace
from functools import cache

from slicesmith.sboxes.table import Sbox
from slicesmith.search.sbox.problem import Gate, Problem, Step

COPY, NOT, AND, OR, XOR, BIC, ORN, NAND, SELECT = 0xAA, 0x55, 0x88, 0xEE, 0x66, 0x22, 0xBB, 0x77, 0xCA


def gate(table, *overwriting, elsewhere=None):
    *prices, anywhere = (price and (price, 0) for price in (*overwriting, elsewhere))
    return Gate(table, tuple(prices), anywhere)


def two_operand(copy=1, invert=1, xor=1, other=1):
    return (
        gate(COPY, None, elsewhere=copy),
        gate(0, elsewhere=xor),
        gate(NOT, invert),
        gate(XOR, xor, xor),
        gate(AND, other, other),
        gate(OR, other, other),
    )


MACHINES = {
    "two-operand": two_operand(),
    "with-bic": (*two_operand(), gate(BIC, 1, None)),
    "cheap-copies": two_operand(1, 2, 2, 2),
    "dear-not": two_operand(1, 3, 1, 2),
    "three-operand": (
        gate(COPY, None, elsewhere=1),
        gate(0, elsewhere=1),
        gate(0xFF, elsewhere=1),
        gate(NOT, 1, elsewhere=1),
        *(gate(table, 1, 1, elsewhere=1) for table in (XOR, AND, BIC, ORN)),
    ),
    "narrow-and-wide": (
        gate(COPY, None, elsewhere=1),
        gate(0, elsewhere=1),
        gate(NOT, 1, elsewhere=1),
        gate(XOR, 1, 1, elsewhere=2),
        gate(BIC, 1, 2, elsewhere=2),
    ),
    "no-not": (
        gate(COPY, None, elsewhere=1),
        gate(0, elsewhere=1),
        gate(0xFF, elsewhere=1),
        gate(XOR, 1, 1),
        gate(AND, 1, 1),
    ),
    "select": (*two_operand(), gate(SELECT, 1, None, None)),
}


def variables(inputs, flips=0):
    return [sum(((x ^ flips) >> i & 1) << x for x in range(1 << inputs)) for i in range(inputs)]


@cache
def compute(table, operands, rows):
    patterns = (sum((word >> x & 1) << i for i, word in enumerate(operands)) for x in range(rows))
    return sum((table >> pattern & 1) << x for x, pattern in enumerate(patterns))


def moves(gates, state):
    """Every step, with its price. Two operands may be the same register."""
    known = [r for r, value in enumerate(state) if value is not None]
    for number, each in enumerate(gates):
        for sources in itertools.product(known, repeat=each.arity):
            if each.arity == 3 and len(set(sources)) < 3:
                continue
            for to in range(len(state)):
                prices = [
                    each.elsewhere,
                    *(p for p, source in zip(each.overwriting, sources) if source == to),
                ]
                if any(prices):
                    yield Step(number, to, sources), min(price[0] for price in prices if price)


def run(gates, step, state, rows):
    value = compute(gates[step.gate].table, tuple(state[r] for r in step.sources), rows)
    return (*state[: step.to], value, *state[step.to + 1 :])


@cache
def reachable(machine, inputs, registers, flips=0, most_states=2_000):
    """The states of each cost, for as many costs as are complete."""
    gates, start = MACHINES[machine], (*variables(inputs, flips), *[None] * (registers - inputs))
    layers, seen, waiting = [], set(), {0: {start}}
    while len(seen) < most_states and len(layers) < 7:
        layer = waiting.pop(len(layers), set()) - seen
        seen |= layer
        for state in layer if len(seen) < most_states else ():
            for step, price in moves(gates, state):
                waiting.setdefault(len(layers) + price, set()).add(run(gates, step, state, 1 << inputs))
        layers.append(sorted(layer, key=str))
    return layers


def meets(problem, state):
    def fits(value, wanted):
        return value == wanted or (problem.free_not and value == wanted ^ problem.ones)

    choices = [
        [r for r, value in enumerate(state) if place in (None, r) and fits(value, wanted)]
        for wanted, place in zip(problem.output_tables, problem.places)
    ]
    return any(len(set(choice)) == len(choice) for choice in itertools.product(*choices))


def brute_force(machine, problem):
    inputs = problem.sbox.inputs
    tables = [reachable(machine, inputs, problem.registers, f) for f in range(1 << inputs if problem.free_not else 1)]
    return next(
        cost for cost, layers in enumerate(zip(*tables)) if any(meets(problem, s) for each in layers for s in each)
    )


def problem_from(machine, inputs, state, random, count):
    """One that the given state solves."""
    holders = [r for r, value in enumerate(state) if value is not None]
    places = random.sample(holders, min(count, len(holders)))
    table = tuple(sum((state[r] >> x & 1) << j for j, r in enumerate(places)) for x in range(1 << inputs))
    problem = Problem(Sbox(table, len(places)), MACHINES[machine], len(state), tuple(places))
    return replace(problem, places=(None,) * len(places)) if random.random() < 0.5 else problem


def planted(machine, inputs, registers, length, random):
    """A problem made by a random program whose steps all bring something new, and that program's cost."""
    gates, state, cost = MACHINES[machine], (*variables(inputs), *[None] * (registers - inputs)), 0
    rows, seen = 1 << inputs, set()
    for _ in range(length):
        options = list(moves(gates, state))
        for step, price in random.sample(options, len(options)):
            after = run(gates, step, state, rows)
            values = [value for value in after if value is not None]
            keeps_inputs_apart = len({tuple(v >> x & 1 for v in values) for x in range(rows)}) == rows
            if keeps_inputs_apart and after[step.to] and after not in seen and after[step.to] != state[step.to]:
                seen.add(after)
                state, cost = after, cost + price
                break
    return problem_from(machine, inputs, state, random, min(inputs, 4)), cost


def is_correct(problem, solution):
    state = (*variables(problem.sbox.inputs, solution.complemented_inputs), *[None] * problem.registers)
    for step in solution.steps:
        state = run(problem.gates, step, state, len(problem.sbox.table))
    results = [
        state[r] ^ problem.ones * (solution.complemented_outputs >> j & 1) for j, r in enumerate(solution.outputs)
    ]
    return tuple(results) == problem.output_tables and len(set(solution.outputs)) == len(results)

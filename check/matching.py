"""Looks for the order, complement or rival of a goal that wrong code really meets: on random values, then proved."""

import itertools
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ..support.sequences import chunks
from ..verify.symbolic.bits import EVERY_TRIAL, TRIALS, Bits, top_atom
from ..verify.symbolic.circuit import Circuit
from .equivalence import Setting, Trial
from .goals import Goal, TableGoal
from .identifying import identified
from .places import Operand, Place, listing_of, places_of, width_of

SEARCH_SECONDS = 1.0
# Up to so many inputs, every order is tried.
MAX_PERMUTED = 6


@dataclass(frozen=True)
class View:
    """Another order of a word's bits."""

    name: str
    apply: Callable[[Bits], Bits]


_PLAIN = View("", lambda bits: bits)
_BYTES = View("the byte order reversed", lambda bits: tuple(bit for byte in reversed(chunks(bits, 8)) for bit in byte))
_BITS = View("the bit order reversed", lambda bits: bits[::-1])
_HALVES = View("its halves swapped", lambda bits: (*bits[len(bits) // 2 :], *bits[: len(bits) // 2]))


def _turned(count: int) -> View:
    return View(f"a rotation left by {count}", lambda bits: (*bits[-count:], *bits[:-count]))


@dataclass(frozen=True)
class Guess:
    """The code meets `goal`, whose input i is the user's input order[i], perhaps complemented, and seen `before`."""

    goal: Goal
    name: str
    order: tuple[int, ...]
    flips: tuple[bool, ...]
    before: View = _PLAIN
    after: View = _PLAIN

    def inputs(self, words: Sequence[Bits], one: int) -> list[Bits]:
        return [
            tuple(bit ^ one if flip else bit for bit in self.before.apply(words[at]))
            for at, flip in zip(self.order, self.flips)
        ]


def _location(operand: Operand) -> tuple[tuple[Place, ...], int]:
    return operand.places, operand.low


class Matcher:
    def __init__(self, trial: Trial, goal: Goal) -> None:
        self.trial, self.goal, self.setting = trial, goal, trial.setting
        self.deadline = time.monotonic() + SEARCH_SECONDS
        logic, outputs = trial.logic, trial.setting.outputs
        self.own = list(dict.fromkeys(places_of(outputs)))
        others = [p for p in dict.fromkeys([*trial.changed, *places_of(self.setting.inputs)]) if p not in self.own]
        self.places = [*self.own, *others]
        circuit = Circuit(logic, [bit for place in self.places for bit in trial.run.bits(place)])
        self.patterns = logic.patterns(logic.variables)
        values = iter(circuit.values(self.patterns, TRIALS))
        self.actual = {p: tuple(itertools.islice(values, width_of(trial.target, p))) for p in self.places}
        self.seen = {value ^ flip for word in self.actual.values() for value in word for flip in (0, EVERY_TRIAL)}
        self.inputs = [tuple(Circuit(logic, word).values(self.patterns, TRIALS)) for word in trial.inputs]
        self.circuits: dict[int, tuple[Circuit, Circuit, list[int]]] = {}

    def search(self) -> str:
        """The cause that takes the fewest words. One of a single clause ends the search."""
        found: list[tuple[list[str], Guess, list[Operand]]] = []
        for guess in self._guesses():
            # With no clause, the fault is one that random values miss.
            if (outputs := self._outputs(guess)) and (clauses := self._clauses(guess, outputs)):
                found.append((clauses, guess, outputs))
            elif outputs:
                return ""
            if time.monotonic() > self.deadline or (found and len(found[-1][0]) == 1):
                break
        for clauses, guess, outputs in sorted(found, key=lambda each: len(each[0]))[:3]:
            wanted = map(guess.after.apply, guess.goal.wanted(self.trial.logic, guess.inputs(self.trial.inputs, 1)))
            if self.trial.holds(list(map(self.trial.output_promise, outputs, wanted))):
                return self._sentence(clauses, guess, outputs)
        return ""

    def arrangement(self) -> Setting | None:
        plain = Guess(self.goal, "", (), (False,) * len(self.inputs))
        for order in self._orders():
            outputs = self._outputs(replace(plain, order=order))
            if outputs and not any(each.is_complemented for each in outputs):
                inputs = tuple(self.setting.inputs[at] for at in order)
                return replace(self.setting, inputs=inputs, outputs=tuple(outputs))
            if time.monotonic() > self.deadline:
                break
        return None

    def nearest(self) -> tuple[int, Setting]:
        """For wrong code: the most outputs that any order of the operands makes right, and that order."""
        whole, _, widths = self._circuits(self.goal)
        best, own = (0, self.setting), self.setting.outputs
        holders = {each.read(self.actual.__getitem__, EVERY_TRIAL): each for each in own}
        for order in self._orders():
            values = iter(whole.values(self._patterns([self.inputs[at] for at in order]), TRIALS))
            left = dict(holders)
            found = [left.pop(tuple(itertools.islice(values, width)), None) for width in widths]
            if (right := len(holders) - len(left)) > best[0]:
                others = (each for each in own if each not in found)
                inputs, outputs = (
                    tuple(self.setting.inputs[at] for at in order),
                    [each or next(others) for each in found],
                )
                best = right, replace(self.setting, inputs=inputs, outputs=tuple(outputs))
            if time.monotonic() > self.deadline:
                break
        return best

    def _guesses(self) -> Iterator[Guess]:
        count, width = len(self.inputs), self.setting.outputs[0].width
        same, plain = tuple(range(count)), (False,) * count
        goals = [Guess(goal, name, same, plain) for name, goal in [("", self.goal), *self.goal.rivals()]]
        is_even = len({len(word) for word in self.inputs}) == 1
        views = [view for view, is_new in ((_BYTES, width > 8), (_BITS, True), (_HALVES, width != 16)) if is_new]
        pairs = [
            (_PLAIN, _PLAIN),
            *((v, v) for v in views),
            *((_PLAIN, v) for v in views),
            *((v, _PLAIN) for v in views),
        ]
        orders = list(dict.fromkeys([same, same[::-1] if is_even else same]))
        yield from (
            replace(guess, order=order, before=before, after=after)
            for before, after in pairs
            for order in orders
            for guess in goals[: None if before is after is _PLAIN else 3]
        )
        yield from (replace(goals[0], after=_turned(turn)) for turn in range(1, width))
        if count <= MAX_PERMUTED:
            flips = list(itertools.product((False, True), repeat=count))
        else:
            flips = [(True,) * count, *(tuple(at == one for at in same) for one in same)]
        orders = list(self._orders())
        yield from (replace(guess, order=order) for order in orders for guess in goals[:3])
        yield from (replace(guess, flips=each) for each in flips for guess in goals[:3])
        yield from (
            replace(guess, order=order, flips=each) for guess in goals[:3] for order in orders for each in flips
        )

    def _orders(self) -> Iterator[tuple[int, ...]]:
        """Every order of a few inputs. Of more, those that what the code computes suggests, and the nearest ones."""
        same = list(range(len(self.inputs)))
        yield tuple(same)
        if len({len(word) for word in self.inputs}) > 1:
            return
        if len(same) <= MAX_PERMUTED:
            yield from itertools.permutations(same)
            return
        named = [replace(each, is_complemented=False) for part in identified(self.trial) for each in part.inputs]
        if len(named) == len(same) and set(named) == set(self.setting.inputs):
            yield tuple(map(self.setting.inputs.index, named))
        size = self.goal.sbox.inputs if isinstance(self.goal, TableGoal) else len(same)
        for order in itertools.permutations(range(size)) if size <= MAX_PERMUTED and len(same) % size == 0 else ():
            yield tuple(start + at for start in same[::size] for at in order)
        # What each input alone brings about shows its place, if the code is linear.
        actual = Circuit(self.trial.logic, [bit for each in self.setting.outputs for bit in self.trial.after(each)])
        alone = [
            self._patterns([word if i == at else (0,) * len(word) for i in same])
            for at in same
            for word in self.inputs[:1]
        ]
        wanted, got = (
            [each.values(values, TRIALS) for values in alone] for each in (self._circuits(self.goal)[0], actual)
        )
        if sorted(wanted) == sorted(got) and len(set(map(tuple, got))) == len(got):
            yield tuple(map(got.index, wanted))
        yield from (tuple(same[turn:] + same[:turn]) for turn in same[1:])
        for a, b in itertools.combinations(same, 2):
            yield tuple(b if at == a else a if at == b else at for at in same)

    def _circuits(self, goal: Goal) -> tuple[Circuit, Circuit, list[int]]:
        """A goal's circuits for all outputs and, as a quick test, for their lowest bits; and the outputs' widths."""
        if id(goal) not in self.circuits:
            logic, words = self.trial.logic, goal.wanted(self.trial.logic, self.trial.inputs)
            whole, lowest = Circuit(logic, [b for word in words for b in word]), Circuit(logic, [w[0] for w in words])
            self.circuits[id(goal)] = whole, lowest, [len(word) for word in words]
        return self.circuits[id(goal)]

    def _patterns(self, inputs: Sequence[Bits]) -> dict[int, int]:
        pairs = (pair for word, values in zip(self.trial.inputs, inputs) for pair in zip(word, values))
        return self.patterns | {top_atom(bit): value ^ EVERY_TRIAL if bit & 1 else value for bit, value in pairs}

    def _outputs(self, guess: Guess) -> list[Operand] | None:
        whole, lowest, widths = self._circuits(guess.goal)
        patterns = self._patterns(guess.inputs(self.inputs, EVERY_TRIAL))
        if (
            self.setting.mask & 1
            and not self.setting.outputs[0].shares
            and guess.after is _PLAIN
            and not self.seen.issuperset(lowest.values(patterns, TRIALS))
        ):
            return None
        values, found = iter(whole.values(patterns, TRIALS)), list[Operand]()
        for operand, width in zip(self.setting.outputs, widths):
            wanted = guess.after.apply(tuple(itertools.islice(values, width)))[: operand.width]
            located = (
                self._locate(operand, wanted, flip, places_of(found))
                for flip in (operand.is_complemented, not operand.is_complemented)
            )
            if not (first := next(filter(None, located), None)):
                return None
            found.append(first)
        return found

    def _locate(self, operand: Operand, wanted: Bits, flip: bool, taken: Sequence[Place]) -> Operand | None:
        if not operand.is_plain:
            others = (replace(each, is_complemented=flip) for each in (operand, *self.setting.outputs))
            return next((each for each in others if each.read(self.actual.__getitem__, EVERY_TRIAL) == wanted), None)
        places, start = list[Place](), 0
        for own in operand.places:
            width = width_of(self.trial.target, own)
            cared = [
                (at, value ^ EVERY_TRIAL if flip else value)
                for at, value in enumerate(wanted[start : start + width])
                if self.setting.mask >> start + at & 1
            ]
            free = (p for p in (own, *self.places) if p not in (*taken, *places) and len(self.actual[p]) == width)
            if (
                place := next((p for p in free if all(self.actual[p][at] == value for at, value in cared)), None)
            ) is None:
                return None
            places.append(place)
            start += width
        return Operand(tuple(places), operand.width, flip)

    def _clauses(self, guess: Guess, outputs: Sequence[Operand]) -> list[str]:
        own, routine = self.setting.outputs, self.trial.routine
        inputs = [self.setting.inputs[at] for at in guess.order]
        places, same = list(map(_location, outputs)), tuple(range(len(inputs)))
        is_input_reversed = guess.order == same[::-1] != same
        is_output_reversed = places == list(map(_location, reversed(own))) and len(own) > 1
        order = "byte" if getattr(guess.goal, "is_packed", False) else "bit"
        clauses = [f"it is {guess.name}"] if guess.name else []
        if is_input_reversed and is_output_reversed:
            clauses.append(f"the {order} order is reversed in both inputs and outputs")
        else:
            if guess.order != same:
                how = f"in reversed {order} order" if is_input_reversed else "permuted"
                clauses.append(f"the inputs are {how}: it takes them in the order {listing_of(routine, inputs)}")
            if places == [(each.places[::-1], each.low) for each in own] != list(map(_location, own)):
                clauses.append("the outputs have the byte order reversed")
            elif places != list(map(_location, own)):
                is_permuted = set(places_of(outputs)) == set(self.own)
                how = f"in reversed {order} order" if is_output_reversed else "permuted" if is_permuted else "elsewhere"
                plain = [replace(each, is_complemented=False) for each in outputs]
                clauses.append(f"the outputs are {how}: they lie in {listing_of(routine, plain)}")
        flipped = {
            "input": [each for each, flip in zip(inputs, guess.flips) if flip],
            "output": [new for new, old in zip(outputs, own) if new.is_complemented != old.is_complemented],
        }
        for side, operands in flipped.items():
            if operands:
                noun, verb = (f"{side}s", "are") if operands[1:] else (side, "is")
                names = listing_of(routine, [replace(each, is_complemented=False) for each in operands])
                clauses.append(f"the {noun} in {names} {verb} complemented")
        if guess.before is guess.after is not _PLAIN:
            return [*clauses, f"each input and output has {guess.before.name}"]
        sides = (("input", guess.before), ("output", guess.after))
        return clauses + [f"each {side} has {view.name}" for side, view in sides if view is not _PLAIN]

    def _sentence(self, clauses: Sequence[str], guess: Guess, outputs: Sequence[Operand]) -> str:
        setting, routine = self.setting, self.trial.routine
        inputs = [setting.inputs[at] for at in guess.order]
        inputs = [
            replace(each, is_complemented=each.is_complemented != flip) for each, flip in zip(inputs, guess.flips)
        ]
        is_moved = (tuple(inputs), tuple(outputs)) != (setting.inputs, setting.outputs)
        options = f"--in {listing_of(routine, inputs)} --out {listing_of(routine, outputs)}"
        if guess.before is guess.after is _PLAIN and is_moved:
            return f"{'; '.join(clauses)}. With {options} it is {guess.goal.describe()}"
        return "; ".join(clauses) + ("" if guess.name else f". But for that, it is {guess.goal.describe()}")

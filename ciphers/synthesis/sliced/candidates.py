"""A candidate of the search, and what one call of its rounds costs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ....sboxes.table import Sbox
from ....specs.gf2 import Rows, set_bits
from ....support.sequences import chunks
from ..linear.maps import PackedCycles, Placement
from ..machine import Machine
from ..programs import Program, Tape
from ..stages import Words
from ..wordwise.lowering import sbox_step
from ..wordwise.schedule import in_memory
from .factoring import Layer
from .frames import Framing
from .keys import constant_cycles, key_additions
from .layouts import BLOCK, JUNK, Within
from .network import Network
from .routes import Pricing, Route

# So many routes of each layer get programs.
ROUTES_BUILT = 2


def framed(words: Placement, frame: Rows) -> Placement:
    """The same words, by the indices that their bits have outside the frame."""
    size, origins = len(frame), [set_bits(row)[0] for row in frame]
    return tuple(tuple(None if at is None else origins[at % size] + at // size * size for at in word) for word in words)


class End(NamedTuple):
    """How blocks get from memory into a layout, or back."""

    loaded: Words
    program: Program


@dataclass(eq=False)
class Candidate:
    pricing: Pricing
    framing: Framing
    home: Within
    is_big_endian: bool
    # Of the rounds, by the quick prices.
    estimate: float
    _routes: dict[Layer, Route] = field(default_factory=dict)

    @property
    def machine(self) -> Machine:
        return self.pricing.machine

    @cached_property
    def words(self) -> Placement:
        return self.pricing.placement(self.home)

    @cached_property
    def name(self) -> str:
        parts = [f"slices {described(self.pricing, self.home)}"]
        if self.machine.copies > 1:
            parts.append(f"{self.machine.copies} copies a word")
        visited = set(self.route(self.framing.counts[0][0]).layouts) - {self.home}
        parts += [f"linear layer in {described(self.pricing, each)}" for each in visited]
        if self.framing.name:
            parts.append(self.framing.name)
        return ", ".join(parts)

    def with_best_directions(self) -> "Candidate":
        """Lets each of its digits count backwards, if that pays. It may where single bits are shifted."""
        best, network = self, self.pricing.network
        if self.machine.has_shifter or self.machine.parts > 1 or len(network.present) < network.size:
            return self
        for digit in (digit for digit in self.home if digit >= 0):
            pricing = replace(best.pricing, reversed_digits=best.pricing.reversed_digits | 1 << digit)
            other = Candidate(pricing, self.framing, self.home, self.is_big_endian, self.estimate)
            best = min(best, other, key=lambda each: each.cycles)
        return best

    def twin(self, pricing: Pricing) -> "Candidate":
        """The same with a second block in the place of junk, or the other way round."""
        old, new = (JUNK, BLOCK) if pricing.blocks == 2 else (BLOCK, JUNK)
        at, pricing = self.home.index(old), replace(pricing, reversed_digits=self.pricing.reversed_digits)
        return Candidate(pricing, self.framing, (*self.home[:at], new, *self.home[at + 1 :]), self.is_big_endian, 0)

    def route(self, layer: Layer) -> Route:
        if layer not in self._routes:
            routes = self.pricing.routes(layer, self.home, self.framing.period == 1, ROUTES_BUILT)
            routes += self.pricing.alternatives(layer, routes[0])
            self._routes[layer] = min(routes, key=lambda route: self.pricing.cycles(route, self.home))
        return self._routes[layer]

    def substitution(self, box: Sbox) -> Program:
        tape = Tape(self.machine, len(self.words))
        return tape.program(tape.step(sbox_step(self.machine, box, tape.inputs)))

    def linear(self, layer: Layer, packed: PackedCycles | None = None) -> list[tuple[str, Program]]:
        """The programs of a linear layer, each with its name."""
        return self.pricing.programs(self.route(layer), self.home, packed)

    def fused(self, box: Sbox, layer: Layer) -> Program | None:
        """The S-boxes and the layer after them in one, where that is cheaper."""
        return None

    def in_memory(self, loaded: Words) -> Placement:
        """The words as they are loaded. Where their bytes have been reversed, the two blocks have changed places."""
        network, width = self.pricing.network, len(self.pricing.network.present)
        indices = {bit: index for index, bit in enumerate(network.block_bits)}
        bits = list(range(width))
        if self.is_big_endian and not loaded.is_reversed:
            bits = [bit for byte in reversed(chunks(bits, 8)) for bit in byte]
        blocks = range(self.pricing.blocks)[:: -1 if loaded.is_reversed else 1]
        flat: list[int | None] = [indices[bit] + block * network.size for block in blocks for bit in bits]
        flat += [None] * (-len(flat) % self.machine.bits)
        return tuple(map(tuple, chunks(flat, self.machine.bits)))

    def end(self, frame: Rows, is_entry: bool) -> End:
        """A big-endian block has its bytes reversed first, unless the exchanges can do that as they go."""
        machine, inside, options = self.machine, framed(self.words, frame), []
        for is_reversed in dict.fromkeys((False, self.is_big_endian)):
            loaded = in_memory(len(self.pricing.network.present), machine.bits, is_reversed)
            loaded = loaded._replace(number=loaded.number * self.pricing.blocks)
            outside = self.in_memory(loaded)
            source, destination = (outside, inside) if is_entry else (inside, outside)
            program = self.pricing.conversion(source, self.words, destination)
            reversing = len(outside) * machine.xor if is_reversed and machine.register_bits > 8 else 0
            options.append((program.cycles + reversing, End(loaded, program)))
        return min(options, key=lambda option: option[0])[1]

    @cached_property
    def fixed_cycles(self) -> dict[str, float]:
        """All that is no linear layer."""
        network, machine, frames = self.pricing.network, self.machine, self.framing.frames
        ends = self.end(frames[0], is_entry=True), self.end(frames[-1], is_entry=False)
        keyed = 0
        for (support, frame), count in _key_supports(network, self.framing).items():
            parts = (part for word in framed(self.words, frame) for part in chunks(word, machine.bits // machine.parts))
            keyed += count * sum(any(bit is not None and support >> bit & 1 for bit in part) for part in parts)
        return {
            "Slicing": sum(end.program.cycles for end in ends),
            "S-boxes": len(network.boxes) * self.substitution(network.boxes[0]).cycles,
            "Constants": constant_cycles(network, machine, self.words),
            "Key addition": keyed * (machine.load + machine.logic),
        }

    @cached_property
    def layer_cycles(self) -> dict[str, float]:
        """For one call, by the programs."""
        cycles = dict(self.fixed_cycles)
        for layer, count in self.framing.counts:
            parts = [(name, program.cycles) for name, program in self.linear(layer)]
            spills = self.pricing.cycles(self.route(layer), self.home) - sum(each for _, each in parts)
            for name, each in (*parts, ("Spills", spills)):
                cycles[name] = cycles.get(name, 0) + count * each
        return {name: each for name, each in cycles.items() if each >= 1}

    @cached_property
    def cycles(self) -> float:
        """For one call, by the programs of the usual layers."""
        linear = over_all_rounds(self.framing, lambda layer: self.pricing.cycles(self.route(layer), self.home))
        return linear + sum(self.fixed_cycles.values())


@lru_cache(maxsize=64)
def _key_supports(network: Network, framing: Framing) -> dict[tuple[int, Rows], int]:
    """How often the keys reach each set of bits, in each frame."""
    counts: dict[tuple[int, Rows], int] = {}
    for number, addition in enumerate(key_additions(network)):
        key = addition.support, framing.frames[number - int(addition.is_before)]
        counts[key] = counts.get(key, 0) + 1
    return counts


def over_all_rounds(framing: Framing, cycles: Callable[[Layer], float]) -> float:
    """Rare layers are taken to cost what the usual ones do."""
    usual = framing.counts[: framing.period]
    mean = sum(count * cycles(layer) for layer, count in usual) / sum(count for _, count in usual)
    return mean * sum(count for layer, count in framing.counts if not layer.is_identity)


def described(pricing: Pricing, within: Within) -> str:
    """The digits within a word, the most significant first: s for those of the slice, n for those of the S-box."""

    def name(digit: int) -> str:
        if digit in (JUNK, BLOCK):
            return "-" if digit == JUNK else "block"
        first_lane, sign = pricing.network.slice_digits, "~" if pricing.reversed_digits >> digit & 1 else ""
        return f"s{digit}" if digit < first_lane else f"{sign}n{digit - first_lane}"

    return "[" + " ".join(map(name, reversed(within))) + "]"

"""Round keys of which some words run along in registers, and are never stored.

In a schedule such as that of AES, a word is its own last value XOR another word of the same round key. The rounds read
that other word anyway, so one XOR takes the place of a load. That saves a store in the schedule, and RAM.
The expanded key starts with the values that the running words have before the first round key.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, permutations
from typing import NamedTuple

from ....compiler.words import Word
from ..design import DataPath, DerivedDesign, Direction
from ..held_keys import Hold
from ..sliced.records import KeyPlan, Record
from ..stages import AddKey, Context, KeepTop, Stage, Store, Use

NO_DECRYPTION = "some words of its round keys come only in the order of encryption"


class Chain(NamedTuple):
    """From one round key to the next, one word changes by another. Both are counted within the round key."""

    running: int
    stored: int


@dataclass(frozen=True)
class _OnChains(Stage):
    chains: tuple[Chain, ...]
    # The words of a round key, and the bits of each.
    words: int
    bits: int

    @property
    def size(self) -> float:
        return 2 * len(self.chains)

    @property
    def key_bytes(self) -> int:
        return len(self.chains) * self.bits // 8


class _StoreStart(_OnChains):
    """Writes the values that come before the first round key, which lies on the stack."""

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        key = words[-self.words :]
        for chain in self.chains:
            context.keys.write(key[chain.running] ^ key[chain.stored])
        return words


class _AddRunningKey(_OnChains):
    @property
    def size(self) -> float:
        return 2 * self.words

    @property
    def key_bytes(self) -> int:
        return (self.words - len(self.chains)) * self.bits // 8

    def apply(self, context: Context, words: list[Word], constants: list[Word]) -> list[Word]:
        context.code.layer("Key addition")
        running = dict(zip((chain.running for chain in self.chains), words))
        followers, block = (
            {chain.stored: chain.running for chain in self.chains},
            words[len(self.chains) :],
        )
        for at in range(self.words):
            if at not in running:
                key = context.keys.read(self.bits)
                if (follower := followers.get(at)) is not None:
                    running[follower] ^= key
                    block[follower] ^= running[follower]
                block[at] ^= key
        return [*running.values(), *block]


def _forms(record: Record) -> list[list[int]]:
    """Each bit of each word as it is stored: a form over the schedule's variables, of which the lowest is one."""
    addition = record.addition
    return [
        [
            addition.essence[index] << 1 | (addition.tapped_constant >> index ^ constant >> place) & 1
            for place, index in enumerate(word)
            if index is not None
        ]
        for word, constant in zip(record.words, record.constants)
    ]


def _chains(records: Sequence[Record]) -> Iterator[Chain]:
    """The chains that hold from each round key to the next. No word is in two of them."""
    steps, taken = list(pairwise(map(_forms, records))), set[int]()

    def holds(chain: Chain, before: list[list[int]], after: list[list[int]]) -> bool:
        return [old ^ new for old, new in zip(before[chain.running], after[chain.running])] == after[chain.stored]

    for chain in map(Chain._make, permutations(range(len(records[0].words)), 2)):
        if taken.isdisjoint(chain) and all(holds(chain, *step) for step in steps):
            taken.update(chain)
            yield chain


def with_running_keys(design: DerivedDesign, plan: KeyPlan) -> DerivedDesign | None:
    """Every round must have a whole key of its own. A chain takes two registers, since its stored word has two uses."""
    records, machine = plan.records, plan.candidate.machine
    is_plain = all(not each.original and all(each.stored) and each.words == records[0].words for each in records)
    if not is_plain or len(records) != len(plan.additions) or any(records[0].constants):
        return None
    words = len(records[0].words)
    chains = tuple(chain for count, chain in enumerate(_chains(records), 1) if not machine.spills(words + 2 * count))
    if not chains:
        return None
    shape, running = (chains, words, machine.bits), {chain.running for chain in chains}
    store = Store(machine, tuple(at not in running for at in range(words)))
    schedule = [use._replace(stage=store) if isinstance(use.stage, Store) else use for use in design.schedule]
    schedule.insert([use.stage for use in schedule].index(store), Use(_StoreStart(*shape)))
    entering, rounds, leaving = design.paths[0].encryption
    rounds = [Use(_AddRunningKey(*shape)) if isinstance(use.stage, AddKey) else use for use in rounds]
    start = Use(Hold(machine.bits, len(chains), is_backwards=False))
    encryption = Direction(entering, [start, *rounds, Use(KeepTop(words))], leaving)
    name = f"{design.name}, {len(chains)} words of each round key in registers"
    return replace(design, name=name, schedule=schedule, paths=[DataPath(1, encryption, NO_DECRYPTION)], ends=None)

"""What the watchers of block ciphers, permutations and streams share."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from random import Random

from ..isa.target import Target
from ..verify.kernels import random_state
from ..verify.symbolic.stepping import Channel, Event
from ..verify.symbolic.taint import SECRETS, Tainted, Word


def unset_state(target: Target, random: Random) -> dict[str, Word]:
    """Random bits in every register and flag, each tainted with its own name."""
    return {
        name: Tainted(value, (1 << target.state_widths[name]) - 1, frozenset({name}))
        for name, value in random_state(target, random, 0).items()
    }


def lost_register(function: str, register: str, events: Iterable[Event]) -> str:
    """The fault of a function that does not keep a register, at the first of its events that writes it."""
    where = next((f"{event.step.origin}: " for event in events if register in event.writes), "")
    return f"{where}{function} overwrites {register}, which the ABI protects"


class Leaks:
    """The secrets that each line exposes through each channel. It iterates over a sentence for each."""

    def __init__(self) -> None:
        self._secrets = defaultdict[tuple[object, Channel], set[str]](set)

    def add(self, origin: object, channel: Channel, word: Tainted) -> None:
        self._secrets[origin, channel] |= word.sources & SECRETS

    def __iter__(self) -> Iterator[str]:
        for (origin, channel), names in self._secrets.items():
            if what := " and ".join(f"the {secret}" for secret in sorted(names, reverse=True)):
                yield f"{origin}: {channel.value} depends on {what}"

"""Finds where wrong code leaves its reference: at the first value that the reference never has, and that lasts."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import zip_longest

from ..isa.target import Target
from ..support.graphs import closure
from ..verify.symbolic.bits import EVERY_TRIAL, TRIALS, Bit, Patterns, samples_of
from ..verify.symbolic.logic import Logic
from ..verify.symbolic.stepping import Channel, Event
from ..verify.symbolic.words import LazyWords, Term
from .places import Place, width_of
from .reading.source import Origin


def random_values(logic: Logic) -> dict[int, int]:
    return {atom: logic.random.getrandbits(1) for atom in logic.variables}


class Fingerprints:
    """Tells bits apart, but not from their complements, by their trials and their value in a counterexample."""

    def __init__(self, logic: Logic, target: Target, counterexample: Patterns) -> None:
        self.logic, self.target, self.counterexample, self.words = logic, target, counterexample, LazyWords(logic)

    def of_bits(self, bits: Iterable[Bit]) -> set[int]:
        """The fingerprints of those bits that are no constants."""
        found = set()
        for bit in bits:
            values = samples_of(bit) | self.logic.number([bit], self.counterexample) << TRIALS
            found.add(values ^ (2 * EVERY_TRIAL + 1) if values & 1 else values)
        return found - {0}

    def of_events(self, events: Iterable[Event]) -> set[int]:
        words = ((place, word) for event in events for place, word in event.results.items() if isinstance(word, Term))
        return self.of_bits(bit for place, word in words for bit in self.words.bits(word, width_of(self.target, place)))


class Dataflow:
    """Which events feed which, among those that the wrong `outputs` depend on."""

    def __init__(self, events: Sequence[Event], outputs: Collection[Place]) -> None:
        self.events, self.producers = events, dict[Event, list[Event]]()
        writers: dict[Place, Event] = {}
        for event in events:
            self.producers[event] = [writers[place] for place in sorted(event.reads, key=str) if place in writers]
            writers |= dict.fromkeys(event.writes, event)
        self.live = set(self.ancestors([writers[place] for place in outputs if place in writers]))

    def ancestors(self, events: Sequence[Event]) -> list[Event]:
        """The events and all that feed them, the nearest first."""
        return closure(events, self.producers.__getitem__)

    def astray(self, prints: Fingerprints, reference: set[int], start: int = 0) -> list[Event]:
        """The computations from `start` on whose results the reference lacks, and that lead to none which it has."""
        cleared, found = set[Event](), []
        for event in (event for event in reversed(self.events[start:]) if event in self.live):
            own = set() if event in cleared else prints.of_events([event])
            sources = [each for each in self.producers[event] if _passes_data(each, event)]
            if event in cleared:
                cleared.update(sources)
            elif own and own <= reference:
                # A mask may have picked the right bits out of a wrong word.
                cleared.update(each for each in sources if len(prints.of_events([each])) <= len(own))
            elif own and ((not event.loads and not event.stores) or _works_on_memory(event)):
                found.append(event)
        # A wrong word that a mask has made into a right one is cleared, and shows only where it is next moved.
        while found and (source := self._moved_from(found[-1], prints)):
            found.append(source)
        return found[::-1]

    def _moved_from(self, event: Event, prints: Fingerprints) -> Event | None:
        """The producer that already has all bits of a copy or a rotation."""
        own = prints.of_events([event])
        return next((each for each in self.producers[event] if own <= prints.of_events([each])), None)

    def suspects(self, astray: Sequence[Event]) -> Iterator[int]:
        """The addresses of all steps: in turn before the first that is astray, after it, and among the counters."""
        before = self.ancestors(astray[:1])
        counting = [e for e in self.events if all(isinstance(word, int) for word in e.results.values())]
        streams = (_addresses(before), _addresses(astray), _addresses(counting))
        yield from (address for row in zip_longest(*streams) for address in row if address is not None)
        yield from _addresses(self.events)

    def describe(self, event: Event) -> str:
        """An event's line, with those of the macros between it and their use; and which of several passes it is."""
        origin, passes = event.step.origin, [each for each in self.events if each.step.origin == event.step.origin]
        assert isinstance(origin, Origin)
        between = [f"line {each.line}" for each in origin.chain()[1:-1] if each.file == origin.file]
        text = f"{origin}, by way of {' and '.join(between)}" if between else str(origin)
        return f"{text}, in pass {passes.index(event) + 1} of {len(passes)}" if passes[1:] else text


def _addresses(events: Iterable[Event]) -> list[int]:
    return list(dict.fromkeys(event.address for event in events))


def _passes_data(producer: Event, consumer: Event) -> bool:
    """Whether the consumer takes more from it than a flag or a known number, such as a pointer that it has moved."""
    return any(isinstance(word, Term) and place in consumer.reads for place, word in producer.results.items())


def _works_on_memory(event: Event) -> bool:
    """Whether it is more than a copy: a look-up, or an operation with an operand in memory."""
    return event.exposes(Channel.ADDRESS) or bool(event.reads & event.results.keys())

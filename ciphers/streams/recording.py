"""Records steps as IR. This is where addresses become pointers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import groupby, pairwise
from typing import cast

from ...compiler.ir.program import Constant, Opcode, Value
from ...compiler.ir.recorder import Recorder
from ...compiler.words import MAX_COUNT, Code, Pointer, Word, widened
from ...isa.target import Target
from ...specs.matrix import Matrix
from ...support.sequences import chunks
from ..synthesis.linear.maps import linear_map
from ..synthesis.machine import machine_of
from ..synthesis.stages import Table, table_names
from ..synthesis.tabled.blocks import by_blocks
from .steps import Address, Homes, Root, Step, Subroutine, rewritten, walk

# In a loop of no more steps, each array gets a pointer of its own.
LIGHT_LOOP = 8
# So many accesses in a row move their pointer along, even if others do not.
LEAST_ROW = 4


@dataclass(eq=False)
class _Cursor:
    pointer: Pointer
    # The offset at which it stands; in a loop, during the first pass.
    position: int = 0

    def at(self, offset: int) -> Pointer:
        self.pointer.skip(offset - self.position)
        self.position = offset
        return self.pointer


# It gives the cursor that serves an address.
_Cursors = Callable[[Address], _Cursor]


def _stepping(steps: Sequence[Step], cursors: _Cursors) -> set[int]:
    """The accesses that move their pointer: those in rows, unless most that the pointer serves are scattered."""
    served: dict[_Cursor, list[int]] = {}
    for at, step in enumerate(steps):
        for address in step.addresses:
            served.setdefault(cursors(address), []).append(at)

    def is_row(first: Step, second: Step) -> bool:
        return first.opcode is second.opcode and first.is_access and first.span.stop == second.span.start

    found: set[int] = set()
    for places in served.values():
        found.update(places if len(places) == 1 and any(steps[places[0]].addresses[0].strides[-1:]) else ())
        rows: set[int] = set()
        for is_linked, links in groupby(pairwise(places), lambda pair: is_row(steps[pair[0]], steps[pair[1]])):
            row = {at for link in links for at in link}
            if is_linked and len(row) >= min(LEAST_ROW, len(places)):
                rows |= row
        found |= rows if 2 * len(rows) >= len(places) else set()
    return found


class Recording:
    """The recording of all routines of one source file, which share their tables and subroutines."""

    def __init__(self, code: Recorder, target: Target, homes: Homes) -> None:
        self.code, self.target, self.homes = code, target, homes
        self._machine = cache(partial(machine_of, target))
        self._words: dict[Value, Word] = {}
        self._layer = ""
        self._tables: dict[Table, str] = {}
        self._names: dict[Subroutine, str] = {}
        # How far each subroutine moves its pointers.
        self._travels: dict[Subroutine, list[int]] = {}

    def routine(self, steps: Sequence[Step], layer: str, pointers: Mapping[Root, Pointer]) -> None:
        """Records a routine's steps. The pointers move and come back, so that no copy has to outlast the steps."""
        self._layer = layer
        cursors = {root: _Cursor(pointer) for root, pointer in pointers.items()}
        self._steps(self._placed(steps), self._roots(dict(cursors)))
        for cursor in cursors.values():
            cursor.at(0)

    def one_pass(self, loop: Step, number: Word, layer: str, pointers: Mapping[Root, Pointer]) -> None:
        """Runs the body of a loop without variables, as it would in the pass of this number, which is a byte."""
        (loop,), self._layer = self._placed([loop]), layer
        roots, code = self._roots({root: _Cursor(each) for root, each in pointers.items()}), self.code
        moved: dict[tuple[Root, int], _Cursor] = {}
        for address in (address for step in walk(loop.body) for address in step.addresses):
            if (key := (address.root, stride := address.strides[0])) not in moved:
                moved[key] = _Cursor(roots(address).pointer.copy())
                if stride:
                    distance = widened(number, self.target.address_bits) * stride
                    moved[key].pointer.skip(code.stride_of(distance, abs(stride)))
        self._steps(loop.body, lambda address: moved[address.root, address.strides[0]], depth=1)

    def _placed(self, steps: Sequence[Step]) -> list[Step]:
        def home(address: Address) -> Address:
            while address.root in self.homes:
                root, offset = self.homes[address.root]
                address = address._replace(root=root, offset=address.offset + offset)
            return address

        return rewritten(steps, lambda step: step._replace(addresses=tuple(map(home, step.addresses))))

    def _roots(self, cursors: dict[Root, _Cursor]) -> _Cursors:
        def cursor(address: Address) -> _Cursor:
            if address.root not in cursors:
                table = cast(Table, address.root)
                self._tables = table_names([*self._tables, table])
                cursors[table] = _Cursor(self.code.table(self._tables[table], *table))
            return cursors[address.root]

        return cursor

    def _given(self, values: Sequence[Value]) -> list[Word]:
        return [self.code.word(value) if isinstance(value, Constant) else self._words[value] for value in values]

    def _steps(self, steps: Sequence[Step], cursors: _Cursors, depth: int = 0) -> None:
        code, stepping = self.code, _stepping(steps, cursors)
        for at, step in enumerate(steps):
            words = self._given(step.operands)
            is_call = step.opcode is Opcode.CALL
            if self._layer:
                code.layer(step.detail.name.replace("_", " ").capitalize() if is_call else self._layer)
            if step.opcode is Opcode.LOOP:
                results = self._loop(step, words, cursors, depth)
            elif is_call:
                results = self._call(step, words, cursors)
            elif step.addresses:
                results = self._access(step, words, cursors(step.addresses[0]), at in stepping)
            elif step.opcode is Opcode.TABLE:
                results = [self._looked_up(step.detail, *words)]
            elif step.opcode is Opcode.LINEAR:
                results = linear_map(self._machine(words[0].bits), len(words), [step.detail]).run(code, words)
            elif step.opcode is Opcode.PACKED:
                results = self._mixed_bytes(step.detail, words)
            else:
                fresh = [result.fresh() for result in step.results]
                results = [*map(code.word, code.emit(step.opcode, fresh, [word.held for word in words], step.detail))]
            self._words.update(zip(step.results, results, strict=True))

    def _access(self, step: Step, words: Sequence[Word], cursor: _Cursor, moves: bool) -> list[Word]:
        offset = step.addresses[0].offset
        if step.opcode is Opcode.LOOK_UP:
            return [cursor.at(offset).look_up(words[0], step.results[0].bits)]
        if moves:
            pointer, cursor.position = cursor.at(offset), step.span.stop
            if step.opcode is Opcode.LOAD:
                return [pointer.read(step.results[0].bits)]
            pointer.write(*words)
        elif step.opcode is Opcode.LOAD:
            return [cursor.pointer.load(step.results[0].bits, offset - cursor.position)]
        else:
            cursor.pointer.store(words[0], offset - cursor.position)
        return []

    def _looked_up(self, table: Table, index: Word, total: Word | None = None) -> Word:
        """Where a table can start a page, each byte of the entries gets a table of its own."""
        unit, pieces = 8 if "page" in self.target.idioms else table.bits, []
        for at in range(0, table.bits, unit):
            piece = self.code.tabulated([entry >> at & (1 << unit) - 1 for entry in table.values], index, unit)
            pieces.append(piece if total is None else total.split(unit)[at // unit] ^ piece)
        return self.code.join(pieces)

    def _mixed_bytes(self, matrix: Matrix, words: Sequence[Word]) -> list[Word]:
        wanted = [tuple(rows) for rows in chunks(matrix.rows, 8)]
        program = by_blocks(self._machine(8), len(words), wanted, with_tables=False, packed=None)
        return program.run(self.code, words)

    def _call(self, step: Step, words: Sequence[Word], cursors: _Cursors) -> list[Word]:
        subroutine, given = step.detail, list[_Cursor]()
        for address in step.addresses:
            cursor = cursors(address)
            given.append(_Cursor(cursor.pointer.copy(), cursor.position) if cursor in given else cursor)
            given[-1].at(address.offset)

        def body(_: Code, arguments: list[Word], *pointers: Pointer) -> list[Word]:
            own: dict[Root, _Cursor] = {at: _Cursor(pointer) for at, pointer in enumerate(pointers)}
            outer, self._layer = self._layer, ""
            self._words.update(zip(subroutine.parameters, arguments))
            self._steps(subroutine.body, self._roots(own))
            self._layer, self._travels[subroutine] = outer, [own[at].position for at in range(len(pointers))]
            return self._given(subroutine.results)

        if subroutine not in self._names:
            earlier = sum(each.name == subroutine.name for each in self._names)
            self._names[subroutine] = f"{subroutine.name}_part{f'_{earlier + 1}' if earlier else ''}"
        results = self.code.shared(self._names[subroutine], body, words, *(each.pointer for each in given))
        for cursor, travel in zip(given, self._travels[subroutine]):
            cursor.position += travel
        return results

    def _loop(self, step: Step, words: Sequence[Word], outer: _Cursors, depth: int) -> list[Word]:
        code, loop, inner = self.code, step.detail, list(walk(step.body))
        is_light = len(inner) <= LIGHT_LOOP and not any(each.opcode in (Opcode.CALL, Opcode.LOOP) for each in inner)

        def track(address: Address) -> tuple[_Cursor, int, object]:
            return outer(address), address.strides[depth], address.array if is_light else None

        starts: dict[tuple[_Cursor, int, object], int] = {}
        for address in (address for each in inner for address in each.addresses):
            starts[track(address)] = min(starts.get(track(address), address.offset), address.offset)
        # One track of each pointer takes that pointer itself, so that no copy has to outlast the loop.
        cursors: dict[tuple[_Cursor, int, object], _Cursor] = {}
        for key, start in sorted(starts.items(), key=lambda each: (each[0][1] != 0, each[1])):
            is_taken = key[0] in cursors.values()
            cursors[key] = _Cursor(key[0].pointer.copy(), key[0].position) if is_taken else key[0]
            cursors[key].at(start)

        def body(variables: list[Word]) -> list[Word]:
            self._words.update(zip(loop.parameters, variables))
            self._steps(step.body, lambda address: cursors[track(address)], depth + 1)
            for key, cursor in cursors.items():
                cursor.at(starts[key] + key[1])
            return self._given(loop.following)

        moving = [cursor.pointer for cursor in cursors.values()]
        if loop.passes > MAX_COUNT:
            results = code.times(code.constant(loop.passes, self.target.address_bits), loop.passes, body, words, moving)
        else:
            has_calls = any(each.opcode is Opcode.CALL for each in inner)
            results = (code.rounds if has_calls else code.repeat)(loop.passes, body, words, moving)
        for key, cursor in cursors.items():
            cursor.position = starts[key] + key[1] * loop.passes
        return results

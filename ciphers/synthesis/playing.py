"""Plays a list of stages, rolled into loops, to the compiler or to the interpreter."""

from collections.abc import Sequence

from ...compiler.words import Word
from .constants import LoopConstants
from .loops import Item, Loop, Site, rolled, sites
from .series import Reader
from .stages import Context, Use


class Routine:
    """Rolled stages, ready to be played."""

    def __init__(self, uses: Sequence[Use], may_unroll: bool = False, may_slide: bool = False) -> None:
        self.items, self._may_unroll = rolled(uses), may_unroll
        self._constants = {item: LoopConstants(Loop(1, [item]), not may_unroll, may_slide) for item in self.items}
        self.tables = [each.series.table for each in self._constants.values() if each.series and each.series.table]

    def play(self, context: Context, words: list[Word]) -> list[Word]:
        for item, constants in self._constants.items():
            reader = constants.series.reader(context) if constants.series else None
            words = self._played(context, constants, reader, [item], words)
        return words

    def _played(
        self,
        context: Context,
        constants: LoopConstants,
        reader: Reader | None,
        items: Sequence[Item],
        words: list[Word],
    ) -> list[Word]:
        for item in items:
            if isinstance(item, Site):
                words = item.stage.apply(context, words, constants.words(context, item, reader))
            else:
                words = self._looped(context, constants, reader if constants.is_read_in(item) else None, item, words)
        return words

    def _looped(
        self, context: Context, constants: LoopConstants, reader: Reader | None, loop: Loop, words: list[Word]
    ) -> list[Word]:
        """The reader's own words go round the loop on top of the stack."""

        def with_reader(stack: list[Word]) -> list[Word]:
            return stack + reader.words if reader else stack

        def without_reader(stack: list[Word]) -> list[Word]:
            if reader:
                reader.words = stack[len(words) :]
            return stack[: len(words)]

        def one_pass(stack: list[Word]) -> list[Word]:
            return with_reader(self._played(context, constants, reader, loop.body, without_reader(stack)))

        moving = [context.keys] if any(site.stage.key_bytes for site in sites([loop])) else []
        is_innermost = all(isinstance(each, Site) for each in loop.body)
        repeat = context.code.rounds if self._may_unroll and is_innermost else context.code.repeat
        return without_reader(
            repeat(loop.count, one_pass, with_reader(words), moving + (reader.pointers if reader else []))
        )

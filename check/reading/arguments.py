"""The arguments for a macro that the user has selected without giving any."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from .names import Names, register_groups, register_names


@dataclass
class ArgumentChooser:
    """`body` is the macro's instructions, with those of the macros that it uses. `names` are as at its first use."""

    names: Names
    parameters: Sequence[str]
    body: str

    def chosen(self, use: Sequence[str], inputs: Sequence[str]) -> list[str]:
        """The arguments of a `use` in the file, but with free registers where it names one again.

        If the user has named `inputs`, it stays only if it has those and no register twice. Otherwise only its
        constants and addresses stay, and the other parameters get the inputs, and then free registers.
        """
        known = register_names(self.names.target, self.names.dialect)
        named = [name for word in inputs for name in reversed(word.lower().split(":"))]
        wanted = [known[name] for name in named] if all(name in known for name in named) else []
        registers = [self._register(parameter, argument) for parameter, argument in zip(self.parameters, use)]
        used = [name for name in registers if name]
        is_whole = len(use) >= len(self.parameters) and all(map(self._is_known, use))
        if is_whole and len(set(used)) == len(used) and set(wanted) <= {*used, *self._registers_in(self.body)}:
            return list(use)
        kept = {n: use[n] for n, register in enumerate(registers) if not register and self._is_known(use[n])}
        if is_whole and not wanted:
            kept |= {registers.index(name): use[registers.index(name)] for name in used}
        taken = {*wanted, *self._registers_in(" ".join([self.body, *kept.values()]))}
        spare = iter([*wanted, *(name for name in self.names.target.allocatable if name not in taken)])
        arguments = (kept.get(position) or next(spare, "") for position in range(len(self.parameters)))
        return [argument for argument in arguments if argument]

    def _registers_in(self, text: str) -> set[str]:
        groups = register_groups(self.names.target)
        words = re.findall(r"\w+", self.names.resolved(text).lower())
        return {name for word in words for name in (word, *groups.get(word, ()))}

    def _is_known(self, argument: str) -> bool:
        """A use inside another of the preprocessor's macros may have that one's parameters."""
        return (
            not argument.isidentifier()
            or self.names.resolved(argument) != argument
            or bool(self.names.register(argument))
        )

    def _register(self, parameter: str, argument: str) -> str | None:
        """The register for which an argument stands. On the AVR, a number does if it is ever a first operand."""
        target, text = self.names.target, self.names.resolved(argument)
        is_first = re.search(rf"(?m)^\s*\w+\s+{re.escape(parameter)}\s*(?:,|$)", self.body)
        if (
            self.names.dialect.has_numbered_registers
            and is_first
            and text.isdigit()
            and int(text) < len(target.general)
        ):
            return target.general[int(text)]
        return text if text in target.general else None

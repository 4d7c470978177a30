"""Translates the files of assemblers that we cannot run, line by line, for one that we can.

IAR's assembler and armasm have labels in the first column, directives without a dot, and another order of operators.
Their dialects' files list the directives; macros and labels are translated here.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ...isa.target import Target
from ...support.comments import STRING
from .dialect import Dialect, Translation
from .macros import split_operands
from .source import MISSING, Line
from .spelling import Speller

# The most rounds of a loop that the file makes with a condition.
MAX_ROUNDS = 256
_OPERATOR = r"<<|>>|<=|>=|==|!=|<>|&&|\|\||[-+*/%&|^<>]"
# A term of an expression. \0 and a number stand for a bracket that has been dealt with.
_TERM = r"[-~!]*\s*(?:[\w.$\\@\0]|\(\))+"
_CHAIN = re.compile(rf"{_TERM}(?:\s*(?:{_OPERATOR})\s*{_TERM}){{2,}}")
_BRACKET = re.compile(r"\(((?:[^()]|\(\))+)\)")
_FIRST_COLUMN = re.compile(r"(\|[^|]+\||[\w.$?]+)(:*)(.*)")


def translated(lines: Sequence[Line], dialect: Dialect, target: Target) -> list[Line]:
    """`lines` have no comments."""
    assert dialect.translation
    translator = _Translator(dialect.translation, Speller(target, dialect, lambda _: 0))
    found, ended = [], set()
    for line in lines:
        texts = list(translator.line(line.text)) if line.text.strip() and line.origin.file not in ended else []
        # An included file has an end of its own.
        if ".end" in texts:
            ended.add(line.origin.file)
        found += [Line(text, line.origin) for text in texts if text != ".end"]
    return found


@dataclass
class _Translator:
    rules: Translation
    speller: Speller
    macros: set[str] = field(default_factory=set)
    # In a macro: what stands for each of its parameters and local labels.
    names: dict[str, str] = field(default_factory=dict)
    # In armasm, the line after MACRO declares it.
    expects_declaration: bool = False
    # How many more instructions stand under the last IT.
    predicated: int = 0

    def line(self, text: str) -> Iterator[str]:
        if text.startswith(MISSING):
            yield text
            return
        label, rest = self._split(text.rstrip())
        word, operands = [*rest.split(maxsplit=1), "", ""][:2]
        if self.expects_declaration:
            yield self._declaration(word, operands, label)
        elif word.lower() == "macro" and (label or operands):
            name, parameters = (label, operands) if label else [*operands.split(maxsplit=1), ""][:2]
            yield self._declaration(name, parameters)
        elif word.lower() == "macro":
            self.expects_declaration = True
        elif word.lower() == "local":
            self.names |= {name: rf"{name}_\@" for name in split_operands(operands)}
        else:
            yield from self._statement(self._in_macro(label), self._in_macro(word), self._operands(operands))

    def _split(self, text: str) -> tuple[str, str]:
        """A line's label, and the rest. People put directives and instructions in the first column too."""
        match = _FIRST_COLUMN.fullmatch(text) or re.fullmatch(r"\s+(\w+)(:+)(?!\w+:)(.*)", text)
        if not match:
            return "", text.strip()
        name, colon, rest = match[1].strip("|"), match[2], match[3].strip()
        takes_label = any("{label}" in new for new in self._replacements(rest)) or rest.lower().startswith("macro")
        is_known = name.lower() in (*self.macros, "macro") or self.speller.knows(name.lower())
        is_statement = is_known or any(self._replacements(text, with_empty=True))
        return ("", text) if is_statement and not colon and not takes_label else (name, rest)

    def _replacements(self, statement: str, with_empty: bool = False) -> Iterator[str]:
        for pattern, new in self.rules.statements:
            if match := re.fullmatch(pattern, statement, re.IGNORECASE):
                yield match.expand(new) or (" " if with_empty else "")

    def _declaration(self, name: str, parameters: str, label: str = "") -> str:
        sign, declared = self.rules.parameter_sign, split_operands(parameters.replace("==", "="))
        declared = [each.removeprefix(sign) for each in declared]
        self.expects_declaration = False
        self.macros.add(name.lower())
        self.names = {sign + (bare := each.partition("=")[0].strip()): rf"\{bare}" for each in declared}
        if label:
            # The label of the use stands before it anyway, so inside it only has to be unique.
            self.names[label] = r".Luse\@"
        return f".macro {name} {', '.join(declared)}"

    def _in_macro(self, text: str) -> str:
        def replacement(match: re.Match[str]) -> str:
            if match[1] not in self.names:
                return match[0]
            # After armasm's parameters, a dot only ends the name.
            ends_name = match[2] and self.rules.parameter_sign
            return self.names[match[1]] + (r"\()" if ends_name else match[2])

        return re.sub(r"(?<![\w.])(\w+)(\.?)" if not self.rules.parameter_sign else r"(\$\w+)(\.?)", replacement, text)

    def _operands(self, text: str) -> str:
        pieces = re.split(f"({STRING})", self._in_macro(text))
        for index in range(0, len(pieces), 2):
            for pattern, new in self.rules.words:
                pieces[index] = re.sub(pattern, new, pieces[index], flags=re.IGNORECASE)
            pieces[index] = _grouped(pieces[index], self.rules.levels)
        # Between strings, a lone equals sign compares.
        return re.sub(r'"\s*=\s*"', '" == "', "".join(pieces))

    def _predicate(self, mnemonic: str) -> Iterator[str]:
        """armasm puts an IT before a conditional instruction that has none."""
        dialect, stem = self.speller.dialect, mnemonic.partition(".")[0]
        is_conditional = stem[-2:] in dialect.conditions and self.speller.knows(stem[:-2])
        if count := dialect.predicated_by(stem):
            self.predicated = count
        elif self.predicated and (is_conditional or self.speller.knows(mnemonic)):
            self.predicated -= 1
        elif is_conditional and not self.speller.knows(mnemonic) and mnemonic not in self.macros:
            yield f"{dialect.predicate} {stem[-2:]}"

    def _statement(self, label: str, word: str, operands: str) -> Iterator[str]:
        statement = f"{word} {operands}".strip()
        if word.lower() in self.macros:
            # GNU as would also split an argument at its spaces, and one in brackets at its commas.
            arguments = split_operands(operands.rstrip(", \t"), "()[]{}")
            new = f"{word} " + ", ".join(f'"{each}"' if re.search('^[^"].*[ ,]', each) else each for each in arguments)
        else:
            new = next(self._replacements(statement), statement)
        if label and "{label}" not in new:
            yield f"{label}:"
        yield from self._predicate(word.lower())
        new = new.replace("{label}", label).replace("{rounds}", ", ".join("1" * MAX_ROUNDS))
        yield from (text for text in new.split("\n") if text.strip(": "))
        if new.lower().startswith(".endm"):
            self.names = {}


def _grouped(text: str, levels: Sequence[str]) -> str:
    """Adds the brackets that make GNU as apply the operators in the order of `levels`, from the loosest."""
    level_of = {symbol: level for level, symbols in enumerate(levels) for symbol in symbols.split()}
    brackets: list[str] = []

    def group(tokens: Sequence[str]) -> str:
        """Terms and operators alternate. The loosest operator that stands last is applied last."""
        if len(tokens) == 1:
            return tokens[0].strip()
        last = min(range(len(tokens) - 2, 0, -2), key=lambda index: level_of.get(tokens[index], 0))
        sides = [group(side) if len(side) == 1 else f"({group(side)})" for side in (tokens[:last], tokens[last + 1 :])]
        return tokens[last].join(sides)

    def chain(match: re.Match[str]) -> str:
        pairs = re.findall(rf"\s*({_TERM})\s*({_OPERATOR})?", match[0])
        if len({level_of.get(symbol) for _, symbol in pairs[:-1]}) == 1 and not set(match[0]) & set("&|^"):
            return match[0]
        return match[0][: -len(match[0].lstrip())] + group([token for pair in pairs for token in pair][:-1])

    def hide(match: re.Match[str]) -> str:
        brackets.append(f"({_CHAIN.sub(chain, match[1])})")
        return f"\0{len(brackets) - 1}\0"

    count = 1
    while count:
        text, count = _BRACKET.subn(hide, text)
    text = _CHAIN.sub(chain, text)
    for number in reversed(range(len(brackets))):
        text = text.replace(f"\0{number}\0", brackets[number])
    return text

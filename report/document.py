"""Headings, paragraphs and tables, as Markdown or as one HTML page. All text is escaped here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from .markup import escaped, markdown_text
from .plots import STYLE as PLOT_STYLE
from .plots import Panel, inline_svg

_LONGEST_UNWRAPPED = 30
_STYLE = """
:root { color-scheme: light dark; --page: #fff; --text: #1f2328; --quiet: #59636e; --rule: #d1d9e0; --good: #116329;
  --bad: #b3261e; --bar: #cfe3fb; --link: #0969da }
@media (prefers-color-scheme: dark) { :root { --page: #0d1117; --text: #e6edf3; --quiet: #9ba4ae; --rule: #3d444d;
  --good: #56d364; --bad: #ff8a80; --bar: #1c3d66; --link: #58a6ff } }
body { max-width: 72rem; margin: 0 auto; padding: 1rem 1rem 4rem; background: var(--page); color: var(--text);
  font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word }
p { max-width: 50rem }
a { color: var(--link) }
h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--rule) }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1.25rem }
summary { cursor: pointer; padding: .3rem 0 }
.scroll { overflow-x: auto; margin: .5rem 0 1rem }
table { border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums }
th, td { padding: .3rem .6rem; border-bottom: 1px solid var(--rule); text-align: left }
th { color: var(--quiet); vertical-align: bottom }
td { white-space: nowrap }
.long { white-space: normal; min-width: 14rem }
.number { text-align: right }
.good { color: var(--good) }
.bad { color: var(--bad); font-weight: 600 }
.share { min-width: 4.8rem;
  background: linear-gradient(to left, var(--bar) var(--share), transparent 0) right / 6rem 70% no-repeat }
@media (max-width: 40rem) { table { font-size: .8rem } th, td { padding: .3rem .35rem }
  tr > :first-child:not(.long) { position: sticky; left: 0; background: var(--page) } }
.panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: 1rem }
.panels svg { width: 100%; max-width: 28rem; height: auto }
"""


@dataclass(frozen=True)
class Cell:
    text: str
    tone: Literal["", "good", "bad"] = ""
    # From 0 to 1. The page draws it as a bar behind the text.
    share: float | None = None


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 2


@dataclass(frozen=True)
class Table:
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell | str]]
    # With a title, the page shows the table folded.
    title: str = ""

    def cells(self) -> list[list[Cell]]:
        return [[cell if isinstance(cell, Cell) else Cell(cell) for cell in row] for row in self.rows]

    def numeric_columns(self) -> list[bool]:
        columns = zip(*self.cells())
        return [all(re.fullmatch(r"[-\d,./% ]*", cell.text) for cell in column) for column in columns]


@dataclass(frozen=True)
class Plot:
    title: str
    # Markdown links to this file; the page holds the panels themselves.
    file: str
    panels: Sequence[Panel]
    # For the file, which may be seen by itself.
    note: str


# Plain text is a paragraph.
Block = str | Heading | Table | Plot


def saving_cell(ours: float, theirs: int) -> Cell:
    """The share of a rival's cycles that we save."""
    return Cell(f"{1 - ours / theirs:.1%}", "good" if ours <= theirs else "bad")


def _markdown_cell(cell: Cell) -> str:
    text = markdown_text(cell.text)
    return f"**{text}**" if cell.tone == "bad" else text


def _markdown_block(block: Block) -> str:
    if isinstance(block, str):
        return markdown_text(block)
    if isinstance(block, Heading):
        return f"{'#' * block.level} {markdown_text(block.text)}"
    if isinstance(block, Plot):
        return f"![{markdown_text(block.title)}]({block.file})"
    rows = [
        [markdown_text(column) for column in block.columns],
        ["--:" if is_numeric else "---" for is_numeric in block.numeric_columns()],
        *([_markdown_cell(cell) for cell in row] for row in block.cells()),
    ]
    title = f"### {markdown_text(block.title)}\n\n" if block.title else ""
    return title + "\n".join(f"| {' | '.join(row)} |" for row in rows)


def markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(map(_markdown_block, blocks)) + "\n"


def _html_cell(tag: str, cell: Cell, is_numeric: bool) -> str:
    kind = "number" if is_numeric else "long" if len(cell.text) > _LONGEST_UNWRAPPED else ""
    names = " ".join(filter(None, [kind, cell.tone, "" if cell.share is None else "share"]))
    style = "" if cell.share is None else f' style="--share: {cell.share:.0%}"'
    classes = f' class="{names}"' if names else ""
    return f"<{tag}{classes}{style}>{escaped(cell.text)}</{tag}>"


def _html_table(table: Table) -> str:
    numeric = table.numeric_columns()

    def row(tag: str, cells: Iterable[Cell]) -> str:
        return f"<tr>{''.join(_html_cell(tag, *pair) for pair in zip(cells, numeric, strict=True))}</tr>\n"

    head, body = row("th", map(Cell, table.columns)), "".join(row("td", cells) for cells in table.cells())
    text = f'<div class="scroll"><table>\n<thead>{head}</thead>\n<tbody>\n{body}</tbody></table></div>'
    return f"<details><summary>{escaped(table.title)}</summary>\n{text}</details>" if table.title else text


def _html_blocks(blocks: Sequence[Block]) -> Iterator[str]:
    for number, block in enumerate(blocks):
        if isinstance(block, str):
            yield f"<p>{escaped(block)}</p>"
        elif isinstance(block, Heading):
            yield f'<h{block.level} id="part-{number}">{escaped(block.text)}</h{block.level}>'
        elif isinstance(block, Plot):
            yield '<div class="panels">\n' + "\n".join(map(inline_svg, block.panels)) + "\n</div>"
        else:
            yield _html_table(block)


def page(title: str, blocks: Sequence[Block]) -> str:
    """One HTML page. It needs no other file, and its policy lets it load none."""
    links = (
        f'<a href="#part-{number}">{escaped(block.text)}</a>'
        for number, block in enumerate(blocks)
        if isinstance(block, Heading) and block.level == 2
    )
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">""",
        f"<title>{escaped(title)}</title>\n<style>{_STYLE}{PLOT_STYLE}</style>\n</head>\n<body>",
        f"<h1>{escaped(title)}</h1>\n<nav>{' '.join(links)}</nav>",
        *_html_blocks(blocks),
        "</body>\n</html>\n",
    ]
    return "\n".join(lines)

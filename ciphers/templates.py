"""Fills in the files that a package keeps in its templates/ folder."""

from importlib.resources import files
from string import Template


class _Template(Template):
    """@name and @{name} stand for values, since $ belongs to Verilog and to CMake."""

    delimiter = "@"


def filled(package: str, template: str, /, **values: object) -> str:
    text = (files(package) / "templates" / f"{template}.in").read_text(encoding="utf-8")
    return _Template(text).substitute(values)

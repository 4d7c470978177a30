"""The checks that the kinds of spec have in common."""

from ...support.errors import InputError, quoted
from .bits import Bits
from .graph import Node


def check_name_and_order(kind: str, name: object, byte_order: object) -> None:
    if not isinstance(name, str) or not name.strip():
        raise InputError(f"a {kind} takes its name first")
    if byte_order not in ("big", "little"):
        raise InputError(f'byte_order is "big" or "little", not {quoted(str(byte_order))}')


def check_size(argument: str, bits: object, unit: int, least: int, most: int) -> None:
    if bits not in range(least, most + 1, unit):
        limits = f"up to {most}" if least == unit else f"from {least} to {most}"
        raise InputError(f"{argument} must be a multiple of {unit} {limits}, not {bits}")


def returned_node(result: object, width: int, *, function: str, output: str, whole: str) -> Node:
    """The node of what a spec's function has returned. The words name things in the messages."""
    if not isinstance(result, Bits):
        raise InputError(f"{function} must return the {output} as one Bits, not {type(result).__name__}")
    if result.width != width:
        raise InputError(f"{function} returns a width of {result.width} bits, but the {whole} has {width}")
    return result._node

"""The check of the arguments that every kind of spec takes."""

from ...support.errors import InputError, quoted


def check_name_and_order(kind: str, name: object, byte_order: object) -> None:
    if not isinstance(name, str) or not name.strip():
        raise InputError(f"a {kind} takes its name first")
    if byte_order not in ("big", "little"):
        raise InputError(f'byte_order is "big" or "little", not {quoted(str(byte_order))}')

"""Reads Intel HEX, which the tools that know no ELF write."""

_DATA = 0
# The records that move later addresses, each with the shift of its number.
_BASE_SHIFTS = {2: 4, 4: 16}


def hex_contents(text: str) -> dict[int, int]:
    """The bytes of the file, by their addresses."""
    contents, base = dict[int, int](), 0
    for record in (bytes.fromhex(line[1:]) for line in text.split()):
        kind, data = record[3], record[4:-1]
        if kind == _DATA:
            contents.update(enumerate(data, base + int.from_bytes(record[1:3])))
        elif kind in _BASE_SHIFTS:
            base = int.from_bytes(data) << _BASE_SHIFTS[kind]
    return contents

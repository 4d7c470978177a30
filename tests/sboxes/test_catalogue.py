"""A shipped spec stands alone, so it spells out its S-box. The catalogue's table of that name must be the same."""

from slicesmith.ciphers.library import aes, ascon, gift, led, present, primates, prince, rectangle, serpent, skinny
from slicesmith.sboxes.catalogue import find


def test_the_catalogue_has_the_tables_of_the_specs():
    specs = (aes, ascon, gift, led, present, primates, prince, rectangle)
    tables = {spec.__name__.rpartition(".")[2]: spec.S for spec in specs}
    tables |= {f"serpent-s{number}": table for number, table in enumerate(serpent.S)}
    tables |= {f"skinny-{bits}": table for bits, table in skinny.S.items()}
    assert {name: list(find(name).sbox.table) for name in tables} == tables

"""A shipped spec stands alone, so it spells out its linear layer. The catalogue's matrix must be the same."""

import pytest

from slicesmith.api.spec import concat, constant
from slicesmith.ciphers.library import aes, led, present, primates, prince
from slicesmith.specs.gf2 import transpose
from slicesmith.specs.matrices import MATRICES

# Where the catalogue's sliced block has bit b of PRINCE's nibble n, for the block's bits in rising order.
SLICED = [8 * (4 * (n % 2) + b) + 4 * (n % 4 // 2) + n // 4 for n in reversed(range(16)) for b in range(4)]
UNSLICED = [SLICED.index(place) for place in range(64)]


def reversed_parts(bits, width):
    return concat(reversed(bits.split(width)))


def prince_column(number):
    def layer(column):
        state = concat(column if at == number else constant(0, 16) for at in range(4))
        return reversed_parts(prince.m_prime(reversed_parts(state, 4)), 4).split(16)[number]

    return layer


LAYERS = {
    "led-mixcolumns": lambda column: column.linear(led.MIX_COLUMNS, "x^4+x+1"),
    "aes-mixcolumns": lambda column: column.linear(aes.MIX_COLUMNS, 0x11B),
    "primate-80-mixcolumns": lambda column: primates.mix_columns(column, 5),
    "primate-120-mixcolumns": lambda column: primates.mix_columns(column, 7),
    "present-permutation": lambda state: state.permute(present.P),
    "prince-m0": prince_column(0),
    "prince-m1": prince_column(1),
    "prince-m-prime": lambda state: prince.m_prime(state.permute(UNSLICED)).permute(SLICED),
    "prince-shiftrows": lambda state: prince.shuffled(state.permute(UNSLICED), prince.SR).permute(SLICED),
    "prince-reorder": lambda memory: reversed_parts(memory, 8).permute(SLICED),
}


@pytest.mark.parametrize("name", MATRICES)
def test_the_catalogue_has_the_layers_of_the_specs(name):
    matrix = MATRICES[name].build()
    columns = [LAYERS[name](constant(1 << bit, matrix.inputs))._node.constant for bit in range(matrix.inputs)]
    assert transpose(columns, matrix.outputs) == matrix.rows

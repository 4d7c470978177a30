"""S-boxes that are an inversion in GF(2^8): recognised from the table, and built over a tower of fields."""

from functools import reduce
from operator import xor
from random import Random

import pytest
from made_up_targets import TARGETS

from slicesmith import api
from slicesmith.sboxes.catalogue import catalogue
from slicesmith.sboxes.table import Sbox
from slicesmith.search.linear.straight_line import xor_steps
from slicesmith.search.sbox.inversion import as_inversion
from slicesmith.specs.gf2 import set_bits
from slicesmith.specs.matrix import Matrix


def times(a, b, modulus):
    product = 0
    for bit in reversed(range(8)):
        product = min(product << 1, product << 1 ^ modulus) ^ (a if b >> bit & 1 else 0)
    return product


def affine_map(random):
    while (matrix := Matrix(tuple(random.getrandbits(8) for _ in range(8)), 8)).inverse_rows is None:
        pass
    constant = random.getrandbits(8)
    return [reduce(xor, (matrix.rows[bit] for bit in set_bits(x)), constant) for x in range(256)]


def disguised_power(exponent, seed, modulus=0x1F5):
    """The default field is SM4's."""
    random = Random(seed)
    before, after = affine_map(random), affine_map(random)
    return tuple(after[reduce(lambda y, _: times(y, x, modulus), range(exponent - 1), x)] for x in before)


@pytest.mark.parametrize(("exponent", "modulus"), [(254, 0x1F5), (254, 0x169), (127, 0x11B)])
def test_any_field_and_any_affine_maps_are_recognised(exponent, modulus):
    table = Sbox(disguised_power(exponent, modulus, modulus), 8)
    assert as_inversion(table) and as_inversion(table.inverse())


def test_other_tables_are_not():
    aes = list(catalogue()["aes"].sbox.table)
    aes[5], aes[9] = aes[9], aes[5]
    for table in (aes, disguised_power(7, 0), range(256), catalogue()["skinny-128"].sbox.table):
        assert as_inversion(Sbox(tuple(table), 8)) is None


@pytest.mark.parametrize("table", ["aes", disguised_power(254, 1)], ids=["aes", "disguised"])
def test_an_inversion_takes_few_gates(table):
    assert api.sbox(table, "gates", steps=200_000, jobs=1, fresh=True).cost <= 135


@pytest.mark.parametrize("name", ["nand", "accumulator"])
def test_towers_use_the_targets_own_gates(tmp_path, name):
    (path := tmp_path / "made-up.toml").write_text(TARGETS[name].replace("r0..r15", "r0..r47"))
    assert api.sbox("aes", path, steps=1000, inverse=True, outputs="any").cost < 550


def test_xor_steps_make_every_target_from_what_is_known():
    random = Random(0)
    for bits, count in ((4, 9), (8, 18), (8, 2), (12, 5)):
        targets, known = [random.getrandbits(bits) for _ in range(count)], {0, *(1 << bit for bit in range(bits))}
        for a, b in xor_steps(targets, bits, random):
            assert {a, b} <= known
            known.add(a ^ b)
        assert set(targets) <= known

"""The linear algebra and the truth tables that the searches, the synthesis and the provers share."""

from random import Random

import pytest

from slicesmith.sboxes.truth_tables import all_ones, apply_table, moebius, monomials, projections
from slicesmith.specs.gf2 import (
    Span,
    all_sums,
    basis_of,
    components,
    expressed,
    gathered,
    identity,
    inverse,
    product,
    transpose,
)


def test_spans_inverses_and_ranks_agree_with_a_list_of_all_sums():
    random = Random(0)
    for _ in range(200):
        rows = tuple(random.getrandbits(5) for _ in range(5))
        sums, span, back = all_sums(rows), Span.of(rows), inverse(rows)
        assert len(set(sums)) == 1 << len(basis_of(rows))
        assert [span.tag_of(form) is not None for form in range(32)] == [form in sums for form in range(32)]
        assert [sums[tag] for tag in expressed(sums, rows)] == sums
        assert product(back, rows) == identity(5) if back else len(set(sums)) < 32


@pytest.mark.parametrize(
    ("rows", "columns", "wanted"), [([0b011, 0b1110], 3, (0b01, 0b11, 0b10)), ([], 2, (0, 0)), ([1], 0, ())]
)
def test_transposing_takes_the_lowest_columns(rows, columns, wanted):
    assert transpose(rows, columns) == wanted


def test_fields_are_gathered_and_parts_are_found():
    assert (gathered(0b0110, [2, 0, 1]), gathered(0xABC, [2, 0], 4)) == (0b101, 0xCA)
    assert components([0b001, 0, 0b100, 0b011, 0]) == [([0, 1], [0, 3]), ([], [1, 4]), ([2], [2])]


def test_every_table_of_three_inputs_is_the_sum_of_its_monomials():
    assert projections(3) == (0xAA, 0xCC, 0xF0)
    for table in range(256):
        terms = monomials(table, 3)
        assert [sum(term & x == term for term in terms) % 2 for x in range(8)] == [table >> x & 1 for x in range(8)]
        assert moebius(moebius(table, 3), 3) == apply_table(table, projections(3), all_ones(3)) == table
        assert apply_table(table, projections(2), all_ones(2)) == table & 0xF

"""Matrices as people keep them: each gives the right matrix, or is refused with its cause."""

import pytest

from slicesmith.specs.matrix_reader import read_matrix
from slicesmith.support.errors import InputError

ROWS = ["1100", "0110", "0011", "0001"]
FLAT = ", ".join("".join(ROWS))


def each(form, between, joiner="\n", step=1):
    return joiner.join(form.format(i=i, n=i + 1, row=between.join(row[::step])) for i, row in enumerate(ROWS))


@pytest.mark.parametrize(
    "text",
    [
        f"Matrix(GF(2), 4, 4, [{FLAT}])",
        f"M = matrix(GF(2), 4, [{FLAT}])",
        f"M := Matrix(GF(2), 4, 4,\n [{FLAT}]);",
        f"np.array([{FLAT}]).reshape(4, 4)",
        f"const int m[4][4] = {{{FLAT}}};",
        f"matrix(GF(2), [{each('[{row}]', ',', ',')}])",
        f"array([{each('[{row}.]', '., ', ',')}], dtype=float32)",
        f"[{each('({row})', ', ', ', ')}]",
        f"[{each('[{row}]', ' ')}]".replace("1", "True").replace("0", "False"),
        each("[{row}]", " "),
        "[1 1|0 0]\n[0 1|1 0]\n[---+---]\n[0 0|1 1]\n[0 0|0 1]",
        f"M = [{each('{row}', ' ', ';')}];",
        f"M = [\n{each('{row},', ', ')}\n]",
        str(ROWS),
        " ".join(ROWS),
        ",".join(ROWS),
        each("{row}", " ").replace("0", "."),
        "\\begin{pmatrix}\n" + each("{row} \\\\", " & ") + "\n\\end{pmatrix}",
        "My layer, version 2\n\n" + each("{row}", ",") + "\nSource: my paper",
        "M =\n" + each("   {row}", "   "),
        ",x0,x1,x2,x3\n" + each("y{i},{row}", ","),
        "out\\in,x3,x2,x1,x0\n" + each("y{i},{row}", ",", step=-1),
        "x0 x1 x2 x3\n" + "\n".join(reversed(each("y{i} {row}", " ").split("\n"))),
        ",y0,y1,y2,y3\nx0,1,0,0,0\nx1,1,1,0,0\nx2,0,1,1,0\nx3,0,0,1,1",
        ",0,1,2,3\n" + each("{i},{row}", ","),
        "0,1,2,3\n" + each("{row}", ","),
        "a,b,c,d\n" + each("{row}", ","),
        "| | x0 | x1 | x2 | x3 |\n|-|-|-|-|-|\n" + each("| y{i} | {row} |", " | "),
        "     [,1] [,2] [,3] [,4]\n" + each("[{n},] {row}", "    "),
        each("{i}: {row}", ""),
        each("row {n}: {row}", " "),
        each("y{i} = [{row}]", ", "),
        "y1 = x1 + x2\ny0 = x0 ^ x1\ny[2] = x[2] ^ x[3];\ny3 = x3",
    ],
)
def test_each_structure_is_understood(text):
    assert read_matrix(text).matrix.to_json()["rows"] == ROWS


@pytest.mark.parametrize(
    "text",
    ["Matrix(F, 2, 2, [2, 3, 1, 2])", ",0,1\n0,2,3\n1,1,2", ",x0,x1\ny0,02,03\ny1,01,02", "{{0x2, 0x3}, {0x1, 0x2}}"],
)
def test_structures_over_a_field(text):
    assert read_matrix(text, 0x13).matrix == read_matrix([[2, 3], [1, 2]], 0x13).matrix


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"[{FLAT}]", "flat list"),
        (f"Matrix(GF(2), 4, 5, [{FLAT}])", "declared"),
        ("np.array([[1, 1], [0, 1]]).T", "may change"),
        ("[1 1; 0 1]'", "may change"),
        ("matrix.circulant([1, 1, 0])", "may change"),
        ("matrix(c(1, 1, 0, 1), nrow=2)", "column by column"),
        ("A = [[1, 1], [0, 1]]\nB = [[1, 0], [1, 1]]", "2 arrays"),
        ("1100 0110", "may be rows"),
        ("y0 = x0 + x1\ny1 = y0 + x2", "inputs of another"),
        ("110\n011\n1O1", "line 3"),
        ("110\nsecond\n011", "line 2"),
    ],
)
def test_what_is_not_understood_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read_matrix(text)


def test_a_ring_gets_a_note():
    reading = read_matrix("2 3;3 2", "x^8+x^2+1")
    assert reading.matrix.inputs == 16 and "reducible" in reading.notes[0]


def test_a_binary_entry_does_not_make_a_matrix_hex():
    assert read_matrix("0b1 10;10 0b1", 0x11B).matrix == read_matrix([[1, 10], [10, 1]], 0x11B).matrix
    assert read_matrix("0b10 ff;1 2", 0x1100B).matrix == read_matrix([[0xB10, 0xFF], [1, 2]], 0x1100B).matrix

"""`sbox --start`: the forms in which users have a circuit, and what becomes of it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slicesmith import api
from slicesmith.sboxes.equations import read_equations
from slicesmith.sboxes.table import Sbox

# Output i is x[i] ^ ~x[i + 1] & x[i + 2].
CHI = Sbox((0, 3, 6, 1, 5, 4, 2, 7), 3)
FORMS = {
    "equations": "y0 = x0 ^ ~x1 & x2\ny1 = x1 ^ (~x2 & x0)  # note\ny2 = x2 ^ ~x0 & x1",
    "c": """void chi(uint32_t s[3], uint32_t *out) { /* in
        place */ uint32_t t, u;
        t = ~s[1] & s[2]; u = ~s[2]; u &= s[0];  // two
        s[2] ^= ~s[0] & s[1]; s[0] ^= t; *out ^= s[1] ^ u; }""",
    "normal form": "y0 = x0 + x2 + x1x2\ny1 = x0 + x1 + x0 x2\ny2 = x1 + x2 + x0*x1 + 1 + 1",
    "signs": "y\u2080 = a \u2295 \u00acb \u2227 c, y\u2081 = b \u2295 c' \u00b7 a, "
    "y\u2082 = c \u2295 \u00ac(a \u2228 \u00acb).",
    "latex": r"y_0 &= x_0 \oplus \overline{x_1} \cdot x_2 \\ $y_{1} = x_{1} \oplus \neg x_2 \land x_0$ \\"
    r"y_2 \gets x_2 \oplus \bar{x_0} x_1",
    "columns, high bit first": "T1 = U1 x U0   T3 = T1 + U0   S2 = T3 + U2\nT2 = U0 x U2   T4 = T2 + U2   S1 = "
    "T4 + U1\nT5 = T6 # U1   T6 = U2 x U1   S0 = T5 # U0",
    "calls": "INPUT(a)\nt = ANDN2(c, b)\ny = XOR2(a, t)\nu = NOR(c, NOT1(a))\nv = XNOR(b, u, 1)\n"
    "w = c XOR (b AND NOT a)",
    "gates": "not t, x1\nand t, x2\nXOR y0 x0 t\nandn u, x0, x2\nxor g1(y1, u, x1);\n"
    "mov v, x0\nnot v\nand v, v, x1\nxor v, x2",
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_is_read(form):
    netlist, _ = read_equations(FORMS[form], 3)[0].fitted(CHI)
    values = netlist.values(CHI.input_tables, 0xFF)
    assert [values[output] for output in netlist.outputs] == list(CHI.output_tables)


@given(
    st.recursive(
        st.sampled_from("abc"),
        lambda e: st.builds("{} {} {}".format, e, st.sampled_from("&|^"), e) | st.builds("~({})".format, e),
        max_leaves=12,
    )
)
def test_precedence_is_that_of_c_and_python(expression):
    netlist, names = read_equations(f"y = ~({expression})", 3)
    tables = dict(zip("abc", CHI.input_tables))
    assert netlist.values([tables[name] for name in names], 0xFF)[-1] == ~eval(expression, tables) & 0xFF


def improve(table, isa, start, steps=1, **options):
    return api.sbox(table, isa, start=start, steps=steps, jobs=1, **options)


def test_a_careless_circuit_is_improved(tmp_path, cli):
    (tmp_path / "chi.txt").write_text(FORMS["normal form"].replace("\n", "\r\n"), encoding="utf-16")
    code, out, err = cli("sbox", "0,3,6,1,5,4,2,7", "--isa", "rv32i-zbb", "--start", tmp_path / "chi.txt")
    assert code == 0 and "6 cycles" in out and "x0 as bit 0" in err


@pytest.mark.parametrize("name", ["kernel.json", "kernel.S", "listing.txt"])
def test_a_good_kernel_is_not_lost_however_short_the_search(tmp_path, name):
    good = api.sbox("prince", "avr")
    good.save(tmp_path / name)
    if name == "listing.txt":
        (tmp_path / name).write_text("\n".join([*good.code, "ret", "nop"]))
    assert improve("prince", "avr", tmp_path / name).cost == good.cost < improve("prince", "avr", None, fresh=True).cost


def test_a_large_kernel_with_spills_carries_its_gates_to_another_target(tmp_path):
    given = api.sbox("des-s4", "cortex-m0", steps=100_000, jobs=1, free_not=True)
    given.save(tmp_path / "des.json")
    gates = sum(line.split()[0] not in ("ldr", "str", "mov", "movs") for line in given.code)
    improved = improve("des-s4", "cortex-m3", tmp_path / "des.json", free_not=True, outputs="any")
    assert sum(line[:3] not in ("ldr", "str", "mov") for line in improved.code) <= gates


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", FORMS["equations"].replace("~x0", "x0"), "none of its values is y2"),
        ("a.txt", "y0 = x0 ^ x1\ny1 = x1 ^ (x2", "line 2: ')' is missing"),
        ("a.txt", "y0 = x0 ^ x1 ^ x2 ^ typo", "4 names are read"),
        ("a.txt", "y0 = x0 << 1", "line 1: '<' is out of place"),
        ("a.txt", "y = " + "(" * 500, "nesting"),
        ("a.txt", "y = x0" + " ^ x1" * 6000, "limit of 5000 gates"),
        ("a.txt", "nothing", "no equation"),
        ("a.json", "[" * 5000, "not valid JSON"),
        ("a.json", '{"isa": "../mine.toml"}', "only --isa can give"),
        ("a.s", "again: eor r16, r17\nrjmp again", "line 2: --start takes only straight-line code"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(tmp_path, refusal, name, text, cause):
    (tmp_path / name).write_text(text)
    assert cause in refusal("sbox", "0,3,6,1,5,4,2,7", "--isa", "avr", "--start", tmp_path / name)

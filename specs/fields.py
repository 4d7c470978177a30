"""Matrices over GF(2^k), spelt out as binary ones."""

import re
from collections.abc import Sequence

from ..support.errors import InputError, quoted
from .matrix import Matrix

MAX_DEGREE = 16


def remainder(value: int, modulus: int) -> int:
    """One polynomial over GF(2) modulo another."""
    while value.bit_length() >= modulus.bit_length():
        value ^= modulus << value.bit_length() - modulus.bit_length()
    return value


def read_polynomial(text: str) -> int:
    """The polynomial in a text such as x^4+x+1, 0x13 or 19."""
    plain = re.sub(r"[\s{}$]", "", text.lower()).replace("**", "^")
    if re.fullmatch(r"0x[0-9a-f]{1,8}|0b[01]{1,32}|[1-9]\d{0,8}", plain, re.ASCII):
        polynomial = int(plain, 0)
    elif re.fullmatch(r"((x(\^\d\d?)?|1)\+)*(x(\^\d\d?)?|1)", plain, re.ASCII):
        powers = [0 if term == "1" else int(term[2:] or 1) for term in plain.split("+")]
        if len(set(powers)) < len(powers):
            raise InputError(f"the polynomial {quoted(text)} has a term twice")
        polynomial = sum(1 << power for power in powers)
    else:
        raise InputError(f"{quoted(text)} is not a polynomial, such as x^4+x+1 or 0x13")
    degree = polynomial.bit_length() - 1
    if not 1 <= degree <= MAX_DEGREE:
        raise InputError(f"the polynomial's degree must be from 1 to {MAX_DEGREE}, not {degree}")
    # AES's polynomial is often given as 0x1b, without its leading term.
    whole = polynomial | 0x100
    if "+" not in plain and degree < 8 and divisor_of(polynomial) and not divisor_of(whole):
        raise InputError(
            f"the polynomial {quoted(text)} is reducible; with a leading term it would be {whole:#x}. "
            "If it is meant as it is, write it with powers of x"
        )
    return polynomial


def divisor_of(polynomial: int) -> int | None:
    """The least proper divisor, if the polynomial is reducible."""
    degree = polynomial.bit_length() - 1
    return next((divisor for divisor in range(2, 2 << degree // 2) if not remainder(polynomial, divisor)), None)


def binary_matrix(entries: Sequence[Sequence[int]], polynomial: int, name: str = "linear") -> Matrix:
    """A matrix over GF(2^k) as a binary one. Bit b of element e becomes input or output k * e + b."""
    degree = polynomial.bit_length() - 1
    rows = (
        sum(
            (remainder(entry << b, polynomial) >> bit & 1) << degree * e + b
            for e, entry in enumerate(row)
            for b in range(degree)
        )
        for row in entries
        for bit in range(degree)
    )
    return Matrix(tuple(rows), degree * len(entries[0]), name)

"""Spells a row of the table, and conditions, in C."""

from collections.abc import Sequence

from .. import table
from ..table import Row

DOUBLES = "!defined(OFFMATH_NO_DOUBLE)"


def c_type(code: str, bits: int) -> str:
    own = {"z": "offmath_complex" + "f" * (bits == 32), "q": "__om_i64", "s": "__om_text"}
    return own.get(code) or table.c_type(code, bits)


def parameters(row: Row) -> list[str]:
    return [f"__{letter}" for letter in "abcd"[: len(row.arguments)]]


def prototype(name: str, row: Row, bits: int) -> str:
    pairs = zip(row.arguments, parameters(row), strict=True)
    listing = ", ".join(f"{c_type(code, bits)} {parameter}".replace("* ", "*") for code, parameter in pairs)
    return f"{c_type(row.result, bits)} {name}({listing})"


def forward(row: Row, bits: int) -> str:
    """A body that calls the prefixed name."""
    call = f"offmath_{row.c_name(bits)}({', '.join(parameters(row))})"
    return f"{{ {'return ' * (row.result != 'v')}{call}; }}"


def only_if(conditions: Sequence[str], lines: Sequence[str]) -> list[str]:
    return [f"#if {' && '.join(conditions)}", *lines, "#endif"] if conditions else list(lines)


def requirements(bits: int) -> list[str]:
    return [DOUBLES] if bits == 64 else []

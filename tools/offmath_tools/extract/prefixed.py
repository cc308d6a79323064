"""Writes the prefixed names, as offmath.h defines them.

Each has a guard of its own, so that a file may include several extracted headers. These guards begin with
__OFFMATH, and so escape the renaming that keeps the rest apart.
"""

from collections.abc import Iterator, Sequence

from .. import table
from ..generate.prefixed import c_type, definition, opencl_overloads
from ..spelling import only_if, requirements
from .request import Function


def _once(name: str, conditions: Sequence[str], lines: Sequence[str], whole: str = "ALL") -> list[str]:
    guard = f"__OFFMATH_HAS_{name}"
    absent = [f"!defined({guard})", f"!defined(__OFFMATH_HAS_{whole})"]
    return [*only_if([*absent, *conditions], [f"#define {guard}", *lines]), ""]


def prefixed_names(functions: Sequence[Function]) -> Iterator[str]:
    for bits in sorted({bits for row, bits in functions if "z" in row.signature}):
        name = c_type("z", bits)
        struct = f"typedef struct {name} {{\n  {table.REAL_TYPES[bits]} re, im;\n}} {name};"
        yield from _once(name, requirements(bits), [struct])
    for row, bits in functions:
        vectors = only_if(["defined(__OM_OPENCL)"], [opencl_overloads(row, bits)])
        whole = "ALL_SPECIAL" if row.public_header == "special" else "ALL"
        yield from _once(row.c_name(bits), requirements(bits), [*definition(row, bits), *vectors], whole)

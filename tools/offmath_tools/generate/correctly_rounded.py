"""The names of cr.h."""

from collections.abc import Iterator

from .. import table
from ..spelling import body, call
from . import File, fragment, functions, include_definition
from .prefixed import prototype

# Each argument is pinned, or the caller's last product could fuse with our first sum.
_PINNED = {"r": "__om_pin_f{bits}({name})"}


def files() -> Iterator[File]:
    rows = [row for row in table.rows() if row.has("cr")]
    lines = sorted({include_definition(f"cr_{row.name}", "../") for row in rows})
    for row, bits in functions(rows):
        result = call(f"__om_cr_{row.name}_f{bits}", row, bits, _PINNED)
        lines.append(f"__OM_FN {prototype(f'offmath_cr_{row.c_name(bits)}', row, bits)} {body(row, result)}")
    yield fragment("cr.h", "The functions of cr.h.", lines)

"""Writes the prefixed names, as offmath.h defines them.

Each has a guard of its own, so that a file may include several extracted headers. These guards begin with
__OFFMATH, and so escape the renaming that keeps the rest apart.
"""

from collections.abc import Iterator, Sequence

from .. import table
from ..table import Row
from .request import Function
from .spelling import c_type, forward, only_if, parameters, prototype, requirements


def _once(name: str, conditions: Sequence[str], lines: Sequence[str]) -> list[str]:
    guard = f"__OFFMATH_HAS_{name}"
    absent = [f"!defined({guard})", "!defined(__OFFMATH_HAS_ALL)"]
    return [*only_if([*absent, *conditions], [f"#define {guard}", *lines]), ""]


def _body(row: Row, bits: int) -> Iterator[str]:
    """Arguments are pinned, or the caller's last product could fuse with our first sum."""
    pin = f"__om_pin_f{bits}"
    spelling = {"r": f"{pin}({{0}})", "z": f"__om_make_complex_f{bits}({pin}({{0}}.re), {pin}({{0}}.im))"}
    pairs = zip(row.arguments, parameters(row), strict=True)
    call = f"{row.portable_name(bits)}({', '.join(spelling.get(c, '{0}').format(p) for c, p in pairs)})"
    if row.result == "z":
        yield f"  const __om_complex_f{bits} __w = {call};"
        yield f"  const {c_type('z', bits)} __y = {{__w.__re, __w.__im}};"
        yield "  return __y;"
    else:
        yield f"  {'return ' * (row.result != 'v')}{call};"


def _prefixed(row: Row, bits: int) -> list[str]:
    name, real = f"offmath_{row.c_name(bits)}", table.REAL_TYPES[bits]
    overloads = [f"__OM_OVERLOADS_{row.signature}({name}, {real})"]
    if bits == 32 and row.arguments != "s":
        generic = f"offmath_{row.name}"
        overloads.append(f"__OM_PUBLIC {prototype(generic, row, 32)} {forward(row, 32)}")
        overloads.append(f"__OM_OVERLOADS_{row.signature}({generic}, float)")
    lines = [f"__OM_PUBLIC {prototype(name, row, bits)} {{", *_body(row, bits), "}"]
    lines += ["#ifdef __OM_OPENCL", *overloads, "#endif"]
    return _once(row.c_name(bits), requirements(bits), lines)


def prefixed_names(functions: Sequence[Function]) -> Iterator[str]:
    for bits in sorted({bits for row, bits in functions if "z" in row.signature}):
        name = c_type("z", bits)
        struct = f"typedef struct {name} {{\n  {table.REAL_TYPES[bits]} re, im;\n}} {name};"
        yield from _once(name, requirements(bits), [struct])
    for row, bits in functions:
        yield from _prefixed(row, bits)

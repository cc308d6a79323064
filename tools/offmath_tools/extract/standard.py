"""Writes the macros that give the prefixed functions their standard names, in each language."""

from collections.abc import Iterator, Sequence

from .. import table
from ..generate.prefixed import forward, prototype
from ..spelling import WITH_DOUBLES, call, only_if, requirements
from ..table import Row
from .request import Function


def _is_generic(row: Row) -> bool:
    """Whether one name can serve both precisions."""
    return "z" not in row.signature and "s" not in row.arguments


def _rename(name: str, target: str) -> list[str]:
    return [f"#undef {name}", f"#define {name} {target}"]


def _in_cxx(row: Row, precisions: Sequence[int]) -> Iterator[str]:
    """std::tgamma is renamed too, so std needs the new names. Only true floats take the float overload."""
    for bits in precisions:
        name, target = row.c_name(bits), f"offmath_{row.c_name(bits)}"
        lines = []
        if bits == 64 and 32 in precisions and _is_generic(row):
            target = f"__om_standard_{name}"
            result, rest = prototype(target, row, 32).split(" ", 1)
            lines = [
                f"__OM_FN {prototype(target, row, 64)} {forward(row, 64)}",
                f"template <class __t>\n__OM_FN typename __om_if_float<__t, {result}>::__type",
                f"{rest.replace('float', '__t')} {forward(row, 32)}",
            ]
        lines += [f"namespace std {{ using ::{target}; }}", *_rename(name, target)]
        yield from only_if(requirements(bits), lines)


def _in_opencl(row: Row, precisions: Sequence[int]) -> Iterator[str]:
    lines = _rename(row.float_name, f"offmath_{row.float_name}") if 32 in precisions else []
    if 64 not in precisions and _is_generic(row):
        refusal = '__attribute__((__overloadable__, __unavailable__("only float was extracted")))'
        doubles = ["defined(cl_khr_fp64)", WITH_DOUBLES, f"!defined(__OFFMATH_HAS_{row.name})"]
        declaration = f"{refusal}\n{prototype(f'offmath_{row.name}', row, 64)};"
        lines += only_if([*doubles, "!defined(__OFFMATH_HAS_ALL)"], [declaration])
    if 64 in precisions or _is_generic(row):
        lines += _rename(row.name, f"offmath_{row.name}")
    yield from only_if([WITH_DOUBLES] if 32 not in precisions else [], lines)


def _in_c(row: Row, precisions: Sequence[int]) -> Iterator[str]:
    takes_complex = row.name == "fabs" or any(
        other.name == f"c{row.name}" and other.feature == "COMPLEX" for other in table.rows()
    )
    for bits in precisions:
        name = row.c_name(bits)
        lines = _rename(name, f"offmath_{name}")
        if bits == 64 and takes_complex:
            checked = call(f"offmath_{name}", row, bits, {"r": "__OM_REAL_ONLY({name})"})
            macro = f"#define {call(name, row, bits)} {checked}"
            lines[1:] = ["#ifdef __OM_REAL_ONLY", macro, "#else", lines[1], "#endif"]
        yield from only_if(requirements(bits), lines)


def _system_header(rows: Sequence[Row]) -> Iterator[str]:
    """The user's own macros of these names are hidden from it."""
    names = [row.c_name(bits) for row in rows for bits in table.PRECISIONS]
    yield "/* The standard names. <math.h> comes first: it cannot be read once they are macros. */"
    yield "#if !defined(__OM_OPENCL) && !defined(__CUDACC_RTC__) && !defined(OFFMATH_NO_MATH_H)"
    yield from (f'#pragma push_macro("{name}")\n#undef {name}' for name in names)
    yield "#ifdef __cplusplus\n#include <cmath>\n#endif\n#include <math.h>"
    yield from (f'#pragma pop_macro("{name}")' for name in names)
    yield "#endif"


_IF_FLOAT = """\
template <class __t, class __r> struct __om_if_float {};
template <class __r> struct __om_if_float<float, __r> { typedef __r __type; };"""

_REAL_ONLY = """\
#if defined(carg) && defined(_Complex_I)
/* These replace <tgmath.h>'s macros: refuse a complex number, which C would quietly make real. */
#define __OM_REAL_ONLY(__x) ((void)sizeof((__x) < 0), (__x))
#endif"""


def standard_names(functions: Sequence[Function]) -> Iterator[str]:
    rows: dict[Row, list[int]] = {}
    for row, bits in functions:
        rows.setdefault(row, []).append(bits)

    yield from _system_header(list(rows))
    for opening, write, closing in (
        ("\n#if defined(__OM_OPENCL)", _in_opencl, ""),
        (f'#elif defined(__cplusplus)\nextern "C++" {{\n{_IF_FLOAT}', _in_cxx, "}\n"),
        (f"#else\n{_REAL_ONLY}", _in_c, "#endif\n"),
    ):
        yield opening
        for row, precisions in rows.items():
            yield from write(row, precisions)
        yield closing

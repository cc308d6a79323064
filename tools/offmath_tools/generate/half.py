"""The functions of _Float16 and __bf16, in each spelling. shims/half/ has the method and the macros."""

import re
from collections.abc import Iterable, Iterator

from .. import HEADERS, table
from ..spelling import Formats, body, call, only_if, parameters
from ..table import Row, c_type
from . import File, by_feature, fragment, functions, header, rows_of, unless_users

_BY_HAND = "shims/half/irregular.h"
_IRREGULAR = re.findall(r"^(?:__OM_LAZY \w+|#define) __om_half_(\w+)", (HEADERS / _BY_HAND).read_text(), re.M)
_OUT_OF_LINE = "__OM_ALLOW_OUT_OF_LINE"
# NVIDIA's conversions drop the sign of a NaN, so this one takes and returns the halves themselves.
_IN_HALF = {"copysign": "__builtin_elementwise_copysign"}
_WIDENED = "__om_from_half({name})"
_FORMATS = {"_Float16": "__OM_F16", "__bf16": "__OM_BF16"}


def real_rows() -> list[Row]:
    """C23 gives f16 names to these. Clang has a builtin for GNU's sincos too."""
    return [row for row in table.rows() if row.group in ("C99", "C23") or row.feature in ("EXP10", "SINCOS")]


def complex_rows() -> list[Row]:
    return [row for row in rows_of("complex") if row.feature == "COMPLEX"]


def _type(letter: str, half: str) -> str:
    return c_type(letter, 32).replace("float", half)


def _types(half: str) -> Formats:
    return {letter: _type(letter, half) for letter in "rRz"}


def _arguments(row: Row, formats: Formats | None = None) -> str:
    return call("", row, 32, formats)[1:-1]


def _value(row: Row, form: str, floats: str) -> str:
    """The result, with each real in it as a float that rounds correctly to that format."""
    return f"__om_half_{row.name}({form}, {floats})"


def _rounding(row: Row, name: str, in_float: str, in_double: str) -> str:
    calls = f"{call(in_float, row, 32)}, {call(in_double, row, 64)}"
    statements = f"__OM_ROUND_COMPLEX({calls})" if row.result == "z" else f"__OM_ROUND_REAL({calls}, 0)"
    return f"{c_type(row.result, 32)} {name}(int __format, {parameters(row, 32)}) {{ {statements}; }}"


def _inexact(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.limit and row.name not in _IRREGULAR]


def _templates(rows: Iterable[Row]) -> list[str]:
    """C++ compiles faster with one template for each signature than with a function for each name."""
    lines = []
    for row in {row.signature: row for row in _inexact(rows)}.values():
        types = (f"{c_type(row.result, bits)} __in_{bits}({parameters(row, bits)})" for bits in (32, 64))
        function = _rounding(row, f"__om_rounded_{row.signature}", "__in_32", "__in_64")
        lines.append(f"template <{', '.join(types)}> __OM_TEMPLATE_FN {function}")
    return only_if(["defined(__cplusplus)"], lines)


def _through(rows: list[Row], exact: str, inexact: str) -> Iterator[str]:
    """Defines __om_half_NAME by the functions whose names have those prefixes."""
    for row in rows:
        if not row.limit and row.name not in _IRREGULAR:
            yield f"#define __om_half_{row.name}(__format, ...) {exact}{row.float_name}(__VA_ARGS__)"
    pairs = [(row, inexact + row.float_name, inexact + row.name) for row in _inexact(rows)]
    yield "#ifdef __cplusplus"
    yield from (f"#define __om_half_{row.name} __om_rounded_{row.signature}<{f}, {d}>" for row, f, d in pairs)
    yield "#else"
    yield from (f"__OM_SHIM {_rounding(row, f'__om_half_{row.name}', f, d)}" for row, f, d in pairs)
    yield "#endif"


def _definitions(rows: list[Row], has_shims: str, exact_on_host: str) -> Iterator[str]:
    yield from (f"#if {has_shims}", *_through(rows, "__om_shim_", "__om_shim_"), "#else")
    for row, bits in functions(_inexact(rows)):
        head = f"{c_type(row.result, bits)} __om_libm_{row.c_name(bits)}({parameters(row, bits)})"
        yield f'__OM_FROM_LIBM {head} __asm__("{row.c_name(bits)}");'
    yield from (*_through(rows, exact_on_host, "__om_libm_"), "#endif")


def _builtins(rows: Iterable[Row]) -> Iterator[str]:
    """Every target lowers those that are constexpr."""
    for row in rows:
        if row.has("constexpr") or row.has("own_builtin"):
            continue
        name = f"__builtin_{row.name}f16"
        listing, floats = _arguments(row), _arguments(row, {"r": "(float)(_Float16)({name})"})
        if row.arguments == "r":
            listing, floats = "...", floats.replace("__a", "__VA_ARGS__")
        value = _value(row, "__OM_F16", floats)
        cast = "(__om_builtin_half)(_Float16)" * (row.result == "r")
        definition = f"#define {name}({listing}) ({cast}{value})"
        yield from only_if([f"__has_builtin({name})"], [definition])


def _f16_names(rows: Iterable[Row]) -> list[str]:
    types = {**_types("_Float16"), "r": "__OM_F16_REAL", "z": "__OM_F16_COMPLEX", "s": "__OM_F16_TEXT"}
    floats = {"r": "(__om_float){name}", "z": "(float _Complex)(_Float16 _Complex){name}"}
    lines = []
    for row in rows:
        name, result = f"{row.name}f16", _type(row.result, "_Float16")
        value = f"({result}){_value(row, '__OM_F16', _arguments(row, floats))}"
        if row.name in _IN_HALF:
            value = call(_IN_HALF[row.name], row, 32, {"r": "__real__ {name}"})
        lines += unless_users(
            name, f"__OM_F16_NAME {result} {name}({parameters(row, 32, types)}) {body(row, value)}"
        )
    return only_if(["defined(__OM_WANTS_F16)"], lines)


def _math_h() -> Iterator[str]:
    yield _OUT_OF_LINE
    yield from _f16_names(rows_of("c99"))
    for feature, rows in by_feature(row for row in real_rows() if row.group != "C99").items():
        status = f"__OM_STATUS_{feature}"
        lines = [*_definitions(rows, f"__OM_NEEDS_SHIMS({status})", ""), *_builtins(rows), *_f16_names(rows)]
        yield from only_if([f"{status} != __OM_ABSENT"], lines)


def _overload(row: Row, widened: str) -> tuple[str, str, str]:
    """The head of a template of <cmath>, its halves, and its arguments with each half `widened`."""
    if row.signature in ("r_r", "r_rr", "r_rrr"):
        head = f"__OM_OF_HALVES({len(row.arguments)}) {row.name}(__A... __a)"
        return head, "__a...", widened.format(name="__a") + "..."
    head = f"__OM_OF_HALF {_type(row.result, '__T')} {row.name}({parameters(row, 32, _types('__T'))})"
    return head, "__a", _arguments(row, {"r": widened})


def _of_cmath(row: Row) -> list[str]:
    head, halves, floats = _overload(row, _WIDENED)
    value = _value(row, f"__om_format({halves})", floats)
    statement = f"return __om_to_half{{{value}}}" if row.result == "r" else f"return {value}"
    if row.name in _IN_HALF:
        statement = f"return {_IN_HALF[row.name]}({halves})"
    if row.arguments in ("rr", "rrr"):
        statement = f"__OM_UNLESS_ALL_HALVES({row.name}, {len(row.arguments)}) {statement}"
    return unless_users(row.name, f"{head} {{ {statement}; }} __OM_ALSO_GLOBAL({row.name})")


def _of_special(row: Row) -> list[str]:
    # Unlike a cast, a product has a dependent type, and so puts off the choice of the callee.
    head, _, doubles = _overload(row, "1.0 * {name}")
    return unless_users(row.name, f"{head} {{ return __om_from_double{{std::{row.name}({doubles})}}; }}")


def _of_complex(row: Row) -> str:
    value = _value(row, "__om_format(__z.real())", "__om_from_half(__z)")
    result, value = {
        "z": ("complex<__T>", f"__om_to_halves<__T>({value})"),
        "r": ("__T", f"__om_to_half{{{value}}}"),
    }[row.result]
    return f"__OM_OF_HALF_COMPLEX {result} {row.name[1:]}(const complex<__T> &__z) {body(row, value)}"


def _generic(row: Row, name: str, half: str, types: Formats) -> str:
    value, result = _value(row, _FORMATS[half], _arguments(row, {"r": _WIDENED})), _type(row.result, half)
    value = f"__om_to_bf16({value})" if result == "__bf16" else f"({result}){value}"
    if row.name in _IN_HALF:
        value = call(_IN_HALF[row.name], row, 32)
    return f"__OM_GENERIC {result} __tg_{name}({parameters(row, 32, types)}) {body(row, value)}"


def _tgmath() -> Iterator[str]:
    real = {row.name: row for row in rows_of("c99") if "r" in row.arguments and "R" not in row.arguments}
    for half in _FORMATS:
        yield from (_generic(row, name, half, _types(half)) for name, row in real.items())
    # There is no complex __bf16.
    for row in complex_rows():
        shared = next((name for name in (row.name[1:], f"f{row.name[1:]}") if name in real), None)
        yield _generic(row, shared or row.name, "_Float16", _types("_Float16"))
        if not shared:
            yield _generic(row, row.name, "_Float16", {"z": "_Float16"})


def files() -> Iterator[File]:
    c99, complexes = rows_of("c99"), complex_rows()
    in_c99 = ("defined(__OM_SHIM_PASS)", "__builtin_")
    lines = [_OUT_OF_LINE, *_templates(real_rows()), *_definitions(c99, *in_c99), *_builtins(c99)]
    yield header(
        "half/c99.h", "C99's functions for halves, and their builtins.", ["shims/half/rounding.h"], lines
    )
    lines = [_OUT_OF_LINE, *_templates(complexes), *_definitions(complexes, *in_c99)]
    yield header("half/complex.h", "The complex functions for halves.", [_BY_HAND], lines)

    naming = "shims/half/f16_name.h"
    yield header("half/math_h.h", "The f16 names of <math.h>.", [naming], _math_h())
    needs = [naming, "generated/half/complex.h"]
    yield header("half/complex_h.h", "The f16 names of <complex.h>.", needs, _f16_names(complexes))
    yield fragment("half/tgmath.h", "The half overloads behind <tgmath.h>.", _tgmath())

    lines = [line for row in c99 if "r" in row.arguments for line in _of_cmath(row)]
    special = [line for row in rows_of("special") for line in _of_special(row)]
    lines += only_if(["defined(__OM_SHIMS_STD_SPECIAL_H)"], special)
    yield fragment("half/std_cmath.h", "The half overloads of <cmath>.", lines)
    computed = [row for row in complexes if row.arguments == "z" and not row.has("own_builtin")]
    yield fragment("half/std_complex.h", "The half overloads of <complex>.", map(_of_complex, computed))

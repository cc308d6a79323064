"""The includes, conditions and macros that follow from the table."""

from collections.abc import Iterable, Iterator

from .. import HEADERS, table
from . import STAGES, File, banner, features_of, rows_of

# Clang evaluates these builtins in constant expressions; see shims/c99.h.
FOLDING = ("fabs", "copysign", "fmax", "fmin")
# NAN is __builtin_nanf(""), and the compiler expands the others itself.
LEFT_TO_THE_COMPILER = ("nan", "creal", "cimag", "conj")
NAMES_OUTSIDE_THE_TABLE = (
    *("abs", "labs", "llabs", "nexttoward", "nexttowardf", "fdivide", "fdividef"),
    *(prefix + name for prefix in ("", "u", "ll", "ull") for name in ("min", "max")),
)


def definitions() -> Iterator[str]:
    yield banner("The portable definitions of all rows.")
    for header in sorted({row.header for row in table.rows()}):
        yield f'#include "../{header.relative_to(HEADERS)}"'


def _builtin_macros(rows: Iterable[table.Row]) -> Iterator[str]:
    for row in rows:
        if row.name not in LEFT_TO_THE_COMPILER:
            for name in (row.name, row.float_name):
                shim = f"__OM_FOLDING(__builtin_{name})" if row.name in FOLDING else f"__om_shim_{name}"
                yield f"#define __builtin_{name}(...) {shim}(__VA_ARGS__)"


def _long_double_macros() -> Iterator[str]:
    for row in rows_of("c99"):
        if row.name not in (*FOLDING, *LEFT_TO_THE_COMPILER):
            yield f"#define __builtin_{row.name}l(...) __om_refused_{row.name}l(__VA_ARGS__)"


def features() -> Iterator[str]:
    yield banner(
        "Turns each status of target/libc.h into what shims/extensions.h does with the feature's rows."
    )
    for feature, rows in features_of(rows_of("extensions")).items():
        yield f"#if __OM_STATUS_{feature} == __OM_DECLARED"
        in_libdevice = any(row.on_nvidia != "NONE" for row in rows)
        yield f"#define __OM_PUBLISH_{feature} {'__OM_TAKEN_OVER' if in_libdevice else '__OM_JOINED'}"
        if in_libdevice:
            yield f"#define __OM_OVERLOAD_{feature} __OM_FLOAT_FOR_TAKEN_OVER"
        yield f"#elif __OM_STATUS_{feature} == __OM_SUPPLIED"
        yield f"#define __OM_PUBLISH_{feature} __OM_YIELDING"
        yield f"#define __OM_OVERLOAD_{feature} __OM_FLOAT_FOR_YIELDING"
        yield "#endif"
        yield f"#if __OM_NEEDS({feature}) && defined(__OM_SHIM_PASS)"
        yield from _builtin_macros(rows)
        yield "#endif"


def taken_names() -> Iterator[str]:
    yield banner("Marks the names that the user has taken, with a macro or with OFFMATH_NO_<name>.")
    names = [name for row in rows_of(*STAGES) for name in (row.name, row.float_name)]
    for name in (*names, *NAMES_OUTSIDE_THE_TABLE):
        yield f"#if defined({name}) || defined(OFFMATH_NO_{name})"
        yield f"#define __OM_TAKEN_{name} __OM_SET"
        yield "#endif"


def files() -> Iterator[File]:
    for write in (definitions, features, taken_names):
        yield f"{write.__name__}.h", write()
    for path, macros in (
        ("c99/builtins.h", _builtin_macros(rows_of("c99"))),
        ("c99/long_double_builtins.h", _long_double_macros()),
        ("complex/builtins.h", _builtin_macros(rows_of("complex"))),
    ):
        yield path, (banner("Sends the __builtin_ spellings to the shims."), *macros)

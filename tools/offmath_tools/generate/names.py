"""The C names of the functions, each published in the ways of shims/publish/."""

from collections.abc import Iterator

from ..spelling import call, only_if, parameters, promoting
from ..table import LONG_DOUBLE, Row, c_type
from . import File, by_feature, fragment, functions, header, rows_of, unless_users

_WORST_TYPES = dict.fromkeys("rziulq", "__OM_WORST({type})")
_FROM_WORST = dict.fromkeys(_WORST_TYPES, "__OM_FROM_WORST({name})")
# The signatures whose functions CUDA overloads for float.
_OVERLOADED_IN_CUDA = ("r_r", "r_ir", "v_rRR")


def _plain(row: Row, bits: int) -> str:
    return f"({parameters(row, bits)}), {call(f'__om_shim_{row.c_name(bits)}', row, bits)}"


def _worst(row: Row, bits: int, types: dict[str, str] = _WORST_TYPES) -> str:
    return (
        f"({parameters(row, bits, types)}), {call(f'__om_shim_{row.c_name(bits)}', row, bits, _FROM_WORST)}"
    )


def _declared(row: Row, bits: int) -> list[str]:
    """A function of the C library. If no GPU vendor has it, its twin yields to the user's own."""
    name = row.c_name(bits)
    head = f"{name}, {c_type(row.result, bits)}"
    mirror = "_MIRRORED" * (row.signature in ("r_r", "r_rr"))
    twin = _plain if row.group == "C99" or row.on_nvidia != "NONE" else _worst
    lines = (
        f"__OM_RENAME{mirror}({head}, {_plain(row, bits)})",
        f"__OM_DEVICE_TWIN({head}, {twin(row, bits)})",
    )
    return unless_users(name, *lines)


def _supplied(row: Row, bits: int) -> list[str]:
    name = row.c_name(bits)
    return unless_users(
        name, f"__OM_SUPPLY({name}, {c_type(row.result, bits)}, {_plain(row, bits)}, {_worst(row, bits)})"
    )


def _declared_float_overload(row: Row) -> list[str]:
    if row.on_nvidia == "NONE":
        return []
    head, deduced = promoting(row, 64)
    in_double = call(row.name, row, 64, {"r": "double({name})"})
    return unless_users(
        row.name,
        f"__OM_DEVICE_TWIN({row.name}, {c_type(row.result, 32)}, {_plain(row, 32)})",
        f"{head} __DEVICE__ __OM_DEVICE_SIDE {c_type(row.result, 64)} {row.name}({deduced}) "
        f"{{ return {in_double}; }}",
    )


def _supplied_float_overload(row: Row) -> list[str]:
    exact = _worst(row, 32, {**_WORST_TYPES, "r": "__om_only<float>"})
    return unless_users(row.name, f"__OM_SUPPLY_OVERLOAD({row.name}, {c_type(row.result, 32)}, {exact})")


def _by_status(stage: str) -> Iterator[str]:
    for feature, rows in by_feature(rows_of(stage)).items():
        overloaded = [row for row in rows if row.signature in _OVERLOADED_IN_CUDA]
        for keyword, status, publish, overload in (
            ("if", "DECLARED", _declared, _declared_float_overload),
            ("elif", "SUPPLIED", _supplied, _supplied_float_overload),
        ):
            yield f"#{keyword} __OM_STATUS_{feature} == __OM_{status}"
            yield from (line for function in functions(rows) for line in publish(*function))
            overloads = [line for row in overloaded for line in overload(row)]
            yield from only_if(["defined(__OM_FLOAT_EXTENSIONS)"], overloads)
        yield "#endif"


def _long_double(row: Row) -> Iterator[str]:
    name = row.c_name(LONG_DOUBLE)
    rest = f"{c_type(row.result, LONG_DOUBLE)}, ({parameters(row, LONG_DOUBLE)})"
    yield from unless_users(row.name, f"__OM_REFUSE_NAME({name}, {rest})")
    if not row.has("constexpr") and not row.has("own_builtin"):
        builtin = f"#define __builtin_{name}(...) __om_refused_{name}(__VA_ARGS__)"
        yield from only_if(
            ["defined(__OM_DEVICE_PASS)"], [f"__OM_REFUSE_BUILTIN(__om_refused_{name}, {rest})", builtin]
        )


def files() -> Iterator[File]:
    ways = [f"shims/publish/{way}.h" for way in ("rename", "device_twin", "supply")]
    c99 = rows_of("c99")
    declared = (line for function in functions(c99) for line in _declared(*function))
    yield header("names/c99.h", "The C names of C99's <math.h>.", ways[:2], declared)
    needs = [*ways, "generated/shims/extensions.h"]
    yield header("names/extensions.h", "The C names beyond C99.", needs, _by_status("extensions"))
    yield header(
        "names/complex.h", "The names of <complex.h>.", [*ways, "target/libc.h"], _by_status("complex")
    )
    refused = (line for row in c99 for line in _long_double(row))
    yield fragment("names/long_double.h", "The long double names of C99's <math.h>.", refused)
    using = (line for row in c99 for line in unless_users(row.float_name, f"__OM_USING({row.float_name})"))
    yield fragment("names/std_floats.h", "std::expf and its kind.", using)

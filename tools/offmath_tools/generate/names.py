"""The C names of the functions, each published in the ways of shims/publish/."""

from collections.abc import Iterator

from ..spelling import call, merging_result, only_if, parameters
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
    mirror = "_MIRRORED" * (row.signature in ("r_r", "r_rr"))
    twin = _plain if row.group == "C99" or row.on_nvidia != "NONE" else _worst
    lines = (
        f"__OM_RENAME{mirror}({name}, {c_type(row.result, bits)}, {_plain(row, bits)})",
        f"__OM_DEVICE_TWIN({name}, {merging_result(row, bits)}, {twin(row, bits)})",
    )
    return unless_users(name, *lines)


def _address(row: Row, bits: int, name: str) -> str:
    start = f"{name}, {c_type(row.result, bits)}, {_plain(row, bits)}"
    if row.on_nvidia == "NONE":
        return f"__OM_ADDRESS({start})"
    late = call("", row, bits, dict.fromkeys(_WORST_TYPES, "__OM_LATE({name})"))[1:-1]
    return f"__OM_VENDORS_ADDRESS({start}, {name}_f{bits}, {late})"


def _supplied(row: Row, bits: int) -> list[str]:
    name = row.c_name(bits)
    calls = f"__OM_SUPPLY({name}, {c_type(row.result, bits)}, {_worst(row, bits)})"
    return unless_users(name, calls, _address(row, bits, name))


def _declared_float_overload(row: Row) -> list[str]:
    if row.on_nvidia == "NONE":
        return []
    # An integer converts equally well to either precision; the second overload breaks that tie.
    return unless_users(
        row.name,
        f"__OM_DEVICE_TWIN({row.name}, {merging_result(row, 32)}, {_plain(row, 32)})",
        f"__OM_DEVICE_TWIN({row.name}, __OM_CALL_ONLY {merging_result(row, 64)}, {_plain(row, 64)})",
    )


def _supplied_float_overload(row: Row) -> list[str]:
    # Where there are pointers, those tell the two overloads apart.
    types = _WORST_TYPES if "R" in row.arguments else {**_WORST_TYPES, "r": "__om_rather_float"}
    calls = f"__OM_SUPPLY_FIRST({row.name}, {c_type(row.result, 32)}, {_worst(row, 32, types)})"
    return unless_users(row.name, calls, *[_address(row, 32, row.name)] * (row.on_nvidia != "NONE"))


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
    name, result = row.c_name(LONG_DOUBLE), c_type(row.result, LONG_DOUBLE)
    # No double shim can write through a pointer to a long double.
    shim = name if "R" in row.arguments else row.name
    listing = parameters(row, LONG_DOUBLE, {"r": "__OM_LONG_DOUBLE_PARAMETER"})
    in_double = call(f"__om_shim_{shim}", row, 64, {"r": _FROM_WORST["r"]})
    yield from unless_users(row.name, f"__OM_LONG_DOUBLE_NAME({name}, {result}, ({listing}), {in_double})")
    if not row.has("constexpr") and not row.has("own_builtin"):
        builtin = f"#define __builtin_{name}(...) __OM_LONG_DOUBLE_BUILTIN({shim}, {result}, __VA_ARGS__)"
        yield from only_if(["defined(__OM_DEVICE_PASS)"], [builtin])


def files() -> Iterator[File]:
    ways = [f"shims/publish/{way}.h" for way in ("rename", "device_twin", "supply", "address")]
    c99 = rows_of("c99")
    declared = (line for function in functions(c99) for line in _declared(*function))
    yield header("names/c99.h", "The C names of C99's <math.h>.", ways[:2], declared)
    needs = [*ways, "generated/shims/extensions.h"]
    yield header("names/extensions.h", "The C names beyond C99.", needs, _by_status("extensions"))
    yield header(
        "names/complex.h", "The names of <complex.h>.", [*ways, "target/libc.h"], _by_status("complex")
    )
    longer = (line for row in c99 for line in _long_double(row))
    yield fragment("names/long_double.h", "The long double names of C99's <math.h>.", longer)
    for file, bits in (("floats", 32), ("doubles", 64)):
        names = [row.c_name(bits) for row in c99]
        using = (line for name in names for line in unless_users(name, f"__OM_USING({name})"))
        yield fragment(f"names/std_{file}.h", f"Brings {names[0]} and its kind into std.", using)

"""The shim of each function, which is a vendor's symbol or calls the portable definition, and its builtin."""

from collections.abc import Iterable, Iterator

from ..spelling import body, call, named, only_if, parameters
from ..table import REAL_TYPES, Row, c_type
from . import File, by_feature, functions, header, include_definition, rows_of

# Each argument is pinned, or the caller's last product could fuse with our first sum.
_PINNED = {"r": "__om_pin_f{bits}({name})", "z": "__om_from_c_f{bits}({name})"}


def _prototype(name: str, row: Row, bits: int) -> str:
    return f"{c_type(row.result, bits)} {name}({parameters(row, bits)})"


def _vendor_function(name: str, row: Row, bits: int, label: str) -> str:
    return f"__OM_VENDOR_FUNCTION {_prototype(name, row, bits)} __asm__({label});"


def _by_vendor(*choices: object) -> str:
    return f"__OM_BY_VENDOR({', '.join(map(str, choices))})"


def _wanted(choice: str, bits: int) -> str:
    return {"NONE": "0", "OURS": "__OM_ON_REQUEST", f"OURS{bits}": "__OM_ON_REQUEST"}.get(choice, "1")


def _condition(name: str, wanted: list[str]) -> str:
    """Whether this pass takes the vendor's function: by the table, or by the switch for this one name."""
    on_request = [int("__OM_ON_REQUEST" in each) for each in wanted]
    by_name = f" || (defined(OFFMATH_VENDOR_{name}) && {_by_vendor(*on_request)})"
    return _by_vendor(*wanted) + by_name * any(on_request)


def _through_private_slot(row: Row, bits: int, symbol: str, prefix: str = "shim") -> list[str]:
    """ocml returns its first output, and writes its last through a pointer to private memory."""
    real, callee = REAL_TYPES[bits], f"__om_ocml_{row.c_name(bits)}"
    inputs = [name for letter, name in named(row) if letter == "r"]
    *first, (letter, last) = (each for each in named(row) if each[0] != "r")
    stored = c_type(letter.lower(), bits)
    deliver = f"*{first[0][1]} = __y" if first else "return __y"
    head = _prototype(f"__om_{prefix}_{row.c_name(bits)}", row, bits)
    return [
        f"__OM_VENDOR_FUNCTION {real} {callee}({f'{real}, ' * len(inputs)}__OM_PRIVATE({stored})) "
        f'__asm__("{symbol}");',
        f"__OM_SHIM {head} {{ __OM_PRIVATE_SLOT({stored}); "
        f"const {real} __y = {callee}({', '.join(inputs)}, __slot); *{last} = *__slot; {deliver}; }}",
    ]


def _repaired(row: Row, bits: int, symbol: str) -> list[str]:
    """ocml's function, within its repair."""
    name = row.c_name(bits)
    if set(row.arguments) & set("IR"):
        faulty = _through_private_slot(row, bits, symbol, "faulty")
    else:
        faulty = [_vendor_function(f"__om_faulty_{name}", row, bits, f'"{symbol}"')]
    arguments = ", ".join(argument for _, argument in named(row))
    repair = f"__OM_REPAIR_{row.name}(__om_faulty_{name}, {bits}, {arguments})"
    shim = f"__OM_SHIM {_prototype(f'__om_shim_{name}', row, bits)} {{ {repair}; }}"
    return ['#include "../../vendor/ocml_repairs.h"', *faulty, shim]


def _after_shortcut(row: Row, bits: int, symbol: str) -> list[str]:
    """ocml's function, for the calls that have no shortcut."""
    name = row.c_name(bits)
    attempt = f"const __om_attempt_f{bits} __try = {call(f'__om_{row.name}_shortcut_f{bits}', row, bits)}; "
    result = f"__try.__holds ? __try.__value : {call(f'__om_ocml_{name}', row, bits)}"
    return [
        include_definition(f"{row.name}_shortcut", "../../"),
        _vendor_function(f"__om_ocml_{name}", row, bits, f'"{symbol}"'),
        f"__OM_SHIM {_prototype(f'__om_shim_{name}', row, bits)} {body(row, result, attempt)}",
    ]


def _vendor_branches(row: Row, bits: int) -> Iterator[tuple[str, list[str]]]:
    """Each condition under which the shim is a vendor's function, and its declaration then."""

    def symbol(*names: str) -> list[str]:
        label = _by_vendor(*(f'"{name}"' if name[0] != "-" else "" for name in names))
        return [_vendor_function(f"__om_shim_{name}", row, bits, label)]

    name, ocml = row.c_name(bits), f"{row.ocml}_f{bits}"
    if bits == 32 and row.has("nv_fast"):
        native = f"__ocml_native_{row.name}_f32" if row.has("ocml_native") else "-"
        yield (
            f"__OM_APPROXIMATES && {_by_vendor(1, int(native != '-'), 0)}",
            symbol(f"__nv_fast_{name}", native, "-"),
        )
    amd_default = f"{_by_vendor(0, '!__OM_ON_REQUEST', 0)} && !defined(OFFMATH_VENDOR_{name})"
    if row.has("ocml_repaired", bits):
        yield amd_default, _repaired(row, bits, ocml)
    if row.has("ocml_shortcut", bits):
        yield f"{amd_default} && defined(__OPTIMIZE__)", _after_shortcut(row, bits, ocml)
    wanted = [
        _wanted(row.on_nvidia, bits),
        _wanted(row.on_amd, bits),
        str(int(row.group in ("C99", "POSIX"))),
    ]
    if row.has("nv_more_doubles") and bits == 64:
        wanted[0] += " || __OM_SLOW_DOUBLES"
    if row.has("nv_estimate", bits):
        wanted[0] += " || __OM_FAST_MATH"
    if wanted[1] != "0" and set(row.arguments) & set("IR"):
        yield _condition(name, ["0", wanted[1], "0"]), _through_private_slot(row, bits, ocml)
        wanted[1], ocml = "0", "-"
    if set(wanted) != {"0"}:
        yield _condition(name, wanted), symbol(row.libdevice + "f" * (bits == 32), ocml, name)


def _weight(row: Row, bits: int) -> str:
    """What opens the shim of a function that stock Clang computes in less code; see target/inline_cost.h."""
    in_stock = row.on_nvidia != "NONE" or row.group == "COMPLEX"
    if not row.limit or not in_stock or row.arguments[0] not in "rz":
        return ""
    terms = {"r": "{0}", "z": "__real__ {0} + __imag__ {0}"}
    total = " + ".join(terms[letter].format(name) for letter, name in named(row) if letter in terms)
    outputs = "".join(f"*{name} = " for letter, name in named(row) if letter == "R")
    result = "__builtin_complex(__guess, __guess)" if row.result == "z" else "__guess"
    statement = f"{outputs}{result}; return" if outputs else f"return {result}"
    return f"__OM_WEIGHS_ONE_CALL({REAL_TYPES[bits]}, {total}, {statement}) "


def _ours(row: Row, bits: int, result: str, may_be_light: bool) -> str:
    weight = _weight(row, bits)
    kind = "__OM_LIGHT_SHIM" if weight and may_be_light else "__OM_SHIM"
    return f"{kind} {_prototype(f'__om_shim_{row.c_name(bits)}', row, bits)} {body(row, result, weight)}"


def _correctly_rounded_branch(row: Row, bits: int) -> Iterator[tuple[str, list[str]]]:
    if row.has("cr", bits):
        result = call(f"__om_cr_{row.name}_f{bits}", row, bits, _PINNED)
        # Unless forced, a call with known arguments would be too long to be inlined, and so to fold.
        shim = _ours(row, bits, result, may_be_light=False)
        yield "defined(OFFMATH_CORRECTLY_ROUNDED)", [include_definition(f"cr_{row.name}", "../../"), shim]


def _calling(definition: str, row: Row, bits: int) -> list[str]:
    result = call(f"__om_{definition}_f{bits}", row, bits, _PINNED)
    if row.result == "z":
        result = f"__om_to_c_f{bits}({result})"
    return [include_definition(definition, "../../"), _ours(row, bits, result, may_be_light=True)]


def _shim(row: Row, bits: int) -> Iterator[str]:
    branches = [*_correctly_rounded_branch(row, bits), *_vendor_branches(row, bits)]
    if row.lean_limit(bits):
        lean = row.behind_standard_name(bits, may_be_lean=True)
        branches.append((_by_vendor(1, 0, 0), _calling(lean, row, bits)))
    for index, (condition, lines) in enumerate(branches):
        yield from (f"#{'elif' if index else 'if'} {condition}", *lines)
    yield from ["#else"] * bool(branches)
    yield from _calling(row.behind_standard_name(bits), row, bits)
    yield from ["#endif"] * bool(branches)


def _builtin(row: Row, bits: int) -> list[str]:
    name = row.c_name(bits)
    if row.has("own_builtin"):
        return []
    redirect = f"#define __builtin_{name}(...) __om_shim_{name}(__VA_ARGS__)"
    if not row.has("constexpr"):
        return [redirect]
    # Every target lowers these itself, so C, which cannot have it both ways, keeps the compiler's.
    either = " : ".join(call(prefix + name, row, bits) for prefix in ("__builtin_", "__om_shim_"))
    function = _prototype(f"__om_constexpr_{name}", row, bits)
    return [
        f"#if !__has_constexpr_builtin(__builtin_{name})",
        redirect,
        "#elif defined(__cplusplus)",
        f"__OM_SHIM constexpr {function} {{ return __builtin_is_constant_evaluated() ? {either}; }}",
        f"#define __builtin_{name}(...) __om_constexpr_{name}(__VA_ARGS__)",
        "#endif",
    ]


def _elementwise(row: Row) -> str:
    name = f"__builtin_elementwise_{row.name}"
    shims = f"__om_shim_{row.float_name}, __om_shim_{row.name}"
    return f"#define {name}(...) __OM_ELEMENTWISE({name}, {len(row.arguments)}, {shims}, __VA_ARGS__)"


def _shims(rows: Iterable[Row]) -> list[str]:
    return [line for row, bits in functions(rows) for line in _shim(row, bits)]


def _with_builtins(rows: list[Row]) -> list[str]:
    builtins = [line for row, bits in functions(rows) for line in _builtin(row, bits)]
    builtins += [_elementwise(row) for row in rows if row.has("elementwise")]
    return [*_shims(rows), *only_if(["defined(__OM_SHIM_PASS)"], builtins)]


def files() -> Iterator[File]:
    needs = [
        "vendor/library.h",
        "target/primitives.h",
        "target/inline_cost.h",
        "shims/irregular/elementwise.h",
    ]
    purpose = "The shims of {}, and their __builtin_ spellings."
    yield header("shims/c99.h", purpose.format("C99's <math.h>"), needs, _with_builtins(rows_of("c99")))
    extensions = (
        line
        for feature, rows in by_feature(rows_of("extensions")).items()
        for line in only_if([f"__OM_NEEDS_SHIMS(__OM_STATUS_{feature})"], _with_builtins(rows))
    )
    yield header(
        "shims/extensions.h", purpose.format("the names beyond C99"), ["target/libc.h", *needs], extensions
    )
    complex_shims = _with_builtins(rows_of("complex"))
    yield header(
        "shims/complex.h",
        purpose.format("<complex.h>"),
        ["numbers/c_complex.h", "target/inline_cost.h"],
        complex_shims,
    )
    yield header("shims/special.h", "The shims of C++17's special functions.", [], _shims(rows_of("special")))

"""The prefixed names, for offmath.h, special.h and their .hpp files, and for tools/extract."""

from collections.abc import Iterator

from .. import table
from ..spelling import body, call, only_if, parameters, promoting, requirements
from ..table import PRECISIONS, REAL_TYPES, Row
from . import File, fragment, include_definition

_OPENCL_TYPES = {"i": "int", "I": "int", "u": "uint", "l": "long", "q": "long"}
# Each argument is pinned, or the caller's last product could fuse with our first sum.
_PINNED = {
    "r": "__om_pin_f{bits}({name})",
    "z": "__om_make_complex_f{bits}(__om_pin_f{bits}({name}.re), __om_pin_f{bits}({name}.im))",
}


def _own_types(bits: int) -> dict[str, str]:
    """Those that OpenCL and tinycc need."""
    return {"z": "offmath_complex" + "f" * (bits == 32), "q": "__om_i64", "s": "__om_text"}


def c_type(letter: str, bits: int) -> str:
    return _own_types(bits).get(letter) or table.c_type(letter, bits)


def prototype(name: str, row: Row, bits: int) -> str:
    return f"{c_type(row.result, bits)} {name}({parameters(row, bits, _own_types(bits))})"


def forward(row: Row, bits: int) -> str:
    """A body that calls the prefixed name."""
    return body(row, call(f"offmath_{row.c_name(bits)}", row, bits))


def definition(row: Row, bits: int) -> list[str]:
    head = f"__OM_PUBLIC {prototype(f'offmath_{row.c_name(bits)}', row, bits)}"
    result = call(row.portable_name(bits), row, bits, _PINNED)
    if row.result != "z":
        return [f"{head} {body(row, result)}"]
    return [
        f"{head} {{",
        f"  const __om_complex_f{bits} __w = {result};",
        f"  const {c_type('z', bits)} __y = {{__w.__re, __w.__im}}; return __y; }}",
    ]


def _vectors(name: str, row: Row, bits: int) -> str:
    """The macro of target/opencl.h that fits. Strings, arrays and the like have no vectors."""
    if set(row.signature) & set("sAz") or row.group == "ENCODINGS":
        return ""
    result, *types = (_OPENCL_TYPES.get(letter, REAL_TYPES[bits]) for letter in row.result + row.arguments)
    if row.result == "v":
        return f"__OM_STORING_BOTH({name}, {result})"
    if row.arguments[-1] in "IR":
        return f"__OM_STORING({len(types) - 1}, {name}, {result}, {types[-1]})"
    if row.arguments[-1] in "lq":
        return f"__OM_VECTORS_AND_LONG({name}, {result})"
    return f"__OM_VECTORS({len(types)}, {name}, {result}, {types[0]}, {types[-1]})"


def opencl_overloads(row: Row, bits: int) -> str:
    """The name without an f takes floats too, as OpenCL's own do. nan has no argument to tell by."""
    parts = [_vectors(f"offmath_{row.c_name(bits)}", row, bits)]
    if bits == 32 and row.arguments != "s":
        generic = f"offmath_{row.name}"
        parts += [f"__OM_PUBLIC {prototype(generic, row, 32)} {forward(row, 32)}", _vectors(generic, row, 32)]
    return " ".join(filter(None, parts))


def _cxx_overloads(row: Row, bits: int) -> Iterator[str]:
    callee = f"offmath_{row.c_name(bits)}"
    yield f"__OM_FN {prototype(row.name, row, bits)} {forward(row, bits)}"
    if "z" in row.arguments:
        shaped = f"__C<{REAL_TYPES[bits]}>"
        result = call(callee, row, bits, {"z": "__om_from_class({name})"})
        if row.result == "z":
            result = f"__om_to_class<__C>({result})"
        yield (
            f"template <template <class> class __C> "
            f"__OM_FN {shaped if row.result == 'z' else REAL_TYPES[bits]} "
            f"{row.name}({parameters(row, bits, {'z': f'const {shaped} &'})}) {body(row, result)}"
        )
    elif bits == 64 and "r" in row.arguments and len(row.precisions) > 1:
        head, deduced = promoting(row, 64)
        result = call(callee, row, 64, {"r": "double({name})"})
        yield f"{head} __OM_FN {c_type(row.result, 64)} {row.name}({deduced}) {body(row, result)}"


def _files_of(public: str, stem: str) -> Iterator[File]:
    all_rows = [row for row in table.all_rows() if row.public_header == public]
    in_c = sorted({include_definition(row.name, "../") for row in all_rows})
    in_cxx: list[str] = []
    for bits in PRECISIONS:
        rows = [row for row in all_rows if bits in row.precisions]
        vectors = only_if(
            ["defined(__OM_OPENCL)"], [line for row in rows if (line := opencl_overloads(row, bits))]
        )
        in_c += only_if(
            requirements(bits), [*(line for row in rows for line in definition(row, bits)), *vectors]
        )
        overloads = [line for row in rows if row.arguments != "s" for line in _cxx_overloads(row, bits)]
        in_cxx += only_if(requirements(bits), overloads)
    yield fragment(f"{stem}.h", f"The functions of {public}.h.", in_c)
    yield fragment(f"{stem}.hpp", f"The overloads of {public}.hpp.", in_cxx)


def files() -> Iterator[File]:
    yield from _files_of("offmath", "prefixed")
    yield from _files_of("special", "prefixed_special")

"""The shim of each function: a vendor's symbol, or a call of the portable definition."""

import functools
import re
from collections.abc import Iterator

from .. import HEADERS, table
from ..table import Row
from . import OPTIONAL, STAGES, File, rows_of
from .spelling import ARGUMENTS, by_feature, call, calls_file, for_each, plain, spell

_PINNED = {"r": "__OM_PIN({name}, {bits})", "z": "__om_c_to_core_f{bits}({name})", **ARGUMENTS}


def vendor_condition(row: Row, bits: int) -> str:
    """Under which flags of vendor/ this function is the vendor's; empty if it never is."""
    flags = []
    for library, choice in (("LIBDEVICE", row.on_nvidia), ("OCML", row.on_amd)):
        if choice in ("OURS", f"OURS{bits}"):
            flags.append(f"__OM_USES_ALL_OF_{library}")
        elif choice != "NONE":
            flags.append(f"__OM_USES_{library}")
    if row.group in ("C99", "POSIX"):
        flags.append("__OM_USES_LIBM")
    return " || ".join(f"defined({flag})" for flag in flags)


@functools.cache
def _approximated() -> set[str]:
    text = "".join(path.read_text() for path in HEADERS.glob("vendor/*.h"))
    return set(re.findall(r"#define __OM_APPROXIMATE_(\w+)", text))


def _vendors(row: Row, bits: int) -> Iterator[tuple[str, str]]:
    """Each condition under which the shim is a vendor's function, and its declaration."""
    name = row.c_name(bits)
    macro, (result, parameters, _) = "__OM_VENDOR_SHIM", plain(row.signature, bits)
    if set(row.arguments) & set("IR"):
        macro, result = f"{macro}_{row.signature}", table.REAL_TYPES[bits]
    head = macro, f"__om_shim_{name}", result, parameters
    if name in _approximated():
        yield f"defined(__OM_APPROXIMATE_{name})", call(*head, *[f"__OM_APPROXIMATE_{name}"] * 3)
    if condition := vendor_condition(row, bits):
        symbols = name, row.libdevice + "f" * (bits == 32), f"{row.ocml}_f{bits}"
        yield condition, call(*head, *(f'"{symbol}"' for symbol in symbols))


def _portable(row: Row, bits: int) -> str:
    result, parameters, _ = plain(row.signature, bits)
    core = str(bits), f"__om_{row.default_core}_f", spell(row.signature, bits, _PINNED)
    convert = f"__om_c_from_core_f{bits}" if row.result == "z" else ""
    return call("__OM_PORTABLE_SHIM", f"__om_shim_{row.c_name(bits)}", result, parameters, *core, convert)


def _shims(row: Row) -> Iterator[str]:
    for bits in table.PRECISIONS:
        vendors = list(_vendors(row, bits))
        for keyword, (condition, declaration) in zip(("if", "elif"), vendors, strict=False):
            yield from (f"#{keyword} {condition}", declaration)
        yield from ("#else", _portable(row, bits), "#endif") if vendors else [_portable(row, bits)]
    if row.group == "COMPLEX":
        yield f"#define __OM_CORE_OF_{row.name} __om_{row.default_core}_f"


def files() -> Iterator[File]:
    for stage in STAGES:
        rows = rows_of(stage)
        lines = (
            by_feature(rows, "#if __OM_NEEDS({})", _shims) if stage == OPTIONAL else for_each(rows, _shims)
        )
        yield calls_file(f"{stage}/shims.h", "dispatch.h", ['#include "needs.h"', *lines])

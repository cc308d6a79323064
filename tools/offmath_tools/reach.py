"""Which definition a name reaches in device code, read from the code that the compiler emits."""

import re
from collections.abc import Iterator
from pathlib import Path

from . import ROOT, ToolError, spelling, table, toolchain, trial

_SOURCE = """\
#include <cmath>
#include <complex.h>
#include <math.h>
#if defined(__CUDA__) || defined(__HIP__)
extern "C" __attribute__((device, used)) {function}
#else
#pragma omp declare target
extern "C" __attribute__((used)) {function}
#pragma omp end declare target
#endif
"""
_UNOPTIMISED_IR = ("--offload-device-only", "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes", "-o", "-")
_VENDORS = {"__nv_": "libdevice", "__ocml_": "ocml"}
_PORTABLE = re.compile(r"__om_(\w+?)_f(32|64)")
# What a shim does to its arguments and its result, and what it shows the inliner.
_PLUMBING = re.compile(r"llvm\.|__kmpc_|.*__om_((to_c|from_c)_f|stand_in|inlining_is_over)")


def source_for(name: str) -> str:
    """A device function that calls the name."""
    row, *_ = table.select([name])
    if name not in (row.name, row.float_name):
        raise ToolError(f"{name} is a group of functions; name one of them, such as {row.name}")
    if row.feature == "EXTRA":
        raise ToolError(f"{name} has no standard name; offmath_{name} is always the portable definition")
    bits = 64 if name == row.name else 32
    call = spelling.call("std::" * (row.group == "SPECIAL") + name, row, bits)
    head = f"{table.c_type(row.result, bits)} asked({spelling.parameters(row, bits)})"
    return _SOURCE.format(function=f"{head} {spelling.body(row, call)}")


def _portable(symbol: str, name: str) -> Iterator[str]:
    """Nothing for a primitive, with which a shim pins an argument or repairs a vendor's result."""
    header = table.header_of(name)
    if header.parent.name != "target":
        yield f"offmath's {symbol}, in {header.relative_to(ROOT)}"


def _ends(function: str, bodies: dict[str, str], seen: set[str]) -> Iterator[str]:
    for callee in re.findall(r'\b(?:call|invoke) [^@\n]*@"?(?:\\01)?([\w.$]+)', bodies[function]):
        if callee in seen or _PLUMBING.match(callee):
            continue
        seen.add(callee)
        if library := next((each for prefix, each in _VENDORS.items() if callee.startswith(prefix)), None):
            yield f"{library}'s {callee}"
        elif found := _PORTABLE.search(callee):
            yield from _portable(found[0], found[1])
        elif callee in bodies:
            yield from _ends(callee, bodies, seen)
        else:
            yield f"the C library's {callee}"


def definition(compiler: trial.Command, source: Path) -> str:
    """`compiler` has the flags of one mode and one architecture."""
    result = trial.capture([*compiler, toolchain.CONFIG, "-w", *_UNOPTIMISED_IR, source])
    if result.returncode:
        raise ToolError(trial.first_error(result))
    pattern = r'^define [^@\n]*@"?(?:\\01)?([\w.$]+).*?\n(.*?)^}'
    bodies = dict(re.findall(pattern, result.stdout, re.MULTILINE | re.DOTALL))
    if "asked" not in bodies:
        raise ToolError("with these flags the compiler emits no device code")
    return " and ".join(_ends("asked", bodies, set())) or "the compiler's own instructions"

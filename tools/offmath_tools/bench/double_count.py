"""Counts the operations on doubles in a call of libdevice's function and of ours, with no GPU.

The optimised IR for NVIDIA runs on the model of accuracy/model, with a counter after each operation.
"""

import ctypes
import math
import random
import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from offmath_accuracy.retarget import retarget

from .. import ROOT, toolchain
from ..table import Row, rows
from . import inputs

_CALLS = 2000
_MODEL = ROOT / "accuracy/model"
# ptxas expands a quotient, a root and a reciprocal into about this many operations.
_WEIGHTS = {
    r"= fdiv [a-z ]*double|nvvm\.div\.rn\.d|div\.rn\.f64|sqrt\.(rn\.d|f64)": 8,
    r"nvvm\.rcp\.rn\.d": 5,
    r"= f(add|sub|mul|cmp) [a-z ]*double": 1,
    r"= (fpto[su]i|fptrunc) [a-z ]*double|= ([su]itofp|fpext) .* to double": 1,
    r"llvm\.(fma|fmuladd|rint|trunc|floor|ceil|round|m(in|ax)num)\.f64|sub\.rn\.f64": 1,
    r"nvvm\.((fma|add|mul|d2i|d2ll|i2d|d2f)\.r[nzmp]|f(min|max)\.d|(trunc|floor|round)\.d)": 1,
}
# The model has no such inline code. Only libdevice's reduction of huge angles uses it.
_SEVERAL_RESULTS = re.compile(r"(%\w+) = (?:tail )?call (\{[^}]*\}) asm .*")
_PRELUDE = f"""#include <cmath>
#include "{_MODEL}/entry.h"
"""


def candidates() -> list[Row]:
    """The functions of plain doubles that are ours on NVIDIA for their speed alone."""
    return [
        row
        for row in rows()
        if row.on_nvidia in ("OURS", "OURS64") and not row.has("nv_wrong") and set(row.arguments) <= set("rR")
    ]


def _entry(row: Row) -> str:
    arguments = ", ".join(f"{'&' * (letter == 'R')}x[{index}]" for index, letter in enumerate(row.arguments))
    call = f"{row.name}({arguments})" + ", x[1]" * (row.result == "v")
    return f"MODEL_ENTRY(double entry_{row.name}(double *x) {{ return {call}; }})\n"


def _counted(line: str) -> str:
    weight = next((weight for pattern, weight in _WEIGHTS.items() if re.search(pattern, line)), 0)
    return f"{line}\n  call void @tally(i32 {weight})" if weight and line.startswith("  ") else line


def _library(chosen: Sequence[Row], switches: Sequence[str], path: Path) -> ctypes.CDLL:
    # On sm_80 the table's choice does not depend on this count.
    mode = toolchain.Mode("cuda", nvidia_arch="sm_80")
    to_ir = [
        *mode.compile_flags,
        toolchain.CONFIG,
        *switches,
        "-O3",
        "--cuda-device-only",
        "-S",
        "-emit-llvm",
    ]
    source = _PRELUDE + "".join(map(_entry, chosen))
    device = subprocess.check_output([mode.compiler(cxx=True), *to_ir, "-", "-o-"], input=source, text=True)
    device = _SEVERAL_RESULTS.sub(r"call void @llvm.trap()\n  \1 = freeze \2 poison", device)
    ir, _ = retarget("\n".join(map(_counted, device.splitlines())))
    models = [f"{_MODEL}/nvidia.c", f"{ROOT}/bench/harness/tally.c"]
    shared = ["-shared", "-fPIC", "-Wno-override-module", "-Wl,--no-undefined,-Bsymbolic", f"-o{path}"]
    link = [mode.compiler(cxx=False), *shared, *models, "-lmpfr", "-lm", "-x", "ir", "-"]
    subprocess.run(link, input=ir + "declare void @tally(i32)", text=True, check=True)
    return ctypes.CDLL(str(path))


def _draw(source: random.Random, span: inputs.Range) -> float:
    if span.spread == "uniform":
        return source.uniform(span.low, span.high)
    return math.exp(source.uniform(math.log(span.low), math.log(span.high)))


def _mean(library: ctypes.CDLL, row: Row) -> float:
    """Over the typical inputs that are in its domain. Where none are listed, they are [-4, 4]."""
    entry, count = library[f"entry_{row.name}"], ctypes.c_int.in_dll(library, "count")
    entry.restype = ctypes.c_double
    ranges = inputs.input_sets(row)[0].ranges or [inputs.Range(-4, 4)]
    source, counts = random.Random(1), []
    for _ in range(_CALLS):
        arguments = (ctypes.c_double * 3)(_draw(source, ranges[0]), _draw(source, ranges[-1]))
        count.value = 0
        if math.isfinite(entry(arguments)):
            counts.append(count.value)
    return sum(counts) / len(counts)


def counts(chosen: Sequence[Row]) -> Iterator[tuple[Row, float, float]]:
    """Each function with libdevice's count, and ours."""
    with tempfile.TemporaryDirectory() as scratch:
        vendor = _library(chosen, ["-DOFFMATH_VENDOR"], Path(scratch) / "vendor.so")
        ours = _library(chosen, [], Path(scratch) / "ours.so")
    for row in chosen:
        yield row, _mean(vendor, row), _mean(ours, row)

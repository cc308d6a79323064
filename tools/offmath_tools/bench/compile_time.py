"""What the layer adds to compiling a file that includes <cmath> and <complex> and calls nothing."""

import resource
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from .. import ToolError, toolchain

_SOURCE = "#include <cmath>\n#include <complex>\nint main() {}\n"
_RUNS = 15


def _children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _seconds(command: Sequence[str]) -> float:
    before = _children_seconds()
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise ToolError(f"{command[0]} failed; scripts/doctor may say why:\n{done.stderr}")
    return _children_seconds() - before


def measure(mode: toolchain.Mode) -> tuple[float, float]:
    """The CPU times of stock Clang and of offmath, in the pair of runs with the median ratio.

    A machine's speed drifts, so only runs that follow each other are compared.
    """
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "empty.cpp"
        source.write_text(_SOURCE)
        stock = [mode.compiler(cxx=True), *mode.compile_flags, "-O2", "-c", str(source), "-o", f"{source}.o"]
        times = [(_seconds(stock), _seconds([*stock, toolchain.CONFIG])) for _ in range(_RUNS)]
    return sorted(times, key=lambda pair: pair[1] / pair[0])[len(times) // 2]

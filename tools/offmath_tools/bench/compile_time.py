"""What the layer adds to compiling a file that includes <cmath> and <complex>."""

import os
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .. import ROOT, ToolError, toolchain

_NO_CALLS = "#include <cmath>\n#include <complex>\nint main() {}\n"
_MANY_CALLS = ROOT / "bench/kernels/many_calls.cpp"


def _seconds(command: Sequence[str]) -> float:
    """The CPU time of a command and its children, on the first core that we may use."""
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        errors = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise ToolError(f"this failed; scripts/doctor may say why:\n{shlex.join(command)}\n{errors}")
    return usage.ru_utime + usage.ru_stime


def measure(mode: toolchain.Mode, flags: Sequence[str], pairs: int, calls: bool) -> tuple[float, float]:
    """The CPU times of stock Clang and of offmath, in the pair of runs with the median ratio.

    A machine's speed changes from one second to the next, so the two run at once and share a core.
    """
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(2) as pool:
        source = Path(scratch) / "timed.cpp"
        source.write_text(_MANY_CALLS.read_text() if calls else _NO_CALLS)
        line = [mode.compiler(cxx=True), *mode.compile_flags, "-O2", *flags, "-c", str(source), "-o"]
        commands = [*line, f"{source}.stock.o"], [*line, f"{source}.o", toolchain.CONFIG]
        times = [list(pool.map(_seconds, commands)) for _ in range(pairs)]
    stock, ours = sorted(times, key=lambda pair: pair[1] / pair[0])[pairs // 2]
    return stock, ours

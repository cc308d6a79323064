"""Times the programs of bench/kernels, built with stock Clang and with offmath."""

import os
import subprocess
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from .. import ROOT, ToolError, toolchain
from . import build
from .subjects import MODES, Subject

SUITES = ("applications", "idioms")
OFFLOAD_MODES = ("cuda", "openmp")
_TYPES = ("float", "double")
# Two builds whose mean results differ by more than this do not compute the same thing.
_AGREEMENT = {"float": 1e-4, "double": 1e-8}

Timings = dict[tuple[str, str], tuple[float, float]]  # milliseconds and mean result, by name and type


def _program(folder: Path, suite: str, subject: Subject) -> Path:
    return folder / f"{suite}-{subject.program}"


def make(folder: Path, suites: Sequence[str], modes: Sequence[str], arch: str) -> None:
    def make_one(suite: str, subject: Subject) -> None:
        source = ROOT / f"bench/kernels/{suite}.cpp"
        build.make(
            _program(folder, suite, subject), build.offload_command(subject, arch, source, ["-std=c++17"])
        )

    folder.mkdir(parents=True, exist_ok=True)
    subjects = [Subject(mode, name) for mode in modes for name in ("stock", "default")]
    with ThreadPoolExecutor(toolchain.CORES) as pool:
        for job in [pool.submit(make_one, suite, subject) for suite in suites for subject in subjects]:
            job.result()


def _timings(program: Path) -> Timings:
    if not program.exists():
        raise ToolError(f"{program} is missing; bench/programs build makes it")
    environment = {**os.environ, "OMP_TARGET_OFFLOAD": "mandatory"}
    done = subprocess.run([program], capture_output=True, text=True, env=environment, check=False)
    if done.returncode:
        raise ToolError(f"{program} failed:\n{done.stderr}")
    lines = (line.split("\t") for line in done.stdout.splitlines())
    return {(name, kind): (float(time), float(mean)) for name, kind, time, mean in lines}


def _ratio(stock: Timings, ours: Timings, name: str, kind: str) -> str:
    (stock_time, expected), (our_time, found) = stock[name, kind], ours[name, kind]
    if not abs(found - expected) <= _AGREEMENT[kind] * expected:
        raise ToolError(f"{name} in {kind} gives {found} with offmath, and {expected} with stock Clang")
    return f"{stock_time / our_time:.2f}"


def table(folder: Path, suite: str, modes: Sequence[str]) -> Iterator[list[str]]:
    """A heading, then stock Clang's time over offmath's for each kernel."""
    yield ["Kernel", *(f"{MODES[mode]}, {kind}" for mode in modes for kind in _TYPES)]
    runs = [
        [_timings(_program(folder, suite, Subject(mode, name))) for name in ("stock", "default")]
        for mode in modes
    ]
    for name in dict.fromkeys(name for name, _ in runs[0][0]):
        yield [name, *(_ratio(stock, ours, name, kind) for stock, ours in runs for kind in _TYPES)]

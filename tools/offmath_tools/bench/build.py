"""Builds one program per subject, and the oracle, into a folder that needs no compiler to run."""

import json
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from offmath_accuracy import build as accuracy

from .. import HEADERS, ROOT, toolchain
from ..table import Row
from . import example, resources
from .subjects import SUBJECTS, Subject, source

MANIFEST = "manifest.json"
_BENCH = ROOT / "bench"


def _offload_mode(mode: str, arch: str) -> toolchain.Mode:
    if mode == "openmp":
        return toolchain.Mode("omp-nvptx", nvidia_arch=arch)
    if toolkit := toolchain.nvcc_toolkit():
        return toolchain.Mode("cuda", 22, arch, toolkit)
    return toolchain.Mode("cuda", nvidia_arch=arch)


def _version(*command: str | Path) -> str:
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return str(re.findall(r"\d+\.\d+(?:\.\d+)?", text)[0])


def offload_command(subject: Subject, arch: str, text: Path, flags: Sequence[str]) -> list[str]:
    mode = _offload_mode(subject.mode, arch)
    backend = {"default": [toolchain.CONFIG], "portable": [toolchain.CONFIG, "-DOFFMATH_PORTABLE"]}
    flags = ["-O3", "-s", *mode.compile_flags, *flags, *backend.get(subject.name, [])]
    return [mode.compiler(cxx=text.suffix != ".c"), *flags, str(text), *mode.link_flags]


def _command(subject: Subject, arch: str, text: Path) -> tuple[list[str], str]:
    """The compile line, and its description for the report."""
    flags = ["-std=c++17", f"-I{_BENCH}", f"-I{ROOT}", f"-I{HEADERS.parent}"]
    if subject.mode == "host":
        tuning = ["-O3", *(["-mfma"] if platform.machine() == "x86_64" else [])]
        description = f"Clang {_version('clang++-19', '--version')}, {' '.join(tuning)}"
        return ["clang++-19", "-s", *flags, *tuning, str(text)], description
    cuda = _offload_mode(subject.mode, arch).cuda
    if subject.mode == "openmp":
        # No host fallback is compiled, so none can be timed by mistake.
        flags.append("-fopenmp-offload-mandatory")
        # Stock's weak __divdc3 would keep the runtime's state in every kernel of its program, so that
        # the same loop got other registers than ours, and another speed.
        flags += ["-fopenmp-assume-no-thread-state", "-fopenmp-assume-no-nested-parallelism"]
    else:
        flags += [f"-isystem{cuda}/include/cccl", "--no-cuda-include-ptx=all"]
    command = offload_command(subject, arch, text, flags)
    versions = _version(command[0], "--version"), _version(cuda / "bin/ptxas", "--version")
    return command, "Clang {}, CUDA {}, -O3".format(*versions)


def make(program: Path, command: Sequence[str]) -> str:
    """Returns the compiler's messages."""
    built = accuracy.program(program.name, command, logged=True)
    shutil.copy(built, program)
    messages = built.with_suffix(".log").read_text()
    print(*re.findall(r"^.*warning.*\n", messages, re.M), sep="", end="", file=sys.stderr)
    print("built", program.name, flush=True)
    return messages


def _build_example(subject: Subject, arch: str, folder: Path) -> None:
    make(folder / example.program(subject), offload_command(subject, arch, example.SOURCES[subject.mode], []))


def _build_subject(subject: Subject, rows: Sequence[Row], arch: str, folder: Path) -> dict[str, Any]:
    command, description = _command(subject, arch, accuracy.store(source(subject, rows), ".cpp"))
    messages = make(folder / subject.program, [*command, *resources.FLAGS[subject.mode]])
    return {
        "mode": subject.mode,
        "name": subject.name,
        "compiler": description,
        "functions": [row.name for row in rows],
        "resources": resources.read(messages),
    }


def _build_oracle(rows: Sequence[Row], folder: Path) -> None:
    oracle = accuracy.with_references(_BENCH / "harness/oracle.cpp", rows)
    shutil.copy(oracle, folder / "oracle")
    accuracy.copy_libraries(oracle, folder / "lib")


def build(folder: Path, rows: Sequence[Row], modes: Sequence[str], arch: str, mie: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MANIFEST).unlink(missing_ok=True)
    for subject in example.BUILDS:
        (folder / example.program(subject)).unlink(missing_ok=True)
    work = {subject: list(filter(subject.covers, rows)) for subject in SUBJECTS if subject.mode in modes}
    with ThreadPoolExecutor(toolchain.CORES) as pool:
        _build_oracle(rows, folder)
        jobs = [
            pool.submit(_build_subject, s, covered, arch, folder) for s, covered in work.items() if covered
        ]
        examples = [subject for subject in example.BUILDS if mie and subject.mode in modes]
        list(pool.map(lambda subject: _build_example(subject, arch, folder), examples))
        manifest = [job.result() for job in jobs]
    (folder / MANIFEST).write_text(json.dumps(manifest))

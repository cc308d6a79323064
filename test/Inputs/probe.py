#!/usr/bin/env python3
"""Builds probes (see probe.h) as far as each mode goes here, and runs those that can run.

A line `// PROBE: WORDS` in a source asks for builds. Its words are modes, or `openmp`, `kernels`
or `all`; `clang-22`; and flags. A line `// FULL-PROBE:` counts only under --full.
With --model, the builds for AMD run on accuracy/model, and no others are made.
"""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent.parent / "tools"))
from offmath_tools import toolchain  # noqa: E402

GROUPS = {"all": toolchain.MODES, "openmp": toolchain.MODES[:3], "kernels": toolchain.MODES[3:]}
ON_NVIDIA = ("omp-nvptx", "cuda")
ON_AMD = ("omp-amdgpu", "hip")


def builds(line):
    """The (mode, flags) pairs of one PROBE line."""
    words = shlex.split(line)
    clang = 22 if "clang-22" in words else 19
    flags = [word for word in words if word.startswith("-")]
    names = [word for word in words if not word.startswith(("-", "clang-"))]
    arch = toolchain.nvidia_gpu() or "sm_90"
    return [(toolchain.Mode(mode, clang, arch), flags) for name in names for mode in GROUPS.get(name, [name])]


def run(command):
    if subprocess.run(command, check=False).returncode:
        sys.exit(f"failed: {shlex.join(map(str, command))}")


def compile_line(source, mode, flags):
    compiler = mode.compiler(source.suffix != ".c" or mode.name in GROUPS["kernels"])
    command = [compiler, toolchain.CONFIG, f"-I{HERE}", "-Wall", "-Wextra", "-Werror", *mode.compile_flags]
    return [*command, "-Wno-unused-command-line-argument", *flags]


def run_on_model(source, line):
    """Runs the builds for AMD of one PROBE line. Each Clang has its own ocml, so both take part."""
    for mode, flags in builds(line):
        for clang in (19, 22) if mode.name in ON_AMD else []:
            with tempfile.TemporaryDirectory() as scratch:
                program = Path(scratch) / f"{source.name}-{mode.name}-{clang}"
                device = [*compile_line(source, toolchain.Mode(mode.name, clang), flags), source]
                run(
                    [HERE / "../../accuracy/model/compile", HERE / "probe-on-model.c", *device, "-o", program]
                )
                run([program])


def build(source, mode, flags, program):
    """Says whether a program came of it. Debian has no OpenMP device runtime for Clang 22."""
    command = compile_line(source, mode, flags)
    if mode.name.startswith("omp") and mode.clang == 22:
        to_assembly = ["--offload-device-only", "-S", "-fno-offload-lto", "-nogpulib"]
        run([*command, *to_assembly, source, "-o", program])
        return False
    if mode.name == "hip":
        run([*command, "-c", source, "-o", program])  # This links the device code.
        return False
    if mode.name == "omp-amdgpu":
        # Clang 19's link crashes at -O0, with or without offmath.
        run([*command, "-c", source, "-o", f"{program}.o"])
        run([*command, "-O2", f"{program}.o", *mode.link_flags, "-o", program])
        return False
    run([*command, source, *mode.link_flags, "-o", program])
    return True


def probe(source, line, gpu=False, keep=None):
    """Does one PROBE line: the builds for NVIDIA alone if `gpu`, and else all."""
    for mode, flags in builds(line):
        if gpu and mode.name not in ON_NVIDIA:
            continue
        with tempfile.TemporaryDirectory() as scratch:
            name = re.sub(r"[^\w.+-]", "_", "_".join([source.name, mode.name, str(mode.clang), *flags]))
            program = (keep or Path(scratch)) / name
            if not build(source, mode, flags, program):
                program.unlink()
            elif not keep and (gpu or mode.name == "omp-host"):
                run([program])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="+", type=Path)
    parser.add_argument("--line", help="do this in place of the sources' PROBE lines")
    parser.add_argument("--full", action="store_true")
    parser.add_argument("--gpu", action="store_true", help="build for NVIDIA alone, and run there")
    parser.add_argument("--model", action="store_true", help="build for AMD alone, and run on its model")
    parser.add_argument("--keep", type=Path, help="leave the programs in this folder, and run none")
    args = parser.parse_args()
    pattern = r"^// (?:FULL-)?PROBE: (.*)" if args.full else r"^// PROBE: (.*)"
    for source in args.sources:
        lines = [args.line] if args.line else re.findall(pattern, source.read_text(), re.M)
        if not lines:
            sys.exit(f"{source} has no PROBE line")
        for line in lines:
            if args.model:
                run_on_model(source, line)
            else:
                probe(source, line, args.gpu, args.keep)


if __name__ == "__main__":
    main()

"""The platforms that need a command of their own: tinycc, nvcc, OpenCL and GCC's offloading."""

import json
from collections.abc import Sequence

from offmath_tools import HEADERS, ROOT, toolchain

LAUNCHERS = {"tcc": "host.h", "nvcc": "kernels.h", "nvcc-host": "host.h", "opencl": "opencl.h"}
LAUNCHERS |= dict.fromkeys(("gcc-openmp", "gcc-openacc"), "gcc_offload.h")


def _opencl(flags: Sequence[str], flush: bool) -> list[str]:
    """The flags go to the kernel's compiler, which the host program runs."""
    options = [*flags, *(["-cl-denorms-are-zero"] if flush else [])]
    if not any(flag.startswith("-cl-std=") for flag in flags):
        options.append("-cl-std=CL1.2")
    # Relative paths, since PoCL cannot read one with a space.
    options += ["-cl-fp32-correctly-rounded-divide-sqrt", "-Iheaders", "-Iaccuracy/evaluator"]
    strings = {"KERNEL_FOLDER": str(ROOT), "KERNEL_OPTIONS": " ".join(options)}
    defines = [f"-D{name}={json.dumps(text, ensure_ascii=False)}" for name, text in strings.items()]
    return ["gcc", *defines, *(flag for flag in flags if flag.startswith("-D"))]


def command(platform: str, flags: Sequence[str], flush: bool, source: str) -> list[str]:
    """The command that builds an evaluator, less its output."""
    common = [f"-I{HEADERS.parent}", source]
    if platform == "opencl":
        return [*_opencl(flags, flush), *common, "-lOpenCL", "-lm"]
    if flush:
        flags = [*flags, "-ftz=true" if platform == "nvcc" else "-DFLUSH_TO_ZERO"]
    if platform == "tcc":
        return ["tcc", *flags, *common, "-lm"]
    if platform.startswith("gcc-open"):
        offload = [f"-f{platform[4:]}", "-foffload=nvptx-none", "-foffload-options=-lm -misa=sm_80"]
        return ["gcc", "-O2", "-no-pie", *offload, *flags, *common, "-lm"]
    architecture = toolchain.nvidia_gpu() or "sm_90"
    return ["nvcc", "-x", "cu", "-std=c++17", "-O2", f"-arch={architecture}", *flags, *common]

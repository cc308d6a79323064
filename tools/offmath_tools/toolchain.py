"""The compile line of each mode, for the packages that scripts/setup installs."""

import functools
import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from . import ROOT

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "offmath"
# libomptarget 19 rejects what CUDA 13's ptxas writes, and Clang 19 cannot read its headers.
CUDA = CACHE / "cuda-12.4"
LLVM_LIB = Path("/usr/lib/llvm-19/lib")
_ROCM_6 = CACHE / "rocm-6.4/lib/amdgcn/bitcode"
OCML = {19: Path("/usr/lib/x86_64-linux-gnu/amdgcn/bitcode"), 22: _ROCM_6, 23: _ROCM_6}
# Debian 12 has no Clang 23.
CLANG_23 = CACHE / "clang-23/bin"
CONFIG = f"--config={ROOT / 'offmath.cfg'}"
MODES = ("omp-host", "omp-nvptx", "omp-amdgpu", "cuda", "hip")
AMD_ARCH = "gfx90a"
CORES = len(os.sched_getaffinity(0))


def nvidia_gpu() -> str | None:
    """The architecture of this machine's first NVIDIA GPU, such as sm_90."""
    if not shutil.which("nvidia-smi"):
        return None
    query = ["nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader"]
    answer = subprocess.run(query, capture_output=True, text=True, check=False)
    if answer.returncode or not answer.stdout.strip():
        return None
    return "sm_" + answer.stdout.split()[0].replace(".", "")


@functools.cache
def nvcc_toolkit() -> Path | None:
    """The CUDA toolkit of the nvcc on PATH. That may be a script elsewhere, so nvcc itself is asked."""
    if not shutil.which("nvcc"):
        return None
    query = ["nvcc", "--dryrun", "-E", "-x", "cu", os.devnull]
    settings = subprocess.run(query, capture_output=True, text=True, check=True).stderr
    folder = re.findall(r"^#\$ _HERE_=(.*)$", settings, re.M)[0]
    return Path(folder, "nvcc").resolve().parents[1]


@dataclass(frozen=True)
class Mode:
    """One way to offload. Its flags are stock Clang's: add CONFIG for offmath."""

    name: str
    clang: int = 19
    nvidia_arch: str = "sm_90"
    cuda: Path = CUDA

    def compiler(self, cxx: bool) -> str:
        name = f"{'clang++' if cxx else 'clang'}-{self.clang}"
        return str(CLANG_23 / name) if self.clang == 23 else name

    @property
    def compile_flags(self) -> list[str]:
        nvidia = [f"--offload-arch={self.nvidia_arch}", f"--cuda-path={self.cuda}"]
        amd = [f"--offload-arch={AMD_ARCH}", f"--rocm-device-lib-path={OCML[self.clang]}"]
        # Debian's HIP 5.2 headers need a macro that Clang 22 no longer defines.
        wavefront = ["-D__AMDGCN_WAVEFRONT_SIZE=64"] if self.clang >= 22 else []
        return {
            "omp-host": ["-fopenmp", "-fopenmp-targets=x86_64-pc-linux-gnu"],
            "omp-nvptx": ["-fopenmp", *nvidia, f"--libomptarget-nvptx-bc-path={LLVM_LIB}"],
            "omp-amdgpu": ["-fopenmp", *amd],
            "cuda": ["-x", "cuda", *nvidia, "-Wno-unknown-cuda-version"],
            "hip": ["-x", "hip", "--rocm-path=/usr", *amd, *wavefront],
        }[self.name]

    @property
    def link_flags(self) -> list[str]:
        if self.name == "cuda":
            return [f"-L{self.cuda}/lib64", "-lcudart_static", "-ldl", "-lrt", "-pthread"]
        if self.name == "hip":
            return ["-lamdhip64"]
        return [f"-Wl,-rpath,{LLVM_LIB}", "-lm"]

"""lit configuration. `scripts/test` runs it; CMake registers it with CTest."""

import os
import shlex
import shutil
import sys
from pathlib import Path

import lit.formats

ROOT = Path(__file__).resolve().parent.parent
sys.path[:0] = [str(ROOT / "tools"), str(ROOT / "accuracy")]
from offmath_tools import toolchain  # noqa: E402

config.name = "offmath"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".test", ".c", ".cpp", ".cu"]
config.excludes = ["Inputs"]
config.test_source_root = str(ROOT / "test")
config.test_exec_root = lit_config.params.get("output", str(ROOT / "build/test"))
# lit does not quote %t, so `rm -rf %t` would remove the wrong folder.
if " " in config.test_source_root + config.test_exec_root:
    lit_config.fatal("the tests need a checkout and an output folder with no space in their paths")

llvm_bin = toolchain.LLVM_LIB.parent / "bin"
config.environment["PATH"] = os.pathsep.join([os.environ["PATH"], str(llvm_bin)])
config.environment["OMP_TARGET_OFFLOAD"] = "mandatory"
for name in ("HOME", "XDG_CACHE_HOME", "CUDA_VISIBLE_DEVICES"):
    if name in os.environ:
        config.environment[name] = os.environ[name]
for tool in ("clang-19", "clang-22", "FileCheck"):
    if not shutil.which(tool, path=config.environment["PATH"]):
        lit_config.fatal(f"{tool} is not installed; run scripts/setup")

gpu = toolchain.nvidia_gpu()
toolkit = toolchain.nvcc_toolkit()
features = {"nvidia-gpu": gpu, "nvcc": toolkit, "full": lit_config.params.get("full")}
config.available_features.update(name for name, present in features.items() if present)

# %{omp-nvptx} and its kind are stock Clang 19 in that mode, %{omp-nvptx++} the
# same for C++, %{omp-nvptx-22} Clang 22 (or 23), and %{link-omp-nvptx} its libraries.
for name in toolchain.MODES:
    for clang, version in ((19, ""), (22, "-22"), (23, "-23")):
        mode = toolchain.Mode(name, clang, gpu or "sm_90")
        for cxx, language in ((name in ("cuda", "hip"), ""), (True, "++")):
            line = shlex.join([mode.compiler(cxx), *mode.compile_flags])
            config.substitutions.append((f"%{{{name}{version}{language}}}".replace("+", r"\+"), line))
    config.substitutions.append((f"%{{link-{name}}}", shlex.join(mode.link_flags)))
config.substitutions.append(("%{cuda-tools}", shlex.quote(str(toolchain.CUDA / "bin"))))
config.substitutions.append(("%{nvcc-toolkit}", shlex.quote(str(toolkit))))
config.substitutions.append(("%probe", "%root/test/Inputs/probe.py"))
config.substitutions.append(("%offmath", shlex.quote(toolchain.CONFIG)))
config.substitutions.append(("%root", shlex.quote(str(ROOT))))

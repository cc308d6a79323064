"""usage: scripts/demo [SOURCE [FLAG...]] [-- ARGUMENT...]

Builds SOURCE (default: examples/mie.c) with offmath for both GPU vendors, and runs it on the
NVIDIA GPU or, without one, on OpenMP's host device. Missing tools are installed first.

  SOURCE    C or C++ with OpenMP target regions, CUDA (.cu) or HIP (.hip)
  FLAG      for the compiler, such as -DOFFMATH_PORTABLE
  ARGUMENT  for the program

The exit status is the program's, or 2 if it could not be built."""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from . import ROOT, ToolError, toolchain, trial

_OPENMP = ("omp-nvptx", "omp-amdgpu")
_MODES_BY_SUFFIX = {
    **dict.fromkeys((".c", ".cc", ".cpp", ".cxx", ".C"), _OPENMP),
    ".cu": ("cuda", "hip"),
    ".hip": ("hip", "cuda"),
}
# Leaves room for the target's name, which Clang appends.
_LONGEST_NAME = 150


def _say(text: str) -> None:
    print(f"demo: {text}", flush=True)


@dataclass(frozen=True)
class Builder:
    source: Path
    inputs: list[str | Path]
    flags: list[str]
    gpu: str | None
    folder: Path

    def build(self, name: str, required: bool = True) -> Path | None:
        mode = toolchain.Mode(name, nvidia_arch=self.gpu or "sm_90")
        program, title = self.folder / name, trial.MODE_TITLES[name]
        compiler = [mode.compiler(cxx=self.source.suffix != ".c"), toolchain.CONFIG, "-O2"]
        result = trial.capture(
            [*compiler, *mode.compile_flags, *self.inputs, *self.flags, *mode.link_flags, "-o", program]
        )
        if result.returncode and not required:
            _say(f"not linked for {title}: {trial.first_error(result)}")
            return None
        sys.stderr.write(result.stdout)
        if result.returncode:
            raise ToolError(f"{self.source.name} does not build for {title}; scripts/doctor checks the tools")
        if not program.exists():
            raise ToolError(f"with these flags the compiler makes no program: {' '.join(self.flags)}")
        _say(f"linked for {title}")
        return program


def _source(text: str) -> Path:
    # Absolute, so that the compiler cannot take the name for an option.
    source = Path(text).absolute()
    try:
        found = source.is_file()
    except OSError as error:
        raise ToolError(f"{text}: {error.strerror}") from error
    if not found:
        if text.startswith("-"):
            raise ToolError(f"the source comes before flags such as {text}; see --help")
        raise ToolError(f"{text}: {'not a file' if source.exists() else 'no such file'}")
    if source.suffix not in _MODES_BY_SUFFIX:
        raise ToolError(f"{text}: unknown kind of source; expected one of {' '.join(_MODES_BY_SUFFIX)}")
    return source


def _as_clang_takes_it(source: Path, folder: Path) -> list[str | Path]:
    """Clang names its temporary files after the source, and hands them on in lists with commas."""
    if "," in str(folder):
        raise ToolError(
            f"Clang's offload tools cannot work in {folder.parent}; set TMPDIR to a path with no comma"
        )
    if "," not in source.name and len(os.fsencode(source.name)) <= _LONGEST_NAME:
        return [source]
    link = folder / f"source{source.suffix}"
    link.symlink_to(source)
    _say(f"compiling it as {link.name}, since Clang's offload tools cannot take its name")
    return ["-iquote", source.parent, link]


def _run(program: Path, arguments: list[str], place: str) -> int:
    _say(f"running on {place}")
    status = subprocess.run([program, *arguments], env=trial.offload_environment(), check=False).returncode
    if status:
        print(f"demo: the program {trial.describe_status(status)}", file=sys.stderr)
    return status if status >= 0 else 128 - status


def _build_and_run(builder: Builder, arguments: list[str]) -> int:
    modes = _MODES_BY_SUFFIX[builder.source.suffix]
    # Only a source written for both CUDA and HIP builds as the other.
    programs = {name: builder.build(name, required=name in (modes[0], *_OPENMP)) for name in modes}
    if builder.gpu and (program := programs.get("omp-nvptx") or programs.get("cuda")):
        return _run(program, arguments, f"the NVIDIA GPU ({builder.gpu})")
    if modes == _OPENMP and (program := builder.build("omp-host")):
        return _run(program, arguments, "the host device, as there is no NVIDIA GPU")
    reason = "this source is HIP alone" if builder.gpu else "there is no NVIDIA GPU"
    _say(f"not run: {reason}, and CUDA and HIP have no host device")
    return 0


def main(argv: list[str]) -> int:
    split = argv.index("--") if "--" in argv else len(argv)
    text, *flags = argv[:split] or [str(ROOT / "examples/mie.c")]
    if text in ("-h", "--help"):
        print(__doc__)
        return 0
    try:
        source = _source(text)
        if subprocess.run([ROOT / "scripts/setup", "demo"], check=False).returncode:
            return 2
        with tempfile.TemporaryDirectory(prefix="offmath-demo-") as folder:
            inputs = _as_clang_takes_it(source, Path(folder))
            builder = Builder(source, inputs, flags, toolchain.nvidia_gpu(), Path(folder))
            return _build_and_run(builder, argv[split + 1 :])
    except ToolError as error:
        print(f"demo: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130

"""Says, for each mode, whether an example compiles, links and runs here with offmath's headers,
and what to install or change if not. It installs nothing itself. With --name, it says instead which
definition that function gets with your flags, --offload-arch among them.

The exit status is 1 if a mode has a fault, and 2 if the compiler cannot be used at all.
A missing GPU is no fault."""

import argparse
import re
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from . import ROOT, ToolError, reach, toolchain, trial

_STEPS = ("compiles", "headers", "links", "runs")
_CUDA_12 = f"run scripts/setup demo, which puts CUDA 12.4 in {toolchain.CUDA}, and pass that as --cuda-path"
# The first pattern that matches a failed step's error names the remedy.
_REMEDIES = (
    (r"texture_fetch_functions\.h", f"Clang {{major}} cannot read CUDA 13's headers: {_CUDA_12}"),
    (r"cannot find (libdevice|CUDA)|-lcudart", f"there is no CUDA toolkit: {_CUDA_12}"),
    (
        r"omp\.h|-lomp|libomptarget\S*(\.bc|: cannot open)",
        "this Clang has no OpenMP offload runtime: use clang-19 with libomp-19-dev, or build LLVM's for it",
    ),
    (
        r"ROCm device library for ABI",
        "the ROCm device library is too old for this Clang: scripts/setup installs 6.4",
    ),
    (r"ROCm device library", "install rocm-device-libs, or pass --rocm-device-lib-path"),
    (r"HIP runtime|hip_runtime\.h|-lamdhip64", "install libamdhip64-dev, or pass --rocm-path"),
    (
        r"clang-(linker-wrapper|offload-\w+).*(exist|No such)|unable to execute|find 'l?d?\.?lld'",
        "a program that Clang calls is missing or crashed: install clang-tools-{major} and lld-{major}",
    ),
    (
        r"'sm_\w+'|architecture:? sm_",
        "this Clang or CUDA toolkit does not know the GPU's architecture: use a newer one",
    ),
    (r"No images found compatible", f"the OpenMP runtime rejects the GPU code: {_CUDA_12}"),
    (r"driver version is insufficient", "the NVIDIA driver is older than the CUDA toolkit: update it"),
    (
        r"no CUDA-capable device|offloading is mandatory",
        "the GPU is out of reach: check CUDA_VISIBLE_DEVICES",
    ),
    (r"offmath: ", "change the flags as that message says"),
)
_ARCHITECTURE = re.compile(r"(?:--offload-arch|--cuda-gpu-arch)=(.+)")
_NO_REMEDY = "this fault is not a known one; scripts/setup demo installs tools that work with clang-19"


@dataclass(frozen=True)
class Compiler:
    command: str
    version: str
    libraries: Path

    @property
    def major(self) -> int:
        return int(self.version.split(".")[0])

    def mode(self, name: str, gpu: str | None) -> toolchain.Mode:
        return toolchain.Mode(name, 22 if self.major >= 20 else 19, gpu or "sm_90")

    def adapt(self, flags: list[str]) -> list[str]:
        """Points the toolchain's flags at this Clang's libraries. A flag that names a folder
        which scripts/setup has not made is dropped, and Clang then searches for itself."""
        flags = [flag.replace(str(toolchain.LLVM_LIB), str(self.libraries)) for flag in flags]
        return [flag for flag in flags if "-path=" not in flag or Path(flag.split("=", 1)[1]).exists()]


def _identify(command: str) -> Compiler:
    macros = trial.capture([command, "-E", "-dM", "-x", "c", "-"]).stdout
    found = re.search(r'__clang_version__ "(\d+[.\d]*)', macros)
    if not found:
        raise ToolError(
            f"{command} is not Clang, which the standard names need; "
            "<offmath/offmath.h> works with any compiler"
        )
    resources = Path(trial.capture([command, "-print-resource-dir"]).stdout.strip())
    compiler = Compiler(command, found[1], resources.parent.parent)
    if compiler.major < 19:
        raise ToolError(f"{command} is Clang {compiler.version}, and offmath needs 19 or later")
    return compiler


def _shadowed_header(log: str) -> str | None:
    """Reads the search path that -v prints. Returns the fault if an overlay does not come first."""
    found = re.search(r"<\.\.\.> search starts here:\n(.*?)End of search list", log, re.DOTALL)
    folders = [Path(line[1:]).resolve() for line in found[1].splitlines()] if found else []
    overlays = [ROOT / "openmp_wrappers", ROOT / "cuda_wrappers"]
    if not all(overlay in folders for overlay in overlays):
        return "offmath's folders are not on the include path"
    names = sorted(path.name for overlay in overlays for path in overlay.iterdir() if path.is_file())
    ahead = folders[: min(folders.index(overlay) for overlay in overlays)]
    rivals = (folder / name for folder in ahead for name in names if (folder / name).is_file())
    return next((f"{rival} is found before offmath's" for rival in rivals), None)


def _cuda_installation(log: str) -> Path | None:
    found = re.search(r"^Found CUDA installation: (.*), version", log, re.MULTILINE)
    return Path(found[1]) if found else None


def _ptxas_major(cuda: Path) -> int:
    found = re.search(r"release (\d+)", trial.capture([cuda / "bin/ptxas", "--version"]).stdout)
    return int(found[1]) if found else 0


@dataclass
class Examination:
    """One mode's trial. `answers` has an entry for each step that was reached."""

    compiler: Compiler
    mode: toolchain.Mode
    answers: dict[str, str] = field(default_factory=dict)
    faults: list[tuple[str, str]] = field(default_factory=list)

    def _fail(self, step: str, cause: str, remedy: str) -> None:
        self.answers[step] = "NO"
        self.faults.append((cause, remedy))

    def _attempt(self, step: str, command: trial.Command) -> str | None:
        result = trial.capture(command)
        if result.returncode == 0:
            self.answers[step] = "yes"
            return result.stdout
        cause = trial.first_error(result)
        # The runtime gives its reason on a later line; a compiler's log holds paths that would match.
        text = result.stdout if step == "runs" else cause
        remedy = next((remedy for pattern, remedy in _REMEDIES if re.search(pattern, text)), _NO_REMEDY)
        self._fail(step, cause, remedy.replace("{major}", str(self.compiler.major)))
        return None

    def run(self, flags: list[str], has_gpu: bool, folder: Path) -> None:
        name, openmp = self.mode.name, self.mode.name.startswith("omp")
        clang = [self.compiler.command, f"--driver-mode={'gcc' if openmp else 'g++'}", "-O2"]
        offload = [*self.compiler.adapt(self.mode.compile_flags), *flags]
        source = ROOT / "examples" / ("reflectivity.c" if openmp else "mie.cu")
        unit, program = folder / f"{name}.o", folder / name

        log = self._attempt("compiles", [*clang, toolchain.CONFIG, *offload, "-v", "-c", source, "-o", unit])
        if log is None:
            return
        self.answers["headers"] = "offmath"
        if fault := _shadowed_header(log):
            remedy = "pass --config=offmath.cfg, and move rival folders from -I and CPATH to -isystem"
            self._fail("headers", fault, remedy)

        cuda = _cuda_installation(log)
        link = offload if openmp else [*([f"-L{cuda}/lib64"] if cuda else []), *flags]
        libraries = self.compiler.adapt(self.mode.link_flags)
        if self._attempt("links", [*clang, unit, *link, *libraries, "-o", program]) is None:
            return

        if name == "omp-nvptx" and self.compiler.major == 19 and cuda and _ptxas_major(cuda) >= 13:
            self._fail("runs", f"libomptarget 19 rejects what CUDA 13's {cuda}/bin/ptxas writes", _CUDA_12)
        elif name in ("omp-amdgpu", "hip"):
            self.answers["runs"] = "not tried"
        elif name != "omp-host" and not has_gpu:
            self.answers["runs"] = "no GPU"
        else:
            self._attempt("runs", [program])


def _print_row(title: str, cells: list[str]) -> None:
    print(f"{title:22}{''.join(f'{cell:10}' for cell in cells)}".rstrip(), flush=True)


def _examine(compiler: Compiler, modes: list[str], flags: list[str], folder: Path) -> bool:
    gpu = toolchain.nvidia_gpu()
    print(f"{compiler.command}: Clang {compiler.version}; NVIDIA GPU: {gpu or 'none'}\n")
    _print_row("mode", list(_STEPS))
    advice = []
    for name in modes:
        exam = Examination(compiler, compiler.mode(name, gpu))
        exam.run(flags, gpu is not None, folder)
        title = trial.MODE_TITLES[name]
        _print_row(title, [exam.answers.get(step, "-") for step in _STEPS])
        advice += [f"\n{title}: {cause}\n  Remedy: {remedy}." for cause, remedy in exam.faults]
    print("\n".join(advice) or "\nNo fault found.")
    return not advice


def _split_architectures(flags: list[str]) -> tuple[list[str], list[str]]:
    """The GPU architectures that the flags name, and the other flags."""
    found = [_ARCHITECTURE.fullmatch(flag) for flag in flags]
    named = [each for match in found if match for each in match[1].split(",")]
    return named, [flag for flag, match in zip(flags, found, strict=True) if not match]


def _explain(compiler: Compiler, name: str, modes: list[str], flags: list[str], folder: Path) -> bool:
    source = folder / "asked.cpp"
    source.write_text(reach.source_for(name))
    wanted, flags = _split_architectures(flags)
    answered, failed = False, False
    for mode in (compiler.mode(each, toolchain.nvidia_gpu()) for each in modes):
        usual, offload = _split_architectures(compiler.adapt(mode.compile_flags))
        # An architecture belongs to the modes whose usual one begins alike: sm_ or gfx.
        fitting = [each for each in wanted if usual and each[:3] == usual[0][:3]]
        for architecture in fitting if wanted else usual or [""]:
            command = [compiler.command, "--driver-mode=g++", *offload, *flags]
            command += [f"--offload-arch={architecture}"] * bool(architecture)
            try:
                answer = reach.definition(command, source)
            except ToolError as error:
                answer, failed = f"does not compile: {error}", True
            print(f"{trial.MODE_TITLES[mode.name]:22}{architecture:9}{answer}", flush=True)
            answered = True
    if not answered:
        raise ToolError(
            f"offmath has no such mode for {', '.join(wanted)}, so Clang's own headers serve there"
        )
    return not failed


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/doctor", description=__doc__)
    add = parser.add_argument
    add("--mode", action="append", choices=toolchain.MODES, help="examine only this mode; may be repeated")
    add("--name", help="say which definition this function gets, as in --name sqrtf")
    add("compiler", nargs="?", default="clang-19", help="default: %(default)s")
    add("flags", nargs=argparse.REMAINDER, help="your own compiler flags, such as --cuda-path=...")
    options = parser.parse_args()
    modes, hint = options.mode or list(toolchain.MODES), "; scripts/setup demo installs clang-19"
    try:
        compiler = _identify(options.compiler)
        with tempfile.TemporaryDirectory(prefix="offmath-doctor-") as folder:
            if options.name is None:
                healthy = _examine(compiler, modes, options.flags, Path(folder))
            else:
                hint = ""
                healthy = _explain(compiler, options.name, modes, options.flags, Path(folder))
    except ToolError as error:
        print(f"doctor: {error}{hint}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0 if healthy else 1

"""Compiles into a cache that several runs may share at once."""

import fcntl
import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from offmath_tools import ROOT, ToolError
from offmath_tools.table import Row

from . import source
from .targets import Target

SOURCES = ROOT / "accuracy"
CACHE = ROOT / "build/accuracy"
CORES = len(os.sched_getaffinity(0))
_CXX = "clang++-19"
_CXX_FLAGS = ["-std=c++20", "-O1", "-ffp-contract=off", "-Wall", "-Wextra", f"-I{ROOT}"]


def _key(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


def _stamps(paths: Sequence[str]) -> dict[str, int]:
    return {path: os.stat(path).st_mtime_ns if os.path.exists(path) else -1 for path in paths}


def make(name: str, command: Sequence[str], inputs: Sequence[Path] = (), depfile: bool = True) -> Path:
    """The output of a compiler command, run again only if the command or a file that it reads has changed."""
    CACHE.mkdir(parents=True, exist_ok=True)
    output = CACHE / f"{_key(*command)}-{name}"
    record, fresh, listing = (Path(f"{output}.{suffix}") for suffix in ("json", "new", "d"))
    with open(f"{output}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if output.exists() and record.exists():
            stamps = json.loads(record.read_text())
            if stamps == _stamps(list(stamps)):
                return output
        record.unlink(missing_ok=True)
        started = time.time_ns()
        full = [*command, "-o", str(fresh), *(["-MD", "-MF", str(listing)] if depfile else [])]
        try:
            done = subprocess.run(full, capture_output=True, text=True, check=False)
        except FileNotFoundError:
            raise ToolError(f"{command[0]} is missing; scripts/setup installs it") from None
        if done.returncode:
            raise ToolError(f"this failed: {shlex.join(command)}\n{done.stdout}{done.stderr}")
        print(done.stderr, end="", file=sys.stderr)
        fresh.replace(output)
        read = [str(path) for path in inputs]
        if depfile:
            words = re.findall(r"(?:\\ |[^\s\\])+", listing.read_text())
            read += [word.replace("\\ ", " ") for word in words if not word.endswith(":")]
        # A file edited during the compile leaves the output stale.
        stamps = {path: stamp if stamp <= started else 0 for path, stamp in _stamps(read).items()}
        record.write_text(json.dumps(stamps))
    return output


def store(text: str, suffix: str) -> Path:
    """A generated source, as a file named after its text."""
    CACHE.mkdir(parents=True, exist_ok=True)
    path = CACHE / f"{_key(text)}{suffix}"
    if not path.exists():
        fresh = path.with_suffix(f".{os.getpid()}.{id(text)}")
        fresh.write_text(text)
        fresh.replace(path)
    return path


def compile_object(path: Path) -> Path:
    return make(f"{path.stem}.o", [_CXX, *_CXX_FLAGS, "-c", str(path)])


def families_of(rows: Sequence[Row]) -> list[Path]:
    texts = {path: path.read_text() for path in sorted(SOURCES.glob("families/*.cpp"))}
    needed: set[Path] = set()
    for row in rows:
        defining = [path for path, text in texts.items() if re.search(rf'define\(\s*"{row.name}"', text)]
        naming = defining or [path for path, text in texts.items() if f'"{row.name}"' in text]
        if not naming:
            raise ToolError(f'no file in accuracy/families defines "{row.name}"')
        needed.update(naming)
    return sorted(needed)


def _driver(rows: Sequence[Row], pool: Executor) -> Path:
    """The driver, with the references of these rows."""
    families = families_of(rows)
    objects = list(pool.map(compile_object, [*families, *sorted(SOURCES.glob("driver/*.cpp"))]))
    uses_arb = any(re.search(r"#include <(arb|acb|flint)", path.read_text()) for path in families)
    libraries = [*(["-lflint-arb", "-lflint"] if uses_arb else []), "-lmpc", "-lmpfr", "-lgmp", "-pthread"]
    return make("driver", [_CXX, *map(str, objects), *libraries], objects, depfile=False)


def _evaluator(target: Target, rows: Sequence[Row], sweeps: bool) -> Path:
    text = store(source.evaluator(target, rows, sweeps), ".c")
    # A dependency file lists what one pass reads, and the layer differs between passes.
    layer = [ROOT / "offmath.cfg", *ROOT.glob("*_wrappers/**/*"), *ROOT.glob("headers/**/*")]
    command = [*target.command(str(text)), f"-I{SOURCES}/evaluator"]
    return make("evaluator", command, layer if target.naming == "standard" else [])


@dataclass(frozen=True)
class Programs:
    """A driver and one evaluator per target. They can be saved, to run on a machine without compilers."""

    driver: Path
    evaluators: dict[Target, Path]
    libraries: Path | None = None

    @staticmethod
    def build(targets: Sequence[Target], rows: Sequence[Row], references: bool, sweeps: bool) -> "Programs":
        with ThreadPoolExecutor(CORES) as pool:
            pending = {target: pool.submit(_evaluator, target, rows, sweeps) for target in targets}
            driver = _driver(rows if references else [], pool)
            return Programs(driver, {target: future.result() for target, future in pending.items()})

    @staticmethod
    def _in(folder: Path, targets: Sequence[Target], references: bool) -> "Programs":
        folder = folder.resolve()
        evaluators = {target: folder / re.sub(r"[^\w+=.-]+", "_", target.text) for target in targets}
        return Programs(folder / ("driver" if references else "digester"), evaluators, folder / "lib")

    @staticmethod
    def load(folder: Path, targets: Sequence[Target], references: bool) -> "Programs":
        saved = Programs._in(folder, targets, references)
        for path in (saved.driver, *saved.evaluators.values()):
            if not path.exists():
                raise ToolError(f"{path} is missing: run the same command with --save first")
        return saved

    def save(self, folder: Path, references: bool) -> None:
        saved = Programs._in(folder, list(self.evaluators), references)
        assert saved.libraries
        saved.libraries.mkdir(parents=True, exist_ok=True)
        shutil.copy(self.driver, saved.driver)
        for target, path in self.evaluators.items():
            shutil.copy(path, saved.evaluators[target])
        linked = subprocess.run(["ldd", self.driver], capture_output=True, text=True, check=True).stdout
        for library in re.findall(r"=> (\S*/lib(?:mpc|mpfr|gmp|flint|ntl|gf2x)\S*)", linked):
            shutil.copy(library, saved.libraries)

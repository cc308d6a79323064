"""What the accuracy tool and the benchmark compile, and where. Ninja decides what is out of date."""

import hashlib
import os
import re
import shutil
import subprocess
import uuid
from collections.abc import Sequence
from pathlib import Path

from offmath_tools import ROOT, ToolError, ninja
from offmath_tools.table import Row

SOURCES = ROOT / "accuracy"
_OUTPUT = ROOT / "build/accuracy"
_CXX = "clang++-19"
_CXX_FLAGS = ["-std=c++20", "-O1", "-ffp-contract=off", "-Wall", "-Wextra", f"-I{ROOT}"]
# A dependency file lists what one pass of an offload compile reads, and these differ between passes.
_HEADERS = ("offmath.cfg", "*_wrappers/**/*", "headers/**/*", "accuracy/evaluator/*")
_MODEL = ("accuracy/model/*", "accuracy/offmath_accuracy/retarget.py")


def _key(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]


def store(text: str, suffix: str) -> Path:
    """A generated source, as a file named after its text."""
    path = _OUTPUT / "sources" / f"{_key(text)}{suffix}"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        fresh = path.with_name(uuid.uuid4().hex)
        fresh.write_text(text)
        os.utime(fresh, (1, 1))  # Another run may write it too, which must not look like an edit.
        fresh.replace(path)
    return path


def program(name: str, command: Sequence[str], logged: bool = False) -> Path:
    """A program that calls offmath. If logged, the compiler's messages go to its name plus .log.

    Each has a folder of its own, so that runs wait for each other only to build the same thing.
    """
    # The command may name files by relative paths.
    output = _OUTPUT / f"{name}-{_key(os.getcwd(), *command)}" / name
    headers = [path for pattern in _HEADERS + _MODEL for path in ROOT.glob(pattern) if path.exists()]
    log = output.with_suffix(".log") if logged else None
    ninja.build(output.parent, [ninja.Step(output, command, headers, log=log)])
    return output


def _families_of(rows: Sequence[Row]) -> list[Path]:
    texts = {path: path.read_text() for path in sorted(SOURCES.glob("families/*.cpp"))}
    needed: set[Path] = set()
    for row in rows:
        defining = [path for path, text in texts.items() if re.search(rf'define\(\s*"{row.name}"', text)]
        naming = defining or [path for path, text in texts.items() if f'"{row.name}"' in text]
        if not naming:
            raise ToolError(f'no file in accuracy/families defines "{row.name}"')
        needed.update(naming)
    return sorted(needed)


def with_references(main: Path, rows: Sequence[Row]) -> Path:
    """Links a main file with the driver's code and the references of these rows. All share their objects."""
    folder, families = _OUTPUT / "driver", _families_of(rows)
    common = [path for path in sorted(SOURCES.glob("driver/*.cpp")) if path.stem != "main"]
    steps = [
        ninja.Step(folder / path.parent.name / f"{path.stem}.o", [_CXX, *_CXX_FLAGS, "-c", str(path)])
        for path in (main, *families, *common)
    ]
    objects = [step.output for step in steps]
    uses_arb = any(re.search(r"#include <(arb|acb|flint)", path.read_text()) for path in families)
    libraries = [*(["-lflint-arb", "-lflint"] if uses_arb else []), "-lmpc", "-lmpfr", "-lgmp", "-pthread"]
    output = folder / "-".join(path.stem for path in (main, *families))
    link = ninja.Step(output, [_CXX, *map(str, objects), *libraries], objects, links_only=True)
    ninja.build(folder, [*steps, link])
    return output


def copy_libraries(linked: Path, folder: Path) -> None:
    """Copies the libraries of a program's references, which a GPU machine may lack."""
    folder.mkdir(parents=True, exist_ok=True)
    needed = subprocess.run(["ldd", linked], capture_output=True, text=True, check=True).stdout
    for name, path in re.findall(r"(\S+) => (/\S+)", needed):
        if not re.match(r"lib(c|m|stdc\+\+|gcc_s|pthread)\.", name):
            shutil.copy(path, folder / name)

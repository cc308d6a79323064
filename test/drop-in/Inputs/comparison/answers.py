"""Puts many questions to one pass of one compiler, and reads the answers from its diagnostics."""

import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from questions import Question

PREAMBLE = Path(__file__).with_name("preamble.h")
_QUIET = (
    *("-ferror-limit", "0", "-fno-caret-diagnostics", "-fshow-overloads=best", "-fno-spell-checking"),
    *("-Wno-everything", "-Wdeprecated-declarations", "-Wincompatible-pointer-types"),
    *("-Wno-error=incompatible-pointer-types", "-Werror=implicit-function-declaration"),
)
_TYPE = re.compile(r"'operator,<(.*)>' is deprecated|'struct Answer \*' with .*'(.*?) ?\*'\)?(?: \[.*)?$")
_SIDES = {"host": "", "device": "__device__", "both": "__host__ __device__"}

# A question, and the side of the function that it stands in.
Placed = tuple[Question, str]


def passes(driver: Sequence[str], source: Path) -> dict[str, list[str]]:
    """The front end's command for each pass, since the driver would stop after the first error."""
    source.touch()
    listing = subprocess.run([*driver, "-###", "-c", source], capture_output=True, text=True, check=True)
    found: dict[str, list[str]] = {}
    for words in (shlex.split(line) for line in listing.stderr.splitlines() if '"-cc1"' in line):
        if words[-1] != str(source):
            continue
        for flag in ("-o", "-fopenmp-host-ir-file-path", "-fcuda-include-gpubinary"):
            if flag in words:
                del words[words.index(flag) : words.index(flag) + 2]
        on_device = {"-fcuda-is-device", "-fopenmp-is-target-device"} & set(words)
        found.setdefault("device" if on_device else "host", words)
    return found


def preprocess(command: Sequence[str]) -> str:
    Path(command[-1]).write_text(f'#include "{PREAMBLE}"\n')
    return subprocess.run([*command, "-E"], capture_output=True, text=True, check=True).stdout


def _line(index: int, question: Question, side: str, kernels: bool) -> str:
    parameters = ", ".join(f"{each} a{k}" for k, each in enumerate(question.types)) or "void"
    function = f"void q{index}({parameters}) {{ ASK({question.expression}); }}"
    if kernels:
        return f"{_SIDES[side]} {function}"
    if side == "host":
        return function
    return f'_Pragma("omp declare target") {function} _Pragma("omp end declare target")'


def ask(command: Sequence[str], placed: Sequence[Placed], kernels: bool) -> dict[Placed, str]:
    """The type of each expression, or the first error that it gives."""
    source = Path(command[-1])
    lines = (_line(index, *each, kernels) for index, each in enumerate(placed))
    source.write_text("\n".join([f'#include "{PREAMBLE}"', *lines, ""]))
    log = source.with_suffix(".log")
    with log.open("w") as stream:
        status = subprocess.run([*command, "-fsyntax-only", *_QUIET], stderr=stream, check=False).returncode
    if status not in (0, 1):
        sys.exit(f"the compiler crashed:\n{log.read_text()[-2000:]}")
    types: dict[int, str] = {}
    errors: dict[int, str] = {}
    stray = None
    pending = None  # An error in a header belongs to the question that one of its notes names.
    for path, number, severity, text in re.findall(
        r"^(\S+?):(\d+):\d+: (?:fatal )?(error|warning|note): (.*)", log.read_text(), re.M
    ):
        if severity != "note":
            stray = stray or (pending if not errors and not types else None)
            pending = f"error: {text}" if severity == "error" else None
        if path == str(source) and int(number) > 1:
            if pending:
                errors.setdefault(int(number) - 2, pending)
                pending = None
            elif found := _TYPE.search(text):
                types[int(number) - 2] = re.sub(r" noexcept(\(true\))?", "", found[1] or found[2])
    if stray or (status and not errors):
        sys.exit(f"the preamble does not compile: {stray or pending}")
    return {each: errors.get(index) or types.get(index, "void") for index, each in enumerate(placed)}

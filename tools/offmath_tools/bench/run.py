"""Times the programs of a built folder, and has the oracle judge their results."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from offmath_accuracy import slots

from .. import ToolError
from ..table import PRECISIONS, Row
from ..toolchain import CORES
from . import example
from .build import MANIFEST
from .inputs import TYPICAL, InputSet, input_sets
from .results import Measurement, Results
from .subjects import Subject, case_name

# Too many for a CPU's branch predictor to learn.
CALLS = 1 << 16
# References are slow, above all for huge arguments.
JUDGED = {TYPICAL: 1 << 14, "zero-part": 1 << 12, "whole-range": 1 << 10}
# The oracle works between batches, so that it never competes with a timing.
_BATCH = 96
# Per call: less than any GPU takes for one instruction.
_IMPOSSIBLE_SECONDS = 1e-15


class _Program:
    """One subject, running. harness/serve.h describes the protocol."""

    def __init__(self, entry: dict[str, Any], folder: Path, scratch: Path) -> None:
        self.subject = Subject(entry["mode"], entry["name"])
        self.functions = set(entry["functions"])
        self.resources = entry["resources"]
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [folder / self.subject.program], stdin=pipe, stdout=pipe, text=True, bufsize=1, cwd=scratch
        )

    def ask(self, *request: object) -> list[float]:
        assert self.process.stdin and self.process.stdout
        try:
            os.write(self.process.stdin.fileno(), (" ".join(map(str, request)) + "\n").encode())
            answer = self.process.stdout.readline()
        except BrokenPipeError:
            answer = ""
        if not answer:
            raise ToolError(
                f"{self.subject.program} stopped in {request[0]}; "
                f"if this machine cannot run {self.subject.mode} programs, choose others with --modes"
            )
        return [float(word) for word in answer.split()]


@dataclass
class _Trial:
    """One function, precision and set of inputs, for every subject that has it."""

    row: Row
    bits: int
    inputs: InputSet
    folder: Path
    scratch: Path
    measured: dict[str, Measurement] = field(default_factory=dict)  # by the file of its results

    @property
    def file(self) -> str:
        return f"{self.row.name}.{self.bits}.{self.inputs.name}"

    def _oracle(self, verb: str, *words: object) -> str:
        row = self.row
        signature = [row.name, self.bits, slots.inputs(row), slots.outputs(row), int("A" in row.arguments)]
        done = subprocess.run(
            [str(word) for word in (self.folder / "oracle", *signature, verb, self.file, *words)],
            cwd=self.scratch,
            env={**os.environ, "LD_LIBRARY_PATH": str(self.folder / "lib")},
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            raise ToolError(f"the oracle cannot {verb} {self.file}: {done.stderr.strip()}")
        return done.stdout

    def draw(self) -> None:
        ranges = [word for r in self.inputs.ranges for word in (r.spread, r.low, r.high)]
        self._oracle("draw", CALLS, self.inputs.kind, *ranges)

    def time(self, program: _Program) -> None:
        subject, case = program.subject, case_name(self.row, self.bits)
        output, typical = f"{self.file}.{subject.program}", self.inputs.name == TYPICAL
        per_call, latency = program.ask(
            case, CALLS, JUDGED[self.inputs.kind], int(typical), self.file, output
        )
        if per_call < _IMPOSSIBLE_SECONDS:
            raise ToolError(f"{subject.program} takes no time for {case}: the compiler has removed its loop")
        self.measured[output] = Measurement(
            self.row.name,
            self.bits,
            self.inputs.name,
            subject.mode,
            subject.name,
            gcalls_per_s=1e-9 / per_call,
            latency_ns=latency * 1e9 if typical else None,
            **program.resources.get(case, {}),
        )

    def judge(self) -> None:
        count, *errors = self._oracle(
            "judge", JUDGED[self.inputs.kind], self.row.limit, *self.measured
        ).split()
        for measurement, error in zip(self.measured.values(), errors, strict=True):
            measurement.judged = int(count)
            measurement.worst_ulp = None if error == "inf" else float(error)
        for name in (self.file, *self.measured):
            (self.scratch / name).unlink()


def _machine(on_gpu: bool) -> dict[str, str]:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.M)
    found = {"CPU": model[1] if model else platform.machine(), "C library": " ".join(platform.libc_ver())}
    if on_gpu and shutil.which("nvidia-smi"):
        query = ["nvidia-smi", "--query-gpu=name,clocks.max.sm,driver_version", "--format=csv,noheader"]
        answer = subprocess.run(query, capture_output=True, text=True, check=False)
        if not answer.returncode:
            found["GPU"] = "{}, up to {}, driver {}".format(*answer.stdout.splitlines()[0].split(", "))
    return found


def _mie(folder: Path, modes: Sequence[str]) -> dict[str, dict[str, float]]:
    times: dict[str, dict[str, float]] = {}
    for subject in example.BUILDS:
        if subject.mode in modes and (folder / example.program(subject)).exists():
            times.setdefault(subject.mode, {})[subject.name] = example.milliseconds(folder, subject)
    return times


def run(folder: Path, rows: Sequence[Row], modes: Sequence[str]) -> Results:
    if not (folder / MANIFEST).is_file():
        raise ToolError(f"{folder} holds no benchmark; bench/build makes one")
    entries = [entry for entry in json.loads((folder / MANIFEST).read_text()) if entry["mode"] in modes]
    rows = [row for row in rows if any(row.name in entry["functions"] for entry in entries)]
    if not rows:
        raise ToolError(f"{folder} was built without these functions or modes")
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        pool = stack.enter_context(ThreadPoolExecutor(CORES))
        programs = []
        for entry in entries:
            programs.append(_Program(entry, folder, scratch))
            stack.enter_context(programs[-1].process)
        trials = [
            _Trial(row, bits, inputs, folder, scratch)
            for row in rows
            for bits in PRECISIONS
            for inputs in input_sets(row)
        ]
        for start in range(0, len(trials), _BATCH):
            batch = trials[start : start + _BATCH]
            print(f"timing {batch[0].row.name} to {batch[-1].row.name}", file=sys.stderr, flush=True)
            list(pool.map(_Trial.draw, batch))
            for trial in batch:
                for program in programs:
                    if trial.row.name in program.functions:
                        trial.time(program)
            list(pool.map(_Trial.judge, batch))
    return Results(
        _machine(any(entry["mode"] != "host" for entry in entries)),
        {entry["mode"]: entry["compiler"] for entry in entries},
        [measurement for trial in trials for measurement in trial.measured.values()],
        _mie(folder, modes),
    )

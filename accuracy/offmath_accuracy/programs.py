"""The programs of one run: built here, or saved earlier."""

import re
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from offmath_tools import ToolError
from offmath_tools.table import Row
from offmath_tools.toolchain import CORES

from . import build, source
from .targets import Target


def _evaluator(target: Target, rows: Sequence[Row], sweeps: bool, searches: bool) -> Path:
    text = build.store(source.evaluator(target, rows, sweeps, searches), ".c")
    return build.program("evaluator", [*target.command(str(text)), f"-I{build.SOURCES}/evaluator"])


@dataclass(frozen=True)
class Programs:
    """A driver and one evaluator per target. They can be saved, to run on a machine without compilers."""

    driver: Path
    evaluators: dict[Target, Path]
    libraries: Path | None = None

    @staticmethod
    def build(
        targets: Sequence[Target], rows: Sequence[Row], references: bool, sweeps: bool, searches: bool = False
    ) -> "Programs":
        with ThreadPoolExecutor(CORES) as pool:
            pending = {target: pool.submit(_evaluator, target, rows, sweeps, searches) for target in targets}
            driver = build.with_references(build.SOURCES / "driver/main.cpp", rows if references else [])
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
        build.copy_libraries(self.driver, saved.libraries)
        shutil.copy(self.driver, saved.driver)
        for target, path in self.evaluators.items():
            shutil.copy(path, saved.evaluators[target])

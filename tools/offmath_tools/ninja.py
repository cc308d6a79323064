"""Runs compilers through Ninja, in folders that several runs may share at once."""

import fcntl
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import ToolError
from .toolchain import CORES

# An output takes the time at which its step began, so that a file edited meanwhile leaves it stale.
# It is replaced in one move, since another run may be about to start it.
_RULE = """\
rule run
  command = touch $out.began && $line -o $out.new $extra && touch -r $out.began $out.new && mv $out.new $out
  depfile = $out.d
  deps = gcc
"""


@dataclass(frozen=True)
class Step:
    output: Path
    command: Sequence[str]  # less its output
    inputs: Sequence[Path] = ()  # beyond those of its dependency file
    links_only: bool = False  # and so has no dependency file
    log: Path | None = None  # receives the messages of a step that succeeds


def _escaped(text: object) -> str:
    return re.sub(r"[$ :]", r"$\g<0>", str(text))


def _statement(step: Step) -> str:
    extra = "" if step.links_only else shlex.join(["-MD", "-MF", f"{step.output}.d"])
    if step.log:
        extra += " 2>{0} || {{ cat {0}; false; }}".format(shlex.quote(str(step.log)))
    return (
        f"build {_escaped(step.output)}: run {' '.join(map(_escaped, step.inputs))}\n"
        f"  line = {_escaped(shlex.join(step.command))}\n"
        f"  extra = {_escaped(extra)}\n"
    )


def build(folder: Path, steps: Sequence[Step]) -> None:
    """Brings the outputs, which lie in the folder, up to date."""
    folder.mkdir(parents=True, exist_ok=True)
    for program in ("ninja", *(step.command[0] for step in steps)):
        if not shutil.which(program):
            raise ToolError(f"{program} is missing; scripts/setup installs it")
    # Two Ninjas in one folder would corrupt its logs.
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        script = folder / "build.ninja"
        script.write_text("\n".join([f"builddir = {_escaped(folder)}", _RULE, *map(_statement, steps)]))
        command = ["ninja", "--quiet", f"-j{CORES}", "-f", str(script)]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    messages = (done.stdout + done.stderr).replace("ninja: no work to do.\n", "")
    if done.returncode:
        raise ToolError(f"the build failed:\n{messages}")
    print(messages, end="", file=sys.stderr)

"""The worst inputs that searches have found. Every run tries them again."""

from pathlib import Path

from offmath_tools import ToolError

# By the function's C name.
Winners = dict[str, list[str]]

_HEADING = "# The worst inputs that searches have found. Written by: tools/accuracy --search N --keep\n"


def read(path: Path) -> Winners:
    winners: Winners = {}
    for line in path.read_text().splitlines() if path.exists() else []:
        name, _, inputs = line.partition("#")[0].strip().partition(" ")
        if name and not inputs:
            raise ToolError(f"{path}: each line must be a name and its inputs")
        if name:
            winners.setdefault(name, []).append(inputs)
    return winners


def merge_into(path: Path, fresh: Winners) -> None:
    lines = {f"{name} {each}\n" for some in (read(path), fresh) for name in some for each in some[name]}
    path.write_text(_HEADING + "".join(sorted(lines)))

"""Measured errors, and the JSON files that hold them."""

import json
import math
from decimal import ROUND_DOWN, Context
from pathlib import Path
from typing import NotRequired, TypedDict

from offmath_tools import ToolError


class Measurement(TypedDict):
    worst: str
    wrong_special_value: bool
    at: str
    calls: int
    exhaustive: bool
    tries: NotRequired[int]  # of a search
    digest: NotRequired[str]  # of the function as measured, on a target that gives the portable bits


# By target, then by the function's C name. A search goes under this prefix and its target.
SEARCH = "search on "
Results = dict[str, dict[str, Measurement]]


def rounded_down(error: float) -> str:
    """Three digits. An error that is under a limit stays under it."""
    if math.isinf(error):
        return "inf"
    return f"{float(Context(prec=3, rounding=ROUND_DOWN).create_decimal(repr(error))):g}"


def read(path: Path) -> Results:
    try:
        results: Results = json.loads(path.read_text()) if path.exists() else {}
    except ValueError as error:
        raise ToolError(f"{path} is not JSON: {error}") from None
    try:
        whole = all(
            found.keys() >= Measurement.__required_keys__ for by in results.values() for found in by.values()
        )
    except AttributeError:
        whole = False
    if not whole:
        raise ToolError(f"{path} is not what tools/accuracy --json writes")
    return results


def write(path: Path, results: Results) -> None:
    """One measurement per line."""
    blocks = [
        f"{json.dumps(target)}: {{\n"
        + ",\n".join(f'  "{name}": {json.dumps(found)}' for name, found in sorted(measurements.items()))
        + "\n}"
        for target, measurements in sorted(results.items())
    ]
    path.write_text("{" + ",\n".join(blocks) + "}\n")


def merge_into(path: Path, fresh: Results) -> None:
    results = read(path)
    for target, measurements in fresh.items():
        results.setdefault(target, {}).update(measurements)
    write(path, results)

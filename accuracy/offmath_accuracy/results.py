"""Measured errors as JSON, and the table that docs/accuracy.md makes of them."""

import json
import math
import re
from decimal import ROUND_DOWN, Context
from pathlib import Path
from typing import TypedDict

from offmath_tools import ROOT, ToolError, table

COMMITTED = ROOT / "docs/accuracy.json"
PAGE = ROOT / "docs/accuracy.md"
# The targets of accuracy/survey.
_PORTABLE, _LIBDEVICE = "cuda -O3 -DOFFMATH_PORTABLE", "cuda -O3 stock"
_TITLES = {
    "C99": "C99",
    "POSIX": "POSIX and GNU",
    "C23": "C23",
    "GPU": "GPU vendors' names",
    "COMPLEX": "Complex",
    "SPECIAL": "C++17 special functions",
    "EXTRA": "Prefixed names only",
}


class Measurement(TypedDict):
    worst: str
    wrong_special_value: bool
    at: str
    calls: int
    exhaustive: bool


# By target, then by the function's C name.
Results = dict[str, dict[str, Measurement]]


def rounded_down(error: float) -> str:
    """Three digits. An error that is under a limit stays under it."""
    if math.isinf(error):
        return "inf"
    return f"{float(Context(prec=3, rounding=ROUND_DOWN).create_decimal(repr(error))):g}"


def _read(path: Path) -> Results:
    try:
        results: Results = json.loads(path.read_text()) if path.exists() else {}
    except ValueError as error:
        raise ToolError(f"{path} is not JSON: {error}") from None
    return results


def merge_into(path: Path, fresh: Results) -> None:
    """Adds to a file of results, which has one measurement per line."""
    results = _read(path)
    for target, measurements in fresh.items():
        results.setdefault(target, {}).update(measurements)
    blocks = [
        f"{json.dumps(target)}: {{\n"
        + ",\n".join(f'  "{name}": {json.dumps(found)}' for name, found in sorted(measurements.items()))
        + "\n}"
        for target, measurements in sorted(results.items())
    ]
    path.write_text("{" + ",\n".join(blocks) + "}\n")


def _count(found: Measurement) -> str:
    calls = found["calls"]
    if found["exhaustive"]:
        return "all"
    return f"{calls // 10**6}M" if calls >= 10**6 else f"{calls // 1000}k" if calls >= 1000 else str(calls)


def _error(found: Measurement | None) -> str:
    if not found:
        return ""
    size = float(found["worst"])
    return (">1e6" if size > 1e6 else f"{size:g}") + " †" * found["wrong_special_value"]


def _default(choice: str, vendor: str) -> str:
    return {"VENDOR": vendor, "OURS64": f"ours / {vendor}", "OURS32": f"{vendor} / ours"}.get(choice, "ours")


def _table_row(row: table.Row, results: Results, vendors: bool) -> list[str]:
    cells = [f"`{row.name}`", f"{row.limit:g}"]
    for bits in table.PRECISIONS:
        ours, theirs = (results.get(target, {}).get(row.c_name(bits)) for target in (_PORTABLE, _LIBDEVICE))
        cells += [_error(ours) or "not measured", *[_error(theirs)] * vendors, _count(ours) if ours else ""]
    return cells + [_default(row.on_nvidia, "libdevice"), _default(row.on_amd, "ocml")] * vendors


def _tables(results: Results) -> str:
    text = ""
    for group in dict.fromkeys(row.group for row in table.rows()):
        rows = [row for row in table.rows() if row.group == group]
        vendors = any((row.on_nvidia, row.on_amd) != ("NONE", "NONE") for row in rows)
        beside = [*["libdevice"] * vendors, "Inputs"]
        numbers = ["Limit", "Double", *beside, "Float", *beside]
        defaults = ["On NVIDIA", "On AMD"] * vendors
        lines = [
            ["Function", *numbers, *defaults],
            ["---", *["--:"] * len(numbers), *["---"] * len(defaults)],
            *(_table_row(row, results, vendors) for row in rows),
        ]
        text += f"\n### {_TITLES[group]}\n\n" + "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
    return text + "\n"


def write_table(update: bool) -> bool:
    """Brings the page up to date, or says whether it is."""
    old = PAGE.read_text()
    parts = re.fullmatch(r"(.*<!-- begin generated[^\n]*\n).*(<!-- end generated.*)", old, re.S)
    if not parts:
        raise ToolError(f"{PAGE} has lost the comments that mark its table")
    new = parts[1] + _tables(_read(COMMITTED)) + parts[2]
    if update:
        PAGE.write_text(new)
    elif new != old:
        print(f"{PAGE} is out of date: run tools/accuracy --table update")
    return update or new == old

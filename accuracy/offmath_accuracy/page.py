"""The tables of docs/accuracy.md, and whether the figures behind them are current."""

import re
from pathlib import Path

from offmath_tools import ROOT, ToolError, table

from . import digests, results, targets
from .results import Measurement, Results

_FIGURES = ROOT / "docs/accuracy.json"
_PAGE = ROOT / "docs/accuracy.md"
# The GPU's targets are those of accuracy/survey. The CPU gives the same bits, so it may stand in.
_GPU, _LIBDEVICE, _CPU = "cuda -O3 -DOFFMATH_PORTABLE", "cuda -O3 stock", targets.DEFAULT
_MEASURE = "tools/accuracy {} --sweep --deep 1e7 --samples 2e5 --json docs/accuracy.json"
_UPDATE = "tools/accuracy --table update"
_TITLES = {
    "C99": "C99",
    "POSIX": "POSIX and GNU",
    "C23": "C23",
    "GPU": "GPU vendors' names",
    "COMPLEX": "Complex",
    "SPECIAL": "C++17 special functions",
    "EXTRA": "Prefixed names only",
    "FURTHER": "Further special functions",
}


def _current(figures: Results, known: dict[str, str]) -> tuple[Results, list[str]]:
    """The figures that the page should show, and a complaint about each function that has none."""
    shown: Results = {}
    complaints = []
    for row in table.rows():
        for name in map(row.c_name, table.PRECISIONS):
            found = {target: figures[target][name] for target in figures if name in figures[target]}
            ours = [target for target in (_GPU, _CPU) if target in found]
            fresh = [target for target in ours if found[target].get("digest") == known.get(name)]
            if name not in known:
                complaints.append(f"{name} has no digest: run tools/accuracy {row.name} --digests update")
            elif not fresh:
                fault = "has other bits than when it was measured" if ours else "has no figures"
                complaints.append(f"{name} {fault}: run {_MEASURE.format(row.name)}")
            for target in found.keys() & {*fresh[:1], _LIBDEVICE}:
                shown.setdefault(target, {})[name] = found[target]
    return shown, complaints


def _count(found: Measurement) -> str:
    calls = found["calls"]
    if found["exhaustive"]:
        return "all"
    return f"{calls // 10**6}M" if calls >= 10**6 else f"{calls // 1000}k" if calls >= 1000 else str(calls)


def _error(found: Measurement | None) -> str:
    if not found:
        return "not measured"
    size = float(found["worst"])
    return (">1e6" if size > 1e6 else f"{size:g}") + " †" * found["wrong_special_value"]


def _default(choice: str, vendor: str) -> str:
    return {"VENDOR": vendor, "OURS64": f"ours / {vendor}", "OURS32": f"{vendor} / ours"}.get(choice, "ours")


def _table_row(row: table.Row, figures: Results, vendors: bool) -> list[str]:
    cells = [f"`{row.name}`", f"{row.limit:g}"]
    for name in map(row.c_name, table.PRECISIONS):
        gpu, cpu, theirs = (figures.get(target, {}).get(name) for target in (_GPU, _CPU, _LIBDEVICE))
        ours = gpu or cpu
        assert ours
        libdevice = _error(theirs) if targets.Target(_LIBDEVICE).has(row) else ""
        cells += [_error(ours), *[libdevice] * vendors, _count(ours) + " (CPU)" * (not gpu)]
    return cells + [_default(row.on_nvidia, "libdevice"), _default(row.on_amd, "ocml")] * vendors


def _tables(figures: Results) -> str:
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
            *(_table_row(row, figures, vendors) for row in rows),
        ]
        text += f"\n### {_TITLES[group]}\n\n" + "".join(f"| {' | '.join(cells)} |\n" for cells in lines)
    return text + "\n"


def run(digest_file: Path, update: bool) -> bool:
    """Brings the page up to date, or says whether it is. Neither passes over a stale or missing figure."""
    figures, known = results.read(_FIGURES), digests.read(digest_file)
    shown, complaints = _current(figures, known)
    old = _PAGE.read_text()
    parts = re.fullmatch(r"(.*<!-- begin generated[^\n]*\n).*(<!-- end generated.*)", old, re.S)
    if not parts:
        raise ToolError(f"{_PAGE} has lost the comments that mark its table")
    if complaints:
        print(*complaints, f"Then run {_UPDATE}", sep="\n")
        return False
    new = parts[1] + _tables(shown) + parts[2]
    if update:
        results.write(_FIGURES, shown)
        _PAGE.write_text(new)
        return True
    extra = [
        (name, target) for target in figures for name in figures[target] if name not in shown.get(target, {})
    ]
    for name, target in extra:
        print(f"{name} [{target}] has figures that no row uses: run {_UPDATE}")
    if new != old:
        print(f"{_PAGE} is out of date: run {_UPDATE}")
    return new == old and not extra

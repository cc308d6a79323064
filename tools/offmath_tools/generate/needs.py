"""Gives a pass of the compiler only the portable definitions that its shims call.

C includes their headers. C++ reads templates, in parts: each holds what the same conditions call for.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .. import HEADERS, table
from . import OPTIONAL, STAGES, File, banner, rows_of
from .declarations import Declaration, declarations, is_primitive
from .shims import vendor_condition
from .templates import Writer

# The folder of what several stages need, and of what a header of shims/ asks for by name.
_SHARED = "shared"


@dataclass(frozen=True)
class _Need:
    folder: str
    condition: str
    flag: str
    names: tuple[str, ...]


def _needs() -> Iterator[_Need]:
    for stage in STAGES:
        names = defaultdict(list)
        for row in rows_of(stage):
            # One template serves both precisions, so the vendor must stand in for both.
            served = {vendor_condition(row, bits) for bits in table.PRECISIONS}
            terms = [f"__OM_NEEDS({row.feature})"] * (stage == OPTIONAL)
            if all(served):
                terms.append(f"!({' && '.join(f'({each})' for each in sorted(served))})")
            names[" && ".join(terms) or "1"].append(row.default_core)
        for condition, cores in names.items():
            yield _Need(stage, condition, f"__OM_NEEDS_{cores[0]}", tuple(cores))
    text = "".join(path.read_text() for path in [*HEADERS.glob("shims/*.h"), *HEADERS.glob("vendor/*.h")])
    for name in sorted(set(re.findall(r"#define __OM_CALLS_(\w+)", text))):
        yield _Need(_SHARED, f"defined(__OM_CALLS_{name})", f"__OM_NEEDS_only_{name}", (name,))


def _includes(headers: Iterable[Path]) -> list[str]:
    return [f'#include "../../{header.relative_to(HEADERS)}"' for header in sorted(set(headers))]


def _requests(folder: str, needs: Iterable[_Need]) -> Iterator[str]:
    yield banner("Brings in the portable definitions that this pass needs.")
    for need in needs:
        if need.folder == folder:
            yield from (f"#if {need.condition}", f"#define {need.flag}", "#ifndef __cplusplus")
            yield from (*_includes(map(table.header_of, need.names)), "#endif", "#endif")
    yield "\n#ifdef __cplusplus"
    yield from (f'#include "../{each}/templates.h"' for each in dict.fromkeys([_SHARED, folder]))
    yield "#endif"


def _reached(names: Iterable[str], known: dict[str, Declaration]) -> set[str]:
    found, pending = set(), [f"@{name}" for name in names]
    while pending:
        if (name := pending.pop()) in known and name not in found:
            found.add(name)
            pending += re.findall(r"@\w+|__om_\w+", " ".join(known[name].texts.values()))
    return found


@cache
def _targets(header: Path) -> frozenset[Path]:
    """The files of target/ that a header is, or relies on."""
    if is_primitive(header):
        return frozenset([header])
    names = re.findall(r'^#include "(.*)(?<!each_precision.h)"', header.read_text(), re.M)
    return frozenset(path for name in names for path in _targets((header.parent / name).resolve()))


def _part(needs: Sequence[_Need], part: Sequence[Declaration], writer: Writer) -> Iterator[str]:
    guard = "__OM_HAS_" + part[0].name.lstrip("@_")
    yield f"#if !defined({guard}) && ({' || '.join(f'defined({need.flag})' for need in needs)})"
    yield f"#define {guard}"
    yield from _includes(path for each in part for path in _targets(each.path))
    yield from (line for each in part for line in writer.write(each))
    yield "#endif\n"


def files() -> Iterator[File]:
    needs = list(_needs())
    headers = dict.fromkeys(table.header_of(name) for need in needs for name in need.names)
    known = {each.name: each for each in declarations(headers)}
    # Each shim pins its arguments.
    reached = {need: _reached([*need.names, "pin"], known) for need in needs}
    parts = defaultdict(list)
    for name, each in known.items():
        if needed_by := tuple(need for need in needs if name in reached[need]):
            parts[needed_by].append(each)

    writer = Writer(known.values())
    lines = {
        folder: [banner("Portable definitions as templates; see shims/lazy.h.")]
        for folder in (_SHARED, *STAGES)
    }
    # What a part uses is needed wherever the part is, and elsewhere too. So it comes earlier.
    for needed_by in sorted(parts, key=len, reverse=True):
        folders = {need.folder for need in needed_by}
        lines[folders.pop() if len(folders) == 1 else _SHARED] += _part(needed_by, parts[needed_by], writer)
    for folder, templates in lines.items():
        yield f"{folder}/needs.h", _requests(folder, needs)
        yield f"{folder}/templates.h", templates

"""Reads headers/offmath/functions.def, which documents the columns."""

import difflib
import functools
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from . import HEADERS, ToolError

PRECISIONS = (64, 32)
REAL_TYPES = {64: "double", 32: "float"}
# These have a _quick twin, which may start from the chip's own estimates, except under OFFMATH_PORTABLE.
_QUICK = ("sqrt", "cacos", "cacosh", "casin", "casinh", "csqrt")
_C_TYPES = {
    "r": "{real}",
    "R": "{real} *",
    "A": "const {real} *",
    "z": "{real} _Complex",
    "i": "int",
    "I": "int *",
    "u": "unsigned",
    "l": "long",
    "q": "long long",
    "s": "const char *",
    "v": "void",
}


def c_type(code: str, bits: int) -> str:
    """The C type of one letter of a signature."""
    return _C_TYPES[code].format(real=REAL_TYPES[bits])


@dataclass(frozen=True)
class Row:
    group: str
    name: str
    float_name: str
    signature: str
    feature: str
    libdevice: str
    ocml: str
    on_nvidia: str
    on_amd: str
    limit: float

    @property
    def result(self) -> str:
        return self.signature[0]

    @property
    def arguments(self) -> str:
        return self.signature[2:]

    def c_name(self, bits: int) -> str:
        return self.name if bits == 64 else self.float_name

    def portable_name(self, bits: int) -> str:
        return f"__om_{self.name}_f{bits}"

    @property
    def header(self) -> Path:
        """The file that holds the portable definition."""
        return header_of(self.name)

    @property
    def default_core(self) -> str:
        """The portable definition behind the standard name."""
        return f"{self.name}_quick" if self.name in _QUICK else self.name


def header_of(name: str) -> Path:
    if name not in _definitions():
        raise ToolError(f"no header under {HEADERS} defines __OM({name})")
    return _definitions()[name]


@functools.cache
def _definitions() -> dict[str, Path]:
    """Maps each name that is defined once per precision to its file."""
    pattern = re.compile(r"^__OM_(?:FN|OUTLINE)\s+[\w ()]+?\s+(?:__OM\((\w+)\)|__om_(\w+))\(", re.M)
    return {
        generic or primitive: path
        for path in sorted(HEADERS.glob("*/*.h"))
        for generic, primitive in pattern.findall(path.read_text())
    }


@functools.cache
def rows() -> tuple[Row, ...]:
    found = []
    text = (HEADERS / "functions.def").read_text()
    for group, columns in re.findall(r"^__OM_(\w+)\((.*)\)$", text, re.M):
        name, float_name, signature, feature, nv, ocml, nvidia, amd, limit = re.split(r",\s*", columns)
        found.append(Row(group, name, float_name, signature, feature, nv, ocml, nvidia, amd, float(limit)))
    return tuple(found)


def select(names: Iterable[str]) -> list[Row]:
    """The rows of the given functions (either precision's name) or groups, in table order."""
    known: dict[str, list[Row]] = {}
    for row in rows():
        for key in (row.name, row.float_name, row.group):
            known.setdefault(key, []).append(row)
    chosen: set[Row] = set()
    for name in names:
        if name not in known:
            nearest = ", ".join(difflib.get_close_matches(name, known, cutoff=0.4))
            raise ToolError(f"unknown function '{name}'" + (f"; nearest: {nearest}" if nearest else ""))
        chosen.update(known[name])
    return [row for row in rows() if row in chosen]

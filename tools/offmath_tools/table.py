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
LONG_DOUBLE = 128
_GROUPS = ("C99", "POSIX", "C23", "ENCODINGS", "GPU", "COMPLEX", "SPECIAL", "EXTRA", "FURTHER")
_CHOICES = ("VENDOR", "OURS", "OURS64", "OURS32")
_TRAITS = (
    *("quick", "cr", "constexpr", "own_builtin", "elementwise", "in_libcxx"),
    *("nv_fast", "nv_estimate", "nv_wrong", "nv_more_doubles"),
    *("ocml_native", "ocml_repaired", "ocml_shortcut"),
)
_TRAIT = re.compile(rf"({'|'.join(_TRAITS)})(64|32)?|lean=\d+(\.\d+)?")
_C_TYPES = {
    "r": "{real}",
    "R": "{real} *",
    "P": "const {real} *",
    "f": "float",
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
    return _C_TYPES[code].format(real=REAL_TYPES.get(bits, "long double"))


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
    traits: tuple[str, ...]

    @property
    def result(self) -> str:
        return self.signature[0]

    @property
    def arguments(self) -> str:
        return self.signature[2:]

    @property
    def precisions(self) -> tuple[int, ...]:
        return (64,) if self.float_name == "-" else PRECISIONS

    def c_name(self, bits: int) -> str:
        return {64: self.name, 32: self.float_name, LONG_DOUBLE: f"{self.name}l"}[bits]

    def has(self, trait: str, bits: int = 64) -> bool:
        return trait in self.traits or f"{trait}{bits}" in self.traits

    def portable_name(self, bits: int) -> str:
        return f"__om_{self.name}_f{bits}"

    @property
    def header(self) -> Path:
        """The file that holds the portable definition."""
        return header_of(self.name)

    @property
    def public_header(self) -> str:
        """The stem of the .h and the .hpp file that hold the prefixed name."""
        return "special" if self.group == "FURTHER" else "offmath"

    def lean_limit(self, bits: int) -> float | None:
        """The error limit of the lean form, if there is one."""
        limits = (float(trait.removeprefix("lean=")) for trait in self.traits if trait.startswith("lean="))
        return next(limits, None) if bits == 32 else None

    def behind_standard_name(self, bits: int, may_be_lean: bool = False) -> str:
        """The name of our definition that the shim calls. Only NVIDIA's default backend has lean forms."""
        if may_be_lean and self.lean_limit(bits):
            return f"{self.name}_lean"
        return self.name + "_quick" * self.has("quick", bits)


def header_of(name: str) -> Path:
    if name not in _definitions():
        raise ToolError(f"no header under {HEADERS} has the line #define __om_{name} __OM({name})")
    return _definitions()[name]


@functools.cache
def _definitions() -> dict[str, Path]:
    """Maps each name that is defined once per precision to its file."""
    pattern = re.compile(r"^#define __om_(\w+)[\s\\]+__OM\(\1\)$", re.M)
    return {name: path for path in HEADERS.glob("*/*.h") for name in pattern.findall(path.read_text())}


def _row(group: str, words: list[str]) -> Row:
    if group not in _GROUPS:
        raise ValueError(f"a row belongs under one of {', '.join(f'[{each}]' for each in _GROUPS)}")
    if len(words) < 9:
        raise ValueError(f"a row has 9 columns, and this one {len(words)}")
    name, float_name, signature, feature, nv, ocml, nvidia, amd, limit, *traits = words
    if not re.fullmatch(rf"[rfzilqv]_[{''.join(_C_TYPES)}]{{1,4}}", signature):
        raise ValueError(f"'{signature}' is no signature")
    for symbol, choice in ((nv, nvidia), (ocml, amd)):
        if choice not in (allowed := ("-",) if symbol == "-" else _CHOICES):
            raise ValueError(f"the symbol '{symbol}' goes with {' or '.join(allowed)}, not '{choice}'")
    if unknown := [trait for trait in traits if not _TRAIT.fullmatch(trait)]:
        raise ValueError(f"'{unknown[0]}' is no trait")
    if any(trait.startswith("lean=") for trait in traits) and nvidia not in ("OURS", "OURS32"):
        raise ValueError(f"a lean form goes with OURS or OURS32 on NVIDIA, not '{nvidia}'")
    nvidia, amd = (choice.replace("-", "NONE") for choice in (nvidia, amd))
    return Row(
        group, name, float_name, signature, feature, nv, ocml, nvidia, amd, float(limit), tuple(traits)
    )


@functools.cache
def all_rows() -> tuple[Row, ...]:
    found: dict[str, Row] = {}
    group, path = "", HEADERS / "functions.def"
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        words = line.partition("#")[0].split()
        try:
            if words and words[0].startswith("["):
                group = "".join(words).strip("[]")
            elif words and words[0] in found:
                raise ValueError(f"'{words[0]}' has a row already")
            elif words:
                found[words[0]] = _row(group, words)
        except ValueError as error:
            raise ToolError(f"{path}:{number}: {error}") from None
    return tuple(found.values())


@functools.cache
def rows() -> tuple[Row, ...]:
    """The functions from numbers to numbers, in both precisions, which every tool can call."""
    return tuple(row for row in all_rows() if row.group != "ENCODINGS")


def select(names: Iterable[str]) -> list[Row]:
    """The rows of the given functions (either precision's name) or groups, in table order."""
    known: dict[str, list[Row]] = {}
    for row in all_rows():
        for key in (*map(row.c_name, row.precisions), row.group):
            known.setdefault(key, []).append(row)
    chosen: set[Row] = set()
    for name in names:
        if name not in known:
            nearest = ", ".join(difflib.get_close_matches(name, known, cutoff=0.4))
            raise ToolError(f"unknown function '{name}'" + (f"; nearest: {nearest}" if nearest else ""))
        chosen.update(known[name])
    return [row for row in all_rows() if row in chosen]

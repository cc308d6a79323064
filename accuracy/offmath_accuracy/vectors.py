"""Reads files of public test vectors: lines of `function inputs... = outputs...`."""

import re
import struct
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from offmath_tools import ROOT, ToolError, table

from . import slots

DEFAULT_FOLDER = ROOT.parent / "shared/vectors"
# Of these files, this share of the rows must be within the limit, in plain ulp.
QUOTAS = {"boost-special.txt": 0.99}
_REAL = re.compile(r"[-+]?(0x([0-9a-f]+\.?[0-9a-f]*|\.[0-9a-f]+)p[-+]?[0-9]+|inf|nan)", re.I | re.A)
_INTEGER = re.compile(r"[-+]?[0-9]{1,20}")
_RANGES = {"i": range(-(2**31), 2**31), "u": range(2**32)}


@dataclass(frozen=True)
class Vector:
    file: str
    line: int
    fields: tuple[str, ...]


Vectors = dict[tuple[str, int], list[Vector]]


def _check_field(field: str, code: str, bits: int) -> None:
    if code != "r":
        if not _INTEGER.fullmatch(field) or int(field) not in _RANGES.get(code, range(-(2**63), 2**63)):
            raise ValueError(f"{field[:40]!r} is not an integer of type {table.c_type(code, bits)}")
        return
    if not _REAL.fullmatch(field):
        raise ValueError(f"{field[:40]!r} is not a hexadecimal real, inf or nan")
    try:
        value = float.fromhex(field)
        fits = bits == 64 or value != value or struct.unpack("f", struct.pack("f", value))[0] == value
    except OverflowError:
        fits = False
    if not fits:
        raise ValueError(f"{field[:40]!r} is not a {table.REAL_TYPES[bits]}")


def _check_row(row: table.Row, bits: int, fields: list[str]) -> tuple[str, ...]:
    inputs, outputs = slots.inputs(row), slots.outputs(row)
    if len(fields) != len(inputs) + 1 + len(outputs) or fields[len(inputs)] != "=":
        raise ValueError(f"{row.c_name(bits)} takes {len(inputs)} inputs, '=', then {len(outputs)} outputs")
    given, expected = fields[: len(inputs)], fields[len(inputs) + 1 :]
    bare = [*given, *(field.removeprefix("?") for field in expected)]
    for field, code in zip(bare, inputs + outputs, strict=True):
        _check_field(field, code, bits)
    return (*given, *expected)


def read(folder: Path) -> Vectors:
    """The rows of every .txt file in a folder, by function and precision."""
    known = {row.c_name(bits): (row, bits) for row in table.rows() for bits in table.PRECISIONS}
    found: Vectors = defaultdict(list)
    for path in sorted(folder.glob("*.txt")):
        try:
            text = path.read_text(encoding="utf-8-sig")
        except (OSError, UnicodeError) as error:
            raise ToolError(f"{path}: cannot be read as UTF-8 text: {error}") from None
        # The name travels as one word, and comes back in JSON.
        file = re.sub(r"[^\w.-]", "_", path.name, flags=re.A)
        for number, line in enumerate(text.split("\n"), 1):
            if not (words := line.partition("#")[0].split()):
                continue
            name, *fields = words
            try:
                if name not in known:
                    raise ValueError(f"unknown function {name[:40]!r}")
                row, bits = known[name]
                found[row.name, bits].append(Vector(file, number, _check_row(row, bits, fields)))
            except ValueError as error:
                raise ToolError(f"{path}:{number}: {error}") from None
    if not found:
        raise ToolError(f"{folder} holds no vectors")
    return dict(found)

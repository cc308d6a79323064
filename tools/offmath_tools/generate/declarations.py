"""Reads the portable definitions into declarations whose names do not depend on the precision.

In their text, @exp is the `exp` of the same precision, and @exp:32 that of float in both.
"""

import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .. import HEADERS, ToolError
from ..flatten import Line, declared_name, flatten, read_declaration

_PRECISION_H = HEADERS / "target" / "precision.h"
_SUFFIXED = re.compile(r"__om_(\w+)_f(32|64)")


@dataclass
class Declaration:
    """A function, structure or table, with its text in each precision that has it."""

    name: str
    path: Path
    texts: dict[int, str] = field(default_factory=dict)

    @property
    def kind(self) -> str:
        """Its first word."""
        return re.split(r"\W", next(iter(self.texts.values())))[0]


def is_primitive(path: Path) -> bool:
    return path.parent == _PRECISION_H.parent


class _Macros:
    """Expands the macros that depend on the precision. Those that depend on the target stay."""

    def __init__(self, lines: Iterable[Line]) -> None:
        self.bodies = {"__OM_BITS": "__OM_PICK(32, 64)"}
        self.constants: dict[str, dict[int, str]] = defaultdict(dict)
        for line in lines:
            keyword, rest = line.directive
            if keyword == "define" and (match := re.fullmatch(r"(\w+) (.+)", rest)):
                self._define(match[1], match[2], line.path)

    def _define(self, name: str, body: str, path: Path) -> None:
        if suffixed := _SUFFIXED.fullmatch(name):
            self.constants[suffixed[1]][int(suffixed[2])] = body
        elif name not in ("__OM_BITS", "__OM_PICK") and (
            not is_primitive(path) or path == _PRECISION_H or body.startswith("__OM(")
        ):
            self.bodies[name] = body

    def _constant(self, name: str, bits: int | None) -> str:
        values = self.constants[name]
        if bits:
            return self.expand(values[bits], bits)
        return f"__OM_PICK({self.expand(values[32], 32)}, {self.expand(values[64], 64)})"

    def expand(self, text: str, bits: int | None) -> str:
        """`bits` is the one precision that the text is for, if there is one."""

        def replace(match: re.Match[str]) -> str:
            own, literal, word = match.groups()
            if literal:
                return f"__OM_PICK({literal}f, {literal})"
            if own:
                return self._constant(own, bits) if own in self.constants else f"@{own}"
            if word in self.bodies:
                return self.expand(self.bodies[word], bits)
            if suffixed := _SUFFIXED.fullmatch(word):
                name, width = suffixed[1], int(suffixed[2])
                if name in self.constants:
                    return self._constant(name, width)
                return f"@{name}" if width == bits else f"@{name}:{width}"
            return word

        return re.sub(r"\b__OM\((\w+)\)|\b__OM_C\(([^()]+)\)|\b(__(?:om|OM)_\w+)", replace, text)


def _texts(source: Iterable[Line]) -> Iterator[tuple[Path, int, str]]:
    """Each declaration of a body, without its comments. Of a primitive there is only the prototype."""
    lines = iter(source)
    for first in lines:
        if not first.code or first.directive[0] or (is_primitive(first.path) and not first.bits):
            continue
        if not first.bits:
            raise ToolError(f"{first.path}: '{first.code}' must be in the body that each precision reads")
        statement = [line for line in read_declaration(first, lines) if line.code]
        text = "\n".join(line.text[: -len(line.text.lstrip())] + line.code for line in statement)
        text = re.sub(r"\b(__OM\w*\()\s+", r"\1", text)
        if not is_primitive(first.path):
            yield first.path, first.bits, text
        elif text.startswith("__OM_FN") and first.path.name != "software.h":
            yield first.path, first.bits, text.split("{")[0]


def declarations(headers: Iterable[Path]) -> list[Declaration]:
    """What these headers and their includes declare, each after all that it uses."""
    lines = flatten(headers, doubles=True)
    macros = _Macros(lines)
    files: dict[Path, list[Declaration]] = defaultdict(list)
    for (path, bits), body in itertools.groupby(_texts(lines), key=lambda found: found[:2]):
        # What only float has goes between its neighbours, in the order that double has set.
        place = 0
        for _, _, text in body:
            name = macros.expand(declared_name(text), bits)
            names = [each.name for each in files[path]]
            if name in names:
                place = names.index(name)
            else:
                files[path].insert(place, Declaration(name, path))
            files[path][place].texts[bits] = text
            place += 1

    found = [each for file in files.values() for each in file]
    for each in found:
        is_shared = len(each.texts) == 2 and len(set(each.texts.values())) == 1
        each.texts = {
            bits: macros.expand(text, None if is_shared else bits) for bits, text in each.texts.items()
        }
    return found

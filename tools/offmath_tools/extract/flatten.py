"""Joins headers into one, with each body written out once per precision.

This settles the conditions on include guards and on the precision. Those on the compiler stay, so that
the result serves every compiler. No macro is expanded.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from .. import ToolError, table

BEGIN_BODY, END_BODY = "#define __OM_BITS", "#undef __OM_BITS"
_LOGICAL_LINE = re.compile(r'(?:/\*.*?\*/|"(?:\\.|[^"\\\n])*"|\\\n|[^\n])*\n', re.S)
_GUARD = re.compile(r"__OM_\w+_H")


@dataclass(frozen=True)
class Line:
    """One line, with its continuations and the whole of any comment that starts on it."""

    text: str
    path: Path
    bits: int | None = None

    @cached_property
    def code(self) -> str:
        return re.sub(r"/\*.*?\*/|\\\n", " ", self.text, flags=re.S).strip()

    @cached_property
    def directive(self) -> tuple[str, str]:
        """Its keyword and the rest; empty for other lines."""
        match = re.fullmatch(r"#\s*(\w+)\s*(.*)", self.code, re.S)
        return (match[1], " ".join(match[2].split())) if match else ("", "")


@cache
def _split(path: Path, bits: int | None) -> list[Line]:
    text = path.read_text(encoding="utf-8")
    return [Line(match[0][:-1], path, bits) for match in _LOGICAL_LINE.finditer(text)]


def _simplify(condition: str, facts: dict[str, bool]) -> bool | str:
    """The value of a chain of && in the light of these facts, or what is left of it."""
    if "||" in condition:
        return condition
    unknown = []
    for term in condition.split(" && "):
        fact = term.removeprefix("!")
        if fact not in facts:
            unknown.append(term)
        elif facts[fact] == term.startswith("!"):
            return False
    return " && ".join(unknown) or True


@dataclass
class _Conditional:
    keeping: bool = False  # the current branch
    settled: bool = False  # an earlier branch is certain
    written: bool = False  # it appears in the output


class _Flattener:
    def __init__(self, doubles: bool) -> None:
        self.doubles = doubles
        self.included: set[Path] = set()
        self.lines: list[Line] = []

    def include(self, path: Path) -> None:
        path = path.resolve()
        if path not in self.included:
            self.included.add(path)
            for line in self._read(path, None):
                self.lines.append(line)

    def _read(self, path: Path, bits: int | None) -> Iterator[Line]:
        """The head of a file, or its body in one precision."""
        for line in self._settle(_split(path, bits), bits):
            keyword, rest = line.directive
            if keyword == "include" and rest.endswith('each_precision.h"'):
                yield from self._bodies(path)
            elif keyword == "include" and rest.startswith('"'):
                self.include(path.parent / rest.strip('"'))
            elif not (keyword == "define" and (_GUARD.fullmatch(rest) or rest.startswith("__OM_BODY"))):
                yield line

    def _bodies(self, path: Path) -> Iterator[Line]:
        for bits in table.PRECISIONS if self.doubles else (32,):
            # Read first, so that whatever the body includes comes before it.
            body = list(self._read(path, bits))
            # The file's opening comment is already in its head.
            start = next((k for k, line in enumerate(body) if line.code or not line.text), len(body))
            body = [Line(f"{BEGIN_BODY} {bits}", path), *body[start:], Line(END_BODY, path)]
            if bits == 64:
                body = [Line("#ifndef OFFMATH_NO_DOUBLE", path), *body, Line("#endif", path)]
            yield from body

    def _value(self, line: Line, bits: int | None) -> bool | str:
        keyword, rest = line.directive
        if keyword == "else":
            return True
        condition = {"ifdef": f"defined({rest})", "ifndef": f"!defined({rest})"}.get(keyword, rest)
        facts = {f"__OM_BITS == {each}": bits == each for each in table.PRECISIONS}
        facts.update((f"defined({name})", bool(bits)) for name in ["__OM_BITS", *_GUARD.findall(rest)])
        if not self.doubles:
            facts["defined(OFFMATH_NO_DOUBLE)"] = True
        value = _simplify(condition, facts)
        if isinstance(value, str) and _GUARD.search(value):
            raise ToolError(f"{line.path}: cannot settle '{line.code}'")
        return value

    def _settle(self, lines: Iterable[Line], bits: int | None) -> Iterator[Line]:
        """Drops the branches that cannot be taken, and the conditions that are known."""
        stack: list[_Conditional] = []
        for line in lines:
            keyword, rest = line.directive
            if keyword in ("if", "ifdef", "ifndef"):
                stack.append(_Conditional(settled=not all(outer.keeping for outer in stack)))
            if keyword in ("if", "ifdef", "ifndef", "elif", "else"):
                top = stack[-1]
                value = not top.settled and self._value(line, bits)
                top.keeping = value is not False
                if value is True:
                    top.settled = True
                    if top.written:
                        yield Line("#else", line.path, bits)
                elif value:
                    wanted = "elif" if top.written else "if"
                    unchanged = keyword.startswith(wanted) and (keyword != wanted or value == rest)
                    yield line if unchanged else Line(f"#{wanted} {value}", line.path, bits)
                    top.written = True
            elif keyword == "endif":
                if stack.pop().written:
                    yield line
            elif all(outer.keeping for outer in stack):
                yield line


def flatten(headers: Iterable[Path], doubles: bool) -> list[Line]:
    """Without doubles, the result is as if OFFMATH_NO_DOUBLE were defined."""
    flattener = _Flattener(doubles)
    for header in headers:
        flattener.include(header)
    return flattener.lines


def read_declaration(first: Line, rest: Iterator[Line]) -> list[Line]:
    """Reads to the semicolon or brace that ends a declaration."""
    lines, depth = [], 0
    line = first
    while True:
        lines.append(line)
        depth += line.code.count("{") - line.code.count("}")
        if depth == 0 and line.code.endswith((";", "}")):
            return lines
        line = next(rest)


def declared_name(code: str) -> str:
    """What a declaration declares, as it is written: `__om_pair`."""
    if code.startswith("__OM_TABLE("):
        head = code.split(",")[1]
    elif code.startswith("__OM_POOL("):
        head = code.split(",")[0]
    elif code.startswith("typedef"):
        head = re.sub(r"\[.*", "", code.split("}")[-1])
    else:
        head = re.split(r"\(|[\[=]", code)[0]
    return str(re.findall(r"\w+", head)[-1])

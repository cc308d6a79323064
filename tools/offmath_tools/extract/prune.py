"""Keeps only the declarations and macros of a flattened header that some text needs."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from .flatten import BEGIN_BODY, END_BODY, Line, declared_name, read_declaration

_OPENING = ("if", "ifdef", "ifndef")


@dataclass(eq=False)
class _Item:
    """A declaration or a directive, and the comment above it."""

    comment: list[Line]
    lines: list[Line]
    parent: "_Group | None"
    live: bool = False

    @cached_property
    def code(self) -> str:
        return "\n".join(line.code for line in self.lines)


@dataclass(eq=False)
class _Group(_Item):
    """A conditional or a body. Its lines open the branches, and the last one closes it."""

    branches: list[list[_Item]] = field(default_factory=list)


def _parse(source: Sequence[Line]) -> tuple[list[_Item], dict[Path, str]]:
    """The items at the top level, and the comment that opens each file."""
    top: list[_Item] = []
    headings: dict[Path, str] = {}
    group: _Group | None = None
    comment: list[Line] = []
    lines = iter(source)
    for line in lines:
        keyword = line.directive[0]
        siblings = group.branches[-1] if group else top
        if line.path not in headings:
            headings[line.path] = line.text
        elif not line.code:
            comment += [line] if line.text and "clang-format" not in line.text else []
            continue
        elif keyword in _OPENING or line.text.startswith(BEGIN_BODY):
            group = _Group(comment, [line], group, branches=[[]])
            siblings.append(group)
        elif group and keyword in ("elif", "else"):
            group.lines.append(line)
            group.branches.append([])
        elif group and (keyword == "endif" or line.text == END_BODY):
            group.lines.append(line)
            group = group.parent
        else:
            siblings.append(_Item(comment, [line] if keyword else read_declaration(line, lines), group))
        comment = []
    return top, headings


def _leaves(items: Sequence[_Item]) -> Iterator[_Item]:
    for item in items:
        if isinstance(item, _Group):
            for branch in item.branches:
                yield from _leaves(branch)
        else:
            yield item


def _uses(code: str, bits: int | None) -> set[str]:
    """The names in some code, and those that its macros paste together; see target/precision.h."""
    names = set(re.findall(r"\b__\w+", code))
    names.update(f"__om_{name}_f{bits}" for name in re.findall(r"\b__OM\((\w+)\)", code))
    names.update(f"__om_soft_{name}_f{bits}" for name in re.findall(r"\b__OM_BUILTIN\((\w+)\)", code))
    endings = (bits, 1, 2, 3, 4)  # A precision, or a count of target/opencl.h.
    return names | {f"{name}{ending}" for name in names if name.endswith("_") for ending in endings}


def _name(item: _Item, aliases: dict[str, str]) -> str | None:
    """What an item defines; None if it is always kept, as a check of the flags or sqrt's prototype is."""
    keyword, rest = item.lines[0].directive
    if keyword:
        return re.split(r"\W", rest)[0] if keyword in ("define", "undef") and rest[:2] == "__" else None
    bits = item.lines[0].bits
    name = declared_name(item.code)
    if not name.startswith("__om_") or name.startswith("__om_refuse_"):
        return None
    return f"__om_{aliases[name]}_f{bits}" if name in aliases else name


def _mark(top: Sequence[_Item], roots: str) -> None:
    leaves = list(_leaves(top))
    aliases = dict(re.findall(r"#define (\w+)\s+__OM\((\w+)\)", "\n".join(item.code for item in leaves)))
    by_name: dict[str | None, list[_Item]] = defaultdict(list)
    for leaf in leaves:
        by_name[_name(leaf, aliases)].append(leaf)

    # A macro is visited once per precision, since it means what its user's precision makes it.
    pending: list[tuple[_Item, int | None]] = [(item, None) for item in by_name[None]]
    pending += [(item, None) for name in _uses(roots, None) for item in by_name[name]]
    visited = set()
    while pending:
        item, bits = pending.pop()
        bits = bits if item.code.startswith("#define") else item.lines[0].bits
        if (item, bits) not in visited:
            visited.add((item, bits))
            item.live = True
            pending += [(used, bits) for name in _uses(item.code, bits) for used in by_name[name]]
            pending += [(item.parent, None)] if item.parent else []


def _write(items: Sequence[_Item], headings: dict[Path, str]) -> str:
    text, after_macro = "", False
    for item in items:
        if not item.live:
            continue
        above = [line.text for line in item.comment]
        if heading := headings.pop(item.lines[0].path, None):
            above.insert(0, heading + "\n" * bool(above))
        if isinstance(item, _Group):
            branches = [_write(branch, headings) for branch in item.branches]
            while not branches[-1]:
                branches.pop()
            body = "".join(f"{line.text}\n{each}" for line, each in zip(item.lines, branches, strict=False))
            body += item.lines[-1].text
        else:
            body = "\n".join(line.text for line in item.lines)
        is_short = "\n" not in body and not above
        text += "\n" * (bool(text) and not (is_short and after_macro)) + "\n".join([*above, body]) + "\n"
        after_macro = "\n" not in body
    return text


def prune(source: Sequence[Line], roots: str) -> str:
    """The part of the source that the code in `roots` needs."""
    top, headings = _parse(source)
    _mark(top, roots)
    return _write(top, headings)

"""Rewrites the portable definitions as C++ templates: __om_exp_f64 becomes __om_exp_f<double>."""

import re
from collections.abc import Iterable, Iterator

from .. import ToolError, table
from .declarations import Declaration, is_primitive

_TEMPLATE = "template <class __R>"
_IS_FLOAT = "__is_same(__R, float)"
_PICK = f"__builtin_choose_expr({_IS_FLOAT}, "
_HORNER = re.compile(r"@real __p = (.*);\n((?:  __p = @fma\(__p, __x, .*\);\n)+)  return __p;")


def _chained(polynomial: re.Match[str]) -> str:
    """The same steps, in a form that is several times quicker to parse; see shims/lazy.h."""
    steps = "".join(f"\n    ({each})" for each in re.findall(r"__x, (.*)\);", polynomial[2]))
    return f"return __om_horner<@real>{{__x, {polynomial[1]}}}{steps}.__p;"


def _stem(name: str) -> str:
    return f"__om_{name.removeprefix('@').removeprefix('__om_')}_f"


def _table_name(name: str, bits: int) -> str:
    return f"{_stem(name)}{bits}_lazy"


class Writer:
    def __init__(self, known: Iterable[Declaration]) -> None:
        self.known = {each.name: each for each in known}

    def _spell(self, text: str, real: str = "__R") -> str:
        """The C++ of some text, in which the type `real` is the precision."""

        def read(match: re.Match[str]) -> str:
            for_float, for_double = (f"__OM_READ({_table_name(match[1], bits)})" for bits in (32, 64))
            return f"{_PICK}{for_float}, {for_double})"

        def name(match: re.Match[str]) -> str:
            word, width = match.groups()
            precision = table.REAL_TYPES[int(width)] if width else real
            if word == "@real":
                return precision
            if word.startswith("@"):
                return f"{_stem(word)}<{precision}>"
            if word not in self.known:
                return word
            return _stem(word) + ("" if self.known[word].kind == "typedef" else f"<{precision}>")

        text = re.sub(r"__OM_READ\((@\w+)\)", read, text).replace("__OM_PICK(", _PICK)
        return re.sub(r"(@\w+|\b__om_\w+)(?::(32|64)\b)?", name, text)

    def _table(self, each: Declaration) -> Iterator[str]:
        for bits, text in each.texts.items():
            yield self._spell(text.replace(each.name, _table_name(each.name, bits)), table.REAL_TYPES[bits])

    def _structure(self, each: Declaration) -> Iterator[str]:
        texts = set(each.texts.values())
        match = re.fullmatch(r"typedef struct (.*?)(\{.*\}) \S+;", texts.pop(), re.S)
        if texts or not match:
            raise ToolError(f"{each.path}: the type {each.name} must be the same structure in each precision")
        template = f"{_TEMPLATE} " if each.name.startswith("@") else ""
        yield f"{template}struct {match[1]}{_stem(each.name)} {self._spell(match[2])};"

    def _function(self, each: Declaration) -> Iterator[str]:
        """One template, or two overloads if the precisions differ in their parameters."""
        overloads: dict[str, dict[int, str]] = {}
        for bits, text in each.texts.items():
            head, _, body = text.partition("{")
            before, after = map(self._spell, " ".join(head.split()).split(f"{each.name}("))
            bodies = overloads.setdefault(f"{before}{_stem(each.name)}({after}", {})
            bodies[bits] = "{" + self._spell(_HORNER.sub(_chained, body))
        for head, bodies in overloads.items():
            if is_primitive(each.path):
                arguments = ", ".join(re.findall(r"(__[a-z]+)[,)]", head))
                body = f"{{\n  return {_PICK}{_stem(each.name)}32, {_stem(each.name)}64)({arguments});\n}}"
            elif len(set(bodies.values())) == 1:
                body = bodies.popitem()[1]
            else:
                body = f"{{ if constexpr ({_IS_FLOAT}) {bodies[32]} else {bodies[64]} }}"
            yield f"{_TEMPLATE} {head} {body}"

    def write(self, each: Declaration) -> Iterator[str]:
        return {"__OM_TABLE": self._table, "typedef": self._structure}.get(each.kind, self._function)(each)

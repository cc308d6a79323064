"""Spells a row of the table in C."""

from collections.abc import Iterator, Sequence

from .table import Row, c_type

# Maps some letters of a signature to a format, in which {type}, {name} and {bits} are filled in.
Formats = dict[str, str]
WITH_DOUBLES = "!defined(OFFMATH_NO_DOUBLE)"


def named(row: Row) -> Iterator[tuple[str, str]]:
    """The letter and the name of each parameter."""
    return zip(row.arguments, ("__a", "__b", "__c", "__d"), strict=False)


def _spell(row: Row, bits: int, formats: Formats, plain: str) -> str:
    return ", ".join(
        formats.get(letter, plain).format(type=c_type(letter, bits), name=name, bits=bits)
        for letter, name in named(row)
    )


def parameters(row: Row, bits: int, types: Formats | None = None) -> str:
    """Such as `double __a, int *__b`; `types` gives some letters another type."""
    formats = {letter: form + " {name}" for letter, form in (types or {}).items()}
    return _spell(row, bits, formats, "{type} {name}").replace("* ", "*")


def merging_result(row: Row, bits: int) -> str:
    """The result's type, marked for the optimiser if the call touches no memory."""
    result = c_type(row.result, bits)
    return result if "*" in parameters(row, bits) else f"__OM_MERGES {result}"


def call(function: str, row: Row, bits: int, arguments: Formats | None = None) -> str:
    """A call that passes those parameters on."""
    return f"{function}({_spell(row, bits, arguments or {}, '{name}')})"


def body(row: Row, expression: str, opening: str = "") -> str:
    return f"{{ {opening}{'return ' * (row.result != 'v')}{expression}; }}"


def promoting(row: Row, bits: int) -> tuple[str, str]:
    """The head and the parameters of a template for all arguments that <cmath> computes in this width."""
    types = [f"__T{name}" for letter, name in named(row) if letter == "r"]
    head = [
        *(f"class {each}" for each in types),
        f"typename __om_promotes<{bits}, {', '.join(types)}>::__type = 0",
    ]
    return f"template <{', '.join(head)}>", parameters(row, bits, {"r": "__T{name}"})


def only_if(conditions: Sequence[str], lines: Sequence[str]) -> list[str]:
    return [f"#if {' && '.join(conditions)}", *lines, "#endif"] if conditions and lines else list(lines)


def requirements(bits: int) -> list[str]:
    return [WITH_DOUBLES] if bits == 64 else []

"""Spells a row's signature as the arguments of a macro of shims/.

The preprocessor could build them from functions.def, but Clang takes longer over that than over compiling
the result.
"""

from collections.abc import Callable, Iterable, Iterator

from .. import table
from ..table import Row
from . import File, banner, features_of

LONG_DOUBLE = 128

# Maps some letters of a signature to the format of a parameter or argument; "" stands for the others.
Formats = dict[str, str]
PARAMETERS = {"": "{type} {name}"}
ARGUMENTS = {"": "{name}"}
_NUMBERS = "rziulq"
WORST_PARAMETERS = {_NUMBERS: "__om_worst_{word} {name}", **PARAMETERS}
WORST_ARGUMENTS = {_NUMBERS: "__OM_FROM_WORST({name})", **ARGUMENTS}

# The lines that one row adds to a file.
Entries = Callable[[Row], Iterable[str]]


def c_type(letter: str, bits: int) -> str:
    if bits == LONG_DOUBLE:
        return c_type(letter, 64).replace("double", "long double")
    return {"z": f"__om_c_f{bits}", "q": "__om_i64"}.get(letter) or table.c_type(letter, bits)


def named(signature: str) -> Iterator[tuple[str, str]]:
    """The letter and the name of each parameter."""
    return zip(signature[2:], ("__a", "__b", "__c", "__d"), strict=False)


def spell(signature: str, bits: int, formats: Formats) -> str:
    items = []
    for letter, name in named(signature):
        form = next((form for letters, form in formats.items() if letter in letters), formats[""])
        spelled = c_type(letter, bits)
        items.append(form.format(type=spelled, word=spelled.removeprefix("__om_"), name=name, bits=bits))
    return f"({', '.join(items)})"


def plain(signature: str, bits: int) -> tuple[str, str, str]:
    """The result's type, the parameters and the arguments."""
    return c_type(signature[0], bits), spell(signature, bits, PARAMETERS), spell(signature, bits, ARGUMENTS)


def call(macro: str, *arguments: str) -> str:
    return f"{macro}({', '.join(arguments)})"


def unless_taken(name: str, *lines: str) -> tuple[str, ...]:
    return f"#ifndef __OM_TAKEN_{name}", *lines, "#endif"


def for_each(rows: Iterable[Row], entries: Entries) -> Iterator[str]:
    return (line for row in rows for line in entries(row))


def by_feature(rows: list[Row], condition: str, entries: Entries) -> Iterator[str]:
    """The entries of each feature, under a condition in which {} stands for the feature."""
    for feature, own in features_of(rows).items():
        yield condition.format(feature)
        yield from for_each(own, entries)
        yield "#endif"


def calls_file(path: str, macros: str, lines: Iterable[str]) -> File:
    return path, (banner(f"Calls the macros of shims/{macros}."), *lines)

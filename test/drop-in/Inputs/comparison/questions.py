"""The questions: each name with each kind of argument, in each form of use."""

import itertools
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from offmath_tools import table

NUMBERS = (
    *("float", "double", "long double", "_Float16", "bool_type", "char", "signed char", "unsigned char"),
    *("short", "unsigned short", "int", "unsigned", "long", "unsigned long", "long long"),
    *("unsigned long long", "__int128", "unsigned __int128", "__bf16", "Plain"),
)
CXX_NUMBERS = ("wchar_t", "char16_t", "char32_t", "Wide")
CLASSES = (
    *("To<float>", "To<double>", "To<int>", "MutableTo<float>", "MutableTo<double>"),
    *("ToSeveral", "ToEitherReal", "WithLimits"),
)
HALVES = {"cuda": ("__half", "__nv_bfloat16"), "hip": ("__half",)}
COMPLEX = ("std::complex<float>", "std::complex<double>")
# Where two arguments may differ, each type meets these. For min, max and pow, it meets all.
PARTNERS = ("float", "double", "int")

WITH_LONG_DOUBLE = {"nexttoward", "nexttowardf", *(f"{row.name}l" for row in table.select(["C99"]))}

# The standard's functions that have no row in the table.
_UNLISTED = {
    **dict.fromkeys(("fpclassify", "isfinite", "isinf", "isnan", "isnormal", "signbit"), "r"),
    **dict.fromkeys(("isgreater", "isgreaterequal", "isless", "islessequal", "islessgreater"), "rr"),
    **dict.fromkeys(("isunordered", "nexttoward", "nexttowardf", "min", "max"), "rr"),
    **dict.fromkeys(("abs", "labs", "llabs"), "r"),
    "hypot": "rrr",
}
_OF_COMPLEX = {"real": "r", "imag": "r", "norm": "r", "conj": "r", "polar": "rr"}
# The headers that offmath replaces, and the helpers in them that are no functions of math.
_REPLACED = re.compile(r"__clang_(cuda|hip)_(c?math|stdlib)|math_functions\.hpp|complex_cmath|wrappers/cmath")
_PRIVATE = re.compile(
    r"__(make_mantissa|test|nv_|ocml_|builtin_|attribute|constexpr_)|operator|return|sizeof"
)


@dataclass(frozen=True)
class Name:
    """`letters` has one of the table's for each parameter. Names of one `kind` are declared alike."""

    text: str
    letters: str
    kind: str
    bits: int = 64


@dataclass(frozen=True)
class Question:
    name: str
    form: str
    types: tuple[str, ...]
    expression: str

    def __str__(self) -> str:
        return f"{self.expression} with ({', '.join(self.types)})" if self.types else self.expression


def _declared_in(preprocessed: str) -> Iterator[tuple[str, str]]:
    for path, text in re.findall(r'^# \d+ "(.*?)".*\n((?:(?!# \d).*\n)*)', preprocessed, re.M):
        if _REPLACED.search(path):
            pattern = (
                r"(\w+)\s*\(((?:const |unsigned |long )*(?:float|double|int|long|unsigned)\b[^()]*)\)\s*[{;]"
            )
            for name, listing in re.findall(pattern, text):
                if not _PRIVATE.match(name):
                    yield name, "".join("R" if "*" in each else "r" for each in listing.split(","))


def names(preprocessed_by_stock: str, cxx: bool) -> list[Name]:
    """The table's names, the standard's others, and whatever else stock's headers declare."""
    found = []
    for row in table.select(("C99", "POSIX", "C23", "ENCODINGS", "GPU", "COMPLEX", *["SPECIAL"] * cxx)):
        kind = f"{row.feature} {row.signature} {row.has('constexpr')} {row.libdevice == '-'}"
        for bits in (*row.precisions, *[table.LONG_DOUBLE] * (row.group == "C99")):
            found.append(Name(row.c_name(bits), row.arguments, f"{kind} {bits}", bits))
        if cxx and row.group == "COMPLEX" and not row.has("own_builtin"):
            found.append(Name(row.name[1:], row.arguments.replace("z", "Z"), f"std {row.signature}"))
    found += [Name(text, letters, text) for text, letters in _UNLISTED.items()]
    found += [Name(text, "Z" * len(letters), text) for text, letters in _OF_COMPLEX.items() if cxx]
    known = {name.text for name in found}
    others = sorted({each for each in _declared_in(preprocessed_by_stock) if each[0] not in known})
    return found + [Name(text, letters, f"stock {text[:2]} {letters}") for text, letters in others]


def _argument_lists(name: Name, types: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """The arithmetic parameters take each type together, and the first takes it beside each partner."""
    types = (*types, *COMPLEX) if "Z" in name.letters and name.text != "polar" else tuple(types)
    varied = [index for index, letter in enumerate(name.letters) if letter in "rzZ"]
    pairs = [(each, each) for each in types]
    if len(varied) > 1 and name.bits == 64:
        partners = types if name.text in ("min", "max", "pow") else PARTNERS
        pairs += [pair for each in itertools.product(types, partners) for pair in (each, each[::-1])]
    for first, rest in pairs:
        if (
            "Z" in name.letters
            and len(varied) > 1
            and name.text != "polar"
            and not {first, rest} & {*COMPLEX}
        ):
            continue
        for bits in (name.bits, *[32] * (name.bits == 64 and "R" in name.letters)):
            yield tuple(
                (first if index == varied[0] else rest) if index in varied else table.c_type(letter, bits)
                for index, letter in enumerate(name.letters)
            )
    for each in types:
        if set(name.letters) & set("iulq"):
            yield tuple(each if x in "iulq" else table.c_type(x, name.bits) for x in name.letters)


def _signatures(name: Name) -> Iterator[tuple[str, str]]:
    """The result and the parameters of each function type that the name might have."""
    for bits in (32, 64, table.LONG_DOUBLE):
        real = table.c_type("r", bits)
        spell = {"Z": f"const std::complex<{real}> &"}
        listing = ", ".join(spell.get(x) or table.c_type(x, bits) for x in name.letters)
        results = (
            (real, f"std::complex<{real}>") if "Z" in name.letters else (real, "int", "bool_type", "void")
        )
        yield from ((result, listing) for result in results)


def about(name: Name, mode: str, cxx: bool) -> Iterator[Question]:
    types = (*NUMBERS, *(*CXX_NUMBERS, *CLASSES, *HALVES.get(mode, ())) * cxx)
    lists = list(dict.fromkeys(_argument_lists(name, types)))
    in_std = cxx and not name.kind.startswith(("stock", "GPU", "NORM"))
    for spelled in (name.text, *[f"std::{name.text}"] * in_std):
        for each in lists:
            arguments = ", ".join(f"a{index}" for index in range(len(each)))
            yield Question(name.text, "call", each, f"{spelled}({arguments})")
        yield Question(name.text, "callable", (), f"callable({spelled})" if cxx else f"&{spelled}")
        if not cxx:
            continue
        integers = ", ".join(["int"] * max(1, name.letters.count("r")))
        for named in ("float", "double") if "Z" in name.letters else (integers,):
            yield Question(name.text, "callable", (), f"callable({spelled}<{named}>)")
        for result, listing in _signatures(name):
            address = f"static_cast<{result} (*)({listing})>({spelled})"
            yield Question(name.text, "address", (), address)
            # A template argument alone may be a function of the other side, which nothing could call.
            given = f"sizeof(Given<{result}({listing}), {spelled}>) ? {address} : nullptr"
            yield Question(name.text, "template", (), given)
    if not name.kind.startswith(("stock", "std")) and set(name.letters) == {"r"}:
        constant = f"__builtin_{name.text}({', '.join(['2'] * len(name.letters))})"
        if cxx:
            yield Question(name.text, "constant", (), f"std::integral_constant<int, ({constant}, 0)>()")
        yield Question(name.text, "builtin", (), constant)

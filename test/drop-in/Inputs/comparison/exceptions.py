"""Where offmath's answer may differ from stock Clang's. Each is a row of docs/differences.md."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from offmath_tools import ROOT, table
from questions import Question

_SMALL = {"bool_type", "char", "signed char", "unsigned char", "short", "unsigned short", "wchar_t", "int"}
_VENDORS = {
    row.c_name(bits)
    for row in table.select(["C23", "GPU"])
    if row.libdevice != "-"
    for bits in table.PRECISIONS
}
_SPECIAL_FLOATS = {row.float_name for row in table.select(["SPECIAL"])}


@dataclass(frozen=True)
class Difference:
    mode: str
    flags: tuple[str, ...]
    side: str
    question: Question
    stock: str
    ours: str

    def __str__(self) -> str:
        return f"{self.side}: {self.question}: stock {self.stock}; offmath {self.ours}"

    @property
    def kernels(self) -> bool:
        return self.mode in ("cuda", "hip")

    @property
    def in_kernel(self) -> bool:
        return self.kernels and self.side != "host"

    @property
    def vendor(self) -> bool:
        return "-DOFFMATH_VENDOR" in self.flags

    @property
    def refused(self) -> bool:
        return self.ours.startswith("error")


def _pow_of_float(d: Difference) -> bool:
    asked = d.in_kernel and (d.vendor or "-DOFFMATH_FLOAT_POW_INT" in d.flags)
    return d.question.name == "pow" and d.stock == "float" and d.ours == "double" and not asked


def _small_integers(d: Difference) -> bool:
    extreme = d.question.name in ("min", "max") and set(d.question.types) <= _SMALL
    return extreme and d.mode == "hip" and d.ours == "int" and not d.vendor


def _extremes_elsewhere(d: Difference) -> bool:
    outside = not d.kernels or d.side != "device"
    return d.question.name in ("min", "max") and outside and (not d.refused or d.mode == "omp-amdgpu")


def _number_class(d: Difference) -> bool:
    narrower = (d.stock, d.ours) == ("double", "float") and not d.vendor
    ambiguous = "long double" in d.question.types and d.refused
    return d.mode == "cuda" and "WithLimits" in d.question.types and (narrower or ambiguous)


def _global_overloads(d: Difference) -> bool:
    unqualified = d.question.name in d.question.expression.replace(f"std::{d.question.name}", "")
    affected = d.side != "device" or "long double" in d.question.types
    return "-DCXX_HEADERS_ALONE" in d.flags and d.kernels and unqualified and affected and not d.vendor


def _comparison_type(d: Difference) -> bool:
    return d.mode == "hip" and d.question.name.startswith("is") and d.stock.startswith(("double", "float"))


def _long_double(d: Difference) -> bool:
    return d.mode == "omp-amdgpu" and d.side == "device" and "long double math is not available" in d.ours


def _untyped_address(d: Difference) -> bool:
    name = d.question.name
    supplied = name in _VENDORS or re.fullmatch(r"(u|ll|ull)?(min|max)|fdividef?|nexttowardf?|__\w+", name)
    special = name in _SPECIAL_FLOATS and not d.vendor
    affected = name == "nexttoward" if d.kernels else bool(supplied or special)
    return d.question.form == "callable" and affected


def _named_template(d: Difference) -> bool:
    """Where Clang's own template has no twin in the library beside it."""
    alone = d.question.name in ("modf", "min", "max") or (d.vendor and "std::" not in d.question.expression)
    alone |= "-DCXX_HEADERS_ALONE" in d.flags and d.question.expression.startswith("callable(is")
    return d.in_kernel and d.question.form == "callable" and "<int" in d.question.expression and alone


def _named_pow(d: Difference) -> bool:
    return d.mode in ("omp-nvptx", "omp-amdgpu") and d.question.expression == "callable(pow<int, int>)"


def _erfinv_on_host(d: Difference) -> bool:
    """Stock lacks the overload for float there, which it has for the other names of that kind."""
    retyped = (d.stock, d.ours) == ("double", "float") or d.question.form == "callable"
    return d.mode == "cuda" and d.question.name == "erfinv" and d.side != "device" and retyped


def _half(d: Difference) -> bool:
    """C++23's type, which the library that answers for the standard may be too old to give."""
    reals = {each for each in d.question.types if not each.endswith("*")}
    halves = reals & {"_Float16", "__bf16"}
    alone = reals == halves or d.question.name in ("ldexp", "scalbn", "scalbln")
    ambiguous = d.mode == "omp-amdgpu" and d.question.name == "pow" and d.refused and not alone
    return bool(halves) and (ambiguous or d.ours in (halves if alone else {"double"}))


# The key is the first cell of the row.
EXCEPTIONS: dict[str, Callable[[Difference], bool]] = {
    "`pow(float, int)`": _pow_of_float,
    "`min` and `max` of small integers, in a HIP kernel": _small_integers,
    "`min` and `max` in host code and under OpenMP": _extremes_elsewhere,
    "A half class beside a `float` or `long double`, in a CUDA kernel": _number_class,
    "`sqrt` and its kind without `std::` and without `<math.h>`, under CUDA and HIP": _global_overloads,
    "`isless` and its kind, in a HIP kernel": _comparison_type,
    "`long double` math under OpenMP for AMD": _long_double,
    "An address with no pointer type": _untyped_address,
    "Template arguments with no call, in a kernel": _named_template,
    "`pow<int, int>` without `std::` and with no call, under OpenMP for a GPU": _named_pow,
    "`erfinv` in CUDA host code": _erfinv_on_host,
    "A `_Float16` or `__bf16` argument": _half,
}


def documented() -> list[str]:
    page = (ROOT / "docs/differences.md").read_text()
    section = page.partition("\n## Exceptions\n")[2].partition("\n## ")[0]
    return re.findall(r"^\| (.*?) \|", section, re.M)[1:]

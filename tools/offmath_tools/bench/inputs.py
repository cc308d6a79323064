"""The sets of inputs that each function is timed on."""

from dataclasses import dataclass
from math import log2

from ..table import Row

TYPICAL = "typical"


@dataclass(frozen=True)
class Range:
    low: float
    high: float
    spread: str = "uniform"

    def __str__(self) -> str:
        if self.spread == "uniform":
            return f"[{self.low:g}, {self.high:g}]"
        return f"log-uniform [2^{log2(self.low):g}, 2^{log2(self.high):g}]"


# The goals are set on these ranges, so they are fixed here: one per argument, the last repeating.
# Other functions take the first share of samples of their accuracy test.
TYPICAL_RANGES = {
    ("exp",): [Range(-20, 20)],
    ("log", "log2", "log10"): [Range(2**-20, 2**20, "logarithmic")],
    ("sin", "cos", "tan", "sincos"): [Range(-50, 50)],
    ("erf",): [Range(-4, 4)],
    ("erfc",): [Range(-2, 9)],
    ("tgamma",): [Range(0.01, 30)],
    ("lgamma", "lgamma_r"): [Range(0.01, 100)],
    ("fmod", "remainder", "remquo"): [Range(0, 1e4), Range(0.5, 100)],
}
NEGATIVE_RANGES = {"tgamma": Range(-30, 0), "lgamma": Range(-10, 0)}
COMPLEX_RANGE = Range(-4, 4)


@dataclass(frozen=True)
class InputSet:
    name: str
    kind: str  # as harness/oracle.cpp knows it
    ranges: list[Range]


def input_sets(row: Row) -> list[InputSet]:
    is_complex = "z" in row.arguments
    ranges = next((found for names, found in TYPICAL_RANGES.items() if row.name in names), [])
    kinds = [TYPICAL]
    # Nearly all bit patterns lie outside the domain of the special functions.
    if row.group not in ("SPECIAL", "FURTHER"):
        kinds.append("whole-range")
    if is_complex:
        ranges = [COMPLEX_RANGE]
        kinds.append("zero-part")
    sets = [InputSet(kind, kind, ranges) for kind in kinds]
    if row.name in NEGATIVE_RANGES:
        sets.insert(1, InputSet("negative", TYPICAL, [NEGATIVE_RANGES[row.name]]))
    return sets

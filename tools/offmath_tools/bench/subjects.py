"""What is timed, and how each subject spells a call."""

from collections.abc import Sequence
from dataclasses import dataclass

from offmath_accuracy import slots
from offmath_accuracy.source import statements
from offmath_accuracy.targets import Target

from ..table import PRECISIONS, Row, select

MODES = {"cuda": "CUDA", "openmp": "OpenMP", "host": "Host"}
OURS = ("default", "portable")
_STANDARD_NAMES = Target("cuda standard c++")


@dataclass(frozen=True)
class Subject:
    mode: str
    name: str

    @property
    def program(self) -> str:
        return f"{self.mode}-{self.name.replace('::', '-')}"

    def covers(self, row: Row) -> bool:
        # No chain of calls can be made of these: nan reads no number, and finite gives one bit.
        if row.name in ("nan", "finite"):
            return False
        is_complex = row.group == "COMPLEX" or row.name in ("cmul", "cdiv")
        if self.name == "cuda::std":
            return is_complex
        if self.name == "glibc":
            return is_complex or row.group in ("C99", "POSIX")
        if self.name == "portable" and self.mode != "openmp":
            return True
        if row.on_nvidia == "NONE":
            return is_complex or row.group == "C99"
        # Under OpenMP, stock Clang has only those names that the host's headers declare.
        return self.mode == "cuda" or row.group in ("C99", "POSIX")

    def is_prefixed(self, row: Row) -> bool:
        if self.name not in OURS:
            return False
        return self.mode == "host" or (row.feature == "EXTRA" and row.name != "cdiv")


SUBJECTS = (
    *(Subject("cuda", name) for name in ("stock", "cuda::std", *OURS)),
    *(Subject("openmp", name) for name in ("stock", *OURS)),
    *(Subject("host", name) for name in ("glibc", "portable")),
)


def case_name(row: Row, bits: int) -> str:
    return f"Case_{row.name}_{bits}_"


def _case(subject: Subject, row: Row, bits: int) -> str:
    if subject.is_prefixed(row):
        names = Target("cuda prefixed" + " c++" * (row.group == "SPECIAL"))
        body = " ".join(statements(names, row, bits))
    elif row.name == "cmul":
        body = " ".join(statements(_STANDARD_NAMES, select(["cdiv"])[0], bits)).replace(" / ", " * ")
    else:
        body = " ".join(statements(_STANDARD_NAMES, row, bits))
    if subject.name == "cuda::std":
        body = body.replace("std::", "cuda::std::")
    inputs, outputs = slots.inputs(row), slots.outputs(row)
    halves = bits == 64 and set(inputs + outputs) == {"r"} and len(inputs) >= 2 * len(outputs)
    return (
        f"struct {case_name(row, bits)} {{\n"
        f"  static constexpr int kInputs = {len(inputs)}, kOutputs = {len(outputs)};\n"
        f"  static constexpr bool kHalves = {str(halves).lower()};\n"
        f"  DEVICE void call(const Slot *in, Slot *out) {{ {body} }}\n}};"
    )


def source(subject: Subject, rows: Sequence[Row]) -> str:
    """The whole program that times these rows."""
    headers = ["<cmath>", "<cuda/std/complex>" if subject.name == "cuda::std" else "<complex>"]
    if any(map(subject.is_prefixed, rows)):
        special = any(row.group == "SPECIAL" and subject.is_prefixed(row) for row in rows)
        headers.append("<offmath/offmath.hpp>" if special else "<offmath/offmath.h>")
        headers += ["<offmath/special.h>"] * any(row.public_header == "special" for row in rows)
    pairs = [(row, bits) for row in rows for bits in PRECISIONS]
    names = [case_name(row, bits) for row, bits in pairs]
    return "\n".join(
        [
            *(f"#include {header}" for header in [*headers, f'"harness/{subject.mode}.h"']),
            *(_case(subject, row, bits) for row, bits in pairs),
            "static const struct { const char *name; int inputs; Runner runner; } kCases[] = {",
            *(f'  {{"{name}", {name}::kInputs, run<{name}>}},' for name in names),
            '};\n#include "harness/serve.h"',
            "int main() { return serve(); }\n",
        ]
    )

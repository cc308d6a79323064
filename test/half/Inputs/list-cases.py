#!/usr/bin/env python3
"""Prints a line for each function of the table in each format: its name, signature, format and call.

C++ calls the overloads. C calls the f16 names, and <tgmath.h> for __bf16.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "tools"))
from offmath_tools.generate import half

ARGUMENTS = {"r": "abc", "z": "zw", "i": "n", "l": "n", "q": "n", "I": ["&exponent"], "R": ["&p", "&q"]}


def case(row, bfloat):
    unused = {letter: iter(names) for letter, names in ARGUMENTS.items()}
    arguments = ", ".join(next(unused[letter]) for letter in row.arguments)
    overload = f"std::{row.name.removeprefix('c') if is_complex(row) and row.name != 'conj' else row.name}"
    in_c = row.name if bfloat else f"{row.name}f16"
    call = (
        f"EITHER({overload if row.group in ('C99', 'COMPLEX') else in_c}({arguments}), {in_c}({arguments}))"
    )
    value = f"({call}, p)" if row.result == "v" else call
    return f"{'BF16' if bfloat else 'F16'}({row.name}, {row.signature}, {value})"


def is_complex(row):
    return "z" in row.arguments


rows = [row for row in (*half.real_rows(), *half.complex_rows()) if row.arguments != "s"]
generic = [row for row in rows if row.group == "C99" and "R" not in row.arguments]
overloaded = [row for row in rows if row.group in ("C99", "COMPLEX") and row not in generic]
print(*(case(row, False) for row in rows), *(case(row, True) for row in generic), sep="\n")
print("#ifdef __cplusplus", *(case(row, True) for row in overloaded), "#endif", sep="\n")

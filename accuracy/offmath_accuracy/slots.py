"""How a row's arguments and results lie in the 64-bit slots that an evaluator exchanges."""

from offmath_tools.table import Row

ARRAY_LENGTH = 8


def inputs(row: Row) -> str:
    """One letter per slot: r for a real, else the integer's type."""
    spread = {"z": "rr", "A": "r" * ARRAY_LENGTH, "R": "", "I": "", "s": ""}
    return "".join(spread.get(code, code) for code in row.arguments)


def outputs(row: Row) -> str:
    """The result, then what the pointers receive."""
    result = {"z": "rr", "v": ""}.get(row.result, row.result)
    return result + "".join(code.lower() for code in row.arguments if code in "RI")

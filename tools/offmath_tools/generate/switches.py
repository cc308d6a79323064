"""The list of every switch, for target/workarounds/compiler_cache.h."""

import re
from collections.abc import Iterator

from .. import HEADERS, table
from . import File, fragment, half

# A test of one of our macros, other than an include guard or the version.
_TESTED = re.compile(r"(?:defined\(|ifn?def )(OFFMATH_\w+)(?<!_H)(?<!_HPP)(?<!_VERSION)\b")


def _of_row(row: table.Row) -> list[str]:
    names = [f"OFFMATH_{kind}_{row.c_name(bits)}" for bits in row.precisions for kind in ("NO", "VENDOR")]
    has_half = row in (*half.real_rows(), *half.complex_rows())
    return names + [f"OFFMATH_NO_{row.name}f16"] * has_half


def files() -> Iterator[File]:
    by_hand = (path for path in HEADERS.rglob("*.h*") if "generated" not in path.relative_to(HEADERS).parts)
    found = {switch for path in by_hand for switch in _TESTED.findall(path.read_text())}
    of_rows = [_of_row(row) for row in table.all_rows() if row.feature != "EXTRA"]
    # One line for each row, so that a new row changes no other.
    lines = [*map(" ".join, of_rows), *sorted(found.difference(*of_rows))]
    yield fragment("switches.h", "Every switch.", [" \\\n  ".join(["#define __OM_SWITCHES", *lines])])

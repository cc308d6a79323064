"""The list of every switch, for target/workarounds/compiler_cache.h."""

import re
import textwrap
from collections.abc import Iterator

from .. import HEADERS, table
from . import File, fragment, functions

# A test of one of our macros, other than an include guard or the version.
_TESTED = re.compile(r"(?:defined\(|ifn?def )(OFFMATH_\w+)(?<!_H)(?<!_HPP)(?<!_VERSION)\b")


def files() -> Iterator[File]:
    by_hand = (path for path in HEADERS.rglob("*.h*") if "generated" not in path.relative_to(HEADERS).parts)
    found = {switch for path in by_hand for switch in _TESTED.findall(path.read_text())}
    standard = (row for row in table.rows() if row.feature != "EXTRA")
    names = [row.c_name(bits) for row, bits in functions(standard)]
    found.update(f"OFFMATH_{kind}_{name}" for kind in ("NO", "VENDOR") for name in names)
    lines = textwrap.wrap(" ".join(sorted(found)), 108)
    yield fragment("switches.h", "Every switch.", [" \\\n  ".join(["#define __OM_SWITCHES", *lines])])

"""Gathers the wide constants of a header of coefficients in a pool; see target/constant.h.

Usage: pool.py NAME < header
"""

import hashlib
import re
import sys

_WIDE = re.compile(r"__OM_WIDE\(([^()]*)\)")


def with_pool(name: str, header: str) -> str:
    literals = list(dict.fromkeys(_WIDE.findall(header)))
    if not literals:
        return header
    pool, listing = f"__om_{name}_pool", ", ".join(literals)
    digest = hashlib.sha256(listing.encode()).hexdigest()[:12]
    numbered = _WIDE.sub(lambda use: f"__OM_WIDE({pool}, {literals.index(use[1])}, {use[1]})", header)
    definition = f'\n#ifdef __OM_POOL\n__OM_POOL({pool}, "{digest}", {listing});\n#endif\n'
    return numbered.replace("__OM_BITS == 64\n", "__OM_BITS == 64\n" + definition, 1)


if __name__ == "__main__":
    print(with_pool(sys.argv[1], sys.stdin.read()), end="")

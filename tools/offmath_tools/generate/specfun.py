"""libstdc++'s special functions of float and long double; see shims/before_specfun.h."""

from collections.abc import Iterator

from . import File, rows_of
from .spelling import LONG_DOUBLE, call, calls_file, plain

# What the library adds to the standard's, in namespace __gnu_cxx.
_GNU = {"airy_ai": "r_r", "airy_bi": "r_r", "conf_hyperg": "r_rrr", "hyperg": "r_rrrr"}


def _functions(signatures: dict[str, str]) -> dict[str, tuple[str, str, str]]:
    return {
        name + suffix: plain(signature, bits)
        for name, signature in signatures.items()
        for suffix, bits in (("f", 32), ("l", LONG_DOUBLE))
    }


def _set_aside(functions: dict[str, tuple[str, str, str]]) -> Iterator[str]:
    """If the user has a macro of one of these names, the library is left as it is."""
    yield "#if " + " && \\\n    ".join(f"!defined({name})" for name in functions)
    yield "#define __OM_WERE_SET_ASIDE"
    for name, (result, _, _) in functions.items():
        yield f"#define {name}(...) __OM_SET_ASIDE({name}, {result}, __VA_ARGS__)"
    yield "#endif"


def _restore(functions: dict[str, tuple[str, str, str]]) -> Iterator[str]:
    for name, spelled in functions.items():
        yield from (f"#undef {name}", call("__OM_RESTORE", name, *spelled))


def files() -> Iterator[File]:
    standard, gnu = _functions({row.name: row.signature for row in rows_of("special")}), _functions(_GNU)
    yield calls_file("special/set_aside.h", "before_specfun.h", _set_aside(standard | gnu))
    yield calls_file("special/restore_std.h", "after_specfun.h", _restore(standard))
    yield calls_file("special/restore_gnu.h", "after_specfun.h", _restore(gnu))

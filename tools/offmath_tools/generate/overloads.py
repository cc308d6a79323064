"""The overloads that C++ and CUDA add to the C names."""

from collections.abc import Iterable, Iterator

from ..table import Row
from . import File, rows_of, spelling
from .directives import FOLDING
from .spelling import LONG_DOUBLE, call, calls_file, for_each, plain, spell, unless_taken

# Those that CUDA overloads for float.
_CUDA_SHAPES = ("r_r", "r_ir", "v_rRR")

_EXACT_PARAMETERS = {"r": "__om_only<{type}> {name}", **spelling.WORST_PARAMETERS}
_DEDUCED_PARAMETERS = {"r": "__T{name} {name}", **spelling.PARAMETERS}
# A cast to a template's parameter, since Clang would resolve a call with plain doubles at once.
_CAST_ARGUMENTS = {"r": "__R({name})", **spelling.ARGUMENTS}


def _promoting(row: Row, bits: int) -> tuple[str, str, str, str]:
    """The result, parameters, arguments and head of a template for all that is computed in this width."""
    types = [f"__T{name}" for letter, name in spelling.named(row.signature) if letter == "r"]
    head = [f"class {each}" for each in types]
    head.append(f"typename __om_promotes<{bits}, {', '.join(types)}>::__type = 0")
    if bits != LONG_DOUBLE:
        head.append("class __R = double")
    return (
        spelling.c_type(row.result, bits),
        spell(row.signature, bits, _DEDUCED_PARAMETERS),
        spell(row.signature, bits, _CAST_ARGUMENTS),
        f"template <{', '.join(head)}>",
    )


def _of_cmath(row: Row) -> Iterable[str]:
    """Going through the builtins keeps fabs and its kind constexpr."""
    fixed = call("__OM_FIXED_OVERLOAD", row.name, f"__builtin_{row.float_name}", *plain(row.signature, 32))
    promoting = call("__OM_PROMOTING_OVERLOAD", row.name, f"__builtin_{row.name}", *_promoting(row, 64))
    return unless_taken(row.name, fixed, promoting)


def _of_long_double(row: Row) -> Iterable[str]:
    result, parameters, _ = plain(row.signature, LONG_DOUBLE)
    _, deduced, _, head = _promoting(row, LONG_DOUBLE)
    macro = "__OM_REFUSE_CONSTEXPR_OVERLOADS" if row.name in FOLDING else "__OM_REFUSE_OVERLOADS"
    return unless_taken(row.name, call(macro, row.name, result, parameters, deduced, head))


def _of_special(row: Row) -> Iterator[str]:
    def fixed(name: str, bits: int) -> str:
        return call("__OM_LAZY_OVERLOAD", name, f"__om_shim_{row.c_name(bits)}", *plain(row.signature, bits))

    promoting = call("__OM_PROMOTING_OVERLOAD", row.name, f"__om_shim_{row.name}", *_promoting(row, 64))
    yield from unless_taken(row.name, fixed(row.name, 64), fixed(row.name, 32), promoting)
    yield from unless_taken(row.float_name, fixed(row.float_name, 32))


def _of_cuda(row: Row) -> Iterable[str]:
    fixed = row.name, f"__om_shim_{row.float_name}", *plain(row.signature, 32)
    exact = (spell(row.signature, 32, formats) for formats in (_EXACT_PARAMETERS, spelling.WORST_ARGUMENTS))
    return unless_taken(row.name, call(f"__OM_OVERLOAD_{row.feature}", *fixed, *exact, *_promoting(row, 64)))


def files() -> Iterator[File]:
    with_reals = [row for row in rows_of("c99") if "r" in row.arguments]
    yield calls_file("c99/overloads.h", "overloads.h", for_each(with_reals, _of_cmath))
    yield calls_file("c99/long_double_overloads.h", "long_double.h", for_each(with_reals, _of_long_double))
    yield calls_file("special/overloads.h", "overloads.h", for_each(rows_of("special"), _of_special))
    shaped = [row for row in rows_of("extensions") if row.signature in _CUDA_SHAPES]
    in_cuda = spelling.by_feature(shaped, "#ifdef __OM_OVERLOAD_{}", _of_cuda)
    yield calls_file("extensions/overloads.h", "extensions.h", in_cuda)

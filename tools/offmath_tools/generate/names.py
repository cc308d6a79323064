"""The C names of the functions."""

from collections.abc import Iterable, Iterator

from .. import table
from ..table import Row
from . import File, rows_of
from .spelling import (
    LONG_DOUBLE,
    WORST_ARGUMENTS,
    WORST_PARAMETERS,
    by_feature,
    call,
    calls_file,
    for_each,
    plain,
    spell,
    unless_taken,
)


def _names(row: Row) -> Iterator[str]:
    for bits in table.PRECISIONS:
        name = row.c_name(bits)
        head = name, f"__om_shim_{name}", f"__OM_SHAPE_{row.signature}", *plain(row.signature, bits)
        worst = (spell(row.signature, bits, formats) for formats in (WORST_PARAMETERS, WORST_ARGUMENTS))
        yield from unless_taken(name, call(f"__OM_PUBLISH_{row.feature}", *head, *worst))


def _float_name(row: Row) -> Iterable[str]:
    return unless_taken(row.float_name, call("__OM_USING", row.float_name))


def _long_double_names(row: Row) -> Iterator[str]:
    result, parameters, _ = plain(row.signature, LONG_DOUBLE)
    yield call("__OM_REFUSE_BUILTIN", f"__om_refused_{row.name}l", result, parameters)
    yield from unless_taken(row.name, call("__OM_REFUSE_NAME", f"{row.name}l", result, parameters))


def files() -> Iterator[File]:
    for stage in ("c99", "extensions", "complex"):
        lines = by_feature(rows_of(stage), "#ifdef __OM_PUBLISH_{}", _names)
        yield calls_file(f"{stage}/names.h", "names.h", lines)
    c99 = rows_of("c99")
    yield calls_file("c99/float_names.h", "after_math.h", for_each(c99, _float_name))
    yield calls_file("c99/long_double_names.h", "long_double.h", for_each(c99, _long_double_names))

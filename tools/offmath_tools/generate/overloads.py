"""The overloads of <cmath> and <complex>. Their includers, in shims/std/, define the macros."""

from collections.abc import Iterator

from ..spelling import call, merging_result, only_if, parameters, promoting
from ..table import LONG_DOUBLE, PRECISIONS, Row, c_type
from . import File, fragment, rows_of, unless_users

_AS_DOUBLE = {"r": "double({name})"}


def _promoting_calls(row: Row) -> tuple[str, str]:
    """The head and parameters of a template that converts to double; see __om_promotes_named."""
    head, deduced = promoting(row, 64)
    head = head.replace("template <", "template <class... __Named, ")
    return head.replace("__om_promotes<64,", "__om_promotes_named<void(__Named...),"), deduced


def _of_cmath(row: Row) -> list[str]:
    """Going through the builtins keeps fabs and its kind constexpr."""
    head, deduced = _promoting_calls(row)
    return unless_users(
        row.name,
        f"__OM_OVERLOAD {merging_result(row, 32)} {row.name}({parameters(row, 32)} __OM_HIDE_ADDRESS) "
        f"{{ return {call(f'__builtin_{row.float_name}', row, 32)}; }}",
        f"{head} __OM_OVERLOAD {merging_result(row, 64)} {row.name}({deduced} __OM_HIDE_ADDRESS) "
        f"{{ return {call(f'__builtin_{row.name}', row, 64, _AS_DOUBLE)}; }}",
    )


def _of_long_double(row: Row) -> list[str]:
    """A plain overload would be ambiguous for a class with several conversions."""
    head, deduced = promoting(row, LONG_DOUBLE)
    result = call(f"__builtin_{row.c_name(LONG_DOUBLE)}", row, LONG_DOUBLE)
    overload = f"{head} __OM_OVERLOAD {c_type(row.result, LONG_DOUBLE)} {row.name}({deduced})"
    # libstdc++'s serve the device wherever they are constexpr.
    served = not set(row.arguments) & set("IR")
    lines = unless_users(row.name, f"{overload} {{ return {result}; }}")
    return only_if(["defined(__OM_OWN_LONG_DOUBLE)"] * served, lines)


def _refusal(row: Row) -> list[str]:
    """A refusal hides the library's overload from host code too, where some are constexpr."""
    line = (
        f"__OM_REFUSE_OVERLOAD({row.name}, {c_type(row.result, LONG_DOUBLE)}, {parameters(row, LONG_DOUBLE)})"
    )
    return [] if row.has("constexpr") else unless_users(row.name, line)


def _of_special(row: Row) -> list[str]:
    def overload(name: str, bits: int, listing: str, arguments: dict[str, str]) -> str:
        shim = call(f"__om_shim_{row.c_name(bits)}", row, bits, arguments)
        return f"__OM_OVERLOAD {c_type(row.result, bits)} {name}({listing}) __OM_RETURNS({shim})"

    head, deduced = _promoting_calls(row)
    # The address of a template would be chosen whatever its side.
    hidden = f"{deduced}, __om_no_address = {{}}"
    fixed = (f"__OM_FIXED {overload(row.name, bits, parameters(row, bits), {})}" for bits in PRECISIONS)
    lines = unless_users(row.name, *fixed, f"{head} {overload(row.name, 64, hidden, _AS_DOUBLE)}")
    lines += unless_users(
        row.float_name, f"__OM_SOLE {overload(row.float_name, 32, parameters(row, 32), {})}"
    )
    return only_if(["!defined(__OM_BESIDE_LIBCXX)"] * row.has("in_libcxx"), lines)


def _of_complex(row: Row) -> str:
    """C++ drops C's leading c."""
    macro = {"z_z": "TO_COMPLEX", "r_z": "TO_REAL", "z_zz": "OF_TWO"}[row.signature]
    definitions = (f"__om_{row.behind_standard_name(bits)}_f{bits}" for bits in PRECISIONS)
    return f"__OM_STD_{macro}({row.name[1:]}, {', '.join(definitions)})"


def files() -> Iterator[File]:
    real = [row for row in rows_of("c99") if "r" in row.arguments]
    for name, purpose, rows, write in (
        ("cmath", "The float and promoting overloads of <cmath>.", real, _of_cmath),
        ("long_double", "The long double overloads of <cmath>, for kernels.", real, _of_long_double),
        ("refusals", "The long double overloads of <cmath>, for OpenMP on AMD.", real, _refusal),
        ("special", "C++17's special functions.", rows_of("special"), _of_special),
    ):
        yield fragment(f"names/std_{name}.h", purpose, (line for row in rows for line in write(row)))
    # The library's own real, imag and conj are exact, and call nothing.
    computed = [row for row in rows_of("complex") if not row.has("own_builtin")]
    yield fragment("names/std_complex.h", "The functions of std::complex.", map(_of_complex, computed))

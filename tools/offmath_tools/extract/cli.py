"""The command line, and the header as a whole."""

import argparse
import hashlib
import itertools
import re
import signal
import sys
import textwrap
from collections.abc import Sequence

from .. import HEADERS, ROOT, ToolError, table
from . import request
from .flatten import flatten
from .prefixed import prefixed_names
from .prune import prune
from .standard import standard_names

_PRECISIONS = {name: bits for bits, name in table.REAL_TYPES.items()}
_HEADER = """\
/* From offmath {version}, for C99, C++, CUDA and OpenCL C. Made by
{command}
 *
 * {licence_name}
 * {licence_id}
 * The licence is at the end of this file.
 */
#ifndef __OM_EXTRACT_H
#define __OM_EXTRACT_H
/* clang-format off */

/* Hexadecimal floating literals are an extension before C++17. */
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++17-extensions"
#elif defined(__GNUC__) && defined(__cplusplus) && __cplusplus < 201703L && __INCLUDE_LEVEL__
#pragma GCC system_header
#endif

{library}
#ifdef __clang__
#pragma clang diagnostic pop
#endif

{names}
/* clang-format on */
#endif

/*
{licence}
*/
"""


def _version() -> str:
    number = int(re.findall(r"#define OFFMATH_VERSION (\d+)", (HEADERS / "version.h").read_text())[0])
    return f"{number // 10000}.{number // 100 % 100}.{number % 100}"


def header(functions: Sequence[request.Function], precision: str | None, standard: bool) -> str:
    lines = [*prefixed_names(functions), *(standard_names(functions) if standard else [])]
    names = "\n".join(lines)
    doubles = any(bits == 64 for _, bits in functions)
    headers = [HEADERS / "target/primitives.h", *(row.header for row, _ in functions)]
    headers.append(HEADERS / "target/opencl.h")

    words = ["tools/extract", *([f"--precision={precision}"] if precision else [])]
    words += ["--standard-names"] if standard else []
    words += [row.c_name(bits) for row, bits in functions if bits == 64 or (row, 64) not in functions]
    command = " ".join(words)
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8").rstrip()
    text = _HEADER.format(
        version=_version(),
        command=textwrap.fill(
            command, 80, initial_indent=" *   ", subsequent_indent=" *     ", break_on_hyphens=False
        ),
        licence_name=licence.splitlines()[0],
        licence_id=licence.splitlines()[1],
        library=prune(flatten(headers, doubles), names),
        names=names,
        licence=licence,
    )
    # Private names of its own let it meet other such headers, and offmath itself, in one file.
    tag = hashlib.sha256(command.encode()).hexdigest()[:5]
    return re.sub(r"\b__(om|OM)(?=[_(])", rf"__\g<1>{tag}", text)


def _listing() -> str:
    groups = itertools.groupby(table.rows(), lambda row: row.group)
    lines = (f"{group}: {' '.join(row.name for row in rows)}" for group, rows in groups)
    return "".join(textwrap.fill(line, 100, subsequent_indent="  ") + "\n" for line in lines)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tools/extract",
        description="Prints one self-contained header with these functions and what they need, as "
        "offmath_tgamma, offmath_tgammaf and so on. See docs/other-compilers.md.",
        epilog="Example: tools/extract tgamma expm1 erf > offmath_subset.h",
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="tgamma for both precisions, tgammaf for float, or a group")
    add("--precision", choices=sorted(_PRECISIONS, reverse=True), help="only this precision")
    add("--standard-names", action="store_true", help="also define tgamma and the rest, over any macro")
    add("--list", action="store_true", help="list the groups and their functions instead")
    return parser


def main() -> int:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    options = _parser().parse_intermixed_args()
    try:
        if options.list:
            text = _listing()
        else:
            functions = request.functions(options.names, _PRECISIONS.get(options.precision))
            text = header(functions, options.precision, options.standard_names)
        sys.stdout.buffer.write(text.encode())
        sys.stdout.flush()
    except (ToolError, OSError) as error:
        print(textwrap.indent(str(error), "extract: "), file=sys.stderr)
        return 2
    return 0

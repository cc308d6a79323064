"""The command lines of the scripts in bench/."""

import argparse
import sys
from pathlib import Path

from .. import ROOT, ToolError, table, toolchain
from . import build, compile_time, docs, double_count, kernels, run, text
from .results import Results
from .subjects import MODES


def _modes(given: str) -> list[str]:
    modes = given.split(",")
    if not set(modes) <= set(MODES):
        raise argparse.ArgumentTypeError(f"choose from {','.join(MODES)}")
    return modes


def _selection(parser: argparse.ArgumentParser) -> tuple[argparse.Namespace, list[table.Row]]:
    parser.add_argument("folder", type=lambda given: Path(given).resolve(), help="where the programs lie")
    parser.add_argument("names", nargs="*", metavar="NAME", help="functions or groups (default: all)")
    parser.add_argument("--modes", type=_modes, default=list(MODES), help=f"some of {','.join(MODES)}")
    options = parser.parse_intermixed_args()
    return options, table.select(options.names) if options.names else list(table.rows())


def _build(parser: argparse.ArgumentParser) -> None:
    parser.description = "Builds the benchmark. Programs whose sources have not changed come from a cache."
    parser.add_argument("--arch", help="the GPU to build for (default: this machine's, or else sm_90)")
    parser.add_argument("--mie", action="store_true", help="the Mie example too, as when no NAME is given")
    options, rows = _selection(parser)
    arch = options.arch or toolchain.nvidia_gpu() or "sm_90"
    build.build(options.folder, rows, options.modes, arch, options.mie or not options.names)


def _run(parser: argparse.ArgumentParser) -> None:
    parser.description = "Times what bench/build made. It needs no compiler."
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the results here too")
    options, rows = _selection(parser)
    results = run.run(options.folder, rows, options.modes)
    print(text.report(results))
    if options.json:
        results.write(options.json)


def _report(parser: argparse.ArgumentParser) -> None:
    parser.description = "Rewrites the tables and the chart of the performance page."
    parser.add_argument("json", type=Path, help="from bench/run --json")
    parser.add_argument("--page", type=Path, default=ROOT / "docs/performance.md")
    options = parser.parse_args()
    docs.update(options.page, Results.read(options.json))


def _programs(parser: argparse.ArgumentParser) -> None:
    parser.description = kernels.__doc__
    parser.add_argument("step", choices=("build", "run"), help="running needs a GPU, but no compiler")
    parser.add_argument("folder", type=lambda given: Path(given).resolve(), help="where the programs lie")
    parser.add_argument("--suite", choices=kernels.SUITES, help="only this one")
    parser.add_argument("--mode", choices=kernels.OFFLOAD_MODES, help="only this one")
    parser.add_argument("--arch", help="the GPU to build for (default: this machine's, or else sm_90)")
    options = parser.parse_args()
    suites = [options.suite] if options.suite else kernels.SUITES
    modes = [options.mode] if options.mode else kernels.OFFLOAD_MODES
    if options.step == "build":
        kernels.make(options.folder, suites, modes, options.arch or toolchain.nvidia_gpu() or "sm_90")
    else:
        print(*(docs.markdown(kernels.table(options.folder, suite, modes)) for suite in suites), sep="\n\n")


def _count_doubles(parser: argparse.ArgumentParser) -> None:
    parser.description = double_count.__doc__
    parser.epilog = "It fails where the trait nv_more_doubles in functions.def disagrees with the count."
    parser.parse_args()
    counts = list(double_count.counts(double_count.candidates()))
    lines = [[row.name, f"{vendor:.1f}", f"{ours:.1f}"] for row, vendor, ours in counts]
    print(docs.markdown([["Function", "libdevice", "offmath"], *lines]))
    if wrong := [row.name for row, vendor, ours in counts if row.has("nv_more_doubles") != (ours > vendor)]:
        raise ToolError(f"the trait nv_more_doubles disagrees with the count for {', '.join(wrong)}")


def _compile_time(parser: argparse.ArgumentParser) -> None:
    parser.description = compile_time.__doc__
    parser.add_argument("--mode", choices=toolchain.MODES, help="only this one")
    parser.add_argument("--clang", type=int, choices=toolchain.OCML, default=19)
    parser.add_argument(
        "--pairs", type=int, default=9, help="how many times to compile (default: %(default)s)"
    )
    parser.add_argument("--calls", action="store_true", help="time a file with 50 calls, not one with none")
    parser.add_argument("flags", nargs="*", help="for both compiles, after --")
    options = parser.parse_args()
    if options.pairs < 1:
        parser.error("--pairs must be at least 1")
    print("| Mode | Stock, s | offmath, s | Ratio |\n| --- | --- | --- | --- |")
    for name in [options.mode] if options.mode else toolchain.MODES:
        mode = toolchain.Mode(name, options.clang)
        stock, ours = compile_time.measure(mode, options.flags, options.pairs, options.calls)
        print(f"| `{name}` | {stock:.2f} | {ours:.2f} | {ours / stock:.2f} |", flush=True)


def main(command: str) -> int:
    commands = {
        "build": _build,
        "run": _run,
        "report": _report,
        "programs": _programs,
        "count-doubles": _count_doubles,
        "compile-time": _compile_time,
    }
    try:
        commands[command](argparse.ArgumentParser(f"bench/{command}"))
    except (ToolError, OSError) as error:
        print(f"bench/{command}: {error}", file=sys.stderr)
        return 2
    return 0

"""The command line."""

import argparse
import io
import sys
from pathlib import Path

from offmath_tools import ToolError, table

from . import digests, driver, page, results, source, targets, vectors, winners
from .build import SOURCES
from .judge import Judge, Settings
from .programs import Programs


def _count(text: str) -> int:
    """A whole number, also as 1e7."""
    value = float(text)
    if not (0 <= value <= 2**53 and value.is_integer()):
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 0 to 2^53")
    return int(value)


def _limit(text: str) -> float:
    if not 0 <= float(text) < 1e300:
        raise argparse.ArgumentTypeError(f"{text} is not a number of ulp")
    return float(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tools/accuracy",
        description="Measures errors in ulp against MPFR, MPC and Arb. See docs/accuracy.md.\n"
        "The exit status is 1 if a function fails, and 2 if the run could not be made.",
        epilog=targets.HELP,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="functions or groups of functions.def (default: all)")
    add("-t", "--target", action="append", help=f"see below; may be repeated (default: '{targets.DEFAULT}')")
    add("--bits", type=int, choices=table.PRECISIONS, help="only this precision")
    add("--samples", type=_count, default=20000, metavar="N", help="per function (default: %(default)s)")
    add("--deep", type=_count, default=0, metavar="N", help="samples, screened, of one-argument doubles")
    add("--seed", type=_count, default=1)
    add("--limit", type=_limit, metavar="ULP", help="try this limit instead of the table's")
    add("--input", action="append", default=[], metavar="X,Y", help="try only these; write --input=-1,2")
    add("--vectors", type=Path, metavar="DIR", help="the public vectors (default: ../shared/vectors)")
    add("--only", choices=("vectors", "own"), help="try only the public vectors, or only our own inputs")
    add("--sweep", action="store_true", help="try every input of the one-argument float functions")
    add("--sweep-fraction", type=_count, default=1, metavar="N", help="sweep only one input in N")
    add("--search", type=_count, default=0, metavar="N", help="climb towards the worst error, in N tries")
    add("--seconds", type=_count, default=0, metavar="N", help="cut the tries of one search to this time")
    add("--keep", action="store_true", help="add the search's winners to accuracy/winners.txt")
    add("--winner-file", type=Path, default=SOURCES / "winners.txt", metavar="FILE")
    add("--json", type=Path, metavar="FILE", help="add the worst errors to this file")
    add("-v", "--verbose", action="store_true", help="show each source of inputs, and the worst calls")
    add("--digests", choices=("check", "update"), help="compare bits with accuracy/digests.txt")
    add("--digest-file", type=Path, default=SOURCES / "digests.txt", metavar="FILE")
    add("--table", choices=("check", "update"), help="make docs/accuracy.md's table from docs/accuracy.json")
    add("--source", action="store_true", help="only print the program that calls the functions")
    add("--save", type=Path, metavar="DIR", help="only build, and put the programs here")
    add("--load", type=Path, metavar="DIR", help="run saved programs; needs no compiler")
    return parser


def _public_vectors(options: argparse.Namespace) -> vectors.Vectors:
    if options.digests or options.save or options.only == "own":
        return {}
    folder = options.vectors or vectors.DEFAULT_FOLDER
    if folder.is_dir():
        return vectors.read(folder)
    if options.vectors or options.only:
        raise ToolError(f"{folder} is not a folder of vectors")
    print(f"{folder} is absent: running without the public vectors")
    return {}


def _run(options: argparse.Namespace) -> bool:
    if options.table:
        return page.run(options.digest_file, options.table == "update")
    rows = table.select(options.names) if options.names else list(table.rows())
    functions = [(row, bits) for row in rows for bits in table.PRECISIONS if options.bits in (None, bits)]
    chosen = [targets.Target(text) for text in dict.fromkeys(options.target or [targets.DEFAULT])]
    if not 1 <= options.sweep_fraction <= 2**14:
        raise ToolError("--sweep-fraction must be from 1 to 16384")
    for option in ("keep", "seconds"):
        if getattr(options, option) and not options.search:
            raise ToolError(f"--{option} needs --search")
    if options.search and (options.input or options.only == "vectors"):
        raise ToolError("--search chooses its own inputs")
    for target in chosen:
        if options.search and (target.is_fast_math or target.flushes(64) or 64 not in target.precisions):
            raise ToolError(f"target '{target.text}' cannot search: the climb needs IEEE doubles")
        if options.digests and not target.gives_portable_bits:
            raise ToolError(f"target '{target.text}' does not promise the portable bits")
        if options.sweep and not target.is_ieee:
            raise ToolError(f"target '{target.text}' cannot sweep: the screen needs IEEE arithmetic")
        if not any(map(target.has, rows)):
            raise ToolError(f"target '{target.text}' has none of these functions")
    if options.source:
        print(source.evaluator(chosen[0], rows, options.sweep, options.search > 0), end="")
        return True

    judging = not options.digests
    public = _public_vectors(options)
    if options.load:
        programs = Programs.load(options.load, chosen, judging)
    else:
        programs = Programs.build(chosen, rows, judging, options.sweep, options.search > 0)
    if options.save:
        programs.save(options.save, judging)
        return True

    with driver.start(programs) as running:
        if options.digests:
            return digests.run(running, functions, options.digest_file, options.digests == "update")
        settings = Settings(
            samples=options.samples,
            deep_samples=options.deep,
            seed=options.seed,
            limit=options.limit,
            sweep=options.sweep_fraction if options.sweep else 0,
            search=options.search,
            search_seconds=options.seconds,
            winners=winners.read(options.winner_file),
            inputs=options.input,
            only_vectors=options.only == "vectors",
            verbose=options.verbose,
            with_digests=bool(options.json),
        )
        judge = Judge(running, settings, public)
        try:
            for row, bits in functions:
                judge.run(row, bits)
        finally:
            if options.json:
                results.merge_into(options.json, judge.results)
            if options.keep:
                winners.merge_into(options.winner_file, judge.winners)
        return judge.conclude()


def main() -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    try:
        return 0 if _run(_parser().parse_intermixed_args()) else 1
    except (ToolError, OSError) as error:
        print(f"accuracy: {error}", file=sys.stderr)
        return 2

#!/usr/bin/env python3
"""Asks stock Clang and offmath the same questions: whatever the first accepts, so must the second,
with the same type or the one that the standard asks for.

By default a seeded sample of the questions is asked, about one name of each kind.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[4] / "tools"))
import answers
import questions
from exceptions import EXCEPTIONS, Difference, documented
from offmath_tools import toolchain

# More in one file, and the compiler slows down.
_BATCH = 20000
# How many cases of each exception are shown.
_EXAMPLES = 6


def _has_an_answer(question: questions.Question, side: str, mode: str, on_device: bool) -> bool:
    if mode in ("cuda", "hip"):
        # A pass lets the side that it does not emit take the address of the other's function.
        return side != ("host" if on_device else "device") or question.form == "call"
    # The first use of a long double makes this pass forget the function, and answer at random.
    wide = "long double" in f"{question}" or question.name in questions.WITH_LONG_DOUBLE
    return not (mode == "omp-nvptx" and on_device and side == "device" and wide)


def _chosen(
    options: argparse.Namespace, names: list[questions.Name], on_device: bool
) -> list[answers.Placed]:
    rng = random.Random(options.seed)
    if options.only:
        names = [name for name in names if name.text in options.only]
    elif options.sample:
        names = list({name.kind: name for name in rng.sample(names, len(names))}.values())
    sides = ("host", "device", *["both"] * (options.mode in ("cuda", "hip")))
    placed = [
        (question, side)
        for name in names
        for question in questions.about(name, options.mode, not options.c)
        for side in sides
        if _has_an_answer(question, side, options.mode, on_device)
    ]
    if options.sample and options.sample < len(placed):
        # There are few callables, and each name has its own.
        callables = [each for each in placed if each[0].form == "callable"]
        return list(dict.fromkeys([*callables, *rng.sample(placed, options.sample)]))
    return placed


def _differences(options: argparse.Namespace, folder: Path) -> Iterator[Difference]:
    mode = toolchain.Mode(options.mode, options.clang)
    kernels, source = mode.name in ("cuda", "hip"), folder / f"questions.{'c' if options.c else 'cpp'}"
    language = ["-std=gnu17", "-D_GNU_SOURCE"] if options.c else ["-std=gnu++17"]
    plain = [mode.compiler(not options.c), *language, *options.flags]
    stock = answers.passes([*plain, *mode.compile_flags], source)
    ours = answers.passes([*plain, *mode.compile_flags, options.layer], source)
    standard = answers.passes([*plain, "-UCXX_HEADERS_ALONE"], source)["host"]
    names = questions.names(answers.preprocess(stock["device"]), not options.c)
    for which in options.passes or stock:
        placed = _chosen(options, names, which == "device")
        accepted = 0
        for start in range(0, len(placed), _BATCH):
            theirs = answers.ask(stock[which], placed[start : start + _BATCH], kernels)
            theirs = {each: answer for each, answer in theirs.items() if not answer.startswith("error")}
            accepted += len(theirs)
            mine = answers.ask(ours[which], list(theirs), kernels)
            differing = [each for each in theirs if mine[each] != theirs[each]]
            # A template's body fails only once in a file, so stock may have been silent the second time.
            again = answers.ask(stock[which], differing, kernels) if differing else {}
            differing = [each for each in differing if again[each] == theirs[each]]
            retyped = [(each[0], "host") for each in differing if not mine[each].startswith("error")]
            # Without offloading, a compiler gives the standard's type.
            proper = answers.ask(standard, retyped, kernels=False) if retyped else {}
            for question, side in differing:
                difference = Difference(
                    mode.name,
                    tuple(options.flags),
                    side,
                    question,
                    theirs[question, side],
                    mine[question, side],
                )
                # With the vendor's backend, a kernel's pow must be the vendor's too.
                insists = question.name == "pow" and difference.stock == "float"
                if insists or proper.get((question, "host")) != difference.ours:
                    yield difference
        print(f"{mode.name}, {which} pass: stock accepts {accepted} of {len(placed)} questions", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("mode", choices=toolchain.MODES)
    add("--c", action="store_true", help="ask in C, not C++")
    add("--clang", type=int, default=19)
    add("--pass", dest="passes", action="append", choices=("host", "device"))
    add("--sample", type=int, default=4000, help="questions per pass")
    add("--full", dest="sample", action="store_const", const=0, help="ask every question about every name")
    add("--seed", type=int, default=1)
    add("--only", action="append", help="ask about this name alone; may be repeated")
    add("--layer", default=toolchain.CONFIG, help="the flag that is compared with its absence")
    options, flags = parser.parse_known_args()
    options.flags = flags
    if missing := set(EXCEPTIONS) - set(documented()):
        sys.exit(f"docs/differences.md does not list these exceptions: {sorted(missing)}")
    excused: dict[str, list[Difference]] = {}
    faults = 0
    with tempfile.TemporaryDirectory() as folder:
        for each in _differences(options, Path(folder)):
            if reason := next((key for key, covers in EXCEPTIONS.items() if covers(each)), None):
                excused.setdefault(reason, []).append(each)
            else:
                faults += 1
                print(f"DIFFERS {each}")
    for reason, cases in excused.items():
        print(f"{len(cases)} excused: {reason}", *cases[:: len(cases) // _EXAMPLES + 1], sep="\n  ")
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())

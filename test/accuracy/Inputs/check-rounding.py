"""Reads a GPU's optimised LLVM IR, and fails unless each floating operation is rounded as IEEE 754 says."""

import re
import sys
from collections import defaultdict

# Exact or correctly rounded on both kinds of GPU. NVPTX's reciprocal estimate
# serves only where target/seed.h and real/remainder.h prove that it cannot show.
ALLOWED_CALLS = re.compile(
    r"llvm\.(fma|sqrt|fabs|copysign|floor|trunc|rint|minnum|maxnum|is\.fpclass)\..*"
    r"|llvm\.nvvm\.((add|mul|div|rcp|sqrt)\.rn\.[fd]|rcp\.approx\.ftz\.[fd]|d2i\.(hi|lo)|lohi\.i2d)"
    r"|(abs|copysign|setp\.\w+|div\.rn|rcp\.approx\.ftz|ld\.const)\.f(32|64)"
)
FLOATING = re.compile(r"\b(float|double)\b")


def is_pinned(value: str, uses: dict[str, list[str]], seen: set[str]) -> bool:
    """Whether each use of a value leads, through moves alone, to the empty asm that AMD's results pass."""
    seen.add(value)
    for use in uses[value]:
        if move := re.match(r" +(%[\w.]+) = (phi|select|extractelement|shufflevector) ", use):
            if move[1] not in seen and not is_pinned(move[1], uses, seen):
                return False
        elif 'asm "", "=v,0"' not in use:
            return False
    return True


def callees(line: str) -> list[str]:
    """The intrinsic that a line calls, or the floating instructions of its inline PTX."""
    if asm := re.search(r'call .* asm[^"]*"([^"]*)"', line):
        return re.findall(r"\b[a-z][\w.]*\.f(?:32|64)\b", asm[1])
    return re.findall(r"call .*?@(llvm\.[\w.]+)", line)


def faults(function: str) -> list[str]:
    uses = defaultdict(list)
    for line in function.splitlines():
        for value in re.findall(r"%[\w.]+(?![\w.]| =)", line):
            uses[value].append(line)
    rounded = set(re.findall(r"(%[\w.]+) = .*@llvm\.(?:nvvm\.\w+\.rn|fma)\.", function))
    found = []
    for line in function.splitlines():
        if re.search(r"\b(fast|afn|arcp|reassoc|nnan|ninf|nsz|frem)\b|!fpmath", line):
            found.append(f"loose: {line.strip()}")
        elif operation := re.match(r"\s*(%[\w.]+) = f(add|sub|mul) (.*)", line):
            sum_of_rounded = operation[2] != "mul" and rounded >= set(re.findall(r"%[\w.]+", operation[3]))
            if not sum_of_rounded and not is_pinned(operation[1], uses, set()):
                found.append(f"may be fused: {line.strip()}")
        elif FLOATING.search(line) and not all(map(ALLOWED_CALLS.fullmatch, callees(line))):
            found.append(f"not correctly rounded: {line.strip()}")
    return found


def main() -> int:
    module = sys.stdin.read()
    functions = re.findall(r"^define .*?^}", module, re.M | re.S)
    found = [fault for function in functions for fault in faults(function)]
    found += [f"foreign: {name}" for name in re.findall(r"^de\w+ .*@((?:__nv|__ocml)_\w+)", module, re.M)]
    found += [
        f"undefined: {line}"
        for line in re.findall(r"^declare (?!.*@llvm\.).*", module, re.M)
        if FLOATING.search(line)
    ]
    found += [
        f"flushes: {mode}" for mode in re.findall(r'"denormal-fp-math[^=]*="(?!ieee|dyn)[^"]*"', module)
    ]
    print(*found, f"{len(found)} faults in {len(functions)} functions", sep="\n")
    return 1 if found or not functions else 0


sys.exit(main())

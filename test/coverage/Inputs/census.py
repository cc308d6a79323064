#!/usr/bin/env python3
"""Fails if a C library declares a float or double function that device code cannot call.

Usage: census.py NAMES COMPILER [FLAG...]
NAMES is a file with further names, which must be declared. The compiler's flags choose the library,
and the mode. A name may instead be in the table "Names left out" of docs/coverage.md.
"""

import fnmatch
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
HEADERS = "#include <complex.h>\n#include <math.h>\n"
PROLOGUE = """\
#if defined(__CUDA__) || defined(__HIP__)
#define DEVICE __attribute__((device, used))
#else
#define DEVICE __attribute__((used))
#pragma omp declare target
#endif
"""
EPILOGUE = "#if !defined(__CUDA__) && !defined(__HIP__)\n#pragma omp end declare target\n#endif\n"


def compiled(command, source, *flags):
    with tempfile.NamedTemporaryFile("w") as file:
        print(source, file=file, flush=True)
        result = subprocess.run(
            [*command, "-w", *flags, file.name], capture_output=True, text=True, check=False
        )
    if result.returncode:
        sys.exit(result.stderr)
    return result.stdout


def declared(flags):
    """The parameters of each function and function-like macro, as plain C with these flags sees them."""
    command = ["clang-19", "-xc", *flags]
    tree = compiled(command, HEADERS, "-fsyntax-only", "-Xclang", "-ast-dump")
    macros = re.findall(r"^#define ([a-z]\w*)\(([^)]*)\)", compiled(command, HEADERS, "-E", "-dM"), re.M)
    found = {name: ["double"] * len(listing.split(",")) for name, listing in macros}
    for name, result, listing in re.findall(r"-FunctionDecl .* ([a-z]\w*) '([^(']*)\(([^)]*)\)'", tree):
        if not re.search(r"long double|_Float(64x|128)", result + listing) or name in (
            "nexttoward",
            "nexttowardf",
        ):
            found[name] = listing.replace("long double", "double").split(", ")
        else:
            found.pop(name, None)
    return found


def limits():
    section = (ROOT / "docs/coverage.md").read_text().split("## Names left out")[1].split("\n## ")[0]
    return re.findall(r"`([^`]+)`", "".join(re.findall(r"^\|([^|]*)", section, re.M)))


def caller(name, types):
    parameters = ", ".join(f"{each} a{k}" for k, each in enumerate(types))
    call = f"{name}({', '.join(f'a{k}' for k in range(len(types)))})"
    keep = call if name.startswith("sincos") else f"*(__typeof__({call}) *)out = {call}"
    return f"DEVICE void call_{name}(void *out, {parameters}) {{ {keep}; }}\n"


def standard(path):
    """Each line has the parameters, a colon, and the double names that take them."""
    for types, names in re.findall(r"^([^#].*):(.*)", Path(path).read_text(), re.M):
        for name in names.split():
            yield name.rstrip("!"), types.split(", ")
            if not name.endswith("!"):
                yield f"{name}f", types.replace("double", "float").split(", ")


def main():
    path, *command = sys.argv[1:]
    library = [flag for flag in command if re.match(r"-(D|std=c[29]|nostdlibinc|isystem|-target)", flag)]
    left_out = limits()
    names = {**dict(standard(path)), **declared(library)}
    wanted = {
        name: names[name] for name in names if not any(fnmatch.fnmatch(name, each) for each in left_out)
    }
    source = HEADERS + PROLOGUE + "".join(caller(*each) for each in wanted.items()) + EPILOGUE
    flags = [
        f"--config={ROOT / 'offmath.cfg'}",
        "--offload-device-only",
        "-S",
        "-emit-llvm",
        "-O0",
        "-o",
        "-",
    ]
    code = compiled(command, source, *flags)
    undefined = re.findall(
        r'^declare [^@]*@"?(?!llvm\.|__kmpc_|__nv_|__nvvm_|__ocml_|__ockl_)([\w.]+)', code, re.M
    )
    undefined = [name for name in undefined if code.count(f"@{name}") > 1]
    if undefined:
        sys.exit("neither served nor listed as a limit: " + " ".join(undefined))
    print(
        f"{len(re.findall(r'^define .*call_', code, re.M))} names served, {len(names) - len(wanted)} left out"
    )


main()

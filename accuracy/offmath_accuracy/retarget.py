"""Rewrites the LLVM IR of device code for this CPU.

What means the same on both stays. Every other intrinsic, inline instruction or outside function
becomes a call of model_<its name>, which a file in accuracy/model must define.
"""

import re

_NEUTRAL = re.compile(
    r"llvm\.(abs|assume|bitreverse|bswap|ceil|copysign|ctlz|ctpop|cttz|experimental\.noalias|fabs|floor"
    r"|fma(?!\.f16)|fmuladd|frexp|fsh[lr]|is\.fpclass|ldexp|lifetime|mem(cpy|move|set)|nearbyint|rint"
    r"|round|roundeven|sqrt|[su]m(in|ax)|[su](add|sub|mul)\.(sat|with)|trap|trunc|vector\.reduce)(\..*)?"
)
_NAME = r'@([\w.$-]+|"[^"]*")'
_INLINE = re.compile(r'(\w+) asm (?:sideeffect )?"([^"]*)", "[^"]*"\((.*)\)')


def _model_name(name: str) -> str:
    return "model_" + re.sub(r"\W+", "_", name.removeprefix("llvm."))


def _for_this_cpu(ir: str) -> str:
    """One flat address space, and nothing said of the chip."""
    ir = re.sub(r"^(target (datalayout|triple) |@llvm\.(compiler\.)?used ).*\n", "", ir, flags=re.M)
    ir = re.sub(r' "target-(cpu|features)"="[^"]*"', "", ir)
    ir = re.sub(r",? addrspace\(\d+\)", "", ir)
    ir = re.sub(r"\baddrspacecast\b", "bitcast", ir)
    return re.sub(r"@llvm\.[\w.]+", lambda name: re.sub(r"\.p\d+", ".p0", name[0]), ir)


def _with_entries(ir: str, entries: set[str]) -> str:
    """HIP hides every device function, even one that is marked as used."""
    hidden = re.compile(rf"^define internal ([^@]*{_NAME})", re.M)
    return hidden.sub(lambda found: f"define {found[1]}" if found[2] in entries else found[0], ir)


def _replace_inline(ir: str, declarations: dict[str, str]) -> str:
    """Inline code is named after its instructions."""

    def replace(found: re.Match[str]) -> str:
        result, text, arguments = found.groups()
        if not text:  # It only hides a value from the optimiser.
            register = "x" if result in ("float", "double") else "r"
            return f'{result} asm "", "={register},0"({arguments})'
        instructions = re.findall(r"(?:^|[;{])\s*([a-z][\w.]*)", re.sub(r"\\0[9A]|\{\w+,[^}]*\}", " ", text))
        name = _model_name("_".join(instructions))
        types = ", ".join(re.findall(r"(?:^|, )(\w+) ", re.sub(r"\(.*\)", "", arguments)))
        declarations[name] = f"declare {result} @{name}({types})"
        return f"{result} @{name}({arguments})"

    return _INLINE.sub(replace, ir)


def _saturate(ir: str, declarations: dict[str, str]) -> str:
    """Both makers' chips clamp a number that is too large for an int."""

    def replace(found: re.Match[str]) -> str:
        operation, real, operand = found.groups()
        name = f"llvm.{operation}.sat.i32.f{32 if real == 'float' else 64}"
        declarations[name] = f"declare i32 @{name}({real})"
        return f"= call i32 @{name}({real} {operand})"

    return re.sub(r"= (fpto[su]i) (float|double) (\S+) to i32\b", replace, ir)


def retarget(ir: str) -> tuple[str, set[str]]:
    """The new IR, and the functions that it needs of the model."""
    entries = set(re.findall(_NAME, "".join(re.findall(r"^@llvm\.(?:compiler\.)?used .*", ir, re.M))))
    ir = _with_entries(_for_this_cpu(ir), entries)

    declared = re.compile(rf"^declare [^@]*{_NAME}.*", re.M)
    foreign = {name: _model_name(name) for name in declared.findall(ir) if not _NEUTRAL.fullmatch(name)}
    ir = re.sub(_NAME, lambda found: f"@{foreign.get(found[1], found[1])}", ir)
    # Intrinsics that differed only in an address space are now one.
    declarations = {found[1]: found[0] for found in declared.finditer(ir)}
    ir = _saturate(_replace_inline(declared.sub("", ir), declarations), declarations)

    needed = {name for name in declarations if name.startswith("model_")}
    lines = [line.replace(" immarg", "") if name in needed else line for name, line in declarations.items()]
    return "\n".join([ir, *lines, ""]), needed

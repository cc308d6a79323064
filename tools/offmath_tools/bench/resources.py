"""Each kernel's registers and stack size, as NVIDIA's tools report them during the build."""

import re

# Under OpenMP the figures are final only after the device link.
FLAGS = {"cuda": ["-Xcuda-ptxas", "-v"], "openmp": ["-Xoffload-linker", "-v"], "host": []}


def read(messages: str) -> dict[str, dict[str, int]]:
    """Maps the name of each case to the figures of its kernel."""
    found: dict[str, dict[str, int]] = {}
    for function in messages.split("Function properties for ")[1:]:
        case = re.match(r"\S*?(Case_\w+?_(?:32|64)_)", function)
        if case and (used := re.search(r"[Uu]sed (\d+) registers.*", function)):
            # ptxas leaves out a stack of no bytes.
            stack = re.search(r"(\d+) (?:bytes cumulative )?stack", used[0])
            found[case[1]] = {"registers": int(used[1]), "local_bytes": int(stack[1]) if stack else 0}
    return found

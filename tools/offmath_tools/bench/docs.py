"""Writes the generated parts of the performance page."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from .. import ToolError
from ..table import PRECISIONS, Row, rows
from . import chart, goals, inputs, text
from .results import Results


def markdown(lines: Iterable[list[str]]) -> str:
    heading, *body = lines
    return "\n".join(f"| {' | '.join(line)} |" for line in [heading, ["---"] * len(heading), *body])


def _ranges() -> Iterator[list[str]]:
    yield ["Functions", "Typical", "Negative"]
    for names, ranges in inputs.TYPICAL_RANGES.items():
        yield [", ".join(names), " by ".join(map(str, ranges)), str(inputs.NEGATIVE_RANGES.get(names[0], ""))]
    yield ["Each part of a complex argument", str(inputs.COMPLEX_RANGE), ""]


def _ratios(results: Results, row: Row, bits: int, mode: str, kind: str = inputs.TYPICAL) -> str:
    subjects = ["portable"] if mode == "host" else ["default", "portable"]
    found = [results.ratio(results.find(row.name, bits, mode, subject, kind)) for subject in subjects]
    return " / ".join(f"{ratio:.2f}" for ratio in found if ratio)


def _compared(results: Results, chosen: list[Row], third_set: str) -> Iterator[list[str]]:
    yield ["Function", "Peer", "CUDA", "Whole range", third_set.capitalize(), "OpenMP", "Host", "Error"]
    for row in chosen:
        for bits in PRECISIONS:
            ours = [results.find(row.name, bits, "cuda", subject) for subject in ("default", "portable")]
            if peer := ours[0] and results.peer(ours[0]):
                yield [
                    row.c_name(bits),
                    text.speed(peer) + "\\*" * (peer.subject == "cuda::std"),
                    *(
                        _ratios(results, row, bits, "cuda", k)
                        for k in (inputs.TYPICAL, "whole-range", third_set)
                    ),
                    *(_ratios(results, row, bits, mode) for mode in ("openmp", "host")),
                    " / ".join(text.error(m) for m in (peer, *ours) if m),
                ]


def _alone(results: Results) -> Iterator[list[str]]:
    yield ["Function", "Gcall/s", "Latency, ns", "Registers", "Local bytes", "Error", "Host"]
    for row in rows():
        found = [m for bits in PRECISIONS if (m := results.find(row.name, bits, "cuda", "portable"))]
        if found and not results.peer(found[0]):
            cells = [
                [text.speed(m), *map(text.number, (m.latency_ns, m.registers, m.local_bytes)), text.error(m)]
                + [_ratios(results, row, m.bits, "host")]
                for m in found
            ]
            yield [row.name, *(" / ".join(filter(None, column)) for column in zip(*cells, strict=True))]


def update(page: Path, results: Results) -> None:
    """Replaces what lies between each <!-- NAME --> and the next <!-- end -->."""
    parts = {
        "setting": "\n".join(f"- {line}" for line in text.setting(results)),
        "goals": markdown(goals.table(results)),
        "mie": markdown(text.mie_table(results)),
        "ranges": markdown(_ranges()),
        "real": markdown(_compared(results, [r for r in rows() if "z" not in r.arguments], "negative")),
        "complex": markdown(_compared(results, [r for r in rows() if "z" in r.arguments], "zero-part")),
        "alone": markdown(_alone(results)),
    }
    content = page.read_text()
    for name, part in parts.items():
        found = re.search(f"<!-- {name} -->\n(.*?)<!-- end -->", content, re.S)
        if not found:
            raise ToolError(f"{page} has no section between <!-- {name} --> and <!-- end -->")
        content = f"{content[: found.start(1)]}\n{part}\n\n{content[found.end(1) :]}"
    page.write_text(content)
    page.with_suffix(".svg").write_text(chart.svg(results))

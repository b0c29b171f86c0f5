"""How peers.py and wide.py word what they print."""

import re
from pathlib import Path


def duration(seconds: float) -> str:
    for unit, size in (("ns", 1e-9), ("μs", 1e-6), ("ms", 1e-3)):
        if seconds < 999.5 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds:.3g} s"


def verdict(met: bool) -> str:
    return "met" if met else "**missed**"


def processor() -> str:
    name = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return name[1] if name else "an unnamed processor"


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_headings(*headings: str) -> None:
    print_row(*headings)
    print("|" + "---|" * len(headings))

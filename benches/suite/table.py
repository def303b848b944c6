"""Markdown tables, and the line that says what machine their figures are from."""

import os
import platform
import re
from collections.abc import Sequence
from pathlib import Path

ABSENT = "–"


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in [head, *rows]]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def number(value: float | None, unit: str = "") -> str:
    if value is None:
        return ABSENT
    return (f"{value:,.0f}" if value >= 99.95 or value == 0 else f"{value:.1f}") + unit


def megabytes(count: float | None) -> str:
    return ABSENT if count is None else f"{count / 1e6:,.0f} MB"


def machine() -> str:
    about = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", about.read_text()) if about.exists() else None
    processor = model[1] if model else platform.processor() or platform.machine()
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return f"{platform.system()}, {cores} cores of {processor}"

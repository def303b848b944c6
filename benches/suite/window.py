"""An editor's window, seen from outside: where its canvas is, and when it has finished drawing."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .desktop import MIDDLE, Desktop, Pixels
from .editors import Launch
from .program import Failure
from .project import VIEW_H, VIEW_W

# Every editor's window is sized to give it this canvas.
CANVAS_W, CANVAS_H = 1720, 900
# A program is at rest once it has changed nothing, and all but slept, for this many seconds.
QUIET = 0.3
# One pixel in 3 by 3 is compared, and a change to this many of those may be a blinking caret.
STRIDE, CARET = 3, 12
TITLE_BAR = 24


class Box(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top

    @property
    def middle(self) -> tuple[int, int]:
        return (self.left + self.right) // 2, (self.top + self.bottom) // 2


class Window:
    def __init__(self, desktop: Desktop, launch: Launch, patience: float) -> None:
        """Returns once the file is open, and the canvas has its size and view."""
        self.desktop, self._launch, self._patience = desktop, launch, patience
        self.canvas = Box(0, 0, VIEW_W, VIEW_H)
        for name, text in launch.settings.items():
            (desktop.home / name).parent.mkdir(parents=True, exist_ok=True)
            (desktop.home / name).write_text(text)
        self._seen = self._sample().copy()
        start = time.perf_counter()
        self._process = desktop.start(launch.command)
        while not desktop.xdotool("getactivewindow"):
            self._check(start)
            time.sleep(0.02)
        self._pid = largest_process(group=self._process.pid)
        shown = time.perf_counter()
        self.open_seconds = (self.settle() or shown) - start

        self._press(launch.setup_keys)
        width, height = VIEW_W, VIEW_H - TITLE_BAR
        self._resize(width, height)
        across, down = self.canvas.size
        self._resize(width + CANVAS_W - across, height + CANVAS_H - down)
        if self.canvas.size != (CANVAS_W, CANVAS_H):
            raise Failure(f"the canvas is {self.canvas.size}, and not {CANVAS_W, CANVAS_H}")
        if launch.ruler:
            self._pan(launch.ruler // 2)

    def settle(self) -> float | None:
        """Waits until the program is at rest; returns when its canvas last changed, if it did."""
        start = since = time.perf_counter()
        changed, used = None, self._cpu_seconds()
        while True:
            drawn = self.desktop.wait_for_drawing(max(0, since + QUIET - time.perf_counter()))
            if drawn and np.count_nonzero((sample := self._sample()) != self._seen) > CARET:
                self._seen, changed = sample.copy(), drawn
            if time.perf_counter() - since < QUIET:
                continue
            self._check(start)
            before, used = used, self._cpu_seconds()
            if used - before < QUIET / 10 and (changed or start) <= since:
                return changed
            since = time.perf_counter()

    def peak_bytes(self) -> int:
        return memory(self._pid, "VmHWM")

    def _sample(self) -> Pixels:
        left, top, right, bottom = self.canvas
        return self.desktop.pixels[top:bottom:STRIDE, left:right:STRIDE]

    def _cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self._pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def _check(self, start: float) -> None:
        if self._process.poll() is not None:
            raise Failure(
                f"it ended with status {self._process.returncode}: {self.desktop.errors()}"
            )
        if time.perf_counter() - start > self._patience:
            raise Failure(f"it was still busy after {self._patience:g} s")

    def _press(self, keys: list[str]) -> None:
        self.desktop.move(*self.canvas.middle)
        for key in keys:
            self.desktop.xdotool("key", key)
        self.settle()

    def _resize(self, width: int, height: int) -> None:
        self.desktop.xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", width, height)
        self.settle()
        self._press(self._launch.view_keys)
        self.canvas = self._find_canvas()
        self._seen = self._sample().copy()

    def _pan(self, pixels: int) -> None:
        """Down and to the right, by way of a point that is past the threshold of a drag."""
        desktop, (x, y) = self.desktop, self.canvas.middle
        desktop.move(x, y)
        desktop.button(MIDDLE, down=True)
        for step in (20, 40, pixels):
            time.sleep(0.05)
            desktop.move(x + step, y + step)
        self.settle()
        desktop.button(MIDDLE, down=False)
        desktop.move(x, y)
        self.settle()

    def _find_canvas(self) -> Box:
        """The rows and columns about the middle that a pan changes. The pan is taken back."""
        before, (x, y) = self.desktop.pixels.copy(), self.canvas.middle
        self._pan(110)
        moved = self.desktop.pixels != before
        self._pan(-110)
        left, right = run_about(x, moved.mean(axis=0) > 0.25)
        top, bottom = run_about(y, moved.mean(axis=1) > 0.25)
        return Box(left, top, right, bottom)


def run_about(middle: int, moved: NDArray[np.bool_]) -> tuple[int, int]:
    """Where the unbroken run of lines that moved starts and ends. Rulers lie beyond a break."""
    if not moved[middle]:
        raise Failure("a middle drag did not pan the canvas")
    still = np.flatnonzero(~moved)
    start, end = (
        max(still[still < middle], default=-1) + 1,
        min(still[still > middle], default=moved.size),
    )
    return int(start), int(end)


def memory(pid: int, key: str) -> int:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split(f"{key}:")[1].split()[0]) * 1024


def largest_process(group: int) -> int:
    """The editor itself, where the command that was run is a wrapper."""
    sizes = {group: 0}
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        with suppress(OSError, IndexError):
            if os.getpgid(pid) == group:
                sizes[pid] = memory(pid, "VmRSS")
    return max(sizes, key=sizes.__getitem__)

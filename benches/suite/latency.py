"""Times a drag, a pan and a zoom from outside: from the input until the canvas stops changing."""

import statistics
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from PIL import Image

from .desktop import LEFT, MIDDLE, WHEEL_DOWN, WHEEL_UP
from .program import Failure
from .window import Window

GESTURES = ["drag", "pan", "zoom"]
STEP_X, STEP_Y = 30, 15


@dataclass
class Latency:
    open_seconds: float
    peak_bytes: int = 0
    # The median milliseconds of a step, by gesture.
    steps: dict[str, float] = field(default_factory=dict)
    # The canvas at the start, and after each gesture.
    pictures: dict[str, Image.Image] = field(default_factory=dict)


def measure(window: Window, grip: tuple[int, int], steps: int) -> Latency:
    """Each step begins with the program at rest. `steps` is odd, so the zoom ends a notch in."""
    desktop, (middle_x, middle_y) = window.desktop, window.canvas.middle
    latency = Latency(window.open_seconds)

    def time_steps(name: str, step: Callable[[int], None]) -> None:
        window.settle()
        times = []
        for index in range(1, steps + 1):
            start = time.perf_counter()
            step(index)
            if (end := window.settle()) is None:
                raise Failure(f"step {index} of the {name} changed nothing")
            times.append((end - start) * 1000)
        latency.steps[name] = statistics.median(times)
        latency.pictures[name] = desktop.screenshot().crop(window.canvas)

    def hold(button: int, name: str, x: int, y: int) -> None:
        # The steps pass through the start, so that a pan has art to uncover in every scene.
        def go(index: int) -> None:
            along = index - steps // 2
            desktop.move(x + STEP_X * along, y + STEP_Y * along)

        desktop.move(x, y)
        desktop.button(button, down=True)
        # Past the threshold of a drag.
        for dx in (-8, -16):
            window.settle()
            desktop.move(x + dx, y)
        window.settle()
        go(0)
        time_steps(name, go)
        desktop.move(x, y)
        window.settle()
        desktop.button(button, down=False)
        window.settle()

    latency.pictures["open"] = desktop.screenshot().crop(window.canvas)
    hold(MIDDLE, "pan", middle_x, middle_y)
    desktop.control(down=True)
    time_steps("zoom", lambda i: desktop.click(WHEEL_UP if i % 2 else WHEEL_DOWN))
    desktop.click(WHEEL_DOWN)
    desktop.control(down=False)
    window.settle()
    hold(LEFT, "drag", middle_x + grip[0], middle_y + grip[1])
    latency.peak_bytes = window.peak_bytes()
    return latency

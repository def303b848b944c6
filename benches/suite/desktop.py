"""A private X server with a window manager, whose input is faked and whose screen can be read."""

import mmap
import os
import select
import signal
import struct
import subprocess
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from Xlib import XK, X, display
from Xlib.ext import damage, xtest

from .program import Failure
from .project import VIEW_H, VIEW_W

Pixels = NDArray[np.uint32]
LEFT, MIDDLE, WHEEL_UP, WHEEL_DOWN = 1, 2, 4, 5


class Desktop(ExitStack):
    """What it starts has an empty home folder, and ends with it."""

    def __enter__(self) -> Self:
        try:
            self.home = Path(self.enter_context(tempfile.TemporaryDirectory()))
            self._start_server()
        except BaseException:
            self.close()
            raise
        return self

    def _start_server(self) -> None:
        foreign = ("XDG_", "WAYLAND_", "DBUS_", "GDK_", "INKSCAPE_")
        self._env = {key: text for key, text in os.environ.items() if not key.startswith(foreign)}
        self._env.update(HOME=str(self.home), XDG_RUNTIME_DIR=str(self.home))
        screen = ["-fbdir", str(self.home), "-screen", "0", f"{VIEW_W}x{VIEW_H}x24"]
        server = self.start(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", *screen], subprocess.PIPE
        )
        number = server.stdout.readline().decode().strip() if server.stdout else ""
        if not number:
            raise Failure(f"Xvfb did not start: {self.errors()}")
        self._env["DISPLAY"] = f":{number}"
        self._x = display.Display(f":{number}")
        self.callback(self._x.close)
        self._x.damage_query_version()
        self._damage = self._x.screen().root.damage_create(damage.DamageReportNonEmpty)
        self.start(["openbox"])
        time.sleep(0.5)

        # The frame buffer is an XWD file: a header, a colour map, and then the pixels.
        with open(self.home / "Xvfb_screen0", "rb") as file:
            data = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        header = struct.unpack(">25I", data[:100])
        flat = np.frombuffer(data, np.uint32, VIEW_W * VIEW_H, header[0] + 12 * header[19])
        self.pixels: Pixels = flat.reshape(VIEW_H, VIEW_W)

    def start(
        self, command: Sequence[str], stdout: int = subprocess.DEVNULL
    ) -> subprocess.Popen[bytes]:
        with open(self.home / "errors", "ab") as errors:
            process = subprocess.Popen(
                command,
                env=self._env,
                cwd=self.home,
                stdout=stdout,
                stderr=errors,
                start_new_session=True,
            )
        self.callback(stop, process)
        return process

    def errors(self) -> str:
        """The last lines that the programs on this desktop complained of."""
        return "\n".join((self.home / "errors").read_text(errors="replace").splitlines()[-5:])

    def xdotool(self, *words: str | int) -> str:
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self._env, capture_output=True, text=True, check=False)
        return done.stdout.strip()

    def move(self, x: int, y: int) -> None:
        self._send(X.MotionNotify, x=x, y=y)

    def button(self, button: int, down: bool) -> None:
        self._send(X.ButtonPress if down else X.ButtonRelease, button)

    def click(self, button: int) -> None:
        self.button(button, down=True)
        self.button(button, down=False)

    def control(self, down: bool) -> None:
        self._send(X.KeyPress if down else X.KeyRelease, self._x.keysym_to_keycode(XK.XK_Control_L))

    def _send(self, kind: int, detail: int = 0, **where: int) -> None:
        xtest.fake_input(self._x, kind, detail, **where)
        self._x.flush()

    def wait_for_drawing(self, seconds: float) -> float | None:
        """Sleeps until the server reports that something was drawn, and returns the clock's time.

        Polling the pixels would add its period to each time, and take a core from the program.
        """
        if not self._x.pending_events() and not select.select([self._x], [], [], seconds)[0]:
            return None
        while self._x.pending_events():
            self._x.next_event()
        self._x.damage_subtract(self._damage)
        # The server reports a drawing as it begins, and answers only when it has finished.
        self._x.sync()
        return time.perf_counter()

    def screenshot(self) -> Image.Image:
        return Image.frombytes("RGB", (VIEW_W, VIEW_H), self.pixels.tobytes(), "raw", "BGRX")


def stop(process: subprocess.Popen[bytes]) -> None:
    """Ends a process and its children. Xvfb needs the gentle signal to remove its socket."""
    for how in (signal.SIGTERM, signal.SIGKILL):
        with suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(process.pid, how)
            process.wait(timeout=2)

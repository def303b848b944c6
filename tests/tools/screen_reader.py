"""Runs a program, reads its window through AT-SPI as a screen reader does, and presses a button.

Usage, inside a private D-Bus session: screen_reader.py PROGRAM [ARGUMENT ...]
Prints the role and name of every control, then the button once it reports being pressed.
"""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

import pyatspi
from gi.repository import Atspi, Gio, GLib

BUTTON: str = "Edit Scenery"
T = TypeVar("T")


def until(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        if found := find():
            return found
        time.sleep(0.2)
    sys.exit(f"gave up waiting for {what}")


def announce_screen_reader() -> None:
    """A program only builds its tree once the desktop says that someone is listening."""
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    for switch in ("IsEnabled", "ScreenReaderEnabled"):
        value = GLib.Variant("(ssv)", ("org.a11y.Status", switch, GLib.Variant("b", True)))
        bus.call_sync(
            "org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set",
            value, None, Gio.DBusCallFlags.NONE, -1,
        )


def controls(parent: Atspi.Accessible) -> Iterator[Atspi.Accessible]:
    parent.clear_cache()
    for child in (child for child in parent if child is not None):
        yield child
        yield from controls(child)


def find_button() -> Atspi.Accessible | None:
    everything = controls(pyatspi.Registry.getDesktop(0))
    return next((control for control in everything if control.name == BUTTON), None)


def is_pressed(button: Atspi.Accessible) -> bool:
    button.clear_cache()
    return bool(button.getState().contains(pyatspi.STATE_PRESSED))


def main() -> None:
    announce_screen_reader()
    program = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)
    try:
        [button] = until("the window", lambda: [it for it in [find_button()] if it is not None])
        for control in controls(pyatspi.Registry.getDesktop(0)):
            print(f"{control.getRoleName()}: {control.name}")
        if is_pressed(button):
            sys.exit(f"{BUTTON} was pressed already")
        button.queryAction().doAction(0)
        until("the press", lambda: is_pressed(button))
        print(f"pressed: {BUTTON}")
    finally:
        program.kill()


if __name__ == "__main__":
    main()

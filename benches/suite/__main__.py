"""Benchmarks of Backlot on large scenes. Run them from the root of the repository."""

import argparse
import shlex
import signal
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from .editors import Backlot, Editor, Inkscape
from .program import Failure, find_backlot, require
from .renderers import RENDERERS, time_renderers
from .scenes import SCENES, SEED, Files, Scene

COMPARED = ["town10k", "city2k", "unique2k", "drawing50k"]


def main() -> bool:
    # An ended run must still close its X server and its editor.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    args = parser().parse_args()
    if args.command == "scenes":
        backlot = find_backlot(args.backlot)
        for scene in chosen_scenes(args):
            scene.write(args.folder, backlot, args.seed)
            print(scene.files(args.folder).document)
        return True
    with tempfile.TemporaryDirectory() as temporary:
        folder = args.folder or Path(temporary)
        if args.command == "inkscape":
            return run_comparison(args, folder)
        backlot = find_backlot(args.backlot)
        scenes = ready_scenes(args, folder, backlot)
        renderers = args.renderer or RENDERERS
        return time_renderers(backlot, renderers, scenes, args.frames, args.patience)


def chosen_scenes(args: argparse.Namespace) -> list[Scene]:
    return [scene for scene in SCENES if scene.name in (args.scene or args.usual_scenes)]


def ready_scenes(
    args: argparse.Namespace, folder: Path, backlot: Path | None
) -> dict[Scene, Files]:
    scenes = {scene: scene.files(folder) for scene in chosen_scenes(args)}
    for scene, files in scenes.items():
        if not files.document.exists():
            scene.write(folder, backlot)
    return scenes


def run_comparison(args: argparse.Namespace, folder: Path) -> bool:
    if sys.platform != "linux":
        raise Failure("the comparison needs Linux, for Xvfb and /proc")
    programs = {"Xvfb": "install xvfb", "openbox": "install it", "xdotool": "install it"}
    inkscape = shlex.split(args.inkscape) or ["inkscape"]
    if args.only != "backlot":
        programs[inkscape[0]] = "install Inkscape, name it with --inkscape, or add --only backlot"
    require(programs)
    if missing := [name for name in ("numpy", "PIL", "Xlib") if not find_spec(name)]:
        raise Failure(f"Python lacks {', '.join(missing)}: pip install numpy pillow python-xlib")
    # The other commands work without those packages.
    from .compare import compare

    backlot = None if args.only == "inkscape" else find_backlot(args.backlot)
    editors: list[Editor] = [Backlot(backlot, args.renderer)] if backlot else []
    if args.only != "backlot":
        editors.append(Inkscape(inkscape))
    scenes = ready_scenes(args, folder, backlot)
    return compare(editors, scenes, args.steps, args.patience, args.shots)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="python3 -m benches.suite", description=__doc__)
    commands = top.add_subparsers(dest="command", required=True)
    names = [scene.name for scene in SCENES]

    def command(name: str, about: str, scenes: list[str]) -> argparse.ArgumentParser:
        own = commands.add_parser(name, help=about, description=about)
        own.set_defaults(usual_scenes=scenes)
        own.add_argument(
            "--scene", action="append", choices=scenes, help="only this; may be repeated"
        )
        own.add_argument(
            "--backlot", metavar="PATH", help="the program (default: build this checkout)"
        )
        return own

    def add_run_options(own: argparse.ArgumentParser, task: str) -> None:
        about = "write the scenes here, unless they are here already"
        own.add_argument("--folder", type=Path, metavar="DIR", help=about)
        about = f"give up on {task} that takes longer (default: 600)"
        own.add_argument("--patience", type=float, default=600, metavar="SECONDS", help=about)

    own = command("renderers", "time every scene on every renderer that starts", names)
    own.add_argument(
        "--renderer", action="append", choices=RENDERERS, help="only this; may be repeated"
    )
    own.add_argument("--frames", type=int, default=60, help="to time in each gesture (default: 60)")
    add_run_options(own, "a scene")

    own = command("inkscape", "time Backlot and Inkscape from outside, on Xvfb", COMPARED)
    own.add_argument("--inkscape", default="inkscape", metavar="COMMAND", help="how to start it")
    own.add_argument("--only", choices=["backlot", "inkscape"], help="time only this program")
    own.add_argument(
        "--renderer", choices=RENDERERS, default="vello-cpu", help="default: vello-cpu"
    )
    own.add_argument("--steps", type=int, choices=range(1, 16, 2), default=9, help="default: 9")
    own.add_argument("--shots", type=Path, metavar="DIR", help="keep each gesture's last picture")
    add_run_options(own, "an opening or a step")

    own = command("scenes", "write the scenes, and print their paths", names)
    own.add_argument("folder", type=Path)
    own.add_argument("--seed", type=int, default=SEED, help=f"default: {SEED}")
    return top


try:
    sys.exit(0 if main() else 1)
except (Failure, OSError) as failure:
    sys.exit(f"error: {failure}")
except KeyboardInterrupt:
    sys.exit(130)

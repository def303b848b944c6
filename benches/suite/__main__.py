"""Benchmarks of Backlot on large scenes. Run them from the root of the repository."""

import argparse
import sys
from pathlib import Path

from .program import Failure, find_backlot
from .scenes import SCENES


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m benches.suite", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    command = commands.add_parser("scenes", help="write the scenes, and print their paths")
    command.add_argument("folder", type=Path)
    command.add_argument("--scene", action="append", choices=[scene.name for scene in SCENES])
    command.add_argument("--seed", type=int, default=1)
    command.add_argument("--backlot", metavar="PATH", help="default: build this checkout")
    args = parser.parse_args()
    backlot = find_backlot(args.backlot)
    for scene in SCENES:
        if not args.scene or scene.name in args.scene:
            print(scene.write(args.folder, backlot, args.seed).document)


try:
    main()
except Failure as failure:
    sys.exit(f"error: {failure}")

"""Finds or builds the programs that the commands run, and says what is missing."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]


class Failure(Exception):
    """Something that the user can act on. It is shown without a traceback."""


def say(text: str) -> None:
    """Progress goes to the standard error, so that the output is only the table."""
    print(text, file=sys.stderr, flush=True)


def require(advice: dict[str, str]) -> None:
    """Takes how to get each program, by its name."""
    missing = [
        f"{name} was not found: {how}" for name, how in advice.items() if not shutil.which(name)
    ]
    if missing:
        raise Failure("\n".join(missing))


def output_of(*command: str | Path, timeout: float | None = None) -> str:
    try:
        done = subprocess.run(command, capture_output=True, text=True, timeout=timeout, check=False)
    except subprocess.TimeoutExpired:
        raise Failure(f"not finished after {timeout:g} s") from None
    if done.returncode != 0:
        raise Failure(done.stderr.strip() or f"{command[0]} ended with status {done.returncode}")
    return done.stdout.strip()


def find_backlot(given: str | None) -> Path:
    """The program that was given, or else an optimised build of this checkout."""
    if given:
        require({given: "--backlot takes the path of the program"})
        return Path(shutil.which(given) or given).absolute()
    require({"cargo": "install Rust, or name a built program with --backlot PATH"})
    build = ["cargo", "build", "--release", "--message-format=json-render-diagnostics"]
    done = subprocess.run(build, cwd=REPOSITORY, stdout=subprocess.PIPE, text=True, check=False)
    for line in done.stdout.splitlines():
        if done.returncode == 0 and (executable := json.loads(line).get("executable")):
            return Path(executable)
    raise Failure("Backlot did not build")

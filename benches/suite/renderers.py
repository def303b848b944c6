"""Runs `backlot bench` on each scene with every renderer that starts, and prints the figures."""

import json
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from .program import Failure, output_of, say
from .project import Json, write_stage
from .scenes import Files, Scene
from .table import ABSENT, machine, megabytes, number, table

RENDERERS = ["vello-cpu", "vello-gpu", "vello"]
# The headings of the report's timings, by their keys.
TIMINGS = {
    "drag_step": "Drag",
    "pan_step": "Pan",
    "zoom_step": "Zoom",
    "zoom_sweep": "Zoom sweep",
    "frame_all": "Frame All",
    "play_frame": "Play",
}
HEAD = ["Scene", "Open", *TIMINGS.values(), "Settled", "Error", "Peak memory", "Video memory"]
LEGEND = """\
Each gesture has the median / 95th percentile, in milliseconds, from an input to a whole picture, at
1920 × 1080 with the side panels hidden. Settled is the median until the picture is sharp, after a zoom
step / Frame All. Error is the settled picture's mean difference from the exact one, out of 255."""


def time_renderers(
    backlot: Path, renderers: list[str], scenes: Mapping[Scene, Files], frames: int, patience: float
) -> bool:
    """Prints a table for each renderer. Returns whether some started, and finished every scene."""
    print(f"{output_of(backlot, '--version')}; {machine()}.\n{LEGEND}")
    started, whole = False, True
    for renderer in renderers:
        try:
            adapter = adapter_of(backlot, renderer, patience)
        except Failure as failure:
            print(f"\n### `{renderer}` does not start\n\n{failure}", flush=True)
            continue
        rows, troubles = [], []
        for title, arguments in cases(scenes):
            say(f"Timing {renderer} on {title}")
            try:
                rows.append(
                    [title, *figures(bench(backlot, renderer, arguments, frames, patience))]
                )
            except Failure as failure:
                troubles.append(f"{title}: {failure}")
        print(
            f"\n### `{renderer}` on {adapter}", table(HEAD, rows), *troubles, sep="\n\n", flush=True
        )
        started, whole = True, whole and not troubles
    return started and whole


def cases(scenes: Mapping[Scene, Files]) -> Iterator[tuple[str, list[str]]]:
    for scene, files in scenes.items():
        yield scene.title, [str(files.document), *(["--play"] if scene.plays else [])]
        if scene.vast:
            yield f"{scene.title}, all in view", [str(files.document), "--frame-all"]


def bench(backlot: Path, renderer: str, arguments: list[str], frames: int, patience: float) -> Json:
    options = ["--no-panels", "--renderer", renderer, "--frames", str(frames)]
    report: Json = json.loads(output_of(backlot, "bench", *arguments, *options, timeout=patience))
    if report["renderer"] != renderer:
        raise Failure(f"{renderer} failed, and {report['renderer']} took over")
    return report


def adapter_of(backlot: Path, renderer: str, patience: float) -> str:
    """From the shortest run there can be: one frame of an empty stage, in a small window."""
    with tempfile.TemporaryDirectory() as folder:
        stage = Path(folder) / "empty.scene"
        write_stage(stage, "Empty", [])
        report = bench(backlot, renderer, [str(stage), "--size", "640x480"], 1, patience)
    return str(report["adapter"])


def figures(report: Json) -> list[str]:
    def of(timing: str, key: str) -> str:
        return number((report.get(timing) or {}).get(key))

    gestures = [
        f"{of(timing, 'median_ms')} / {of(timing, 'p95_ms')}" if report.get(timing) else ABSENT
        for timing in TIMINGS
    ]
    error = report.get("error_of_255")
    return [
        number((report["open_ms"] + report["first_frame_ms"]) / 1000, " s"),
        *gestures,
        f"{of('zoom_step', 'exact_ms')} / {of('frame_all', 'exact_ms')}",
        ABSENT if error is None else f"{error:.2f}",
        megabytes(report.get("peak_bytes")),
        megabytes(report["video_bytes"] or None),
    ]

"""The comparison with Inkscape: the same gestures on the same view, and a table with the ratios."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageChops, ImageStat

from .desktop import Desktop
from .editors import Editor
from .latency import GESTURES, Latency, measure
from .program import Failure, say
from .scenes import Files, Scene
from .table import ABSENT, machine, megabytes, number, table
from .window import CANVAS_H, CANVAS_W, Window

# The mean difference, out of 255, past which two canvases are taken to show different views.
# Backlot's sky makes up to 11 of it, and one zoom step 24 or more.
UNLIKE = 16


def compare(
    editors: list[Editor],
    scenes: Mapping[Scene, Files],
    steps: int,
    patience: float,
    shots: Path | None,
) -> bool:
    """Prints the table, and returns whether it is whole. Ratios are the second editor's to the first's."""
    rows, troubles = [], []
    for scene, files in scenes.items():
        results = []
        for editor in editors:
            say(f"Timing {editor.name} on {scene.name}")
            try:
                with Desktop() as desktop:
                    window = Window(desktop, editor.launch(scene, files), patience)
                    latency = measure(window, scene.grip, steps)
            except Failure as failure:
                troubles.append(f"{editor.name} on {scene.name}: {failure}")
                continue
            results.append(latency)
            rows.append([scene.title, editor.name, *figures(latency)])
            if shots:
                shots.mkdir(parents=True, exist_ok=True)
                for moment, picture in latency.pictures.items():
                    picture.save(shots / f"{scene.name}-{moment}-{editor.name.lower()}.png")
        if len(results) == 2:
            if moments := unlike_views(*results):
                troubles.append(f"{scene.name} has no ratios: the views differ after {moments}")
            else:
                rows.append([scene.title, "**Ratio**", *ratios(*results)])

    print(f"{' and '.join(editor.version for editor in editors)}; {machine()}.")
    print(
        f"Canvases of {CANVAS_W} × {CANVAS_H}. From input to settled picture, median of {steps}.\n"
    )
    print(table(["Scene", "Program", *map(str.capitalize, GESTURES), "Open", "Peak memory"], rows))
    for trouble in troubles:
        print(f"\n{trouble}")
    return not troubles


def figures(latency: Latency) -> list[str]:
    steps = [number(latency.steps[gesture], " ms") for gesture in GESTURES]
    return [*steps, number(latency.open_seconds, " s"), megabytes(latency.peak_bytes)]


def ratios(ours: Latency, theirs: Latency) -> list[str]:
    pairs = [(ours.steps[gesture], theirs.steps[gesture]) for gesture in GESTURES]
    pairs += [(ours.open_seconds, theirs.open_seconds), (ours.peak_bytes, theirs.peak_bytes)]
    return [f"**{number(b / a, '×')}**" if a else ABSENT for a, b in pairs]


def unlike_views(ours: Latency, theirs: Latency) -> str:
    unlike = (
        moment
        for moment, picture in ours.pictures.items()
        if difference(picture, theirs.pictures[moment]) > UNLIKE
    )
    return ", ".join(unlike)


def difference(a: Image.Image, b: Image.Image) -> float:
    """Blind to antialiasing and to an offset of a pixel, but not to another zoom."""
    return ImageStat.Stat(ImageChops.difference(a.reduce(8), b.reduce(8)).convert("L")).mean[0]

"""Measures SVG import: converts files to .prop, draws those, and compares them with resvg's pictures.

Usage: svg_corpus.py BACKLOT FOLDER:COUNT...    Needs resvg on the PATH, Pillow and NumPy.
"""

import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy
from PIL import Image

SIDE = 256
LIMIT = 2.0


def run(*command: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(word) for word in command], check=False, capture_output=True, text=True)


def pixels(file: Path) -> numpy.ndarray:
    """Premultiplied RGBA, so that the colour of a clear pixel does not count."""
    return numpy.asarray(Image.open(file).convert("RGBA").convert("RGBa"), dtype=float)


def difference(backlot: str, svg: Path, work: Path) -> tuple[float, str] | None:
    """The mean difference out of 255, and the warnings. None if resvg cannot draw the file."""
    theirs, ours, prop = work / "theirs.png", work / "ours.png", work / "art.prop"
    if run("resvg", "-w", SIDE, "-h", SIDE, svg, theirs).returncode != 0:
        return None
    converted = run(backlot, "convert", svg, prop)
    warnings = [line.split(f"{svg}: ")[-1] for line in converted.stderr.splitlines() if str(svg) in line]
    if converted.returncode != 0:
        return 255.0, converted.stderr.strip()
    page = json.loads(prop.read_text())["size"]
    reference = pixels(theirs)
    height, width = reference.shape[:2]
    # resvg rounds the page to whole pixels and stretches it to fit, so it is drawn again unstretched.
    zoom = min(width / page["x"], height / page["y"])
    center = f"{page['x'] / 2},{page['y'] / 2}"
    frame = work / "frame.svg"
    x, y = (width - page["x"] * zoom) / 2, (height - page["y"] * zoom) / 2
    frame.write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<image href="art.svg" x="{x}" y="{y}" width="{page["x"] * zoom}" height="{page["y"] * zoom}"/></svg>'
    )
    (work / "art.svg").write_bytes(svg.read_bytes())
    run("resvg", frame, theirs).check_returncode()
    view = ["--size", f"{width}x{height}", "--center", center, "--zoom", zoom]
    run(backlot, "render", prop, "-o", ours, "--renderer", "vello-cpu", *view).check_returncode()
    return float(numpy.abs(pixels(ours) - pixels(theirs)).mean()), "; ".join(warnings)


def main(backlot: str, sets: list[str]) -> None:
    for folder, count in (each.rsplit(":", 1) for each in sets):
        files = sorted(file for file in Path(folder).rglob("*.svg") if not file.is_symlink())
        random.Random(1).shuffle(files)
        results: list[tuple[float, str]] = []
        with tempfile.TemporaryDirectory() as work:
            while files and len(results) < int(count):
                file = files.pop()
                if result := difference(backlot, file, Path(work)):
                    results.append(result)
                    if result[0] >= LIMIT:
                        print(f"{result[0]:6.2f} {file}: {result[1] or 'NO WARNING'}", flush=True)
        scores = numpy.array([score for score, _ in results])
        print(f"{folder}: {(scores < LIMIT).sum()} of {len(scores)} match, median {numpy.median(scores):.2f}")


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])

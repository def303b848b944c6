"""One drawing that fills the view, like a traced map: regions, roads, and a great many details."""

import math
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from .project import INK, VIEW_H, VIEW_W, Point, write_svg
from .shapes import Shape, blob, near, paint, ring, through, tint, twig

REGIONS, ROADS, PATCHES = 40, 60, 900
HALF_W, HALF_H = VIEW_W / 2, VIEW_H / 2


def write_drawing(folder: Path, rng: Random, count: int) -> None:
    shapes = list(islice(layers(rng), count - 1))
    # The last shape lies on top in the middle, so that every program drags the same one.
    points = ring(rng, (0, 0), 40, 12)
    shapes.append(Shape(points[0], through(points, 0.2), "#D9482B", INK, 2))
    body = (shape.svg(f"paint_{i}") for i, shape in enumerate(shapes))
    write_svg(folder / "drawing.svg", body, zoom=1)


def layers(rng: Random) -> Iterator[Shape]:
    """Without end, the large shapes first. The sea's bounds are the drawing's."""
    corners = [(-HALF_W, -HALF_H), (HALF_W, -HALF_H), (HALF_W, HALF_H), (-HALF_W, HALF_H)]
    yield Shape(corners[0], through(corners, 0), "#9CC3D5")
    for _ in range(REGIONS):
        yield region(rng)
    for _ in range(PATCHES):
        radius = rng.uniform(12, 45)
        at = somewhere(rng, radius)
        yield blob(rng, at, radius, hue_at(at), 0.55, widths=(0, 1))
    for _ in range(ROADS):
        yield road(rng)
    while True:
        radius = 2 + 9 * rng.random() ** 3
        at = somewhere(rng, 2 * radius)
        if rng.random() < 0.1:
            yield twig(rng, at, 2 * radius, tint(rng, hue_at(at), 0.2), 0.8)
        else:
            yield blob(rng, at, radius, hue_at(at), rng.uniform(0.3, 0.7), widths=(0, 0, 0, 0, 0.7))


def somewhere(rng: Random, reach: float) -> Point:
    """A point about which a shape of this reach stays on the sea."""
    half_w, half_h = HALF_W - 1.2 * reach, HALF_H - 1.2 * reach
    return near((rng.uniform(-half_w, half_w), rng.uniform(-half_h, half_h)))


def hue_at(at: Point) -> float:
    return 0.25 + 0.12 * math.sin(at[0] / 190) + 0.1 * math.cos(at[1] / 140 + at[0] / 500)


def region(rng: Random) -> Shape:
    radius = rng.uniform(120, 380)
    at = somewhere(rng, radius)
    points = ring(rng, at, radius, rng.randint(40, 120))
    fill = paint(rng, at, radius, hue_at(at), 0.7)
    return Shape(points[0], through(points, 0.2), fill, INK, 1)


def road(rng: Random) -> Shape:
    steps, stride = 24, 16
    points, heading = [somewhere(rng, steps * stride)], rng.uniform(0, math.tau)
    for _ in range(steps):
        heading += rng.uniform(-0.5, 0.5)
        points.append(near(points[-1], stride * math.cos(heading), stride * math.sin(heading)))
    # The curves at each end belong to the closing side.
    return Shape(points[1], through(points, 0.17)[1:-2], None, "#6B4A2F", 2)

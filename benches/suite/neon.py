"""A night sky full of Linefire assets: line art of ships, turrets and pick-ups, 60 to 120 px wide."""

import math
from pathlib import Path
from random import Random

from .placement import Placement
from .project import Point, stage_path, write_props, write_stage
from .shapes import near

ASSETS = 12
COLOURS = ["#80ffff", "#ff6080", "#ffd060", "#80ff90", "#c090ff", "#ff9040"]
SIDE = 64
MIDDLE = SIDE / 2, SIDE / 2
# The placements lie in this box, which is in view once the side panels are hidden.
FIELD_W, FIELD_H = 1760, 880


def write_neon(folder: Path, rng: Random, placed: int, glow: float) -> None:
    """The same seed gives the same art at any `glow`."""
    write_props(folder, {f"neon_{i}.lfa": asset_text(rng, i, glow) for i in range(ASSETS)})
    columns = math.ceil(math.sqrt(placed * FIELD_W / FIELD_H))
    rows = math.ceil(placed / columns)
    objects = []
    for i in range(placed):
        across, down = (i % columns + 0.5) / columns, (i // columns + 0.5) / rows
        cell = (across - 0.5) * FIELD_W, (down - 0.5) * FIELD_H
        at = near(cell, rng.uniform(-12, 12), rng.uniform(-12, 12))
        scale, rotation = round(rng.uniform(1, 2), 2), round(rng.uniform(0, math.tau), 3)
        piece = Placement(f"neon_{rng.randrange(ASSETS)}.lfa", at, scale, rotation)
        objects.append(piece.scenery(i + 1))
    write_stage(
        stage_path(folder, "neon"), f"Neon {placed}", objects, zoom=1, sky="sky_starry_night"
    )


def asset_text(rng: Random, index: int, glow: float) -> str:
    hull, details = [ship, turret, pick_up][index % 3](rng)
    stroke, trim = rng.sample(COLOURS, 2)
    return f"""(asset "neon_{index}"
  (version 2)
  (size {SIDE} {SIDE})
  (origin {numbers(MIDDLE)})
  (layer "hull" (stroke "{stroke}") (width 2) (fill "#081018") (glow {glow})
    {hull})
  (layer "details" (stroke "{trim}") (width 1) (fill "transparent") (glow {glow})
    {" ".join(details)})
  (collision "circle" {numbers(MIDDLE)} 24)
  (editor (snap) (snap-radius 8) (grid) (grid-size 4))
)
"""


def ship(rng: Random) -> tuple[str, list[str]]:
    side = [(rng.uniform(5, 10), -12), (rng.uniform(12, 20), 2), (30, rng.uniform(14, 26)), (8, 20)]
    outline = [(0, -30), *side, (0, 27), *((-x, y) for x, y in reversed(side))]
    ribs = [polyline([(way * 4, y), (way * (y + 6), y + 5)]) for way in (-1, 1) for y in (4, 9, 14)]
    cockpit = "(path (move 32 14) (quad 39 28 32 34) (quad 25 28 32 14) (close))"
    return polyline(outline, closed=True), [cockpit, *ribs]


def turret(rng: Random) -> tuple[str, list[str]]:
    sides = rng.randint(5, 8)
    spokes = [polyline([polar(14, i / sides), polar(27, i / sides)]) for i in range(sides)]
    hull = polyline([polar(30, i / sides) for i in range(sides)], closed=True)
    return hull, [circle(13), circle(rng.randint(4, 8)), *spokes]


def pick_up(rng: Random) -> tuple[str, list[str]]:
    corners = 2 * rng.randint(4, 7)
    star = [polar(9 if i % 2 else 21, i / corners) for i in range(corners)]
    return circle(30), [circle(25), polyline(star, closed=True), circle(3)]


def polar(radius: float, turns: float) -> Point:
    return radius * math.cos(math.tau * turns), radius * math.sin(math.tau * turns)


def numbers(point: Point) -> str:
    return f"{point[0]:g} {point[1]:g}"


def circle(radius: float) -> str:
    return f"(circle {numbers(MIDDLE)} {radius})"


def polyline(offsets: list[Point], closed: bool = False) -> str:
    first, *rest = (numbers(near(MIDDLE, *offset)) for offset in offsets)
    lines = "".join(f" (line {point})" for point in rest)
    return f"(path (move {first}){lines}{' (close)' if closed else ''})"

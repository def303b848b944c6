"""The town: a square block of wall panels, with an ornament to ten panels and ground below.

Half of the panels are brick, and the rest wood and paint. The SVG is what a careful Inkscape user
would make of it: pattern fills and clones.
"""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from random import Random

from .placement import Placement
from .project import (
    CELL_H,
    CELL_W,
    INK,
    Json,
    ground,
    stage_path,
    write_props,
    write_stage,
    write_svg,
    xy,
)

TINTS = ["#B5573F", "#C9784F", "#9C6B4A", "#5A9D70", "#D9C7A3", "#7F93A8"]
FINISHES = ["brick", "brick", "wood", "paint"]
PITCH = {"brick": (128, 48), "wood": (512, 64)}
ORNAMENTS = 12


def write_town(folder: Path, rng: Random, panels: int) -> None:
    props = [make_ornament(rng, index) for index in range(ORNAMENTS)]
    columns = math.ceil(math.sqrt(panels))
    rows = math.ceil(panels / columns)
    left, top = -(columns // 2) * CELL_W, -rows * CELL_H + CELL_H // 2
    walls, art = [], []
    for i in range(panels):
        x, y = left + i % columns * CELL_W, top + i // columns * CELL_H
        walls.append(make_wall(rng, i + 1, x, y))
        if rng.random() < 0.1:
            kind, scale = rng.randrange(ORNAMENTS), round(rng.uniform(0.6, 1.2), 2)
            piece = Placement(f"ornament_{kind}.prop", (x + 120, y + 60), scale)
            art.append((piece, rng.choice(["far", "near"])))
    scenery = [piece.scenery(i + 1, depth) for i, (piece, depth) in enumerate(art)]
    blocks = ground(left, columns * CELL_W // 256)
    centre = 0, top + rows // 2 * CELL_H

    svg = ["<defs>", *patterns(), *map(ornament_svg, range(ORNAMENTS), props), "</defs>"]
    svg += map(wall_svg, walls)
    svg += (piece.svg_clone() for piece, _ in sorted(art, key=lambda placed: placed[1]))
    svg += (rect_svg(block["position"], xy(256, 128), "#B9B6AE") for block in blocks)
    write_props(folder, {f"ornament_{i}.prop": json.dumps(prop) for i, prop in enumerate(props)})
    write_svg(folder / "town.svg", svg, centre)
    write_stage(stage_path(folder, "town"), f"Town {panels}", walls + scenery + blocks, centre)


def make_wall(rng: Random, number: int, x: float, y: float) -> Json:
    return {
        "file_id": f"wall_panel_{number}",
        "type": "wall_panel",
        "position": xy(x, y),
        "size": xy(CELL_W - 16 * rng.randint(0, 4), CELL_H - 16 * rng.randint(0, 4)),
        "finish_id": f"finish_wall_{rng.choice(FINISHES)}",
        "color": rng.choice(TINTS),
    }


def make_ornament(rng: Random, index: int) -> Json:
    shapes = [make_polygon(rng, 150 - 32 * ring) for ring in range(4)]
    head = {"version": "1.1", "prop_name": f"Ornament {index}", "material_preset": "none"}
    return head | {"tags": ["objects"], "shapes": shapes}


def make_polygon(rng: Random, radius: float) -> Json:
    count, points = rng.randint(8, 24), []
    for i in range(count):
        angle, reach = math.tau * i / count, radius * rng.uniform(0.75, 1)
        points.append(xy(round(reach * math.cos(angle), 2), round(reach * math.sin(angle), 2)))
    return {
        "shape_type": "polygon",
        "points": points,
        "fill_color": "#" + "".join(f"{rng.randint(60, 230):02X}" for _ in range(3)),
        "outline_color": INK,
        "outline_width": 4.0,
        "closed": True,
        "vertex_flags": [0] * count,
    }


def patterns() -> Iterator[str]:
    for finish, (w, h) in PITCH.items():
        joints = f"M0 0H{w}M0 {h}H{w}M0 {2 * h}H{w}M0 0V{h}M{w} 0V{h}M{w // 2} {h}V{2 * h}"
        size = f'width="{w}" height="{2 * h}"'
        for tint in TINTS:
            yield (
                f'<pattern id="{finish}{tint[1:]}" {size} patternUnits="userSpaceOnUse">'
                f'<rect {size} fill="{tint}"/><path d="{joints}" fill="none" stroke="#000" '
                'stroke-opacity=".33" stroke-width="4" stroke-linecap="butt"/></pattern>'
            )


def ornament_svg(index: int, prop: Json) -> str:
    polygons = ""
    for shape in prop["shapes"]:
        points = " ".join(f"{point['x']},{point['y']}" for point in shape["points"])
        polygons += (
            f'<polygon points="{points}" fill="{shape["fill_color"]}" '
            f'stroke="{shape["outline_color"]}" stroke-width="{shape["outline_width"]}"/>'
        )
    return f'<g id="ornament_{index}">{polygons}</g>'


def wall_svg(wall: Json) -> str:
    finish, colour = wall["finish_id"].rpartition("_")[2], wall["color"]
    fill = f"url(#{finish}{colour[1:]})" if finish in PITCH else colour
    return rect_svg(wall["position"], wall["size"], fill)


def rect_svg(centre: Json, size: Json, fill: str) -> str:
    x, y = centre["x"] - size["x"] / 2, centre["y"] - size["y"] / 2
    return f'<rect x="{x}" y="{y}" width="{size["x"]}" height="{size["y"]}" fill="{fill}"/>'

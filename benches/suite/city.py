"""The city: a square block with a curvy prop in each cell, large enough to overlap its neighbours."""

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from .art import KINDS, SMALLEST_BUSH, make_prop
from .placement import Placement
from .project import (
    CELL_H,
    CELL_W,
    Json,
    ground,
    stage_path,
    write_props,
    write_stage,
    write_svg,
    xy,
)
from .shapes import Shape, near

Props = dict[str, list[Shape]]


def write_city(
    folder: Path, rng: Random, placed: int, loose: Sequence[Placement] = (), repeats: bool = True
) -> None:
    """With `loose` props it also has a street for Play, which the SVG lacks.

    Without `repeats` the layout is the same, but each placement has a prop of its own.
    """
    props = {art_file(kind): make_prop(rng, kind) for kind in range(KINDS)}
    kinds, pieces = zip(*lay_out(rng, placed), strict=True)
    if not repeats:
        props = {art_file(i): make_prop(rng, kind) for i, kind in enumerate(kinds)}
        pieces = tuple(replace(piece, file_name=art_file(i)) for i, piece in enumerate(pieces))

    objects = [piece.scenery(i + 1) for i, piece in enumerate(pieces)]
    if loose:
        objects += street(loose)
    texts = {name: prop_text(i, shapes) for i, (name, shapes) in enumerate(props.items())}
    write_props(folder, texts)
    write_svg(folder / "city.svg", (clones if repeats else groups)(props, pieces))
    write_stage(stage_path(folder, "city"), f"City {placed}", objects)


def write_layered_city(folder: Path, rng: Random, placed: int) -> None:
    """The same city, dealt out over five layers with parallax."""
    write_city(folder, rng, placed)
    path = stage_path(folder, "city")
    stage = json.loads(path.read_text(encoding="utf-8"))
    speeds = {"far": 0.2, "hills": 0.45, "back": 0.7, "main": 1, "front": 1.3}
    layers = [{"id": name, "parallax": xy(speed, 1)} for name, speed in speeds.items()]
    for index, piece in enumerate(stage["objects"]):
        piece["layer"] = layers[index % len(layers)]["id"]
    path.write_text(json.dumps(stage | {"version": "2.0", "layers": layers}), encoding="utf-8")


def art_file(index: int) -> str:
    return f"art_{index}.prop"


def prop_text(index: int, shapes: list[Shape]) -> str:
    head = {"version": "2.0", "prop_name": f"Art {index}", "material_preset": "wood"}
    return json.dumps(head | {"tags": ["nature"], "shapes": [shape.json() for shape in shapes]})


def lay_out(rng: Random, placed: int) -> Iterator[tuple[int, Placement]]:
    """Each kind of art and its placement, from the back row to the front, about (0, 0)."""
    columns = math.ceil(math.sqrt(placed))
    rows = math.ceil(placed / columns)
    for i in range(placed):
        kind = rng.randrange(KINDS)
        cell = (i % columns - (columns - 1) / 2) * CELL_W, (i // columns + 1.5 - rows / 2) * CELL_H
        at = near(cell, rng.uniform(-200, 200), rng.uniform(-120, 120))
        scale = round(rng.uniform(0.7, 1.4), 2) if rng.random() < 0.5 else 1
        rotation = round(rng.uniform(-0.3, 0.3), 3) if rng.random() < 0.25 else 0
        yield kind, Placement(art_file(kind), at, scale, rotation, flipped=rng.random() < 0.3)


def street(loose: Sequence[Placement]) -> list[Json]:
    """Ground through the middle, loose props above it, and a stickman who walks along it."""
    stickman = {"file_id": "stickman_1", "type": "stickman", "position": xy(0, 0)}
    return [
        *ground(-120 * 256, 240),
        *(piece.loose(i + 1) for i, piece in enumerate(loose)),
        stickman | {"route": [xy(25000, 0), xy(0, 0)]},
    ]


def few_bushes() -> list[Placement]:
    """Twelve, behind the stickman."""
    places = [(-900 - 500 * (i % 4), -500 - 500 * (i // 4)) for i in range(12)]
    return [Placement(art_file(SMALLEST_BUSH), at, 0.4, 0.2) for at in places]


def hail_of_bushes(count: int) -> list[Placement]:
    """Rows of 64 that do not touch. 2,000 are in view between the side panels."""
    places = [((i % 64 - 31.5) * 156, -400 - i // 64 * 104) for i in range(count)]
    return [Placement(art_file(SMALLEST_BUSH), at, 0.12, 0.2) for at in places]


def paths(name: str, shapes: list[Shape]) -> Iterator[str]:
    return (shape.svg(f"{name}_paint_{i}") for i, shape in enumerate(shapes))


def clones(props: Props, pieces: Sequence[Placement]) -> Iterator[str]:
    yield "<defs>"
    for file_name, shapes in props.items():
        name = Path(file_name).stem
        yield f'<symbol id="{name}" overflow="visible">'
        yield from paths(name, shapes)
        yield "</symbol>"
    yield "</defs>"
    yield from (piece.svg_clone() for piece in pieces)


def groups(props: Props, pieces: Sequence[Placement]) -> Iterator[str]:
    for piece in pieces:
        yield f"<g {piece.svg_transform()}>"
        yield from paths(piece.name, props[piece.file_name])
        yield "</g>"

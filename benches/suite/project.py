"""Writes a scene's files: a Backlot project, and the SVG of the same view for other programs."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Point = tuple[float, float]

VIEW_W, VIEW_H = 1920, 1080
# Towns and cities have one panel or prop in each cell, and are seen at this zoom.
CELL_W, CELL_H = 640, 480
ZOOM = 0.125
INK = "#26201E"


def xy(x: float, y: float) -> Json:
    return {"x": x, "y": y}


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def asset_id(file_name: str) -> str:
    return f"res://content/props/{file_name}"


def stage_path(folder: Path, name: str) -> Path:
    return folder / "content" / "stages" / f"{name}.scene"


def write_props(folder: Path, texts: Mapping[str, str]) -> None:
    for file_name, text in texts.items():
        write(folder / "content" / "props" / file_name, text)


def write_stage(
    path: Path,
    title: str,
    objects: list[Json],
    centre: Point = (0, 0),
    zoom: float = ZOOM,
    sky: str = "sky_cloudy_day",
) -> None:
    camera = {"position": xy(*centre), "zoom": zoom}
    stage = {"version": "1.5", "scene_name": title, "sky_id": sky, "camera": camera}
    write(path, json.dumps(stage | {"objects": objects}))


def ground(left: float, blocks: int) -> list[Json]:
    """A pavement whose top is at y = 0."""
    return [
        {
            "file_id": f"terrain_{i + 1}",
            "type": "terrain",
            "asset_id": "ground",
            "position": xy(left + i * 256, 64),
            "rotation": 0,
            "scale": xy(1, 1),
            "finish_id": "finish_ground_sidewalk",
        }
        for i in range(blocks)
    ]


def write_svg(path: Path, body: Iterable[str], centre: Point = (0, 0), zoom: float = ZOOM) -> None:
    """The page, seen at 100 %, is what a stage's camera sees from `centre` at `zoom`."""
    width, height = VIEW_W / zoom, VIEW_H / zoom
    box = f"{centre[0] - width / 2} {centre[1] - height / 2} {width} {height}"
    head = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{VIEW_W}" height="{VIEW_H}" viewBox="{box}" '
        'stroke-linecap="round" stroke-linejoin="round">'
    )
    write(path, "\n".join([head, *body, "</svg>\n"]))

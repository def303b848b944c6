"""A prop placed on a stage, and how that is written in `.scene` and SVG."""

import math
from dataclasses import dataclass

from .project import Json, Point, asset_id, xy


@dataclass(frozen=True)
class Placement:
    file_name: str
    at: Point
    scale: float = 1
    rotation: float = 0
    flipped: bool = False

    @property
    def name(self) -> str:
        return self.file_name.partition(".")[0]

    def scenery(self, number: int, depth: str = "near") -> Json:
        title = self.name.replace("_", " ").capitalize()
        return self._object("scenery_artwork", number) | {"display_name": title, "depth": depth}

    def loose(self, number: int) -> Json:
        return self._object("prop", number) | {"role": "loose", "draw_order": 0}

    def svg_transform(self) -> str:
        x, y = self.at
        return (
            f'transform="translate({x} {y}) rotate({math.degrees(self.rotation):.3f}) '
            f'scale({-self.scale if self.flipped else self.scale} {self.scale})"'
        )

    def svg_clone(self) -> str:
        return f'<use xlink:href="#{self.name}" {self.svg_transform()}/>'

    def _object(self, kind: str, number: int) -> Json:
        return {
            "file_id": f"{kind}_{number}",
            "type": kind,
            "asset_id": asset_id(self.file_name),
            "position": xy(*self.at),
            "rotation": self.rotation,
            "scale": xy(self.scale, self.scale),
            "flip_x": self.flipped,
        }

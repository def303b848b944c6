"""Curvy shapes: how random ones are made, and how they are written in `.prop` and SVG."""

import colorsys
import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from .project import INK, Json, Point, xy

Curve = tuple[Point, Point, Point]  # Two controls, then the end.


@dataclass(frozen=True)
class Gradient:
    radial: bool
    matrix: tuple[float, float, float, float, float, float]
    first: str
    last: str

    def json(self) -> Json:
        stops = [{"offset": 0, "color": self.first}, {"offset": 1, "color": self.last}]
        shape = "radial" if self.radial else "linear"
        return {"shape": shape, "transform": self.matrix, "stops": stops}

    def svg(self, name: str) -> str:
        tag = "radialGradient" if self.radial else "linearGradient"
        axis = 'cx="0" cy="0" r="1"' if self.radial else 'x1="0" y1="0" x2="1" y2="0"'
        return (
            f'<{tag} id="{name}" gradientUnits="userSpaceOnUse" {axis} '
            f'gradientTransform="matrix{self.matrix}"><stop stop-color="{self.first}"/>'
            f'<stop offset="1" stop-color="{self.last}"/></{tag}>'
        )


@dataclass(frozen=True)
class Shape:
    start: Point
    curves: list[Curve]
    fill: str | Gradient | None  # None is an open line.
    outline: str = INK
    width: float = 0

    def json(self) -> Json:
        points = [xy(*end) | {"controls": [xy(*a), xy(*b)]} for a, b, end in self.curves]
        points = points[-1:] + points[:-1] if self.fill else [xy(*self.start), *points]
        shape = {
            "shape_type": "path",
            "subpaths": [{"points": points, "closed": bool(self.fill)}],
            "outline_color": self.outline,
            "outline_width": self.width,
        }
        if isinstance(self.fill, Gradient):
            return shape | {"fill_color": self.fill.first, "fill_gradient": self.fill.json()}
        return shape | {"fill_color": self.fill or "#00000000"}

    def svg(self, gradient_name: str) -> str:
        definition, style = "", 'fill="none"'
        if isinstance(self.fill, Gradient):
            definition, style = self.fill.svg(gradient_name), f'fill="url(#{gradient_name})"'
        elif self.fill:
            style = svg_colour("fill", self.fill)
        if self.width:
            style += f' {svg_colour("stroke", self.outline)} stroke-width="{self.width}"'
        curves = "".join("C" + " ".join(f"{x},{y}" for x, y in curve) for curve in self.curves)
        data = f"M{self.start[0]},{self.start[1]}{curves}{'Z' if self.fill else ''}"
        return f'{definition}<path d="{data}" {style}/>'


def svg_colour(attribute: str, colour: str) -> str:
    opacity = f' {attribute}-opacity="{int(colour[7:], 16) / 255:.3f}"' if colour[7:] else ""
    return f'{attribute}="{colour[:7]}"{opacity}'


def tint(rng: Random, hue: float, light: float, alpha: int = 255) -> str:
    hue, light = (hue + rng.uniform(-0.03, 0.03)) % 1, light + rng.uniform(-0.06, 0.06)
    rgb = "".join(f"{round(255 * part):02X}" for part in colorsys.hls_to_rgb(hue, light, 0.45))
    return f"#{rgb}{alpha:02X}" if alpha < 255 else f"#{rgb}"


def paint(rng: Random, at: Point, reach: float, hue: float, light: float) -> str | Gradient:
    """A fifth are gradients, and a fifth translucent."""
    roll, (x, y), reach = rng.random(), near(at), round(reach, 1)
    if roll >= 0.2:
        return tint(rng, hue, light, 150 if roll < 0.4 else 255)
    radial = roll < 0.1
    matrix = (reach, 0, 0, reach, x, y) if radial else (0, 2 * reach, -2 * reach, 0, x, y - reach)
    return Gradient(radial, matrix, tint(rng, hue, light + 0.1), tint(rng, hue, light - 0.12))


def near(point: Point, dx: float = 0, dy: float = 0) -> Point:
    return round(point[0] + dx, 1), round(point[1] + dy, 1)


def scatter(rng: Random, centre: Point, half_w: float, half_h: float) -> Point:
    angle, reach = rng.uniform(0, math.tau), math.sqrt(rng.random())
    return near(centre, half_w * reach * math.cos(angle), half_h * reach * math.sin(angle))


def through(points: list[Point], slack: float) -> list[Curve]:
    """A closed curve through the points; little slack gives a box with soft sides."""
    curves = []
    for i in range(len(points)):
        a, b, c, d = (points[(i + step) % len(points)] for step in (-1, 0, 1, 2))
        leaving = near(b, (c[0] - a[0]) * slack, (c[1] - a[1]) * slack)
        arriving = near(c, (b[0] - d[0]) * slack, (b[1] - d[1]) * slack)
        curves.append((leaving, arriving, c))
    return curves


def ring(rng: Random, at: Point, radius: float, count: int) -> list[Point]:
    """Points on a rough oval."""
    points = []
    for i in range(count):
        angle, reach = math.tau * i / count, radius * rng.uniform(0.7, 1.1)
        points.append(near(at, reach * math.cos(angle), 0.8 * reach * math.sin(angle)))
    return points


def blob(
    rng: Random,
    at: Point,
    radius: float,
    hue: float,
    light: float,
    widths: Sequence[float] = (0, 6),
) -> Shape:
    points = ring(rng, at, radius, rng.randint(5, 10))
    fill = paint(rng, at, radius, hue, light)
    return Shape(points[0], through(points, 0.2), fill, tint(rng, hue, 0.18), rng.choice(widths))


def box(rng: Random, at: Point, half_w: float, half_h: float, hue: float, light: float) -> Shape:
    points = [near(at, x * half_w, y * half_h) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    return Shape(points[0], through(points, 0.03), paint(rng, at, half_h, hue, light), width=6)


def twig(rng: Random, start: Point, length: float, colour: str, width: float) -> Shape:
    lean = rng.uniform(-0.7, 0.7) * length
    controls = near(start, 0, -length / 3), near(start, lean / 3, -length * 0.8)
    return Shape(near(start), [(*controls, near(start, lean, -length))], None, colour, width)

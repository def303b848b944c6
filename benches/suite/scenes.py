"""The table of scenes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from .city import few_bushes, hail_of_bushes, write_city
from .drawing import write_drawing
from .neon import write_neon
from .program import output_of, say
from .project import stage_path
from .town import write_town


@dataclass(frozen=True)
class Files:
    document: Path
    svg: Path


@dataclass(frozen=True)
class Scene:
    name: str
    title: str
    # The name of the files that `generate` writes in the folder that it is given.
    stem: str
    generate: Callable[[Path, Random], None]
    # Whether `generate` writes only an SVG, which Backlot imports as a prop.
    imported: bool = False
    plays: bool = False

    def write(self, parent: Path, backlot: Path, seed: int) -> Files:
        say(f"Writing {self.name}")
        folder = parent.absolute() / self.name
        self.generate(folder, Random(seed))
        svg = folder / f"{self.stem}.svg"
        if not self.imported:
            return Files(stage_path(folder, self.stem), svg)
        output_of(backlot, "convert", svg, svg.with_suffix(".prop"))
        return Files(svg.with_suffix(".prop"), svg)


def town(name: str, panels: int) -> Scene:
    return Scene(name, f"Town of {panels:,}", "town", partial(write_town, panels=panels))


def city(name: str, placed: int) -> Scene:
    return Scene(name, f"City of {placed:,}", "city", partial(write_city, placed=placed))


city2k = partial(write_city, placed=2_000)
neon = partial(write_neon, placed=200)
drawing = partial(write_drawing, count=50_000)
street = partial(city2k, loose=few_bushes())
hail = partial(city2k, loose=hail_of_bushes(2_000))

SCENES = [
    town("town10k", 10_000),
    city("city2k", 2_000),
    city("city20k", 20_000),
    city("city200k", 200_000),
    Scene("unique2k", "2,000 different props", "city", partial(city2k, repeats=False)),
    Scene("drawing50k", "Drawing of 50,000 paths", "drawing", drawing, imported=True),
    Scene("glow", "200 assets with glow", "neon", partial(neon, glow=0.8)),
    Scene("noglow", "200 assets without glow", "neon", partial(neon, glow=0)),
    Scene("street", "City with a street", "city", street, plays=True),
    Scene("loose2k", "City with 2,000 loose props", "city", hail, plays=True),
]

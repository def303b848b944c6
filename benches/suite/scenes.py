"""The table of scenes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from .city import few_bushes, hail_of_bushes, write_city, write_layered_city
from .drawing import write_drawing
from .neon import write_neon
from .program import output_of, say
from .project import stage_path
from .town import write_town

SEED = 1
# Backlot picks the smallest artwork under the pointer, and Inkscape the foremost. With `SEED`, this
# is the nearest place to the middle of the city of 2,000 where both take one: a house of 62 shapes.
HOUSE = (-62, -43)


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
    # Whether it is also timed with all of it in view.
    vast: bool = False
    # Where a drag takes hold, in pixels from the middle of the view.
    grip: tuple[int, int] = (0, 0)

    def files(self, parent: Path) -> Files:
        folder = parent.absolute() / self.name
        svg = folder / f"{self.stem}.svg"
        return Files(
            svg.with_suffix(".prop") if self.imported else stage_path(folder, self.stem), svg
        )

    def write(self, parent: Path, backlot: Path | None, seed: int = SEED) -> None:
        """The document comes last. Without `backlot`, an imported scene has only its SVG."""
        say(f"Writing {self.name}")
        self.generate(parent / self.name, Random(seed))
        if self.imported and backlot:
            files = self.files(parent)
            output_of(backlot, "convert", files.svg, files.document)


def town(name: str, panels: int) -> Scene:
    return Scene(name, f"Town of {panels:,}", "town", partial(write_town, panels=panels))


def vast_city(name: str, placed: int) -> Scene:
    generate = partial(write_city, placed=placed)
    return Scene(name, f"City of {placed:,}", "city", generate, vast=True)


city2k = partial(write_city, placed=2_000)
unique = partial(city2k, repeats=False)
neon = partial(write_neon, placed=200)
drawing = partial(write_drawing, count=50_000)
layered = partial(write_layered_city, placed=2_000)
street = partial(city2k, loose=few_bushes())
hail = partial(city2k, loose=hail_of_bushes(2_000))

SCENES = [
    town("town10k", 10_000),
    Scene("city2k", "City of 2,000", "city", city2k, grip=HOUSE),
    vast_city("city20k", 20_000),
    vast_city("city200k", 200_000),
    Scene("unique2k", "2,000 different props", "city", unique, grip=HOUSE),
    Scene("drawing50k", "Drawing of 50,000 paths", "drawing", drawing, imported=True),
    Scene("layers2k", "City on five parallax layers", "city", layered),
    Scene("glow", "200 assets with glow", "neon", partial(neon, glow=0.8)),
    Scene("noglow", "200 assets without glow", "neon", partial(neon, glow=0)),
    Scene("street", "City with a street", "city", street, plays=True),
    Scene("loose2k", "City with 2,000 loose props", "city", hail, plays=True),
]

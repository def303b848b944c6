"""How each editor is started, so that all show a scene alike: no panels, one zoom, one zoom step."""

from dataclasses import dataclass, field
from pathlib import Path

from .program import output_of
from .scenes import Files, Scene

# A window that is not maximised, with no rulers, scroll bars, palette or bars of buttons. A notch
# zooms by a tenth, as in Backlot.
INKSCAPE_PREFERENCES = """<inkscape version="1">
  <group id="options">
    <group id="zoomincrement" value="1.1"/>
    <group id="autosave" enable="0"/>
    <group id="defaultwindowsize" value="0"/>
  </group>
  <group id="window">
    <group id="rulers" state="0"/>
    <group id="scrollbars" state="0"/>
    <group id="panels" state="0"/>
    <group id="commands" state="0"/>
    <group id="snaptoolbox" state="0"/>
    <group id="toppanel" state="0"/>
  </group>
</inkscape>
"""


@dataclass(frozen=True)
class Launch:
    command: list[str]
    # Pressed once, when the file is open.
    setup_keys: list[str]
    # Pressed whenever the window has been resized, to set the view again.
    view_keys: list[str]
    # Pixels at the top and left of the view that rulers cover, which puts its middle off centre.
    ruler: int = 0
    # Texts by their paths in the home folder.
    settings: dict[str, str] = field(default_factory=dict)


class Backlot:
    name = "Backlot"

    def __init__(self, program: Path, renderer: str) -> None:
        self._command = [str(program), "--renderer", renderer]
        self.version = f"{output_of(program, '--version').capitalize()} with `{renderer}`"

    def launch(self, scene: Scene, files: Files) -> Launch:
        command = [*self._command, str(files.document)]
        # A prop opens fitted. A stage opens at its saved camera, and S lets a drag take scenery.
        if scene.imported:
            return Launch(command, ["F7", "F8"], ["1"], ruler=20)
        return Launch(command, ["s", "F7", "F8"], [], ruler=20)


class Inkscape:
    name = "Inkscape"

    def __init__(self, command: list[str]) -> None:
        self._command = command
        self.version = output_of(*command, "--version").partition(" (")[0]

    def launch(self, scene: Scene, files: Files) -> Launch:
        settings = {".config/inkscape/preferences.xml": INKSCAPE_PREFERENCES}
        return Launch([*self._command, str(files.svg)], ["F12"], ["1", "ctrl+4"], settings=settings)


Editor = Backlot | Inkscape

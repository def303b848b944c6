"""Reads every .tscn in a folder with godot_parser, and prints their sections as JSON.

Usage: read_tscn.py FOLDER [extension_api.json]
With Godot's description of its API, it also fails on any class, property or type not in there.
"""

import json
import sys
from pathlib import Path
from typing import Any

from godot_parser import GDFile, GDObject, GDSection

Classes = dict[str, dict[str, Any]]


def plain(value: Any) -> Any:
    if isinstance(value, GDObject):
        return {"class": value.name, "values": [plain(each) for each in value.args]}
    return [plain(each) for each in value] if isinstance(value, list) else value


def describe(section: GDSection) -> dict[str, Any]:
    fields = {**section.header.attributes, **section.properties}
    return {"section": section.header.name, **{key: plain(value) for key, value in fields.items()}}


def property_type(classes: Classes, name: str, key: str) -> str:
    while name:
        for each in classes[name].get("properties", []):
            if each["name"] == key:
                return each["type"]
        name = classes[name].get("inherits", "")
    raise KeyError(f"no property {key}")


def check(classes: Classes, section: GDSection, name: str) -> None:
    assert classes[name]["is_instantiable"], name
    for key, value in section.properties.items():
        if key.startswith("metadata/"):
            continue
        expected = property_type(classes, name, key)
        found = value.name if isinstance(value, GDObject) else type(value).__name__
        is_resource = found.endswith("Resource") and expected.split(",")[0] in classes
        assert is_resource or found.replace("list", "Array") == expected, (name, key, found, expected)


def class_of(section: GDSection) -> str:
    """An instance is at most a rigid body, and its adjusted children at most collision shapes."""
    attributes = section.header.attributes
    return attributes.get("type", "RigidBody2D" if "instance" in attributes else "CollisionShape2D")


def main(folder: Path, api: list[str]) -> None:
    classes = {each["name"]: each for file in api for each in json.loads(Path(file).read_text())["classes"]}
    scenes = {}
    for file in sorted(folder.rglob("*.tscn")):
        sections = GDFile.parse(file.read_text(encoding="utf-8")).get_sections()
        for section in sections:
            if classes and section.header.name in ("node", "sub_resource"):
                check(classes, section, class_of(section))
        scenes[file.relative_to(folder).as_posix()] = [describe(section) for section in sections]
    json.dump(scenes, sys.stdout)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])

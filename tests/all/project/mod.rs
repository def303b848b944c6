//! A project as a whole: moves, uses, problems, search and the panel that shows them.

mod browsing;
mod command_line;
mod exporting;
mod killed;
mod open_tabs;
mod prefabs;
mod problems;
mod search;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use backlot::internals::editor::Editing;
use backlot::internals::render::RendererChoice;
use backlot::internals::ui::{Key, Role, Shortcut};
use backlot::internals::workspaces::stage::StageWorkspace;

use crate::cli::{Run, backlot};
use crate::desk::Desk;
use crate::driver::Driver;

const BOX: &str = r##"{"version": "1.1", "prop_name": "NAME", "shapes": [{"fill_color": "#2E8B57",
  "points": [{"x": -50, "y": -50}, {"x": 50, "y": -50}, {"x": 50, "y": 50}, {"x": -50, "y": 50}]}]}"##;

/// It is traced over a picture, and is a door with a sound of its own.
const GATE: &str = r##"{"version": "3.0", "prop_name": "Gate", "type_id": "door", "fields": {"sound": "../sounds/creak.wav"},
  "shapes": [{"shape_type": "circle", "points": [{"x": 0, "y": 0}], "radius": 60}],
  "drawing_aids": {"reference": {"file": "sketch.png", "from": {"x": 0, "y": 0}, "to": {"x": 9, "y": 9}}}}"##;

const TYPES: &str = r##"{"version": "1.0", "types": [{"id": "door", "name": "Door", "color": "#CC8844",
  "prop": "res://content/props/gate.prop", "fields": [
    {"id": "cost", "name": "cost", "kind": "int", "default": 1, "min": 0},
    {"id": "key", "name": "key", "kind": "reference"},
    {"id": "note", "name": "note", "kind": "text"},
    {"id": "sound", "name": "sound", "kind": "file", "default": "content/sounds/creak.wav"},
    {"id": "loot", "name": "loot", "kind": "file", "list": true}]}]}"##;

/// It names the tree in every way that a stage can, and also where that is no reference.
const YARD: &str = r##"{ "version": "2.0",   "scene_name": "Yard", "theirs": "res://content/props/tree.prop",
  "sky": {"colors": ["#5BAEDF"], "props": [{"asset_id": "res://props/tree.prop"}]},
  "objects": [
    {"file_id": "oak", "type": "scenery_artwork", "name": "Old oak", "tags": ["climbable"],
     "asset_id": "res://content/props/tree.prop", "position": {"x": 0.0, "y": 0}},
    {"file_id": "elm", "type": "Prop", "asset_id": "..\\props\\tree.prop", "position": {"x": 3e2, "y": 0}},
    {"file_id": "hedge", "type": "wall_panel", "finish_id": "../props/tree.prop", "position": {"x": 0, "y": -600}, "size": {"x": 200, "y": 200}},
    {"file_id": "bank", "type": "land", "style": "../land/meadow.land", "position": {"x": 0, "y": 400},
     "subpaths": [{"closed": true, "points": [{"x": -200, "y": 0}, {"x": 200, "y": 0}, {"x": 0, "y": 200}]}]},
    {"file_id": "way", "type": "prop", "name": "Way out", "asset_id": "res://content/props/gate.prop", "position": {"x": 9000, "y": 0},
     "fields": {"cost": 7, "key": "oak", "note": "../props/tree.prop", "loot": ["../props/tree.prop", "res://content/props/rock.prop"]}}
  ]
}"##;

const MEADOW: &str = r##"{"version": "1.0", "name": "Meadow", "fill": {"finish": "../props/tree.prop"},
  "edges": [{"art": "../props/rock.prop", "cap": "../props/tree.prop"}],
  "scatter": [{"prop": "res://content/props/tree.prop", "spacing": 500}]}"##;

const TOWN: &str = r##"{"version": "2.0", "id": "town", "name": "Town", "layers": [{"id": "g", "name": "Ground"}],
  "stages": [{"id": "yard", "name": "Back yard", "layer": "g", "tiles": [[0, 0]], "scene": "../stages/yard.scene",
              "type_id": "door", "fields": {"loot": ["res://content/props/tree.prop"]}}],
  "endpoints": [], "connections": []}"##;

const TREE: &str = "content/props/tree.prop";
const STAGE: &str = "content/stages/yard.scene";

/// Writes a project that has a reference of every kind, and no problem.
fn write_project(root: &Path) {
    let named = |name| BOX.replace("NAME", name);
    for (place, text) in [
        (TREE, &*named("Tree")),
        ("content/props/rock.prop", &named("Rock")),
        ("content/props/spare.prop", &named("Spare")),
        ("content/props/gate.prop", GATE),
        ("content/props/sketch.png", "not looked at"),
        ("content/sounds/creak.wav", "not listened to"),
        ("content/land/meadow.land", MEADOW),
        (STAGE, YARD),
        ("content/worlds/town.world", TOWN),
        ("types.json", TYPES),
    ] {
        write(&root.join(place), text);
    }
}

fn write(file: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, bytes).unwrap();
}

fn replace_in(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert!(text.contains(old), "{old} is not in {text}");
    fs::write(file, text.replace(old, new)).unwrap();
}

fn project() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    write_project(folder.path());
    folder
}

/// Every file below `root`, hidden ones too, by its place.
fn files_of(root: &Path) -> BTreeMap<String, String> {
    let files = walkdir::WalkDir::new(root).into_iter().flatten().filter(|it| !it.path().is_dir());
    let entry = |file: walkdir::DirEntry| {
        let place = file.path().strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
        (place, String::from_utf8_lossy(&fs::read(file.path()).unwrap()).into_owned())
    };
    files.map(entry).collect()
}

#[track_caller]
fn succeeds(root: &Path, arguments: &[&str]) -> Run {
    let run = backlot(root, arguments);
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.with_slashes()
}

#[track_caller]
fn assert_is_sound(root: &Path) {
    assert_eq!(succeeds(root, &["check", "."]).stderr, "");
}

/// The window, open on the yard after `change` has had its way with the project.
fn open_after(change: impl FnOnce(&Path)) -> Desk {
    let mut desk = Desk::on(RendererChoice::VelloCpu, |folder| {
        write_project(&folder.join("game"));
        change(&folder.join("game"));
        folder.join("game").join(STAGE)
    });
    let trash = desk.folder.path().join("trash");
    fs::create_dir(&trash).unwrap();
    desk.desktop.trash = Some(trash);
    desk
}

fn open_yard() -> Desk {
    open_after(|_| {})
}

impl Desk {
    fn in_game(&self, place: &str) -> PathBuf {
        self.folder.path().join("game").join(place)
    }

    /// Shows the cards of a folder of `content/`.
    fn browse(&mut self, folder: &str) {
        if !self.has(Role::Tree, "Folders") {
            self.press(Shortcut::ctrl_shift('e'));
        }
        self.pause();
        self.click(Role::TreeItem, folder);
    }

    /// So that the next click is no double one.
    pub(crate) fn pause(&mut self) {
        self.wait(Duration::from_secs(1));
    }

    fn pick(&mut self, option: &str) {
        self.pause();
        self.click(Role::ListBoxOption, option);
    }

    /// The names of the rows or cards in view in a list.
    fn options_in(&mut self, list: &str) -> Vec<String> {
        let Some(list) = self.find(Role::ListBox, list) else { return Vec::new() };
        let nodes = std::collections::HashMap::<_, _>::from_iter(self.tree().nodes);
        let (mut names, mut open) = (Vec::new(), vec![list.id]);
        while let Some(id) = open.pop() {
            open.extend(nodes[&id].children().iter().rev());
            if nodes[&id].role() == Role::ListBoxOption {
                names.extend(nodes[&id].label().map(str::to_owned));
            }
        }
        names
    }

    fn rename_card(&mut self, card: &str, name: &str) {
        self.pick(card);
        self.press(Key::Function(2));
        self.fill(Role::TextInput, "Name", name);
    }

    fn selected_file_ids(&self) -> Vec<&str> {
        let workspace: &StageWorkspace = self.workspace();
        let selection = workspace.editor().selection.iter();
        selection.map(|id| &*self.stage().objects.get(*id).unwrap().file_id).collect()
    }
}

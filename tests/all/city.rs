//! A world of any size, and every kind of edit to it, for tests and benchmarks.

use std::path::{Path, PathBuf};

use backlot::internals::stage::save_stage;
use backlot::internals::ui::{Button, Input, Key, Modifiers, Role, Shortcut};
use backlot::internals::workspaces::world::{center_of, spot};
use backlot::internals::world::{
    Connection, Endpoint, EndpointKind, Side, Tile, World, WorldIndex, WorldRecord, WorldStage,
    save_world,
};
use kurbo::Point;

use crate::driver::Driver;
use crate::harness::Harness;

const SCENES: i32 = 10;

/// `side` by `side` stages of four tiles, each joined to the next by sockets, over an empty layer.
/// The first two also have an anchor.
pub fn city(side: i32) -> World {
    let mut world = World::new("City");
    world.info.add_layer("Streets");
    let layer = world.info.layers[1].id.clone();
    let mut last_exit = None;
    for i in 0..side * side {
        let [x, y] = [i % side * 2, i / side * 2];
        let tiles = vec![[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
        let mut stage = WorldStage::new(&format!("Block {i}"), layer.clone(), tiles);
        stage.scene = Some(format!("block_{}.scene", i % SCENES).into());
        let socket = |tile, side| Endpoint {
            required: false,
            ..Endpoint::new(stage.id.clone(), EndpointKind::Socket, tile, Some(side))
        };
        let (entry, exit) = (socket([x, y], Side::West), socket([x + 1, y], Side::East));
        if let Some(from) = last_exit.replace(exit.id.clone()) {
            world.records.push(WorldRecord::Connection(Connection::new(from, entry.id.clone())));
        }
        let anchor = Endpoint::new(stage.id.clone(), EndpointKind::Anchor, [x + 1, y + 1], None);
        world.records.push(WorldRecord::Stage(stage));
        if i < 2 {
            world.records.push(WorldRecord::Endpoint(Endpoint { required: false, ..anchor }));
        }
        world.records.push(WorldRecord::Endpoint(entry));
        world.records.push(WorldRecord::Endpoint(exit));
    }
    world
}

/// Saves the city as one that was published, with its scenes.
pub fn write_city(folder: &Path, side: i32) -> PathBuf {
    for i in 0..SCENES {
        save_stage(&Default::default(), &folder.join(format!("block_{i}.scene"))).unwrap();
    }
    let mut world = city(side);
    world.published = Some(WorldIndex::new(&world).content_hash());
    save_world(&world, &folder.join("city.world")).unwrap();
    folder.join("city.world")
}

/// Gets an edit ready, and returns the last input, which makes it.
pub type Edit = fn(&mut Harness) -> Vec<Input>;

/// Each edit under the label of its step. None changes the shown layer.
pub const EDITS: [(&str, Edit); 16] = [
    ("Draw Stage", |app| drag(app, 'r', ground([-3, 0]), ground([-2, 1]))),
    ("Paint Tiles", |app| drag(selecting(app, [0, 1]), 'b', ground([0, 1]), ground([-2, 1]))),
    ("Erase Tiles", |app| drag(selecting(app, [0, 1]), 'x', ground([0, 1]), ground([1, 1]))),
    ("Move Tiles", |app| drag(selecting(app, [0, 1]), 'm', ground([0, 1]), ground([-1, 1]))),
    ("Move", |app| drag(app, 'v', ground([0, 1]), ground([-2, 1]))),
    ("Nudge", |app| keys(selecting(app, [0, 1]), Key::Up)),
    ("Add Socket", |app| click(app, 's', spot([1, 0], Some(Side::North)))),
    ("Add Lift", |app| click(app, 'l', center_of([0, 1]))),
    ("Connect", |app| drag(app, 'c', center_of([1, 1]), center_of([3, 1]))),
    // All later stages are then out of reach.
    ("Delete", |app| keys(selecting(app, [2, 1]), Key::Delete)),
    ("Duplicate", |app| keys(selecting(app, [0, 1]), Shortcut::ctrl('d'))),
    ("Set Name", |app| typed(selecting(app, [0, 1]), Role::TextInput, "Name", "Square")),
    ("Set Tile size", |app| typed(selecting(app, [-3, 1]), Role::SpinButton, "Tile size", "12")),
    ("Set Level", |app| typed(selecting(app, [-3, 1]), Role::SpinButton, "Level", "5")),
    ("Set Start", |app| command(selecting(app, [2, 1]), "Start Here")),
    ("Move Layer", |app| command(app, "Lower Layer")),
];

/// The edits that also show another layer, whose nodes must be made unless it was shown last.
pub const LAYER_EDITS: [(&str, Edit); 2] = [
    ("Add Layer", |app| command(app, "Add Layer")),
    ("Move to Layer", |app| {
        keys(selecting(app, [0, 1]), Shortcut::new(Key::PageDown, Modifiers::SHIFT))
    }),
];

/// Looks at the first stages, with nothing selected.
pub fn start_over(app: &mut Harness) {
    app.look_at(center_of([0, 1]), 0.5);
    selecting(app, [-3, 1]);
}

fn ground(tile: Tile) -> Point {
    center_of(tile) + (-42.0, -42.0)
}

fn selecting(app: &mut Harness, tile: Tile) -> &mut Harness {
    app.press(Shortcut::plain('v'));
    app.click_on(ground(tile));
    app
}

fn keys(_app: &mut Harness, shortcut: impl Into<Shortcut>) -> Vec<Input> {
    shortcut.into().keystrokes().into_iter().collect()
}

fn drag(app: &mut Harness, tool: char, from: Point, to: Point) -> Vec<Input> {
    app.press(Shortcut::plain(tool));
    app.wait(std::time::Duration::from_secs(1));
    let (from, to) = (app.screen(from), app.screen(to));
    app.begin_drag(from, to);
    vec![Input::Released(Button::Left)]
}

fn click(app: &mut Harness, tool: char, at: Point) -> Vec<Input> {
    app.press(Shortcut::plain(tool));
    let at = app.screen(at);
    app.send(Input::PointerMoved(at));
    vec![Input::Pressed(Button::Left), Input::Released(Button::Left)]
}

fn typed(app: &mut Harness, role: Role, field: &str, text: &str) -> Vec<Input> {
    app.click(role, field);
    app.press(Shortcut::ctrl('a'));
    app.type_text(text);
    keys(app, Key::Enter)
}

fn command(app: &mut Harness, name: &str) -> Vec<Input> {
    app.press(Shortcut::ctrl('k'));
    app.type_text(name);
    keys(app, Key::Enter)
}

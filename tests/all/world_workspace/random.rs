//! Whatever the mouse and keys do, no rule is broken, and the canvas shows the world as it is.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use backlot::internals::document::Named;
use backlot::internals::editor::Editing;
use backlot::internals::ui::{Key, Modifiers, Shortcut};
use backlot::internals::workspaces::world::{WorldWorkspace, center_of, spot};
use backlot::internals::world::{EndpointKind, Side, World};
use kurbo::Point;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::harbour;
use crate::desk::Desk;
use crate::driver::Driver;
use crate::formats::seeded;

/// The rules are stated here afresh, so as not to trust the checks that the editor uses.
fn assert_sound(world: &World) {
    let mut owners = HashMap::new();
    for (_, stage) in world.stages() {
        assert!(!stage.tiles.is_empty());
        for tile in &stage.tiles {
            assert!(owners.insert((&stage.layer, *tile), &stage.id).is_none());
        }
    }
    let stages: HashMap<_, _> = world.stages().map(|(_, it)| (&it.id, it)).collect();
    let mut spots = HashMap::new();
    for (_, it) in world.endpoints() {
        let tiles = &stages[&it.stage].tiles;
        assert!(tiles.contains(&it.tile));
        match it.side {
            Some(side) => {
                assert!(
                    !tiles.contains(&backlot::internals::world::neighbour(it.tile, side).unwrap())
                )
            }
            None => assert_eq!(*spots.entry((&it.stage, it.tile)).or_insert(it.kind), it.kind),
        }
    }
    let kinds: HashMap<_, _> = world.endpoints().map(|(_, it)| (&it.id, it.kind)).collect();
    let mut used: HashSet<&Arc<str>> = HashSet::new();
    for (_, it) in world.connections() {
        assert!(it.from != it.to && kinds[&it.from] == kinds[&it.to]);
        for end in [&it.from, &it.to] {
            assert!(used.insert(end) || kinds[end] == EndpointKind::Anchor);
        }
    }
}

/// A point that is mostly on what the tool works on, so that many edits are allowed, and otherwise
/// anywhere near the quay.
fn place(desk: &mut Desk, roll: usize, tool: u8) -> Point {
    let layer = desk.shown_layer();
    let (world, graph) = (desk.world(), desk.worlds().editor().graph());
    let side = Side::ALL.get(roll / 3 % 5).copied();
    let mut places: Vec<Point> = if tool == b'c' {
        world.endpoints().filter_map(|(id, _)| Some(graph.node(id)?.bounds.center())).collect()
    } else {
        let stages = world.stages().filter(|(_, it)| it.layer == layer);
        stages.flat_map(|(_, it)| &it.tiles).map(|tile| spot(*tile, side)).collect()
    };
    places.retain(|at| desk.camera().visible().inset(-150.0).contains(*at));
    let strays = roll.is_multiple_of(if b"vrbm".contains(&tool) { 2 } else { 7 });
    match places.len() {
        count @ 1.. if !strays => places[roll / 15 % count],
        _ => spot([(roll / 15 % 7) as i32 - 2, (roll / 105 % 4) as i32 - 1], side),
    }
}

fn act(desk: &mut Desk, roll @ [what, from, to]: [usize; 3]) {
    const TOOLS: &[u8] = b"vvrbxmssalccc";
    let keys = [
        Shortcut::ctrl('d'),
        Shortcut::ctrl('z'),
        Shortcut::key(Key::Left),
        Shortcut::key(Key::Delete),
        Shortcut::key(Key::PageUp),
        Shortcut::key(Key::PageDown),
        Shortcut::new(Key::PageDown, Modifiers::SHIFT),
    ];
    desk.look_at(center_of([1, 0]), 0.6);
    match TOOLS.get(what) {
        Some(&tool) => {
            let [from, to] = [from, to].map(|roll| place(desk, roll, tool));
            desk.world_key(tool.into());
            desk.drag_on(from, if roll[1].is_multiple_of(3) { from } else { to });
        }
        None => desk.press(keys[what - TOOLS.len()]),
    }
}

/// Compares the nodes with those of the same layer when it is shown afresh.
fn assert_nodes_are_current(desk: &mut Desk) {
    let nodes = |workspace: &WorldWorkspace| -> Vec<_> {
        let ids = workspace.editor().document().records.iter().map(|(id, _)| id);
        ids.map(|id| workspace.editor().graph().node(id).map(|it| (it.rank, it.bounds))).collect()
    };
    let (kept, layer) = (nodes(desk.worlds()), desk.shown_layer());
    let keys = if &*layer == "ground" {
        [Key::PageDown, Key::PageUp]
    } else {
        [Key::PageUp, Key::PageDown]
    };
    for key in keys {
        desk.press(key);
    }
    assert_eq!(nodes(desk.worlds()), kept);
}

#[test]
fn editing_never_makes_an_overlap_or_a_forbidden_connection() {
    let rolls = prop::collection::vec([0..20_usize, 0..2940, 0..2940], 50);
    let made = RefCell::new(HashSet::new());
    let mut runner = TestRunner::new(ProptestConfig { max_shrink_iters: 16, ..seeded(8) });
    let outcome = runner.run(&rolls, |rolls| {
        let mut desk = harbour();
        let start = desk.world().clone();
        for roll in rolls {
            act(&mut desk, roll);
            assert_sound(desk.world());
            made.borrow_mut().extend(desk.pane().steps().0.into_iter().map(str::to_owned));
        }
        assert_nodes_are_current(&mut desk);
        for _ in 0..desk.pane().steps().1 {
            desk.press(Shortcut::ctrl('z'));
        }
        prop_assert_eq!(desk.world(), &start);
        Ok(())
    });
    outcome.unwrap();
    let tiles = ["Draw Stage", "Paint Tiles", "Erase Tiles", "Move Tiles", "Move", "Duplicate"];
    for label in tiles.into_iter().chain(["Add Socket", "Add Anchor", "Add Lift", "Connect"]) {
        assert!(made.borrow().contains(label), "{label} never happened, only {made:?}");
    }
}
